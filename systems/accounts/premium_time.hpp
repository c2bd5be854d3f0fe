// The arithmetic of premium time, which runs by the calendar.
#pragma once

#include "server/reflect/type.hpp"
#include "systems/accounts/bans.hpp"

namespace tessera {

struct PremiumSettings {
  bool free = false;  // every character is premium, with or without time
};
TESSERA_SETTINGS(PremiumSettings, free)

// That an account can have, and that one change can add or take.
inline constexpr int premium_days_max = 36'500;

// Days count from the end of what is left, or else from now. Taking more than is left leaves none.
inline Time with_premium_days(Time until, std::int64_t days, Time now) {
  const Time end = std::max(until, now) + std::chrono::days(days);
  return end > now ? std::min<Time>(end, now + std::chrono::days(premium_days_max)) : Time();
}

// A day that has begun counts.
inline std::int64_t premium_days_left(Time until, Time now) {
  return until > now ? std::chrono::ceil<std::chrono::days>(until - now).count() : 0;
}

// As classic clients take an end, which can be in 2106 at the latest.
inline std::uint32_t unix_seconds(Time time) {
  return static_cast<std::uint32_t>(std::clamp<std::int64_t>(time.time_since_epoch() / 1s, 0, 0xFFFF'FFFF));
}

inline std::string premium_in_words(Time until, Time now) {
  const std::int64_t days = premium_days_left(until, now);
  if (days == 0) return "no premium time";
  return fmt::format("{} day{} of premium time, until {}", days, days == 1 ? "" : "s", to_the_minute(until));
}

}  // namespace tessera
