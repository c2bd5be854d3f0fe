// tessera audit item|character|tile|admins|belongings
#include "server/app/subcommand.hpp"
#include "server/base/calendar.hpp"
#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/store/json.hpp"
#include "systems/saving/inquiry.hpp"
#include "systems/saving/narrator.hpp"

namespace tessera {
namespace {

using store::as_handle, store::Happening, store::Id, store::Ledger, store::put, store::Row;

struct Inquiry {
  Settings settings;
  Ledger ledger;
};

Result<Inquiry> open_inquiry(const Invocation& invocation) {
  return invocation.load_settings().and_then([&](const Settings& settings) {
    return Ledger::open_to_read(settings.get<ServerSettings>().store).map([&](Ledger ledger) {
      return Inquiry{settings, std::move(ledger)};
    });
  });
}

Value to_json_line(const Happening& happening) {
  Value line = to_value(happening.op);
  put(line, "time", Value::of_text(format_time(happening.time)));
  put(line, "actor", happening.actor != 0 ? Value::of_entity(as_handle(happening.actor)) : Value());
  put(line, "event", Value::of_text(happening.event));
  put(line, "system", Value::of_text(happening.system));
  return line;
}

Result<> report(AuditTopic topic, const std::string& argument, const Invocation& invocation) {
  const Time now = std::chrono::floor<Duration>(std::chrono::system_clock::now());
  const auto bound = [&](const std::string& option, Time otherwise) {
    return invocation.has(option) ? parse_time(*invocation.value(option), now) : otherwise;
  };
  const auto since = bound("--since", Time::min()), until = bound("--until", Time::max());
  if (!since || !until) return tl::unexpected(since ? until.error() : since.error());
  auto inquiry = open_inquiry(invocation);
  if (!inquiry) return tl::unexpected(inquiry.error());
  const auto chain =
      inquire(inquiry->ledger, inquiry->settings, topic, invocation.value(argument).value_or(""));
  if (!chain) return tl::unexpected(chain.error());

  Narrator narrator(inquiry->ledger);
  bool is_empty = true;
  for (const Happening& happening : *chain) {
    if (happening.time < *since || happening.time > *until) continue;
    if (!invocation.has("--json") && is_bookkeeping(happening.op)) continue;
    is_empty = false;
    fmt::print("{}\n",
               invocation.has("--json") ? store::to_json(to_json_line(happening)) : narrator.tell(happening));
  }
  if (is_empty) fmt::print(stderr, "The journal has nothing on that.\n");
  return {};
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
  return named_character(inquiry->ledger, inquiry->settings, invocation.value("NAME").value())
      .and_then([&](const Row& character) {
        std::vector rows{character};
        return inquiry->ledger.add_contents(rows).map([&] {
          std::multimap<Id, const Row*> by_parent;
          for (const Row& row : rows) by_parent.emplace(store::as_id(row.place.parent), &row);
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
                   .options = options_with("ID", "As the other audits show it"),
                   .run = std::bind_front(report, AuditTopic::item, "ID"));
TESSERA_SUBCOMMAND(audit_character, .name = "audit character",
                   .help = "What a character did, and what happened to its belongings",
                   .options = options_with("NAME", "The character's name"),
                   .run = std::bind_front(report, AuditTopic::character, "NAME"));
TESSERA_SUBCOMMAND(audit_tile, .name = "audit tile",
                   .help = "What happened on a tile, and in the containers there",
                   .options = options_with("POSITION", "X,Y,Z"),
                   .run = std::bind_front(report, AuditTopic::tile, "POSITION"));
TESSERA_SUBCOMMAND(audit_admins, .name = "audit admins",
                   .help = "What was done on the admin port, and by whom", .options = options_of_a_report(),
                   .run = std::bind_front(report, AuditTopic::admins, ""));
TESSERA_SUBCOMMAND(audit_belongings, .name = "audit belongings",
                   .help = "What a character has now, with each item's id",
                   .options = {{"NAME", "The character's name", Option::Kind::required}, store_option()},
                   .run = audit_belongings);

}  // namespace
}  // namespace tessera
