// Counts failed logins in a sliding window.
#include "systems/accounts/login_throttle.hpp"

#include <arpa/inet.h>

#include "server/base/text.hpp"

namespace tessera {
namespace {

// Whoever has one IPv6 address has its whole /64.
std::string network_of(const std::string& address) {
  constexpr std::size_t network_bytes = 8;
  in6_addr parsed{};
  if (inet_pton(AF_INET6, address.c_str(), &parsed) != 1) return address;
  const std::span bytes(parsed.s6_addr);
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (IN6_IS_ADDR_V4MAPPED(&parsed)) {
    inet_ntop(AF_INET, bytes.last<4>().data(), text.data(), text.size());
  } else {
    std::ranges::fill(bytes.subspan(network_bytes), 0);
    inet_ntop(AF_INET6, &parsed, text.data(), text.size());
  }
  return text.data();
}

// How long until fewer than `count` of these ages are within the window. A `count` of 0 is no limit.
Duration until_fewer(std::vector<Duration> ages, std::size_t count, Duration window) {
  if (count == 0 || ages.size() < count) return {};
  std::ranges::sort(ages);
  return std::max(window - ages[count - 1], Duration());
}

template <class T>
void push_bounded(std::vector<T>& list, T item, std::size_t size_max) {
  list.push_back(std::move(item));
  if (list.size() > size_max) list.erase(list.begin());
}

}  // namespace

std::string wait_in_words(Duration wait) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
  if (wait > 2min) return fmt::format("{} minutes", std::chrono::ceil<std::chrono::minutes>(wait).count());
  return fmt::format("{} second{}", seconds, seconds == 1 ? "" : "s");
}

LoginResult<bool> LoginThrottle::attempt(std::string_view account, const LoginAttempt& attempt,
                                         const std::function<LoginResult<bool>()>& is_right) {
  if (settings_.failures_max == 0) return is_right();
  const Guess guess{network_of(attempt.address), lower_case(account), attempt.now};

  std::unique_lock lock(mutex_);
  for (;; settled_.wait(lock)) {
    if (const Duration wait = wait_for(guess, {}); wait > Duration()) {
      return refuse_login(fmt::format("Too many failed logins. Wait {} and try again.", wait_in_words(wait)),
                          LoginRefusal::Kind::try_later, wait);
    }
    if (wait_for(guess, running_) == Duration()) break;
  }
  const auto place = running_.insert(running_.end(), guess);
  const auto leave = [&] {
    lock.lock();
    running_.erase(place);
    settled_.notify_all();
  };
  lock.unlock();

  LoginResult<bool> right;
  try {
    right = is_right();
  } catch (...) {
    leave();
    throw;
  }
  leave();
  if (right) settle(guess, *right);
  return right;
}

Duration LoginThrottle::wait_for(const Guess& guess, const std::list<Guess>& assumed_wrong) {
  std::vector<Duration> of_address, of_account, of_both;
  const auto age = [&](Time time) { return std::max(guess.time - time, Duration()); };
  const auto count_for_address = [&](const std::string& account, Time time) {
    of_address.push_back(age(time));
    if (account == guess.account) of_both.push_back(age(time));
  };
  if (const auto* failures = by_address_.find(guess.address)) {
    for (const Failure& failure : *failures) count_for_address(failure.account, failure.time);
  }
  if (const auto* times = by_account_.find(guess.account)) {
    for (const Time time : *times) of_account.push_back(age(time));
  }
  for (const Guess& other : assumed_wrong) {
    if (other.address == guess.address) count_for_address(other.account, other.time);
    if (other.account == guess.account) of_account.push_back(age(other.time));
  }
  const Duration window = settings_.failures_window;
  return std::max(until_fewer(of_address, settings_.failures_max, window),
                  std::min(until_fewer(of_account, settings_.account_failures_max, window),
                           until_fewer(of_both, 1, window)));
}

void LoginThrottle::settle(const Guess& guess, bool was_right) {
  if (!was_right) {
    push_bounded(by_address_.write(guess.address), {guess.account, guess.time}, settings_.failures_max);
    push_bounded(by_account_.write(guess.account), guess.time, settings_.account_failures_max);
  } else if (auto* failures = by_address_.find(guess.address)) {
    // Only those on this account, or a guesser could clear the count with an account of their own.
    std::erase_if(*failures, [&](const Failure& failure) { return failure.account == guess.account; });
  }
}

}  // namespace tessera
