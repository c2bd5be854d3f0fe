// tessera check
#include "server/app/check.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "server/engine/roster.hpp"

namespace tessera {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const Value& value) {
  switch (value.kind) {
    case Value::Kind::null: return nullptr;
    case Value::Kind::boolean: return value.integer != 0;
    case Value::Kind::integer: return value.integer;
    case Value::Kind::real: return value.real;
    case Value::Kind::text: return value.text;
    case Value::Kind::entity: return value.to_string();
    case Value::Kind::list:
    case Value::Kind::map: break;
  }
  Json json = value.is_map() ? Json::object() : Json::array();
  for (const Value& item : value.items)
    (value.is_map() ? json[item.key] : json.emplace_back()) = to_json(item);
  return json;
}

void print(const Value& value, int indent) {
  std::cout << to_json(value).dump(indent, ' ', false, Json::error_handler_t::replace) << '\n';
}

Value report_tile(Pack& pack, Position position) {
  const Tile tile = pack.world->at(position);
  Value report = Value::map();
  if (const auto& add_keys = pack.services.get<TileReporter>().add_keys) {
    add_keys(tile, report);
    return report;
  }
  Value names = Value::list();
  for (const View thing : tile) names.push(write_value(thing.prefab(), &pack.prefabs()));
  report.set("prefabs", std::move(names));
  return report;
}

// What would stop a boot on this pack: systems' names, their order, and what they make of the settings.
void check_systems(Pack& pack) {
  Services services;
  Hooks hooks;
  Roster roster({*pack.world, pack.settings, services, hooks});
  const auto effects =
      roster.define(registered_systems()).and_then([&] { return roster.effects_with(pack.scripts); });
  if (!effects) pack.faults.error(pack.folder.string(), 0, effects.error().message);
}

Result<> check(const Invocation& invocation) {
  const auto tile = invocation.value("--tile");
  const auto position = tile ? parse_position(*tile) : std::nullopt;
  if (tile && !position) return fail("--tile {}: expected X,Y,Z, with Z up to {}", *tile, Position::z_max);
  auto pack = invocation.inspect_pack();
  if (!pack) return tl::unexpected(pack.error());
  if (pack->faults.error_count() == 0) check_systems(*pack);
  if (pack->faults.error_count() == 0 && !position) {
    for (const auto& further : pack->services.get<FurtherChecks>().all) further(*pack);
  }
  if (!position) {
    for (const auto& further : pack->services.get<FurtherChecks>().despite_errors) further(*pack);
  }

  const std::size_t errors = pack->faults.error_count();
  const std::size_t warnings = pack->faults.all().size() - errors;
  for (const bool of_errors : {false, true}) {
    for (const Fault& fault : pack->faults.all()) {
      if (fault.is_error != of_errors || (position && !fault.is_error)) continue;
      std::cerr << (fault.is_error ? "error: " : "warning: ") << printable(fault.text()) << '\n';
    }
  }
  const auto counted = [](std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
  };
  if (position) {
    if (errors == 0) print(report_tile(*pack, *position), -1);
  } else if (invocation.has("--json")) {
    pack->facts.set("prefabs", write_value(pack->prefabs().size() - 1));
    pack->facts.set("errors", write_value(errors));
    pack->facts.set("warnings", write_value(warnings));
    print(pack->facts, 1);
  } else {
    std::cout << fmt::format("{}: {}, {}, {}\n", printable(pack->name),
                             counted(pack->prefabs().size() - 1, "prefab"), counted(errors, "error"),
                             counted(warnings, "warning"));
  }
  if (errors > 0) return fail("the pack has {}", counted(errors, "error"));
  return {};
}

TESSERA_SUBCOMMAND(
    check, .name = "check", .help = "Load a pack and report its faults; exit 1 if any is an error",
    .options = {{"--json", "Print what was read, as JSON", Option::Kind::flag},
                {.name = "--tile", .help = "Print one loaded tile, as JSON", .placeholder = "X,Y,Z"}},
    .run = check);

}  // namespace
}  // namespace tessera
