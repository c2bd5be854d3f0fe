// Counts what a map's file holds, before anything is dropped or replaced, for `tessera check --json`.
#pragma once

#include <array>

#include "systems/maps/tfs/data_folder.hpp"

namespace tessera::tfs {

class MapCensus {
 public:
  // `is_new` unless its position came before.
  void count(const formats::OtbmTile& tile, bool is_new);
  void report(Pack& pack, const formats::Otbm& map, const Path& file) const;

 private:
  void count(const formats::OtbmDetails& details);

  std::int64_t tile_nodes_ = 0;
  std::int64_t tiles_ = 0;
  std::array<std::int64_t, 256> tiles_per_floor_{};
  Position min_;
  Position max_;
  std::int64_t items_ = 0;
  std::int64_t items_nested_ = 0;
  std::int64_t item_id_sum_ = 0;
  std::int64_t count_sum_ = 0;
  int max_depth_ = 0;
  std::int64_t teleports_ = 0;
  std::int64_t action_ids_ = 0;
  std::int64_t unique_ids_ = 0;
  std::int64_t texts_ = 0;
  std::int64_t depots_ = 0;
  std::int64_t house_doors_ = 0;
};

}  // namespace tessera::tfs
