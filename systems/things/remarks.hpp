// What other rules have to say about a thing that is looked at.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// Asked at each look. A `before` effect adds to the text, starting with a line break.
struct Remark {
  Entity actor;
  Entity target;
  std::string text;
};
TESSERA_REQUEST(Remark, actor, target, text)

}  // namespace tessera
