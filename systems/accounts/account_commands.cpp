// `tessera account add`, `list` and `password`.
#include "server/base/text.hpp"
#include "systems/accounts/command_line.hpp"
#include "systems/accounts/names.hpp"
#include "systems/accounts/password_prompt.hpp"
#include "systems/accounts/passwords.hpp"
#include "systems/accounts/postgres/worlds.hpp"

namespace tessera {
namespace {

Result<std::string> password_for(const Invocation& invocation, std::string_view account) {
  const auto given = invocation.value("--password");
  return given ? parse_password(*given) : ask_for_password(account);
}

// All but the password.
Result<Addition> addition_of(const Invocation& invocation) {
  const auto account = parse_account_name(invocation.value("NAME").value_or(""));
  if (!account) return tl::unexpected(account.error());
  const auto given_name = invocation.value("--character");
  if (!given_name) {
    if (!invocation.has("--group") && !invocation.has("--position")) return Addition{.account = *account};
    return fail("--group and --position describe a character. Name it with --character.");
  }
  const auto name = parse_character_name(*given_name);
  if (!name) return tl::unexpected(name.error());
  const auto group = parse_group(invocation.value("--group").value_or("player"));
  if (!group) return tl::unexpected(group.error());
  const auto position = invocation.value("--position");
  const auto start = position ? parse_position(*position) : std::nullopt;
  if (position && !start) {
    return fail("--position is {}, which is no X,Y,Z with X and Y from 0 to {} and Z from 0 to {}",
                in_quotes(*position), Position::xy_max, Position::z_max);
  }
  return Addition{.account = *account, .characters = {{0, *name, *group, start}}};
}

// The account as it is stored, if it is; or why the store cannot take the addition.
Result<std::optional<StoredAccount>> check(const Addition& addition, AccountStore& store) {
  for (const CharacterEntry& character : addition.characters) {
    const auto owner = store.owner_of(character.name);
    if (!owner) return tl::unexpected(owner.error());
    if (*owner)
      return fail("the character \"{}\" exists already, in the account \"{}\"", character.name, **owner);
  }
  auto stored = store.find(addition.account);
  if (stored && *stored && addition.characters.empty()) {
    return fail("the account \"{}\" exists already. To add a character to it, use --character.",
                (*stored)->account.name);
  }
  return stored;
}

Result<> add(const Invocation& invocation, const Settings& settings) {
  auto addition = addition_of(invocation);
  if (!addition) return tl::unexpected(addition.error());

  // A store is made only once there is something to put in it.
  Result<std::optional<StoredAccount>> found;
  if (account_store_exists(settings)) {
    found =
        open_account_store(settings).and_then([&](const auto& store) { return check(*addition, *store); });
  }
  if (!found) return tl::unexpected(found.error());
  const std::optional<StoredAccount>& stored = *found;

  if (!stored || invocation.has("--password")) {
    const auto password = password_for(invocation, addition->account);
    if (!password) return tl::unexpected(password.error());
    if (!stored) {
      const auto hash = hash_password(*password, hash_cost(settings));
      if (!hash) return tl::unexpected(hash.error());
      addition->password_hash = *hash;
    } else if (!password_matches(*password, stored->password_hash)) {
      return fail(
          "the account \"{}\" exists with another password. To add a character to it, leave out --password.",
          stored->account.name);
    }
  }
  auto added = open_account_store(settings).and_then([&](const auto& store) {
    return store->add({&*addition, 1});
  });
  if (!added) return added;
  if (!stored) fmt::print("Added the account \"{}\".\n", addition->account);
  for (const CharacterEntry& character : addition->characters) {
    fmt::print("Added the character \"{}\" to \"{}\".\n", character.name,
               stored ? stored->account.name : addition->account);
  }
  if (addition->characters.empty())
    fmt::print("It has no character yet: run this again with --character NAME.\n");
  return {};
}

Result<> change_password(const Invocation& invocation, const Settings& settings) {
  const auto store = open_existing_account_store(settings);
  if (!store) return tl::unexpected(store.error());
  const auto found = existing_account(**store, invocation.value("NAME").value_or(""));
  if (!found) return tl::unexpected(found.error());
  const Account& account = *found;
  return password_for(invocation, account.name)
      .and_then([&](const std::string& password) { return hash_password(password, hash_cost(settings)); })
      .and_then([&](const std::string& hash) { return (*store)->change_password(account, hash); })
      .map([&] { fmt::print("Changed the password of \"{}\".\n", account.name); });
}

TextTable table_of(const std::vector<Account>& accounts) {
  TextTable table{{"account", "character", "x", "y", "z", "group"}};
  for (const Account& account : accounts) {
    if (account.characters.empty()) table.push_back({printable(account.name), "", "", "", "", ""});
    for (const CharacterEntry& character : account.characters) {
      const auto coordinate = [&](int Position::*axis) {
        return character.start ? std::to_string(*character.start.*axis) : "";
      };
      table.push_back({printable(account.name), printable(character.name), coordinate(&Position::x),
                       coordinate(&Position::y), coordinate(&Position::z), group_name(character.group)});
    }
  }
  return table;
}

// The table has a row for each character, and one for an account that has none.
Result<TextTable> with_worlds(const std::vector<Account>& accounts, const Settings& settings) {
  auto places = postgres::Database::of(settings).and_then(
      [](const auto& database) { return postgres::whereabouts(*database, std::nullopt); });
  if (!places) return tl::unexpected(places.error());
  TextTable table = table_of(accounts);
  auto row = table.begin();
  row->emplace_back("world");
  for (const Account& account : accounts) {
    if (account.characters.empty()) (++row)->emplace_back();
    for (const CharacterEntry& character : account.characters)
      (++row)->push_back(printable((*places)[character.id].world.name));
  }
  return table;
}

Result<> list(const Invocation& invocation, const Settings& settings) {
  return open_existing_account_store(settings)
      .and_then([](const auto& store) { return store->list(); })
      .and_then([&](const auto& accounts) {
        return postgres::is_in_use(settings) ? with_worlds(accounts, settings) : table_of(accounts);
      })
      .and_then([&](const TextTable& table) { return print_table(table, invocation); });
}

Option name_option() { return {"NAME", "The account's name", Option::Kind::required}; }

Option password_option() {
  return {"--password", "Other users can see this; without it, it is asked for or read from standard input"};
}

}  // namespace

TESSERA_SUBCOMMAND(account, .name = "account", .help = "Manage accounts and their characters");

TESSERA_SUBCOMMAND(account_add, .name = "account add", .help = "Add an account, a character, or both",
                   .options = {name_option(),
                               {.name = "--character", .help = "A new character", .placeholder = "NAME"},
                               {.name = "--group", .help = "player (default), gamemaster or god"},
                               {.name = "--position",
                                .help = "Where the character starts (default: the first town's temple)",
                                .placeholder = "X,Y,Z"},
                               password_option(),
                               store_option()},
                   .run = with_settings<add>);

TESSERA_SUBCOMMAND(account_list, .name = "account list", .help = "List the accounts and their characters",
                   .options = {{"--csv", "As CSV", Option::Kind::flag}, store_option()},
                   .run = with_settings<list>);

TESSERA_SUBCOMMAND(account_password, .name = "account password", .help = "Change an account's password",
                   .options = {name_option(), password_option(), store_option()},
                   .run = with_settings<change_password>);

}  // namespace tessera
