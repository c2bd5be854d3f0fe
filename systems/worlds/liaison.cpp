// A world that shares a database tells it that it is online and where, and keeps it up to date on transfers.
#include <condition_variable>
#include <set>
#include <thread>

#include "server/prelude.hpp"
#include "server/store/ledger.hpp"
#include "systems/accounts/postgres/seal.hpp"
#include "systems/accounts/postgres/worlds.hpp"
#include "systems/accounts/worlds_settings.hpp"
#include "systems/net/settings.hpp"
#include "systems/sessions/session.hpp"
#include "systems/worlds/arrears.hpp"
#include "systems/worlds/turns.hpp"

namespace {

postgres::WorldNotice notice_of(const Settings& settings) {
  const auto& network = settings.get<NetSettings>();
  const bool has_title = settings.origin("net.world_name") != "default";
  return {has_title ? network.world_name : settings.get<WorldsSettings>().name, network.public_address,
          public_port(settings, game_port_offset), public_port(settings, old_game_port_offset)};
}

// It has a thread of its own, since behind a crowd of logins on the workers the world would seem offline.
class Liaison {
 public:
  Liaison(const Settings& settings, std::function<void(Event)> post)
      : settings_(settings.get<WorldsSettings>()),
        file_(settings.get<ServerSettings>().store),
        notice_(notice_of(settings)),
        post_(std::move(post)) {}

  // A database that cannot be reached stops only the very first boot.
  Result<> start(const Settings& settings) {
    auto database = postgres::Database::of(settings);
    if (!database) return tl::unexpected(database.error());
    auto seal = postgres::seal_store(settings);
    if (!seal) return tl::unexpected(seal.error());
    database_ = std::move(*database);
    seal_ = std::move(*seal);
    const auto is_known = announce(settings_.offline_after);
    if (is_known == false) return postgres::foreign_store(settings_.name);
    note(is_known.and_then([&](bool) { return catch_up(); }));
    thread_ = std::jthread([this](const std::stop_token& stop) { keep_in_touch(stop); });
    return {};
  }

  // Whether the store is known to have all of that character's transfers. For any thread.
  bool is_up_to_date(std::int64_t character) const {
    const std::scoped_lock lock(mutex_);
    return !database_ || (arrears_ && !arrears_->contains(character));
  }

 private:
  Result<bool> announce(Duration lasts) const {
    return postgres::announce_world(*database_, settings_.name, seal_, notice_, lasts);
  }

  void keep_in_touch(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    while (!never.wait_for(lock, stop, settings_.poll_interval.value, [&] { return stop.stop_requested(); }))
      note(confer());
    if (trouble_.empty()) std::ignore = announce(0ms);
  }

  // Logs what has changed.
  void note(const Result<>& outcome) {
    const std::string trouble = outcome ? "" : outcome.error().message;
    if (std::exchange(trouble_, trouble) == trouble) return;
    outcome ? log::info("the shared database is in order again") : log::warning("{}", trouble);
  }

  // A store can go back in time only between runs, so its arrears are looked for once.
  Result<> catch_up() {
    if (arrears_ && arrears_->empty()) return {};
    if (auto known = postgres::check_seal(*database_, settings_.name, seal_); !known) return known;
    auto saved = store::Ledger::open_to_read(file_);
    if (!saved) return tl::unexpected(saved.error());
    auto left = arrears_ ? still_missed(*saved) : find_arrears(*database_, settings_.name, *saved);
    if (!left) return tl::unexpected(left.error());
    const std::scoped_lock lock(mutex_);
    arrears_ = std::move(*left);
    return {};
  }

  Result<Arrears> still_missed(store::Ledger& saved) {
    Arrears left;
    for (const auto& [character, turn] : arrears_.value_or(Arrears())) {
      const auto top = saved.shelved(character_shelf(character).key);
      if (!top) return tl::unexpected(top.error());
      const Passage passage = passage_in(top->value_or(store::Row()));
      const bool is_first_try = tried_.insert(character).second;
      if (is_first_try) {
        log::warning("the store is from before the transfer of {} from {} to {}, so that is done again",
                     turn.name, turn.from, turn.to);
      }
      if (is_first_try || !passage.answers(turn)) {
        if (const auto asked = ask_for(turn, true); !asked) return tl::unexpected(asked.error());
        left[character] = turn;
      }
    }
    return left;
  }

