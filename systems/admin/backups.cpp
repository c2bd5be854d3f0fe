// Backups have a thread of their own, so that one which takes minutes keeps no login waiting.
#include "systems/admin/backups.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/base/calendar.hpp"
#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "server/store/when_saved.hpp"
#include "systems/accounts/worlds_settings.hpp"
#include "systems/admin/backup_folder.hpp"
#include "systems/admin/calls.hpp"

namespace tessera::admin {
namespace {

constexpr Duration backup_retry = 5min;
constexpr int backup_niceness = 10;  // at 19, a busy machine would hardly give it a turn

// It comes once the store has all that was done before the call.
struct BackupAsked {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  std::shared_ptr<Reply> reply;
};
TESSERA_EVENT(BackupAsked, actor)

class Archivist {
 public:
  explicit Archivist(System& system)
      : settings_(system.settings<BackupSettings>()),
        folder_(system.settings<ServerSettings>().store, settings_.folder,
                system.settings<WorldsSettings>().name),
        tally_(system.service<BackupTally>()),
        inbox_(system.inbox()) {}

  const BackupFolder& folder() const { return folder_; }

  Result<> start() {
    if (auto usable = is_scheduled() ? folder_.prepare() : allow; !usable) return usable;
    thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
    return {};
  }

  void ask(BackupAsked asked) {
    const std::scoped_lock lock(mutex_);
    asked_.push_back(std::move(asked));
    changed_.notify_one();
  }

 private:
  static Time now() { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }
  bool is_scheduled() const { return settings_.every.value > 0s; }

  // It goes by the files, so that restarts neither put it off nor make more.
  Time first_due() {
    auto all = folder_.list();
    std::erase_if(all, [](const auto& backup) { return backup.time > now(); });
    if (!all.empty()) tally_.newest = all.front().time;
    const auto last = std::ranges::find(all, false, &BackupFolder::Backup::is_requested);
    return last != all.end() ? last->time + settings_.every.value : now();
  }

  Result<std::string> make(bool is_requested) {
    const auto made = folder_.add(now(), is_requested);
    if (made) tally_.newest = made->time;
    if (!made) {
      ++tally_.failures;
      log::error("no backup was made: {}", made.error().message);
    }
    return made.map([](const auto& backup) { return fmt::format("Wrote {}.", backup.file.string()); });
  }

  Time make_scheduled() {
    const Time start = now();
    const auto made = make(false);
    if (!made) return now() + std::min(backup_retry, settings_.every.value);
    log::info("backup: {}", *made);
    if (const auto kept = folder_.keep_only(static_cast<std::size_t>(settings_.keep.value), now()); !kept)
      log::warning("{}", kept.error().message);
    return start + settings_.every.value;
  }

  void work(const std::stop_token& stop) {
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), backup_niceness);
    for (Time due = first_due(); !stop.stop_requested();) {
      std::unique_lock lock(mutex_);
      changed_.wait_until(lock, stop, is_scheduled() ? due : now() + 24h, [&] { return !asked_.empty(); });
      const std::deque<BackupAsked> askers = std::exchange(asked_, {});
      lock.unlock();
      if (stop.stop_requested()) return;
      if (!askers.empty()) {
        const auto outcome = make(true);
        for (const BackupAsked& asked : askers) inbox_(ActEnded{asked.actor, outcome, asked.reply});
      }
      if (is_scheduled() && now() >= due) due = make_scheduled();
    }
  }

  BackupSettings settings_;
  BackupFolder folder_;
  BackupTally& tally_;
  std::function<void(Event)> inbox_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<BackupAsked> asked_;
  std::jthread thread_;
};

Value list_backups(const BackupFolder& folder) {
  Value list = Value::list();
  for (const auto& [file, time, is_requested] : folder.list()) {
    std::error_code gone;
    const std::uintmax_t bytes = std::filesystem::file_size(file, gone);
    if (gone) continue;
    list.push(object({{"file", write_value(file.string())},
                      {"time", write_value(format_time(time))},
                      {"bytes", write_value(bytes)},
                      {"is_requested", write_value(is_requested)}}));
  }
  return list;
}

}  // namespace
}  // namespace tessera::admin

TESSERA_SYSTEM(backups) {
  using namespace admin;
  system.service<BackupTally>();
  auto& archivist = system.service<Archivist>(system);
  system.on_serve([&](TaskPool&) { return archivist.start(); });
  system.observe<BackupAsked>([&](const BackupAsked& asked, const Sight&) { archivist.ask(asked); });

  auto& calls = system.service<Calls>();
  calls.add("backup", [](admin::Call& call, Transaction& transaction) {
    return transaction.run(Emit{WhenSaved{BackupAsked{call.asked().actor, call.answer_later()}}}).map([] {
      return Value();
    });
  });
  calls.add_report("backups", [folder = archivist.folder()](Arguments&) { return list_backups(folder); });
}
