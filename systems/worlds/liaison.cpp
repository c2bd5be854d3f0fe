// A world that shares a database tells it that it is online and where, and keeps it up to date on transfers.
#include <condition_variable>
#include <thread>

#include "server/prelude.hpp"
#include "server/store/ledger.hpp"
#include "systems/accounts/postgres/seal.hpp"
#include "systems/accounts/postgres/worlds.hpp"
#include "systems/accounts/worlds_settings.hpp"
#include "systems/net/settings.hpp"
#include "systems/sessions/session.hpp"
#include "systems/worlds/turns.hpp"

namespace {

Passage passage_in(const store::Row& row) {
  Passage passage;
  Faults faults;
  Reading reading(faults, {});
  const Value* stored = row.attributes.find(type_of<Passage>().name);
  if (stored != nullptr) read_value(*stored, passage, reading);
  return passage;
}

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
    if (settings_.offline_after.value < 2 * settings_.poll_interval.value)
      return fail("worlds.offline_after must be at least twice worlds.poll_interval");
    auto database = postgres::Database::of(settings);
    if (!database) return tl::unexpected(database.error());
    auto seal = postgres::seal_store(settings);
    if (!seal) return tl::unexpected(seal.error());
    database_ = std::move(*database);
    seal_ = std::move(*seal);
    const auto is_known = announce(settings_.offline_after);
    if (is_known == false) return postgres::foreign_store(settings_.name);
    note(is_known.map([](bool) {}));
    thread_ = std::jthread([this](const std::stop_token& stop) { keep_in_touch(stop); });
    return {};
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

  Result<> confer() const {
    const auto is_known = announce(settings_.offline_after);
    if (!is_known) return tl::unexpected(is_known.error());
    if (!*is_known) return postgres::foreign_store(settings_.name);
    const auto open = transfers::due_at(*database_, settings_.name);
    if (!open) return tl::unexpected(open.error());
    if (open->empty()) return {};
    // Not the world in memory, but what a crash would leave of it.
    auto saved = store::Ledger::open_to_read(file_);
    if (!saved) return tl::unexpected(saved.error());
    Result<> outcome;
    for (const Transfer& transfer : *open) {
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
    TransferDue due{transfer};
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
  std::jthread thread_;  // last, so that it ends first
};

}  // namespace

TESSERA_SYSTEM(worlds) {
  const Settings& settings = system.all_settings();
  if (!postgres::is_in_use(settings)) return;
  auto& liaison = system.service<Liaison>(settings, system.inbox());
  system.on_serve([&](TaskPool&) { return liaison.start(settings); });
}
