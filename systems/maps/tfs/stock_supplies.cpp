// Gives food, potions and training statues their usual figures, where an item has the usual id and name.
#include "systems/death/death.hpp"
#include "systems/magic/magic.hpp"
#include "systems/magic/spells.hpp"
#include "systems/maps/tfs/stock_types.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"

namespace tessera::tfs {
namespace {

bool is_called(const StockTypes& items, int id, std::string_view part) {
  return items.name(id).find(part) != std::string::npos;
}

void mark_food(const StockTypes& items) {
  struct Dish {
    int id;
    std::string_view name;  // a part of it
    int seconds;
    int last_id = id;
  };
  const auto mark = [&](const char* sound, std::initializer_list<Dish> dishes) {
    for (const Dish& dish : dishes) {
      for (int id = dish.id; id <= dish.last_id; ++id) {
        if (is_called(items, id, dish.name)) items.amend(id, Food{std::chrono::seconds(dish.seconds), sound});
      }
    }
  };
  // clang-format off
  mark("Munch.", {{2666, "meat", 180}, {2667, "fish", 144}, {2668, "salmon", 120}, {2669, "pike", 204},
                  {2683, "pumpkin", 204}, {2685, "tomato", 72}, {2688, "candy", 24}, {2787, "mushroom", 108},
                  {2788, "mushroom", 48}, {2789, "mushroom", 264}, {2790, "mushroom", 360},
                  {2791, "mushroom", 108}, {2792, "mushroom", 72}, {2793, "mushroom", 144},
                  {2794, "mushroom", 36}, {2795, "mushroom", 432}, {2796, "mushroom", 60}, {7158, "trout", 180},
                  {7159, "perch", 156}, {7963, "marlin", 720}, {8842, "cucumber", 84}, {8845, "beetroot", 60},
                  {11429, "steak", 120}, {12416, "aubergine", 120}, {15405, "sandfish", 660},
                  {15488, "filet", 180}});
  mark("Chomp.", {{2671, "ham", 360}, {2672, "ham", 720}, {13297, "boar", 240}, {23517, "steak", 300}});
  mark("Yum.", {{2673, "pear", 60}, {2674, "apple", 72}, {2675, "orange", 156}, {2676, "banana", 96},
                {2677, "blueberry", 12}, {2678, "coconut", 216}, {2679, "cherry", 12}, {2680, "strawberry", 24},
                {2681, "grape", 108}, {2682, "melon", 240}, {5097, "mango", 48}, {6278, "cake", 120},
                {6279, "cake", 180}, {6393, "cake", 144}, {6394, "cake", 180}, {6501, "gingerbread", 240},
                {6569, "candy", 12}, {6574, "chocolate", 60}, {7372, "ice cream", 24, 7377}, {8839, "plum", 60},
                {8840, "raspberry", 12}, {8841, "lemon", 12}, {8847, "cake", 132}, {11246, "rice", 180},
                {12415, "pineapple", 240}, {12638, "dragonfruit", 216}});
  mark("Crunch.", {{2362, "carrot", 60}, {2684, "carrot", 60}, {2686, "corncob", 108}, {2687, "cookie", 24},
                   {2689, "bread", 120}, {2690, "roll", 36}, {2691, "bread", 96}, {7909, "nut", 48, 7910},
                   {8843, "onion", 60}, {9114, "garlic", 60}, {12417, "broccoli", 96},
                   {12418, "cauliflower", 108}});
  mark("Gulp.", {{2670, "shrimp", 48}, {2695, "egg", 72}, {5678, "egg", 96}, {6541, "egg", 72, 6545},
                 {8838, "potato", 120}, {8844, "pepper", 12}});
  mark("Smack.", {{2696, "cheese", 108}, {8112, "cheese", 108}, {20100, "cheese", 180}, {20101, "cheese", 144}});
  // clang-format on
}

// Their usual ids.
enum Drinker : int { sorcerer = 1, druid, paladin, knight };
constexpr std::uint8_t shimmer = 13;

Requirements only_for(const VocationNames& vocations, const std::vector<int>& drinkers, int level) {
  Requirements needs{level};
  for (const int id : drinkers) {
    if (vocations.by_id.contains(id)) needs.vocations.push_back(vocations.by_id.at(id));
  }
  return needs;
}

void mark_potions(const StockTypes& items, const VocationNames& vocations) {
  enum Flask : int { strong = 7634, great, small };
  struct Draught {
    int id;
    std::string_view name;
    Flask flask;
    std::optional<Amount> health;
    std::optional<Amount> mana;
    int level = 0;
    std::vector<int> drinkers;
  };
  const std::vector<Draught> draughts{
      {8704, "small health", small, Amount{60, 90}},
      {7618, "health", small, Amount{125, 175}},
      {7588, "strong health", strong, Amount{250, 350}, {}, 50, {paladin, knight}},
      {7591, "great health", great, Amount{425, 575}, {}, 80, {knight}},
      {8473, "ultimate health", great, Amount{650, 850}, {}, 130, {knight}},
      {26031, "supreme health", great, Amount{875, 1125}, {}, 200, {knight}},
      {7620, "mana", small, {}, Amount{75, 125}},
      {7589, "strong mana", strong, {}, Amount{115, 185}, 50, {sorcerer, druid, paladin}},
      {7590, "great mana", great, {}, Amount{150, 250}, 80, {sorcerer, druid}},
      {26029, "ultimate mana", great, {}, Amount{425, 575}, 130, {sorcerer, druid}},
      {8472, "great spirit", great, Amount{250, 350}, Amount{100, 200}, 80, {paladin}},
      {26030, "ultimate spirit", great, Amount{420, 580}, Amount{200, 350}, 130, {paladin}},
      {8474, "antidote", small}};
  for (const Draught& draught : draughts) {
    if (items.name(draught.id) != fmt::format("{} potion", draught.name)) continue;
    Magic magic{.aim = Aim::target, .health = draught.health, .mana = draught.mana, .effect = shimmer};
    if (!draught.health && !draught.mana) magic.cures = {ConditionKind::poison};
    items.amend(draught.id, std::move(magic));
    items.amend(draught.id, Potion{is_called(items, draught.flask, "flask") ? items[draught.flask].prefab()
                                                                            : PrefabId{}});
    if (draught.level > 0) items.amend(draught.id, only_for(vocations, draught.drinkers, draught.level));
  }
}

void mark_elixirs(const StockTypes& items, const VocationNames& vocations) {
  const auto mark = [&](int id, std::string_view name, const std::vector<int>& drinkers,
                        std::vector<SkillBonus> skills) {
    if (items.name(id) != name) return;
    const Condition boost{.kind = ConditionKind::boost,
                          .lasts = 10min,
                          .source = "potion",
                          .bonus = {.skills = std::move(skills)}};
    items.amend(id, Magic{.aim = Aim::target, .conditions = {boost}, .effect = shimmer});
    items.amend(id, Potion{});
    items.amend(id, only_for(vocations, drinkers, 0));
  };
  using enum Skill;
  mark(7439, "berserk potion", {knight}, {{club, 5}, {sword, 5}, {axe, 5}, {shielding, -10}});
  mark(7440, "mastermind potion", {sorcerer, druid}, {{magic, 3}});
  mark(7443, "bullseye potion", {paladin}, {{distance, 5}, {shielding, -10}});
}

}  // namespace

void mark_supplies(const StockTypes& items, const VocationNames& vocations) {
  mark_food(items);
  mark_potions(items, vocations);
  mark_elixirs(items, vocations);
  int statue = 18488;
  for (const Skill skill : {Skill::sword, Skill::axe, Skill::club, Skill::distance, Skill::magic}) {
    if (is_called(items, statue, "trainer")) items.amend(statue, TrainingPost{skill});
    ++statue;
  }
  constexpr int amulet_of_loss = 2173;
  if (items.name(amulet_of_loss) == "amulet of loss") items.amend(amulet_of_loss, PreventsLoss{});
}

}  // namespace tessera::tfs
