// How the gathering time follows the lanes' work, on a virtual clock.
#include "systems/net/courier.hpp"

#include <gmock/gmock.h>

#include "server/tasks/pool.hpp"

namespace tessera::net {
namespace {

class Couriers : public testing::Test {
 protected:
  Couriers() { courier.use(tasks); }

  void send_for(Duration length, bool is_gathered = true) {
    courier.post(
        0, [&] { clock.advance_to(clock.now() + length); }, is_gathered);
    EXPECT_FALSE(courier.is_idle(0));
    tasks.poll();
    EXPECT_TRUE(courier.is_idle(0));
  }

  Clock clock{Time(24h)};
  TaskPool tasks{clock, {}, [](const Event&) {}};
  Courier courier;
};

TEST_F(Couriers, GatheringRisesWithLastingWorkAndFallsAtOnce) {
  send_for(4ms);
  send_for(30ms);
  EXPECT_EQ(courier.stretched(10ms), 10ms);
  send_for(30ms);
  EXPECT_EQ(courier.stretched(10ms), 60ms);
  send_for(1ms, false);
  EXPECT_EQ(courier.stretched(10ms), 60ms);
  send_for(1ms);
  EXPECT_EQ(courier.stretched(10ms), 10ms);
}

TEST_F(Couriers, ALaneThatHasNoMoreWorkDelaysNobody) {
  send_for(30ms);
  send_for(30ms);
  clock.advance_to(clock.now() + 1s);
  EXPECT_EQ(courier.stretched(10ms), 10ms);
}

TEST_F(Couriers, GatheringRisesNoFurtherThanItsLimitOrItsSetting) {
  send_for(1s);
  send_for(1s);
  EXPECT_EQ(courier.stretched(10ms), Courier::stretched_max);
  EXPECT_EQ(courier.stretched(500ms), 500ms);
}

}  // namespace
}  // namespace tessera::net
