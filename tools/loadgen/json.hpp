// Writes the report: one line of JSON, with figures rounded to three places.
#pragma once

#include <cmath>
#include <concepts>
#include <iomanip>
#include <sstream>
#include <string_view>

namespace loadgen {

class Json {
 public:
  Json() { out_ << std::setprecision(12); }
  Json& add(std::string_view name, double value) {
    key(name);
    if (std::isfinite(value))
      out_ << std::round(value * 1000) / 1000;
    else
      out_ << "null";
    return *this;
  }
  Json& add(std::string_view name, std::integral auto value) {
    key(name) << value;
    return *this;
  }
  Json& add(std::string_view name, std::string_view value) {
    key(name) << std::quoted(value);
    return *this;
  }
  Json& add(std::string_view name, const Json& value) {
    key(name) << value.text();
    return *this;
  }
  std::string text() const { return "{" + out_.str() + "}"; }

 private:
  std::ostream& key(std::string_view name) {
    return out_ << (out_.tellp() > 0 ? ", " : "") << std::quoted(name) << ": ";
  }
  std::ostringstream out_;
};

}  // namespace loadgen
