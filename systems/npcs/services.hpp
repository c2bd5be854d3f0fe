// What NPCs do for a character. Each attribute goes beside a Conversation. In each request the actor is the
// customer, who must be talking with the target. With no target, no NPC is needed.
#pragma once

#include "systems/conditions/conditions.hpp"
#include "systems/npcs/shop.hpp"

namespace tessera {

struct Lesson {
  PrefabId spell;  // whose name is also its keyword
  Price price = 0;
};
TESSERA_STRUCT(Lesson, spell, price)

struct Teacher {
  std::vector<Lesson> lessons;
  std::vector<std::string> words{"spells", "spell", "teach"};  // that list the lessons
};
TESSERA_ATTRIBUTE(Teacher, lessons, words)

struct BuyLesson {
  Entity actor;
  Entity target;
  PrefabId spell;
  Price price = 0;
};
TESSERA_REQUEST(BuyLesson, actor, target, spell, price)

// Gives a vocation to those who have none.
struct Mentor {
  std::vector<std::string> vocations;  // each is also its keyword
  Ranged<0, 65535> level = 8;
  std::vector<std::string> words{"vocation", "vocations"};  // that list them
};
TESSERA_ATTRIBUTE(Mentor, vocations, level, words)

struct TakeVocation {
  Entity actor;
  Entity target;
  std::string name;
  Ranged<0, 65535> level = 8;
};
TESSERA_REQUEST(TakeVocation, actor, target, name, level)

struct Promoter {
  Price price = 20'000;
  Ranged<0, 65535> level = 20;
  std::vector<std::string> words{"promotion", "promote"};
};
TESSERA_ATTRIBUTE(Promoter, price, level, words)

struct BuyPromotion {
  Entity actor;
  Entity target;
  Price price = 20'000;
  Ranged<0, 65535> level = 20;
};
TESSERA_REQUEST(BuyPromotion, actor, target, price, level)

struct Blesser {
  std::vector<std::string> blessings;  // each is also its keyword
  std::string twist_of_fate;           // the name that it is sold under; without one, it is not
  std::vector<std::string> words{"blessing", "blessings", "bless"};  // that list them
};
TESSERA_ATTRIBUTE(Blesser, blessings, twist_of_fate, words)

struct BuyBlessing {
  Entity actor;
  Entity target;
  std::string name;
  bool is_twist_of_fate = false;
  std::optional<Price> price;  // without one, that of the customer's level
};
TESSERA_REQUEST(BuyBlessing, actor, target, name, is_twist_of_fate, price)

struct Treatment {
  Price price = 0;
  std::optional<Ranged<0, 1'000'000'000>> up_to;  // that much health; without it, all
  std::vector<ConditionKind> cures{ConditionKind::poison, ConditionKind::burning, ConditionKind::electrified,
                                   ConditionKind::bleeding};
  std::uint8_t effect = 13;
};
TESSERA_STRUCT(Treatment, price, up_to, cures, effect)

struct Healer {
  Treatment treatment;
  std::vector<std::string> words{"heal", "healing"};
};
TESSERA_ATTRIBUTE(Healer, treatment, words)

struct BuyHealing {
  Entity actor;
  Entity target;
  Treatment treatment;
};
TESSERA_REQUEST(BuyHealing, actor, target, treatment)

}  // namespace tessera
