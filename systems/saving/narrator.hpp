// Puts the journal's ops into words.
#pragma once

#include "server/store/history.hpp"

namespace tessera {

class Narrator {
 public:
  explicit Narrator(store::Ledger& ledger) : ledger_(ledger) {}

  // One line. Players' text in it is quoted, and has no control characters.
  std::string tell(const store::Happening& happening);
  // As "12 x gold coin #7", or for a character its name.
  std::string thing(store::Id id, std::string_view prefab = {}, const Value& attributes = {});

 private:
  struct Known {
    std::string prefab;
    std::string name;  // of a character
  };

  const Known& look_up(store::Id id);
  std::string place(const Place& at, const Place& holder);
  std::string fields(const Value& value);
  std::string deed(const store::Op& op);

  store::Ledger& ledger_;
  std::map<store::Id, Known> known_;
};

}  // namespace tessera
