// Getting a house, paying for it and giving it up. None of these asks where the actor stands.
#pragma once

#include "server/engine/commands.hpp"
#include "server/engine/context.hpp"
#include "systems/houses/plans.hpp"

namespace tessera {

// Paid with coins, and then from the bank.
struct BuyHouse {
  Entity actor;
  std::uint32_t house = 0;
  std::optional<std::int64_t> price;  // without one, by its tiles
};
TESSERA_REQUEST(BuyHouse, actor, house, price)

struct LeaveHouse {
  Entity actor;
  std::uint32_t house = 0;
};
TESSERA_REQUEST(LeaveHouse, actor, house)

// Offers the deed of the actor's house in a trade.
struct SellHouse {
  Entity actor;
  Entity buyer;
};
TESSERA_REQUEST(SellHouse, actor, buyer)

// For nothing, with the first period free, and to any character in memory that has no house.
struct SetHouseOwner {
  Entity actor;
  std::uint32_t house = 0;
  Entity owner;  // without one, the house becomes free
};
TESSERA_REQUEST(SetHouseOwner, actor, house, owner)

// Looks for the character of that name, which may take a moment, and asks for a SetHouseOwner.
struct GrantHouse {
  Entity actor;
  std::uint32_t house = 0;
  std::string name;
};
TESSERA_REQUEST(GrantHouse, actor, house, name)

// The target is an estate whose rent is due, and its owner is in memory. Until the estate's `paid_until` has
// moved on, this comes again each minute.
struct ChargeRent {
  Entity target;
  std::uint32_t house = 0;
  std::int64_t rent = 0;  // for one period
};
TESSERA_REQUEST(ChargeRent, target, house, rent)

// Ask this with `house` alone, to have the rest filled in.
struct DescribeHouse {
  std::uint32_t house = 0;
  std::string name;
  int tiles = 0;
  std::int64_t price = 0;
  std::int64_t rent = 0;
  bool is_guildhall = false;
  bool is_shut = false;
  std::optional<Position> exit;
  std::optional<std::string> owner;
  Entity estate;
};
TESSERA_REQUEST(DescribeHouse, house, name, tiles, price, rent, is_guildhall, is_shut, exit, owner, estate)

// Tells the actor what a look at its door would.
struct AskAboutHouse {
  Entity actor;
  std::uint32_t house = 0;
};
TESSERA_REQUEST(AskAboutHouse, actor, house)

std::int64_t price_of(const Context& ctx, const HousePlan& plan);

// Whether that character could become the owner, by a purchase or a trade.
Verdict check_buyer(const Context& ctx, const HousePlan& plan, const View& buyer);

// As "2031-04-09 17:05 UTC".
std::string house_date(Time time);

}  // namespace tessera
