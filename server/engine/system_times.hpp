// How long each system has held the simulation thread. A service: for reports, never for rules to act on.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

namespace tessera {

class SystemTimes {
 public:
  using Clock = std::chrono::steady_clock;

  struct Account {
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
  Account& of(const std::string& system) { return accounts_[system]; }
  const std::map<std::string, Account>& all() const { return accounts_; }

 private:
  Account* change_to(Account* next) {
    const Clock::time_point now = Clock::now();
    if (current_ != nullptr) {
      current_->time += now - since_;
      current_->longest = std::max(current_->longest, now - since_);
    }
    since_ = now;
    return std::exchange(current_, next);
  }

  std::map<std::string, Account> accounts_;
  Account* current_ = nullptr;
  Clock::time_point since_;
};

}  // namespace tessera
