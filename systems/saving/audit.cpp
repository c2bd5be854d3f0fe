// tessera audit item|character|tile|belongings
#include "server/app/subcommand.hpp"
#include "server/base/calendar.hpp"
#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/store/json.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/saving/narrator.hpp"
#include "systems/sessions/session.hpp"

namespace tessera {
namespace {

using namespace store;
using Chain = Result<std::vector<Happening>>;

struct Inquiry {
  const Invocation& invocation;
  Settings settings;
  Ledger ledger;
};

Result<Inquiry> open_inquiry(const Invocation& invocation) {
  return invocation.load_settings().and_then([&](const Settings& settings) {
    return Ledger::open_to_read(settings.get<ServerSettings>().store).map([&](Ledger ledger) {
      return Inquiry{invocation, settings, std::move(ledger)};
    });
  });
}

Result<Row> named_character(Inquiry& inquiry) {
  const std::string name = inquiry.invocation.value("NAME").value();
  const auto account = open_account_store_to_read(inquiry.settings).and_then([&](const auto& accounts) {
    return accounts->owner_of(name).and_then(
        [&](const auto& owner) { return accounts->find(owner.value_or("")); });
  });
  if (!account) return tl::unexpected(account.error());
  for (const CharacterEntry& character : account->value_or(StoredAccount()).account.characters) {
    if (lower_case(character.name) != lower_case(name)) continue;
    const auto row = inquiry.ledger.shelved(character_shelf(character.id).key);
    if (!row) return tl::unexpected(row.error());
    if (!*row) return fail("{} has never logged in.", character.name);
    return **row;
  }
  return fail("there is no character \"{}\".", name);
}

Value to_json_line(const Happening& happening) {
  Value line = to_value(happening.op);
  put(line, "time", Value::of_text(format_time(happening.time)));
  put(line, "actor", happening.actor != 0 ? Value::of_entity(as_handle(happening.actor)) : Value());
  put(line, "event", Value::of_text(happening.event));
  put(line, "system", Value::of_text(happening.system));
  return line;
}

// It says nothing that the line beside it does not.
bool is_bookkeeping(const Op& op) {
  return (op.kind == Op::Kind::make && op.arrival == 0) ||
         (op.kind == Op::Kind::set && op.name == type_of<Offline>().name);
}

Result<> report(const Invocation& invocation, const std::function<Chain(Inquiry&)>& find) {
  const Time now = std::chrono::floor<Duration>(std::chrono::system_clock::now());
  const auto bound = [&](const std::string& option, Time otherwise) {
    return invocation.has(option) ? parse_time(*invocation.value(option), now) : otherwise;
  };
  const auto since = bound("--since", Time::min()), until = bound("--until", Time::max());
  if (!since || !until) return tl::unexpected(since ? until.error() : since.error());
  auto inquiry = open_inquiry(invocation);
  if (!inquiry) return tl::unexpected(inquiry.error());
  const Chain chain = find(*inquiry);
  if (!chain) return tl::unexpected(chain.error());

  Narrator narrator(inquiry->ledger);
  bool is_empty = true;
  for (const Happening& happening : *chain) {
    if (happening.time < *since || happening.time > *until) continue;
    if (!invocation.has("--json") && is_bookkeeping(happening.op)) continue;
    is_empty = false;
    fmt::print("{}\n",
               invocation.has("--json") ? to_json(to_json_line(happening)) : narrator.tell(happening));
  }
  if (is_empty) fmt::print(stderr, "The journal has nothing on that.\n");
  return {};
}

Result<> audit_item(const Invocation& invocation) {
  return report(invocation, [](Inquiry& inquiry) -> Chain {
    const std::string given = inquiry.invocation.value("ID").value();
    const auto id = parse_integer(std::string_view(given).substr(given.starts_with('#') ? 1 : 0));
    if (!id || *id < 1 || *id >= inquiry.ledger.progress().next_id) {
      return fail("\"{}\" is no item's id. The other audits show them, as #12.", given);
    }
    return custody_of(inquiry.ledger, *id);
  });
}

Result<> audit_character(const Invocation& invocation) {
  return report(invocation, [](Inquiry& inquiry) {
    return named_character(inquiry).and_then(
        [&](const Row& row) { return history_of(inquiry.ledger, row.id); });
  });
}

Result<> audit_tile(const Invocation& invocation) {
  return report(invocation, [](Inquiry& inquiry) -> Chain {
    const std::string given = inquiry.invocation.value("POSITION").value();
    const auto position = parse_position(given);
    if (!position) return fail("\"{}\" is no position. Write X,Y,Z.", given);
    return history_of(inquiry.ledger, subject_of(*position));
  });
}

Result<> audit_admins(const Invocation& invocation) {
  return report(invocation, [](Inquiry& inquiry) -> Chain {
    const auto rows = inquiry.ledger.residents();
    if (!rows) return tl::unexpected(rows.error());
    std::vector<Happening> acts;
    for (const Row& row : *rows) {
      if (row.attributes.find("administrator") == nullptr) continue;
      auto history = history_of(inquiry.ledger, row.id);
      if (!history) return history;
      std::ranges::copy_if(*history, std::back_inserter(acts),
                           [](const Happening& each) { return each.op.kind == Op::Kind::note; });
    }
    std::ranges::sort(acts, {}, &Happening::order);
    return acts;
  });
}

void print_contents(Narrator& narrator, const std::multimap<Id, const Row*>& by_parent, Id parent,
                    std::size_t depth) {
  const auto [first, end] = by_parent.equal_range(parent);
  for (auto next = std::make_reverse_iterator(end); next.base() != first; ++next) {
    const Row& row = *next->second;
    fmt::print("{}{}{}\n", std::string(2 * depth, ' '),
               row.place.kind == Place::Kind::slot ? fmt::format("slot {}: ", row.place.slot) : "",
               printable(narrator.thing(row.id, row.prefab, row.attributes)));
    print_contents(narrator, by_parent, row.id, depth + 1);
  }
}

Result<> audit_belongings(const Invocation& invocation) {
  auto inquiry = open_inquiry(invocation);
  if (!inquiry) return tl::unexpected(inquiry.error());
  return named_character(*inquiry).and_then([&](const Row& character) {
    std::vector rows{character};
    return inquiry->ledger.add_contents(rows).map([&] {
      std::multimap<Id, const Row*> by_parent;
      for (const Row& row : rows) by_parent.emplace(as_id(row.place.parent), &row);
      Narrator narrator(inquiry->ledger);
      print_contents(narrator, by_parent, character.id, 0);
    });
  });
}

std::vector<Option> options_of_a_report() {
  return {
      store_option(),
      {.name = "--since", .help = R"(Such as "2031-04-09 17:05" (local) or "2h ago")", .placeholder = "TIME"},
      {.name = "--until", .help = "Likewise", .placeholder = "TIME"},
      {"--json", "Print lines of JSON", Option::Kind::flag}};
}

std::vector<Option> options_with(std::string argument, std::string help) {
  std::vector<Option> options = options_of_a_report();
  options.insert(options.begin(), {std::move(argument), std::move(help), Option::Kind::required});
  return options;
}

TESSERA_SUBCOMMAND(audit, .name = "audit", .help = "Ask the journal who did what, even while a server runs");
TESSERA_SUBCOMMAND(audit_item, .name = "audit item",
                   .help = "An item's chain of custody, through splits and merges",
                   .options = options_with("ID", "As the other audits show it"), .run = audit_item);
TESSERA_SUBCOMMAND(audit_character, .name = "audit character",
                   .help = "What a character did, and what happened to its belongings",
                   .options = options_with("NAME", "The character's name"), .run = audit_character);
TESSERA_SUBCOMMAND(audit_tile, .name = "audit tile",
                   .help = "What happened on a tile, and in the containers there",
                   .options = options_with("POSITION", "X,Y,Z"), .run = audit_tile);
TESSERA_SUBCOMMAND(audit_admins, .name = "audit admins", .help = "What was done in the editor, and by whom",
                   .options = options_of_a_report(), .run = audit_admins);
TESSERA_SUBCOMMAND(audit_belongings, .name = "audit belongings",
                   .help = "What a character has now, with each item's id",
                   .options = {{"NAME", "The character's name", Option::Kind::required}, store_option()},
                   .run = audit_belongings);

}  // namespace
}  // namespace tessera
