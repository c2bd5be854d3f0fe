// `rules: tfs` takes The Forgotten Server's side where its rules and ours differ. docs/tfs-differences.md has
// them all.
#include "server/content/rule_bundles.hpp"

TESSERA_RULES(tfs,
              // Items.
              "throwing.furniture_range=2", "food.fed_max=1199999ms",
              // Speech.
              "speech.range_x=8", "speech.range_y=6", "yell.range_x=18", "yell.range_y=14",
              "yell.underground_floors=2", "flood.line_every=1500ms", "flood.muted_can_cast=true",
              "flood.receivers=0",
              // Fights and monsters.
              "combat.formula=tfs", "armour.before_protections=true", "armour.one_stops_one=true",
              "armour.protections_round=true", "loot.one_roll=true", "spawns.from_last_spawn=true",
              // Death.
              "death.formula_from=25", "death.pvp_percent=100", "death.remembered_for=60s",
              "death.drops_above=0", "death.drops_need_vocation=true", "death.innocent_until=0",
              // Players against players.
              "pvp.level=1", "pvp.orange_lasts=0s", "skulls.forget_every=24h", "abandoned.stays_max=60s",
              // Houses.
              "houses.has_wildcards=false", "houses.rent_period=0s", "houses.sends_furniture=false",
              // Parties.
              "parties.friendly_fire=true", "shared_experience.bonus_from=0");
