// A player's report is logged, kept among the latest, and told to the staff who are online.
#include "systems/reports/reports.hpp"

#include "server/prelude.hpp"
#include "systems/accounts/bans.hpp"
#include "systems/accounts/names.hpp"
#include "systems/sessions/online.hpp"
#include "systems/things/excerpt.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/ration.hpp"

namespace {

struct ReportsSettings {
  Ranged<0, 100> allowance = 3;  // of one character; 0 takes no reports
  RangedDuration<0, 86'400'000> report_every = 5min;
  Ranged<1, 1000> length_max = 500;  // characters; the rest is cut off
  Ranged<1, 2000> kept = 200;
};
TESSERA_SETTINGS(ReportsSettings, allowance, report_every, length_max, kept)

// It is saved, so that a new login gains nothing.
struct Reporting {
  Time counted_from;
};
TESSERA_ATTRIBUTE(Reporting, counted_from)

struct ReportTaken {
  static constexpr Traits traits{.sealed = true};
  std::string line;
};
TESSERA_EVENT(ReportTaken, line)

// Tells the actor the latest reports.
struct ShowReports {
  Entity actor;
  Ranged<1, 50> count = 10;
};
TESSERA_REQUEST(ShowReports, actor, count)

// The oldest first.
std::vector<std::pair<std::int64_t, Entity>> kept_reports(const World& world) {
  const std::vector<Entity> found = world.all<FiledReport>();
  std::vector<std::pair<std::int64_t, Entity>> all;
  all.reserve(found.size());
  for (const Entity report : found) all.emplace_back(world[report].get<FiledReport>()->number, report);
  std::ranges::sort(all);
  return all;
}

// What the player wrote is in quotes, with its own quotes escaped, so none of it can pass for our words.
std::string report_line(const FiledReport& report) {
  const auto quoted = [](const std::string& text) {
    std::string escaped;
    for (const char letter : text) escaped += letter == '"' ? "\\x22" : std::string(1, letter);
    return '"' + escaped + '"';
  };
  return fmt::format("Report {} ({}), {}, by {} at {}{}: {}", report.number, write_value(report.kind).text,
                     to_the_minute(report.at), report.by, report.position,
                     report.about.empty() ? "" : ", about " + quoted(report.about), quoted(report.text));
}

}  // namespace

TESSERA_SYSTEM(reports) {
  const auto& rules = system.settings<ReportsSettings>();

  system.fallback<FileReport>([&rules](const FileReport& file, const Context& ctx) -> Commands {
    const World& world = ctx.world;
    const View reporter = world[file.actor];
    if (!reporter.place().is_tile() || rules.allowance == 0) return refuse("Reports are not taken.");
    if (trim(file.text).empty() && trim(file.about).empty()) return refuse("Your report is empty.");
    const auto spent =
        Ration{rules.allowance, rules.report_every}.spend(reporter.get_or<Reporting>().counted_from, ctx.now);
    if (!spent) return refuse("You have sent too many reports. Please try again later.");

    const auto earlier = kept_reports(world);
    const FiledReport report{
        .number = earlier.empty() ? 1 : earlier.back().first + 1,
        .at = ctx.now,
        .kind = file.kind,
        .by = reporter.get_or<Name>().text,
        .about = printable(first_characters(trim(file.about), static_cast<int>(character_name_length_max))),
        .position = file.position && file.position->is_valid() ? *file.position : reporter.place().position,
        .text = printable(first_characters(trim(file.text), rules.length_max))};
    const std::string line = report_line(report);
    Commands commands{Set{reporter, Reporting{*spent}}, Spawn{entity(report), parked},
                      Send{ReportTaken{line}},
                      Send{Notice{reporter, "Your report has been sent to the staff.", NoticeKind::event}}};
    for (std::size_t index = 0; std::cmp_greater_equal(earlier.size() - index, rules.kept.value); ++index)
      commands.append(Destroy{earlier[index].second});
    for (const Entity player : players_online(world)) {
      if (is_staff(world[player])) commands.append(Send{Notice{player, line}});
    }
    return commands;
  });

  system.observe<ReportTaken>([](const ReportTaken& taken, const Sight&) { log::info("{}", taken.line); });

  system.fallback<ShowReports>([](const ShowReports& show, const Context& ctx) -> Commands {
    const auto all = kept_reports(ctx.world);
    if (all.empty()) return {Send{Notice{show.actor, "There are no reports."}}};
    Commands commands;
    for (const auto& [number, report] :
         std::span(all).last(std::min(all.size(), static_cast<std::size_t>(show.count.value))))
      commands.append(Send{Notice{show.actor, report_line(ctx.world[report].get_or<FiledReport>())}});
    return commands;
  });
}
