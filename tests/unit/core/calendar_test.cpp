#include "server/base/calendar.hpp"

#include <gmock/gmock.h>

namespace tessera::test {
namespace {

TEST(Calendar, ReadsTimesAsPeopleWriteThem) {
  const Time now(1'900'000'000s);
  const auto read = [&](std::string_view text) {
    return parse_time(text, now).map(format_time).value_or("no");
  };
  EXPECT_EQ(read("2031-04-09T17:05:30.25Z"), "2031-04-09T17:05:30.250Z");
  EXPECT_EQ(read(" 2031-04-09 17:05 +02:00"), "2031-04-09T15:05:00.000Z");
  EXPECT_EQ(parse_time("10m ago", now).value(), now - 10min);
  for (const char* wrong : {"", "yesterday", "2031-02-30 10:00", "2031-04-09 24:00", "5 ago"})
    EXPECT_EQ(read(wrong), "no");
  const Time next = next_local(6h, now);
  EXPECT_TRUE(next > now && next <= now + 25h && next_local(6h, next - 1ms) == next);
}

}  // namespace
}  // namespace tessera::test
