// tessera store verify|backup|restore|export
#include <sched.h>

#include <cstdio>

#include "server/app/subcommand.hpp"
#include "server/base/calendar.hpp"
#include "server/content/core_settings.hpp"
#include "server/store/copies.hpp"
#include "server/store/json.hpp"
#include "server/store/verify.hpp"

namespace tessera {
namespace {

using namespace store;

Result<Path> store_of(const Invocation& invocation) {
  return invocation.load_settings().map(
      [](const Settings& settings) { return Path(settings.get<ServerSettings>().store); });
}

// A script may name the copy either way.
Result<Path> copy_of(const Invocation& invocation) {
  const auto path = invocation.has("--out") ? invocation.value("--out") : invocation.value("COPY");
  if (!path || path->empty()) return fail("name the new file with --out.");
  return Path(*path);
}

Result<> run_verify(const Invocation& invocation) {
  auto ledger = store_of(invocation).and_then(Ledger::open_to_read);
  if (!ledger) return tl::unexpected(ledger.error());
  return verify(*ledger, Depth::history).map([&](const Census& census) {
    if (ledger->progress().number == 0)
      return fmt::print("The store is sound. No world has run on it yet.\n");
    fmt::print("The store is sound: {} entities, as of {}.\n", census.entities,
               format_time(ledger->progress().time));
    if (census.oldest) {
      fmt::print("Its history starts at {}; {} groups were replayed.\n", format_time(*census.oldest),
                 census.groups);
    }
  });
}

Result<> make_copy(const Invocation& invocation,
                   const std::function<Result<Time>(const Path&, const Path&)>& make) {
  const auto store = store_of(invocation), copy = copy_of(invocation);
  if (!store || !copy) return tl::unexpected(store ? copy.error() : store.error());
  return make(*store, *copy).map([&](Time time) {
    fmt::print("Wrote {}{}.\n", copy->string(),
               time == Time() ? "" : ": the world as of " + format_time(time));
  });
}

Result<> run_backup(const Invocation& invocation) {
  // It takes a core for seconds, and must give it up the moment a server on this machine wants it.
  const sched_param no_priority{};
  sched_setscheduler(0, SCHED_IDLE, &no_priority);
  return make_copy(invocation, back_up);
}

Result<> run_restore(const Invocation& invocation) {
  const Time now = std::chrono::floor<Duration>(std::chrono::system_clock::now());
  return parse_time(invocation.value("--to").value(), now).and_then([&](Time moment) {
    return make_copy(invocation,
                     [&](const Path& store, const Path& copy) { return restore(store, copy, moment); });
  });
}

Result<> print_line(std::string_view kind, const Value& fields) {
  Value line = Value::map();
  put(line, "kind", Value::of_text(kind));
  line.items.insert(line.items.end(), fields.items.begin(), fields.items.end());
  if (std::puts(to_json(line).c_str()) == EOF) return fail("the export cannot be written");
  return {};
}

Result<> run_export(const Invocation& invocation) {
  auto ledger = store_of(invocation).and_then(Ledger::open_to_read);
  if (!ledger) return tl::unexpected(ledger.error());
  const auto marks = ledger->marks();
  if (!marks) return tl::unexpected(marks.error());
  Value head;
  head.set("format", Value::of_integer(sqlite::format_version));
  head.set("time", Value::of_text(format_time(ledger->progress().time)));
  head.set("clock", Value::of_integer(ledger->progress().clock.count()));
  auto done = print_line("store", head).and_then([&] {
    return ledger->for_each_row([](const Row& row) { return print_line("entity", to_value(row)); });
  });
  for (const auto& [key, value] : *marks) {
    Value mark;
    mark.set("key", Value::of_text(key));
    mark.set("value", Value::of_text(value));
    if (done) done = print_line("mark", mark);
  }
  if (done && std::fflush(stdout) != 0) return fail("the export cannot be written");
  return done;
}

const Option out_option{.name = "--out", .help = "The new file", .placeholder = "FILE"};
const Option copy_argument{.name = "COPY", .help = "The same as --out", .placeholder = "FILE"};

TESSERA_SUBCOMMAND(store, .name = "store",
                   .help = "Check, copy and dump a store, even while a server runs on it");
TESSERA_SUBCOMMAND(store_verify, .name = "store verify",
                   .help = "Search the store for damage, and replay its journal", .options = {store_option()},
                   .run = run_verify);
TESSERA_SUBCOMMAND(store_backup, .name = "store backup", .help = "Copy the store to a new file",
                   .options = {store_option(), out_option, copy_argument}, .run = run_backup);
TESSERA_SUBCOMMAND(store_restore, .name = "store restore",
                   .help = "Write the world as it was at some time to a new file",
                   .options = {store_option(),
                               {"--to",
                                R"(Such as "2031-04-09 17:05" (local), "2031-04-09T15:05:30Z" or "10m ago")",
                                Option::Kind::required, "TIME"},
                               out_option,
                               copy_argument},
                   .run = run_restore);
TESSERA_SUBCOMMAND(store_export, .name = "store export",
                   .help = "Print all that is saved of the world, as lines of JSON",
                   .options = {store_option()}, .run = run_export);

}  // namespace
}  // namespace tessera
