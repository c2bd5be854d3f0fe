// Values that scripts keep on a thing, under names of their own choosing.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct ScriptNumber {
  std::string key;
  double value = 0;
};
TESSERA_STRUCT(ScriptNumber, key, value)

struct ScriptText {
  std::string key;
  std::string value;
};
TESSERA_STRUCT(ScriptText, key, value)

// No rule reads them. A key is in at most one of the two lists, once.
struct ScriptValues {
  std::vector<ScriptNumber> numbers;
  std::vector<ScriptText> texts;
};
TESSERA_ATTRIBUTE(ScriptValues, numbers, texts)

}  // namespace tessera