  Result<> confer() {
    Result<> caught_up = catch_up();
    if (!arrears_) return caught_up;
    const auto is_known = announce(settings_.offline_after);
    if (!is_known) return tl::unexpected(is_known.error());
    if (!*is_known) return postgres::foreign_store(settings_.name);
    const auto open = transfers::due_at(*database_, settings_.name);
    if (!open) return tl::unexpected(open.error());
    if (open->empty()) return caught_up;
    // Not the world in memory, but what a crash would leave of it.
    auto saved = store::Ledger::open_to_read(file_);
    if (!saved) return tl::unexpected(saved.error());
    Result<> outcome = caught_up;
    for (const Transfer& transfer : *open) {
      if (!is_up_to_date(transfer.character)) continue;
      if (const auto seen = see_to(transfer, *saved); !seen)
        outcome = fail("the transfer of {} waits: {}", transfer.name, seen.error().message);
    }
    return outcome;
  }

  // Reports the world's turn if it has been taken, and else asks for it.
  Result<> see_to(const Transfer& transfer, store::Ledger& saved) const {
    const auto top = saved.shelved(character_shelf(transfer.character).key);
    if (!top) return tl::unexpected(top.error());
    const store::Row row = top->value_or(store::Row());
    if (const Passage passage = passage_in(row); passage.answers(transfer))
      return report(transfer, passage.refusal, {row}, saved);
    return ask_for(transfer, false);
  }

  Result<> ask_for(const Transfer& transfer, bool is_repeated) const {
    TransferDue due{.transfer = transfer, .is_repeated = is_repeated};
    if (transfer.stage == TransferStage::sent) {
      const auto text = transfers::parcel_of(*database_, transfer);
      if (!text) return tl::unexpected(text.error());
      due.parcel = parse_parcel(*text).map(
          [](ParcelRows rows) { return std::make_shared<const ParcelRows>(std::move(rows)); });
    }
    post_(std::move(due));
    return {};
  }

  Result<> report(const Transfer& transfer, const std::string& refusal, ParcelRows rows,
                  store::Ledger& saved) const {
    std::string parcel;
    if (transfer.stage == TransferStage::asked && refusal.empty()) {
      if (auto added = saved.add_contents(rows); !added) return added;
      parcel = pack_parcel(std::move(rows), saved.progress().clock);
    }
    return transfers::advance(*database_, transfer, refusal, parcel).map([&] {
      if (!refusal.empty()) {
        log::info("{} stays on {}. {}", transfer.name, transfer.from, refusal);
      } else if (transfer.stage == TransferStage::sent || transfer.stage == TransferStage::arrived) {
        log::info("{} has moved from {} to {}", transfer.name, transfer.from, transfer.to);
      }
    });
  }

  WorldsSettings settings_;
  Path file_;
  postgres::WorldNotice notice_;
  std::function<void(Event)> post_;
  std::shared_ptr<postgres::Database> database_;
  std::string seal_;
  std::string trouble_;
  std::set<std::int64_t> tried_;
  mutable std::mutex mutex_;
  std::optional<Arrears> arrears_;  // none until they are known; only its own thread reads it unlocked
  std::jthread thread_;             // last, so that it ends first
};

}  // namespace

TESSERA_SYSTEM(worlds) {
  const Settings& settings = system.all_settings();
  if (!postgres::is_in_use(settings)) return;
  const auto& own = settings.get<WorldsSettings>();
  if (own.offline_after.value < 2 * own.poll_interval.value)
    return system.reject("worlds.offline_after must be at least twice worlds.poll_interval");
  const auto sound = postgres::check_address(own.database).and_then([&] {
    return postgres::check_world_name(own.name, "worlds.name");
  });
  if (!sound) return system.reject(sound.error().message);

  auto& liaison = system.service<Liaison>(settings, system.inbox());
  system.on_serve([&](TaskPool&) { return liaison.start(settings); });
  system.before<LogIn, Character>([&](const LogIn&, const Character& character, const Context&) -> Verdict {
    if (liaison.is_up_to_date(character.id)) return allow;
    return refuse("Your character is not ready yet. Try again in a moment.");
  });
}
