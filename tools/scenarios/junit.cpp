// Reports as JUnit XML, which CI services show.
#include <pugixml.hpp>
#include <sstream>

#include "server/base/text.hpp"
#include "tools/scenarios/run.hpp"

namespace tessera::scenarios {
namespace {

// XML has no way to write control characters, broken UTF-8 or these two.
std::string fit_for_xml(std::string_view text) {
  std::string fit = printable(text);
  for (const std::string_view barred : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (auto at = fit.find(barred); at != std::string::npos; at = fit.find(barred, at))
      fit.replace(at, barred.size(), "\uFFFD");
  }
  return fit;
}

void set(pugi::xml_node node, const char* name, std::string_view text) {
  node.append_attribute(name) = fit_for_xml(text).c_str();
}

void set_time(pugi::xml_node node, Duration took) {
  set(node, "time", fmt::format("{:.3f}", std::chrono::duration<double>(took).count()));
}

void set_totals(pugi::xml_node node, std::span<const Report> reports) {
  const auto count = [&](Report::Status status) {
    return std::to_string(std::ranges::count(reports, status, &Report::status));
  };
  set(node, "tests", std::to_string(reports.size()));
  set(node, "failures", count(Report::Status::failed));
  set(node, "errors", count(Report::Status::faulty));
  set(node, "skipped", count(Report::Status::skipped));
  Duration took{};
  for (const Report& report : reports) took += report.took;
  set_time(node, took);
}

void add_case(pugi::xml_node suite, const Report& report) {
  pugi::xml_node test = suite.append_child("testcase");
  set(test, "name", report.name);
  set(test, "classname", Path(report.file).stem().string());
  set(test, "file", report.file);
  set(test, "line", std::to_string(report.line));
  set_time(test, report.took);
  if (report.status == Report::Status::passed) return;
  const pugi::xml_node why = test.append_child(report.status == Report::Status::failed   ? "failure"
                                               : report.status == Report::Status::faulty ? "error"
                                                                                         : "skipped");
  set(why, "message", report.details.at(0));
  std::string text;
  for (const std::string& line : report.details) text += fit_for_xml(line) + '\n';
  why.text() = text.c_str();
}

}  // namespace

std::string junit_xml(std::span<const Report> reports) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  set_totals(root, reports);
  while (!reports.empty()) {
    const auto end = std::ranges::find_if(reports, [&](auto& one) { return one.file != reports[0].file; });
    const std::span<const Report> of_file(reports.begin(), end);
    const pugi::xml_node suite = root.append_child("testsuite");
    set(suite, "name", reports[0].file);
    set_totals(suite, of_file);
    for (const Report& report : of_file) add_case(suite, report);
    reports = reports.subspan(of_file.size());
  }
  std::ostringstream out;
  document.save(out, "  ");
  return out.str();
}

}  // namespace tessera::scenarios
