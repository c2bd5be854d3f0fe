// Turns a classic client's three kinds of report into the game's request. Thanks are ignored.
#include "server/prelude.hpp"
#include "systems/net/screens.hpp"
#include "systems/reports/reports.hpp"

namespace {

using namespace tessera::net;

// What the player typed comes first, since the end of a long report is cut off.
std::string report_text(std::vector<std::string> pieces) {
  std::erase_if(pieces, [](const std::string& piece) { return trim(piece).empty(); });
  return join(pieces, " | ");
}

std::optional<FileReport> report_in(const classic::ClientMessage& message, Entity player) {
  namespace asked = classic::client;
  if (const auto* bug = std::get_if<asked::ReportBug>(&message)) {
    FileReport report{player, ReportKind::bug, bug->text};
    if (bug->category == asked::ReportBug::Category::map) report.position = from_wire(bug->position);
    return report;
  }
  if (const auto* crash = std::get_if<asked::ReportCrash>(&message)) {
    return FileReport{player, ReportKind::crash,
                      report_text({crash->comment, crash->assertion, crash->date, crash->description})};
  }
  const auto* violation = std::get_if<asked::ReportViolation>(&message);
  if (violation == nullptr) return std::nullopt;
  using Kind = asked::ReportViolation::Kind;
  std::string text = report_text({violation->comment, violation->translation});
  if (!text.empty() || !trim(violation->name).empty()) {
    const char* kind = violation->kind == Kind::name  ? "name"
                       : violation->kind == Kind::bot ? "bot"
                                                      : "statement";
    text = report_text({fmt::format("{}, reason {}", kind, violation->reason), text});
  }
  return FileReport{player, ReportKind::violation, text, violation->name};
}

}  // namespace

TESSERA_SYSTEM(net_report_requests) {
  Clients& clients = Screens::of(system).clients;

  system.on<Payload>([&](const Payload& payload, const Context&) -> Commands {
    const Client* client = clients.of(payload.link.get());
    auto report = client != nullptr ? report_in(payload.message, client->player) : std::nullopt;
    return report ? Commands{Emit{std::move(*report)}} : Commands();
  });
}
