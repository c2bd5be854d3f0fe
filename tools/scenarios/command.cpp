// tessera test, and what `tessera check` says of scenarios.
#include <set>

#include "server/app/check.hpp"
#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "tools/scenarios/run.hpp"

namespace tessera::scenarios {
namespace {

using Status = Report::Status;

Result<std::vector<ClientKind>> clients_of(const Invocation& invocation) {
  const bool is_over_tcp = invocation.has("--protocol");
  if (is_over_tcp && invocation.has("--client")) return fail("give either --protocol or --client");
  const char* option = is_over_tcp ? "--protocol" : "--client";
  const auto text = invocation.value(option);
  if (!text) return std::vector{ClientKind()};
  auto kinds = parse_client_kinds(*text, is_over_tcp);
  if (!kinds) return fail("{} {}: {}", option, *text, kinds.error().message);
  return kinds;
}

void print(const Report& report) {
  const char* word = report.status == Status::passed    ? "ok"
                     : report.status == Status::failed  ? "FAIL"
                     : report.status == Status::skipped ? "skip"
                                                        : "ERROR";
  fmt::print("{:<6}{}\n", word, printable(fmt::format("{} ({})", report.name, report.file)));
  for (const std::string& line : report.details) fmt::print("      {}\n", printable(line));
  std::fflush(stdout);
}

Result<> test(const Invocation& invocation) {
  const auto kinds = clients_of(invocation);
  if (!kinds) return tl::unexpected(kinds.error());
  // So that a fault of the pack is reported once, and not by each scenario.
  const auto source = invocation.load_pack().map([](const Pack& pack) { return *pack.source; });
  if (!source) return tl::unexpected(source.error());
  auto scenarios = choose_scenarios(source->folder, invocation.values("SCENARIO"));
  if (!scenarios) return tl::unexpected(scenarios.error());

  std::vector<Report> reports;
  for (const ClientKind& kind : *kinds) {
    for (Scenario scenario : *scenarios) {
      if (kinds->size() > 1) scenario.name = fmt::format("{}: {}", kind.name(), scenario.name);
      print(reports.emplace_back(run(scenario, *source, kind)));
    }
  }
  const auto count = [&](Status status) { return std::ranges::count(reports, status, &Report::status); };
  const auto failed = count(Status::failed) + count(Status::faulty);
  fmt::print("{} passed, {} failed{}\n", count(Status::passed), failed,
             count(Status::skipped) > 0 ? fmt::format(", {} skipped", count(Status::skipped)) : "");
  std::fflush(stdout);

  if (const auto file = invocation.value("--junit")) {
    if (const auto written = write_file(*file, junit_xml(reports)); !written)
      return fail("--junit {}: {}", *file, written.error().message);
  }
  if (failed > 0) return fail("{} of {} scenarios failed", failed, reports.size());
  return count(Status::passed) > 0 ? Result<>() : fail("no scenario ran");
}

TESSERA_SUBCOMMAND(
    test, .name = "test", .help = "Play a pack's scenarios; exit 1 if any fails",
    .options = {{"SCENARIO", "A file, a folder or a name (default: all under the pack's scenarios/)",
                 Option::Kind::repeated},
                {.name = "--client",
                 .help =
                     "Play with each of these clients, such as 760,8.60-8.71,native or all (default: 1098)",
                 .placeholder = "VERSIONS"},
                {.name = "--protocol",
                 .help = "The same, over TCP and on the real clock",
                 .placeholder = "VERSIONS"},
                {.name = "--junit", .help = "Also write the results as JUnit XML", .placeholder = "FILE"}},
    .run = test);

void check_scenarios(Pack& pack) {
  // Scenarios that share a map share its faults.
  std::set<std::string> reported;
  for (Scenario& scenario : scenarios_of(pack.folder)) {
    check(scenario, pack);
    for (const Fault& fault : scenario.faults.all()) {
      if (!reported.insert(fault.text()).second) continue;
      if (fault.is_error) pack.faults.error(fault.file, fault.line, fault.message);
      if (!fault.is_error) pack.faults.warning(fault.file, fault.line, fault.message);
    }
  }
}

}  // namespace
}  // namespace tessera::scenarios

TESSERA_PACK_LOADER(scenarios, verify) {
  pack.services.get<tessera::FurtherChecks>().all.emplace_back(tessera::scenarios::check_scenarios);
}
