// Serves /art/ as protocol/native/art.proto says, and tells native clients of a new edition.
#include "server/base/text.hpp"
#include "server/content/reload_news.hpp"
#include "server/prelude.hpp"
#include "systems/net/native/telling.hpp"
#include "systems/net/web/art_press.hpp"
#include "systems/net/web/art_settings.hpp"
#include "systems/net/web/routes.hpp"

namespace {

// Of the world: the art that browsers are sent, as it was at boot.
struct BootArt {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::string edition;
  std::shared_ptr<net::Gallery> gallery;
};
TESSERA_ATTRIBUTE(BootArt, edition)

// Comes before a Reloaded, with the art that browsers are sent from then on.
struct ArtReloaded {
  static constexpr Traits traits{.sealed = true};
  std::string edition;
  std::shared_ptr<net::Gallery> gallery;
};
TESSERA_EVENT(ArtReloaded, edition)

// Each page has one address, so that no cache holds it twice.
std::optional<net::ArtPageId> parse_art_page(std::string_view section, std::string_view digits) {
  const auto* const name = std::ranges::find(art::section_names, section);
  const std::int64_t number = parse_integer(digits).value_or(-1);
  if (name == art::section_names.end() || number < 0 || std::to_string(number) != digits) return std::nullopt;
  const art::Kind kind = art::kinds.at(name - art::section_names.begin());
  if (number > UINT16_MAX / (kind == art::Kind::item ? net::items_per_page : 1)) return std::nullopt;
  return net::ArtPageId{kind, static_cast<int>(number)};
}

net::WebAnswer art_page_answer(net::WebBody::Shared body) {
  if (!body) return net::not_found();
  return {.body = std::move(body), .caching = net::Caching::forever};
}

net::WebReply answer_art(const std::shared_ptr<net::ArtPress>& press, const std::string& path) {
  if (path == "/art/index") return net::WebAnswer{.body = press->index(), .caching = net::Caching::checked};
  const auto parts = split(std::string_view(path).substr(1), '/');  // art, EDITION, SECTION, NUMBER
  const auto page = parts.size() == 4 ? parse_art_page(parts[2], parts[3]) : std::nullopt;
  if (!page || !press->is_current(parts[1])) return net::not_found();
  if (auto body = press->kept(parts[1], *page)) return art_page_answer(std::move(body));
  return net::WebJob([press, edition = std::string(parts[1]), wanted = *page] {
    return art_page_answer(press->await(edition, wanted));
  });
}

}  // namespace

// By its name, it runs after the loaders `art` and `client_art`.
TESSERA_PACK_LOADER(web_art, verify) {
  const auto gallery = std::make_shared<net::Gallery>(pack.prefabs(), pack.services.get<art::LoadedArt>().art,
                                                      net::open_own_files(pack));
  pack.builder->set(BootArt{gallery->edition(), gallery});
  pack.services.get<ReloadNews>().all.emplace_back(ArtReloaded{gallery->edition(), gallery});
}

TESSERA_SYSTEM(web_art) {
  const auto gallery = system.world().root().get_or<BootArt>().gallery;
  if (!gallery) return;
  const auto megabytes = static_cast<std::size_t>(system.settings<ArtSettings>().cache_megabytes);
  const auto press = std::make_shared<net::ArtPress>(gallery, megabytes << 20);

  system.service<net::WebRoutes>().add(
      "/art/", [press](const net::WebRequest& request) { return answer_art(press, request.path); });

  system.observe<Stopping>([press](const Stopping&, const Sight&) { press->stop(); });

  system.observe<ArtReloaded>(
      [press, &sessions = native::Sessions::of(system)](const ArtReloaded& news, const Sight&) {
        if (!news.gallery || !press->take_up(news.gallery)) return;
        native::v1::Update update;
        update.mutable_art_changed();
        const native::Piece piece = native::piece_of(update);
        sessions.for_each([&](native::Session& session) { session.send(piece); });
      });
}
