// The store's thread. It takes groups and requests in order, and tries again for as long as the disk fails.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/store/ledger.hpp"

namespace tessera::store {

class Writer {
 public:
  struct Shelved {
    std::string key;
    Result<std::vector<Row>> rows;  // each after its parent; none if there is no such Shelf
  };

  struct Backlog {
    std::optional<Time> oldest;  // of the groups that are not durable yet
    std::size_t ops = 0;
    std::string trouble;  // what the disk last said, if that was an error
  };

  Writer(Ledger ledger, StoreSettings settings)
      : ledger_(std::move(ledger)), settings_(std::move(settings)) {}
  // Writes nothing more.
  ~Writer();

  // `wake` is called on that thread when there is something to take. Without a thread, call `work`.
  void start_thread(std::function<void()> wake);
  // One round. Returns whether it all succeeded.
  bool work();

  void submit(Group group, Time now);
  // The number of the last group that it has written, and a wish for `wake` at each up to that one.
  std::int64_t durable() const;
  void wake_when_durable(std::int64_t group);
  // It is read after all that has been submitted so far.
  void request(std::string key);
  std::vector<Shelved> take_shelved();
  bool has_shelved() const;
  bool has_work() const;
  Backlog backlog() const;

  // Waits, for that long at most, until all is durable. Then it folds, if it can.
  Result<> finish(Duration patience);

 private:
  void stop_thread();
  bool is_behind() const;  // with the mutex held
  Result<> write(std::vector<std::string>& keys);
  Result<std::vector<Row>> read(const std::string& key);

  // Its thread's own.
  Ledger ledger_;
  StoreSettings settings_;
  std::vector<Group> in_hand_;
  Duration next_fold_{};  // by the world's clock, which unlike the calendar never goes back
  std::function<void()> wake_;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Group> submitted_;
  std::deque<std::pair<Time, std::size_t>> unsaved_;  // of each group, until it is durable
  std::size_t unsaved_ops_ = 0;
  std::int64_t durable_ = 0;
  std::int64_t awaited_ = 0;
  std::vector<std::string> requested_;
  std::vector<Shelved> shelved_;
  std::string trouble_;
  bool is_stopping_ = false;
  std::thread thread_;
};

}  // namespace tessera::store
