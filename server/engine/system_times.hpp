// How long each system has held the simulation thread. A service: for reports, never for rules to act on.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace tessera {

class SystemTimes {
 public:
  using Clock = std::chrono::steady_clock;

  struct Account {
    std::string_view system;
    std::uint64_t calls = 0;
    std::uint64_t failures = 0;  // errors, not refusals
    Clock::duration time{};      // without what other systems did at its request
    Clock::duration longest{};   // of one stretch
  };

  // Counts to an account for as long as it lives, and meanwhile to no other.
  class Span {
   public:
    Span(SystemTimes& times, Account& account) : times_(times), outer_(times.change_to(&account)) {
      ++account.calls;
    }
    ~Span() { times_.change_to(outer_); }
    Span(const Span&) = delete;
    Span& operator=(const Span&) = delete;

   private:
    SystemTimes& times_;
    Account* outer_;
  };

  // It stays where it is.
  Account& of(const std::string& system) {
    const auto [entry, is_new] = accounts_.try_emplace(system);
    if (is_new) entry->second.system = entry->first;
    return entry->second;
  }
  // For any thread. Empty between effects.
  std::string_view running() const {
    const Account* account = current_.load(std::memory_order_acquire);
    return account != nullptr ? account->system : std::string_view();
  }
  const std::map<std::string, Account>& all() const { return accounts_; }

 private:
  Account* change_to(Account* next) {
    const Clock::time_point now = Clock::now();
    Account* last = current_.load(std::memory_order_relaxed);
    if (last != nullptr) {
      last->time += now - since_;
      last->longest = std::max(last->longest, now - since_);
    }
    since_ = now;
    current_.store(next, std::memory_order_release);
    return last;
  }

  std::map<std::string, Account> accounts_;
  std::atomic<Account*> current_ = nullptr;
  Clock::time_point since_;
};

}  // namespace tessera
