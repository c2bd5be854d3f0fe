#include "server/store/writer.hpp"

#include "server/base/log.hpp"

namespace tessera::store {
namespace {

constexpr Duration retry_interval = 200ms;

}  // namespace

Writer::~Writer() { stop_thread(); }

void Writer::start_thread(std::function<void()> wake) {
  wake_ = std::move(wake);
  thread_ = std::thread([this] {
    for (bool is_well = true;; is_well = work()) {
      std::unique_lock lock(mutex_);
      if (!is_well) changed_.wait_for(lock, retry_interval, [&] { return is_stopping_; });
      changed_.wait(lock, [&] { return is_stopping_ || is_behind(); });
      if (is_stopping_) return;
    }
  });
}

void Writer::stop_thread() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

bool Writer::work() {
  std::vector<std::string> keys;
  {
    const std::scoped_lock lock(mutex_);
    std::ranges::move(submitted_, std::back_inserter(in_hand_));
    submitted_.clear();
    keys.swap(requested_);
  }
  const Result<> outcome = write(keys);

  const std::scoped_lock lock(mutex_);
  requested_.insert(requested_.begin(), keys.begin(), keys.end());
  const std::string trouble = outcome ? "" : outcome.error().message;
  if (trouble != trouble_ && outcome) log::info("the store can be written again");
  if (trouble != trouble_ && !outcome)
    log::error("changes wait in memory until the store can be written: {}", trouble);
  trouble_ = trouble;
  return outcome.has_value();
}

// Takes from `keys` those that it has answered.
Result<> Writer::write(std::vector<std::string>& keys) {
  // A fold that has failed holds back the journal too, or what waits to be folded would have no bound.
  if (ledger_.progress().clock >= next_fold_ && !trouble_.empty()) {
    if (auto folded = ledger_.fold(settings_); !folded) return folded;
  }
  const std::size_t count = in_hand_.size();
  if (auto appended = ledger_.append(in_hand_); !appended) return appended;
  bool is_awaited = false;
  {
    const std::scoped_lock lock(mutex_);
    is_awaited = std::exchange(durable_, ledger_.progress().number) < awaited_;
    for (std::size_t done = 0; done < count; ++done, unsaved_.pop_front())
      unsaved_ops_ -= unsaved_.front().second;
  }
  changed_.notify_all();
  if (is_awaited && wake_) wake_();

  for (std::string& key : std::exchange(keys, {})) {
    auto rows = read(key);
    {
      const std::scoped_lock lock(mutex_);
      shelved_.push_back({std::move(key), std::move(rows)});
    }
    if (wake_) wake_();
  }
  if (ledger_.progress().clock < next_fold_) return {};
  return ledger_.fold(settings_).map(
      [&] { next_fold_ = ledger_.progress().clock + settings_.fold_interval.value; });
}

Result<std::vector<Row>> Writer::read(const std::string& key) {
  auto top = ledger_.shelved(key);
  if (!top) return tl::unexpected(top.error());
  std::vector<Row> rows;
  if (*top) rows.push_back(std::move(**top));
  return ledger_.add_contents(rows).map([&] { return std::move(rows); });
}

void Writer::submit(Group group, Time now) {
  std::size_t ops = 0;
  for (const Deed& deed : group.deeds) ops += deed.ops.size();
  {
    const std::scoped_lock lock(mutex_);
    unsaved_.emplace_back(now, ops);
    unsaved_ops_ += ops;
    submitted_.push_back(std::move(group));
  }
  changed_.notify_all();
}

std::int64_t Writer::durable() const {
  const std::scoped_lock lock(mutex_);
  return durable_;
}

void Writer::wake_when_durable(std::int64_t group) {
  const std::scoped_lock lock(mutex_);
  awaited_ = group;
}

void Writer::request(std::string key) {
  {
    const std::scoped_lock lock(mutex_);
    requested_.push_back(std::move(key));
  }
  changed_.notify_all();
}

std::vector<Writer::Shelved> Writer::take_shelved() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(shelved_, {});
}

bool Writer::has_shelved() const {
  const std::scoped_lock lock(mutex_);
  return !shelved_.empty();
}

bool Writer::has_work() const {
  const std::scoped_lock lock(mutex_);
  return is_behind();
}

// A fold that has failed counts too: a paused world submits nothing that would have it tried again.
bool Writer::is_behind() const { return !unsaved_.empty() || !requested_.empty() || !trouble_.empty(); }

Writer::Backlog Writer::backlog() const {
  const std::scoped_lock lock(mutex_);
  return {unsaved_.empty() ? std::nullopt : std::optional(unsaved_.front().first), unsaved_ops_, trouble_};
}

Result<> Writer::finish(Duration patience) {
  if (thread_.joinable()) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return unsaved_.empty(); });
  } else {
    work();
  }
  stop_thread();
  if (unsaved_ops_ > 0)
    return fail("{} changes could not be saved, and are lost: {}", unsaved_ops_, trouble_);
  if (const auto folded = ledger_.fold(settings_); !folded) {
    log::warning("the journal is whole, but is left for the next boot to fold: {}", folded.error().message);
  }
  return {};
}

}  // namespace tessera::store
