// Loads a pack's maps/**/*.yaml.
#include "systems/maps/yaml_maps.hpp"

#include <deque>

#include "server/content/label_scope.hpp"
#include "server/content/pack.hpp"
#include "systems/components/borrowing.hpp"
#include "systems/maps/pieces.hpp"
#include "systems/maps/yaml_layout.hpp"
#include "systems/things/layers.hpp"

namespace tessera {
namespace {

// A legend lets a small file ask for very many things. Larger maps belong in OTBM.
constexpr std::size_t things_max = 4'000'000;

class MapFile {
 public:
  MapFile(Pack& pack, const Document& document, LabelScope& labels, const Borrowing& borrowing)
      : pack_(pack),
        maps_(pack.services.get<YamlMaps>()),
        file_(document.file),
        labels_(labels),
        borrowing_(borrowing),
        reading_(pack.faults, file_, &pack.prefabs()) {
    reading_.take_labels(label_uses_);
    YamlLayout{.take = std::bind_front(&MapFile::take, this), .add = std::bind_front(&MapFile::add, this)}
        .read(document, reading_);
  }

  // Once all maps are read.
  void check_labels() {
    for (const Value& use : label_uses_) labels_.check(use, reading_);
  }

 private:
  // Nothing if it is faulty, so that one mistake is reported once.
  std::optional<std::size_t> take(const Value& value, bool is_placed) {
    static constexpr std::array<std::string_view, 1> own_keys{"at"};
    const std::size_t errors = pack_.faults.error_count();
    Blueprint thing = read_blueprint(value, reading_, std::span(own_keys).first(is_placed ? 1 : 0));
    labels_.note(value);
    for (const std::string& fault : borrowing_.fit(thing)) reading_.error(value, fault);
    if (pack_.faults.error_count() > errors) {
      labels_.define(thing, value, reading_);
      return std::nullopt;
    }
    if (!thing.prefab && thing.overrides.empty() && thing.parts.empty()) {
      reading_.wrong(value, "nothing: give it a prefab.");
      return std::nullopt;
    }
    stated_[maps_.things.size()] = &value;
    maps_.things.push_back({std::move(thing), {file_, value.line}});
    return maps_.things.size() - 1;
  }

  bool add(Position at, std::size_t index, int line) {
    if (maps_.tiles.size() >= things_max) {
      if (!std::exchange(is_full_, true))
        pack_.faults.error(file_, line,
                           fmt::format("over the limit of {} things in a pack's YAML maps.", things_max));
      return false;
    }
    const Blueprint& thing = maps_.things[index].blueprint;
    labels_.define(thing, *stated_.at(index), reading_);
    const auto added = pack_.builder->add(at, thing, std::bind_front(&MapFile::make_room, this));
    if (!added) {
      pack_.faults.error(file_, line,
                         fmt::format("the thing at {} cannot be made. {}", at, added.error().message));
    }
    return added.has_value();
  }

  void make_room(Position at, Blueprint& thing, bool is_part) {
    maps_.tiles.push_back(at);
    if (pack_.world->view(thing).get_or(layers::zone).order != layers::ground.order) return;
    if (is_part) thing.overrides.set(Flooring{pack_.builder->prefab_in(at, layers::ground)});
    pack_.builder->erase_layer(at, layers::ground);
  }

  Pack& pack_;
  YamlMaps& maps_;
  std::string file_;
  LabelScope& labels_;
  const Borrowing& borrowing_;
  Reading reading_;
  std::vector<Value> label_uses_;
  std::map<std::size_t, const Value*> stated_;  // by the index in YamlMaps::things
  bool is_full_ = false;
};

}  // namespace
}  // namespace tessera

TESSERA_PACK_LOADER(yaml_maps, map) {
  using namespace tessera;
  LabelScope labels;
  const Borrowing borrowing(pack.prefabs());
  std::deque<MapFile> files;
  const std::vector<Document> documents = pack.documents("maps", pack.faults);
  for (const Document& document : documents) {
    pack.services.get<YamlMaps>().is_present = true;
    files.emplace_back(pack, document, labels, borrowing);
  }
  for (MapFile& file : files) file.check_labels();
}
