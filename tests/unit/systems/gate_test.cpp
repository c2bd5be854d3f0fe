#include "systems/net/gate.hpp"

#include <gmock/gmock.h>

namespace tessera::net {
namespace {

constexpr Time start{1'000'000s};

TEST(Allowance, LetsABurstThroughAndThenASteadyRate) {
  Allowance allowance(3, 2, 1s);
  const auto spent_at = [&](Duration time) {
    int count = 0;
    while (allowance.spend(start + time)) ++count;
    return count;
  };
  EXPECT_EQ(spent_at(0s), 3);
  EXPECT_EQ(spent_at(499ms), 0);
  EXPECT_EQ(spent_at(500ms), 1);
  EXPECT_EQ(spent_at(1h), 3);
}

TEST(Gate, APlaceIsHeldForAsLongAsItsTicket) {
  const auto gate = std::make_shared<Gate>(NetSettings{.connections_max = 2, .connections_per_address = 1});
  std::optional first(gate->admit("a", start));
  EXPECT_THAT(gate->admit("a", start).error().message, testing::HasSubstr("connections_per_address"));
  const auto second = gate->admit("b", start + 1min);
  EXPECT_TRUE(second);
  EXPECT_THAT(gate->admit("c", start + 1min).error().message, testing::HasSubstr("connections_max"));
  first.reset();
  EXPECT_TRUE(gate->admit("a", start + 1min));
}

}  // namespace
}  // namespace tessera::net
