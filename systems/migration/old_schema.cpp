#include "systems/migration/old_schema.hpp"

#include "server/base/text.hpp"

namespace tessera::migration {
namespace {

// `name` is a number, `name=5` one with that default, `$name` bytes, `@name` an address and `-name` spare.
// With a `!` at its end, the dump must have it.
OldColumn column_spelled(std::string_view word) {
  using enum OldColumn::Kind;
  OldColumn column{.is_needed = word.ends_with('!')};
  if (column.is_needed) word.remove_suffix(1);
  column.kind = word.starts_with('$')   ? bytes
                : word.starts_with('@') ? address
                : word.starts_with('-') ? spare
                                        : number;
  if (column.kind != number) word.remove_prefix(1);
  const auto parts = split(word, '=');
  column.name = parts.front();
  if (parts.size() > 1) column.usual = parse_integer(parts.back()).value_or(0);
  return column;
}

OldTable listed_table(std::string name, std::string_view columns) {
  OldTable table{.name = std::move(name)};
  for (const std::string_view word : split(columns, ' ')) table.columns.push_back(column_spelled(word));
  return table;
}

OldTable keyed_table(std::string name, std::string_view columns) {
  OldTable table = listed_table(std::move(name), columns);
  table.is_keyed = true;
  return table;
}

}  // namespace

const std::vector<OldTable>& old_schema() {
  constexpr std::string_view items = "player_id! pid! sid! itemtype! count $attributes";
  static const std::vector<OldTable> tables{
      keyed_table("accounts", "id! $name! $password! $secret type=1 premium_ends_at=-1 premdays lastday"),
      keyed_table("players",
                  "id! $name! account_id! group_id=1 deletion level=1 experience vocation health=150"
                  " healthmax=150 mana manamax maglevel manaspent soul cap=400 sex town_id=1 posx posy posz"
                  " direction=2 looktype=136 lookhead lookbody looklegs lookfeet lookaddons currentmount"
                  " $conditions lastlogin lastlogout skull skulltime blessings balance stamina=2520 save=1"
                  " offlinetraining_time=43200 offlinetraining_skill=-1 skill_fist=10 skill_fist_tries"
                  " skill_club=10 skill_club_tries skill_sword=10 skill_sword_tries skill_axe=10"
                  " skill_axe_tries skill_dist=10 skill_dist_tries skill_shielding=10 skill_shielding_tries"
                  " skill_fishing=10 skill_fishing_tries"),
      listed_table("player_items", items),
      listed_table("player_depotitems", items),
      listed_table("player_depotlockeritems", items),
      listed_table("player_inboxitems", items),
      listed_table("player_storeinboxitems", items),
      listed_table("player_storage", "player_id! key! value!"),
      listed_table("player_spells", "player_id! $name!"),
      listed_table("player_outfits", "player_id! outfit_id! addons"),
      listed_table("player_mounts", "player_id! mount_id!"),
      listed_table("player_deaths", "player_id! time level=1 $killed_by is_player=1 $mostdamage_by"),
      listed_table("player_namelocks", "player_id! $reason"),
      listed_table("account_storage", "account_id! key! value!"),
      listed_table("account_viplist", "account_id! player_id! $description icon notify"),
      listed_table("account_bans", "account_id! $reason banned_at expires_at banned_by"),
      listed_table("account_ban_history", "account_id! $reason banned_at expired_at banned_by -id"),
      listed_table("ip_bans", "banned_at @ip! $reason expires_at banned_by"),
      keyed_table("guilds", "id! $name! ownerid! creationdata $motd"),
      listed_table("guild_ranks", "guild_id! id! $name! level!"),
      listed_table("guild_membership", "guild_id! player_id! rank_id! $nick"),
      listed_table("guild_invites", "player_id! guild_id!"),
      keyed_table("guild_wars", "id! guild1! guild2! status ended -name1 -name2"),
      listed_table("guildwar_kills", "warid! killerguild! -id -targetguild"),
      keyed_table("houses", "id! owner! paid -name -rent -town_id -size -beds"),
      listed_table("house_lists", "house_id! listid! $list!"),
      listed_table("tile_store", "house_id! $data!"),
      listed_table("market_offers", "player_id! id! sale! itemtype! amount! price! created anonymous"),
      listed_table("market_history", "player_id! sale itemtype! amount price inserted state -id -expires_at"),
      {.name = "players_online"},
      {.name = "towns"}};
  return tables;
}

}  // namespace tessera::migration
