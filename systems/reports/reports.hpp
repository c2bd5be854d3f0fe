// What players report to staff.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

enum class ReportKind : std::uint8_t { bug, crash, violation };
TESSERA_ENUM(ReportKind, bug, crash, violation)

struct FileReport {
  Entity actor;
  ReportKind kind = ReportKind::bug;
  std::string text;
  std::string about;                 // the name of whoever is said to have broken a rule
  std::optional<Position> position;  // without one, where the actor is
};
TESSERA_REQUEST(FileReport, actor, kind, text, about, position)

// A report that is kept, as a parked entity of its own. Its texts have no control characters.
struct FiledReport {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::int64_t number = 0;
  Time at;
  ReportKind kind = ReportKind::bug;
  std::string by;
  std::string about;
  Position position;
  std::string text;
};
TESSERA_ATTRIBUTE(FiledReport, number, at, kind, by, about, position, text)

}  // namespace tessera
