#include "server/base/faults.hpp"

#include <map>

#include "server/base/log.hpp"

namespace tessera {

std::string Fault::text() const {
  return line > 0 ? fmt::format("{}:{}: {}", file, line, message) : fmt::format("{}: {}", file, message);
}

void Faults::error(std::string file, int line, std::string message) {
  faults_.push_back({true, std::move(file), line, std::move(message)});
  ++error_count_;
}

void Faults::warning(std::string file, int line, std::string message) {
  faults_.push_back({false, std::move(file), line, std::move(message)});
}

void Faults::log(std::size_t per_file_max) const {
  std::map<std::string, std::size_t> warnings;
  for (const Fault& fault : faults_) {
    if (!fault.is_error && ++warnings[fault.file] <= per_file_max) log::warning("{}", fault.text());
  }
  for (const auto& [file, count] : warnings) {
    if (count > per_file_max) {
      log::warning("{}: {} more warnings; `tessera check` lists them", file, count - per_file_max);
    }
  }
  for (const Fault& fault : faults_) {
    if (fault.is_error) log::error("{}", fault.text());
  }
}

}  // namespace tessera
