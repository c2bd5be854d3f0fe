// The key by which a native client came in stays in force while it plays, and for its lifetime after that. So
// the client can come back by itself after a restart, however long it has played.
#include "server/prelude.hpp"
#include "systems/accounts/accounts_settings.hpp"
#include "systems/net/greeter.hpp"
#include "systems/net/logins.hpp"
#include "systems/net/native/ids.hpp"
#include "systems/net/native/sessions.hpp"
#include "systems/time/tick.hpp"

namespace tessera::native {
namespace {

class KeysInPlay {
 public:
  explicit KeysInPlay(System& system)
      : settings_(system.all_settings()),
        accounts_(system.service<net::SharedAuthenticator>()),
        sessions_(Sessions::of(system)),
        interval_(std::min<Duration>(settings_.get<AccountsSettings>().session_key_lifetime / 4, 5min)) {}

  // Without a key, it only ends the one that the player had.
  void begin(Entity player, const std::string& key, Time now) {
    keys_.erase(id_of(player));
    if (!key.empty()) renew(keys_[id_of(player)] = key, now);
  }

  void renew_if_due(Time now) {
    if (now < due_) return;
    due_ = now + interval_;
    for (const auto& [player, key] : keys_) renew(key, now);
    std::erase_if(keys_, [&](const auto& entry) { return sessions_.of(entity_of(entry.first)) == nullptr; });
  }

 private:
  void renew(const std::string& key, Time now) {
    if (const auto accounts = accounts_.get(settings_)) (*accounts)->renew(key, now);
  }

  const Settings& settings_;
  net::SharedAuthenticator& accounts_;
  Sessions& sessions_;
  Duration interval_;
  Time due_;
  std::map<std::uint64_t, std::string> keys_;  // by player
};

}  // namespace

TESSERA_SYSTEM(native_key_renewal) {
  auto& keys = system.service<KeysInPlay>(system);

  system.observe<net::Attach>([&](const net::Attach& attach, const Sight& sight) {
    keys.begin(attach.actor, attach.applicant.session_key, sight.now);
  });
  system.observe<Tick>([&](const Tick&, const Sight& sight) { keys.renew_if_due(sight.now); });
}

}  // namespace tessera::native
