// Who gets a kill's experience.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct BountyShare {
  Entity hunter;
  std::int64_t amount = 0;  // before the rates and its stamina
};
TESSERA_STRUCT(BountyShare, hunter, amount)

// Asked at the target's death, with the shares by damage. Refused, it gives nothing.
struct SplitBounty {
  Entity target;
  std::int64_t bounty = 0;
  std::vector<BountyShare> shares;
};
TESSERA_REQUEST(SplitBounty, target, bounty, shares)

}  // namespace tessera
