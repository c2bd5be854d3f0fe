#include "systems/maps/tfs/vocations.hpp"

#include <cmath>

#include "server/base/text.hpp"
#include "server/content/amendable.hpp"
#include "systems/maps/tfs/sheet.hpp"
#include "systems/maps/tfs/words.hpp"
#include "systems/progress/rates.hpp"
#include "systems/progress/vocations.hpp"

namespace tessera::tfs {
namespace {

constexpr int day_seconds = 86'400;

VocationNames usual_names() {
  VocationNames names{.by_id = {{0, "none"},
                                {1, "sorcerer"},
                                {2, "druid"},
                                {3, "paladin"},
                                {4, "knight"},
                                {5, "master sorcerer"},
                                {6, "elder druid"},
                                {7, "royal paladin"},
                                {8, "elite knight"}}};
  for (int id = 1; id <= 4; ++id) names.promoted_from[names.by_id[id + 4]] = names.by_id[id];
  return names;
}

// For files from before clients were told of it.
std::uint8_t usual_client_id(std::string_view key) {
  static constexpr std::pair<std::string_view, std::uint8_t> ids[]{
      {"knight", 1}, {"paladin", 2}, {"sorcerer", 3}, {"druid", 4}};
  return meaning_of(ids, key.substr(key.rfind(' ') + 1)).value_or(0);
}

void read_factors(Sheet& sheet, Tag vocation, SkillFactors& factors) {
  // In the order of Skill, which is that of TFS's numbers too.
  using S = SkillFactors;
  constexpr std::array fields{&S::fist,     &S::club,      &S::sword,  &S::axe,
                              &S::distance, &S::shielding, &S::fishing};
  const auto read = [&](Tag tag, std::string_view key, double& factor) {
    factor = sheet.real(tag, key, 1, 1000).value_or(factor);
  };
  read(vocation, "manamultiplier", factors.magic);
  for (const Tag tag : sheet.children(vocation, "skill")) {
    if (const auto id = sheet.number(tag, "id"); id && std::cmp_less(*id, fields.size()))
      read(tag, "multiplier", factors.*fields.at(static_cast<std::size_t>(*id)));
    for (const pugi::xml_attribute each : tag.attributes()) {
      const std::string key = lower_case(each.name());
      if (const auto skill = skill_named(key))
        read(tag, key, factors.*fields.at(static_cast<std::size_t>(*skill)));
    }
    sheet.accept(tag, "experience", 1);
  }
}

void read_formula(Sheet& sheet, Tag formula, Aptitudes& aptitudes) {
  const auto percent = [&](std::string_view key) {
    return static_cast<int>(std::lround(sheet.real(formula, key, 0, 100).value_or(1) * 100));
  };
  aptitudes.melee = percent("meleedamage");
  aptitudes.distance = percent("distdamage");
  aptitudes.defence = percent("defense");
  aptitudes.armour = percent("armor");
  for (const auto* key : {"wanddamage", "magdamage", "maghealingdamage", "magdefense"})
    sheet.accept(formula, key, 1);
}

Aptitudes read_aptitudes(Sheet& sheet, Tag tag, std::string_view key) {
  Aptitudes aptitudes{.name = std::string(sheet.text(tag, "name").value_or(key))};
  const auto read = [&]<class R>(std::string_view name, R& figure) {
    figure = sheet.number(tag, name, {R::least, R::most}).value_or(figure);
  };
  const auto seconds = [&](std::string_view name, auto& length) {
    if (const auto given = sheet.number(tag, name, {1, day_seconds})) length = std::chrono::seconds(*given);
  };
  aptitudes.client_id =
      static_cast<std::uint8_t>(sheet.number(tag, "clientid", {0, 255}).value_or(usual_client_id(key)));
  read("gainhp", aptitudes.health_gain);
  read("gainmana", aptitudes.mana_gain);
  read("gaincap", aptitudes.capacity_gain);
  read("gainhpamount", aptitudes.health.amount);
  read("gainmanaamount", aptitudes.mana.amount);
  read("soulmax", aptitudes.soul_max);
  seconds("gainhpticks", aptitudes.health.every);
  seconds("gainmanaticks", aptitudes.mana.every);
  seconds("gainsoulticks", aptitudes.soul_every);
  if (const auto given = sheet.number(tag, "attackspeed", {100, 60'000}))
    aptitudes.strikes_every = Duration(*given);
  read_factors(sheet, tag, aptitudes.factors);
  read_formula(sheet, sheet.child(tag, "formula"), aptitudes);
  sheet.text(tag, "description");
  sheet.accept(tag, "basespeed", 220);
  sheet.accept(tag, "needpremium", 0);
  return aptitudes;
}

// TFS 0.3 and 0.4 have the switch in config.lua, and the stages in a <world>.
bool has_stages_on(Sheet& sheet, const Path& folder) {
  if (const auto is_on = sheet.flag(sheet.child(sheet.root(), "config"), "enabled")) return *is_on;
  bool is_on = false;
  for (const auto& [key, value] : configuration_of(folder)) {
    if (key == "experiencestages") is_on = value.starts_with("true") || value.starts_with("\"yes\"");
  }
  return is_on;
}

}  // namespace

VocationNames load_vocations(Pack& pack, const Path& folder) {
  const auto file = XmlFile::find(pack.faults, folder, "XML/vocations.xml", "vocations");
  if (!file) return usual_names();
  Sheet sheet(pack, *file);
  Prefabs& prefabs = pack.prefabs();
  VocationNames names;
  std::map<int, Aptitudes> all;
  std::vector<std::tuple<int, int, Tag>> promotions;  // from, to
  for (const Tag tag : sheet.children(sheet.root(), "vocation")) {
    const auto id = sheet.number(tag, "id", {0, 65535});
    const std::string name = sheet.word(tag, "name");
    const std::string key = id == 0 ? "none" : name;
    if (!id || key.empty() || names.by_id.contains(*id) || names.has(key)) {
      file->warn(tag, "a vocation needs an id and a name of its own; this one is left out.");
      sheet.skip(tag);
      continue;
    }
    if (id == 0) names.name_of_none = name;
    names.by_id[*id] = key;
    all[*id] = read_aptitudes(sheet, tag, key);
    // Nobody is promoted from having no vocation.
    if (const int from = sheet.number(tag, "fromvoc").value_or(0); from != *id && from != 0)
      promotions.emplace_back(from, *id, tag);
  }
  const auto prefab_of = [&](int id) { return prefabs.declare("vocation " + names.by_id.at(id)); };
  for (const auto& [from, to, tag] : promotions) {
    if (!all.contains(from) || all.at(from).promotion) {
      sheet.omit(tag, "a promotion from a vocation that is unknown, or has one already");
      continue;
    }
    all.at(from).promotion = prefab_of(to);
    names.promoted_from[names.by_id.at(to)] = names.by_id.at(from);
  }
  for (auto& [id, aptitudes] : all)
    prefabs.define(prefab_of(id), entity(std::move(aptitudes), Amendable{}).overrides);
  sheet.omit_unread();
  return names;
}

void load_stages(Pack& pack, const Path& folder) {
  constexpr std::string_view setting = "rates.stages";
  const auto file = XmlFile::find(pack.faults, folder, "XML/stages.xml", "stages");
  if (!file || pack.settings.origin(setting) != "default") return;
  Sheet sheet(pack, *file);
  if (!has_stages_on(sheet, folder)) return;
  constexpr double rate_max = 1'000'000;
  const Tag world = sheet.child(sheet.root(), "world");
  const double factor = sheet.real(world, "multiplier", 0, rate_max).value_or(1);
  std::vector<RateStage> stages;
  for (const Tag tag : sheet.children(world.empty() ? sheet.root() : world, "stage")) {
    stages.push_back({std::max(1, sheet.size(tag, "minlevel", 65535).value_or(1)),
                      factor * sheet.real(tag, "multiplier", 0, rate_max).value_or(1)});
  }
  Value sections;
  sections.set(setting, write_value(stages));
  pack.settings.apply(sections, file->name(), pack.faults);
}

}  // namespace tessera::tfs
