// tessera test, and what `tessera check` says of scenarios.
#include <set>

#include "server/app/check.hpp"
#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "systems/net/greeter.hpp"
#include "tools/scenarios/run.hpp"

namespace tessera::scenarios {
namespace {

using Status = Report::Status;

// Null for none. "10.98" is 1098.
Result<const classic::Version*> protocol_of(const Invocation& invocation) {
  auto text = invocation.value("--protocol");
  if (!text) return nullptr;
  std::erase(*text, '.');
  if (parse_integer(*text) == net::served_version) return &classic::nearest_version(net::served_version);
  return fail("--protocol {}: only version {} is served.", *invocation.value("--protocol"),
              net::served_version);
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
  const auto protocol = protocol_of(invocation);
  if (!protocol) return tl::unexpected(protocol.error());
  // So that a fault of the pack is reported once, and not by each scenario.
  const auto source = invocation.load_pack().map([](const Pack& pack) { return *pack.source; });
  if (!source) return tl::unexpected(source.error());
  auto scenarios = choose_scenarios(source->folder, invocation.values("SCENARIO"));
  if (!scenarios) return tl::unexpected(scenarios.error());

  std::vector<Report> reports;
  for (Scenario& scenario : *scenarios) print(reports.emplace_back(run(scenario, *source, *protocol)));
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
                {.name = "--protocol",
                 .help = "Play over TCP and on the real clock, with clients of this version",
                 .placeholder = "VERSION"},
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
