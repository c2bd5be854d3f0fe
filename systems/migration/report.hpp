// What an import tells the operator at its end.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace tessera::migration {

class Report {
 public:
  explicit Report(std::size_t cases_max) : cases_max_(cases_max) {}

  // `what` is a plural, and a literal.
  void count(std::string_view what, std::int64_t more = 1);
  // Cases of one kind share a heading.
  void lose(const std::string& kind, std::string which) { add(lost_[kind], std::move(which)); }
  void change(const std::string& kind, std::string which) { add(changed_[kind], std::move(which)); }
  // Like `lose`, for a kind of which every case is shown. One line may name several.
  void lose_named(const std::string& kind, std::string which, std::size_t count = 1);

  std::string text() const;

 private:
  struct Cases {
    std::size_t count = 0;
    std::size_t hidden = 0;
    std::vector<std::string> shown;
  };

  void add(Cases& cases, std::string which) const;

  std::size_t cases_max_;
  std::vector<std::pair<std::string_view, std::int64_t>> counts_;
  std::map<std::string, Cases> lost_;
  std::map<std::string, Cases> changed_;
};

}  // namespace tessera::migration
