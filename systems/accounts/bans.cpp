#include "systems/accounts/bans.hpp"

#include "server/base/calendar.hpp"
#include "server/base/text.hpp"

namespace tessera {

Result<std::string> parse_ban_reason(std::string_view text) {
  constexpr std::size_t length_max = 255;
  std::string reason(trim(is_utf8(text) ? std::string(text) : from_latin1(text)));
  if (character_count(reason) > length_max) return fail("the reason has over {} characters", length_max);
  if (printable(reason) != reason) return fail("the reason has a line break or another control character");
  return reason;
}

std::string to_the_minute(Time time) {
  const std::string whole = format_time(time);
  const std::size_t middle = whole.find('T');
  return fmt::format("{} {} UTC", whole.substr(0, middle), whole.substr(middle + 1, 5));
}

std::string in_words(const BanTerms& terms) {
  return (terms.ends ? fmt::format("until {}.", to_the_minute(*terms.ends)) : "for good.") +
         (terms.reason.empty() ? "" : " Reason: " + terms.reason);
}

std::string ban_notice(const StoredBan& ban) {
  return fmt::format("Your {} is banned {}", ban.network.empty() ? "account" : "address",
                     in_words(ban.terms));
}

}  // namespace tessera
