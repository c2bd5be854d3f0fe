// Loads a pack's maps/**/*.yaml.
#include "systems/maps/yaml_maps.hpp"

#include <deque>

#include "server/content/label_scope.hpp"
#include "server/content/pack.hpp"
#include "server/world/references.hpp"
#include "systems/components/borrowing.hpp"
#include "systems/maps/pieces.hpp"
#include "systems/maps/survey.hpp"
#include "systems/maps/yaml_changes.hpp"
#include "systems/maps/yaml_layout.hpp"
#include "systems/things/layers.hpp"

namespace tessera {
namespace {

// A legend lets a small file ask for very many things. Larger maps belong in OTBM.
constexpr std::size_t things_max = 4'000'000;

Blueprint read_thing(const Value& value, bool is_placed, Reading& reading) {
  static constexpr std::array<std::string_view, 1> own_keys{"at"};
  return read_blueprint(value, reading, std::span(own_keys).first(is_placed ? 1 : 0));
}

// A tile's dress depends on files that are read after its own, so all are read once beforehand.
class Rehearsal {
 public:
  Rehearsal(const Prefabs& prefabs, std::span<const Document> documents) : survey_(prefabs) {
    if (std::ranges::none_of(documents, YamlLayout::is_dressed)) return;
    for (const Document& document : documents) {
      Faults reported_later;
      Reading reading(reported_later, document.file, &prefabs);
      std::vector<Value> label_uses;
      reading.take_labels(label_uses);
      const bool is_dressed = YamlLayout::is_dressed(document);
      const auto take = [&](const Value& value, bool is_placed) {
        things_.push_back(read_thing(value, is_placed, reading));
        return things_.size() - 1;
      };
      const auto add = [&](Position at, std::size_t index, int) {
        if (survey_.things_noted() >= things_max) return false;
        survey_.note(at, things_[index], is_dressed);
        return true;
      };
      YamlLayout{.take = take, .add = add}.read(document, reading);
    }
  }

  const Survey& survey() const { return survey_; }

 private:
  std::deque<Blueprint> things_;
  Survey survey_;
};

class MapFile {
 public:
  MapFile(Pack& pack, const Document& document, LabelScope& labels, const Borrowing& borrowing,
          const Survey& survey)
      : pack_(pack),
        maps_(pack.services.get<YamlMaps>()),
        file_(document.file),
        changes_(document.value.find("change")),
        labels_(labels),
        borrowing_(borrowing),
        survey_(YamlLayout::is_dressed(document) ? &survey : nullptr),
        reading_(pack.faults, file_, &pack.prefabs()) {
    reading_.take_labels(label_uses_);
    YamlLayout{.take = std::bind_front(&MapFile::take, this), .add = std::bind_front(&MapFile::add, this)}
        .read(document, reading_);
  }

  // These two come once all maps are read. What a change adds is not dressed.
  void apply_changes() {
    survey_ = nullptr;
    const Reading::Inside inside(reading_, "change");
    for (const Value& entry : changes_ != nullptr ? Reading::items(*changes_) : std::span<const Value>()) {
      const std::size_t errors = reading_.error_count();
      Position at;
      if (const Value* where = entry.find("at")) {
        const Reading::Inside of_position(reading_, "at");
        reading_.read(*where, at);
      } else {
        reading_.error(entry,
                       "a change needs a position, as in {at: [100, 100, 7], thing: lever, action: 1}.");
      }
      if (reading_.error_count() == errors) apply_change(entry, at);
    }
  }

  void check_labels() {
    for (const Value& use : label_uses_) {
      const auto is_there =
          labels_.has(label_named(use.text)) ? std::nullopt : apply_spot_label(use.text, *pack_.builder);
      if (!is_there) labels_.check(use, reading_);
      if (is_there == false) reading_.error(use, fmt::format("there is no {}.", use.text));
    }
  }

 private:
  void apply_change(const Value& entry, Position at) {
    const Value* name = entry.find("thing");
    if (name == nullptr) {
      if (const auto thing = take(entry, true)) add(at, *thing, entry.line);
      return;
    }
    const auto check = [&](Blueprint& changed) {
      labels_.note(entry);
      labels_.define(changed, entry, reading_);
      for (const std::string& fault : borrowing_.fit(changed)) reading_.error(entry, fault);
      maps_.things.push_back({changed, {file_, entry.line}});
    };
    if (!apply_map_change(entry, at, *pack_.builder, reading_, check))
      pack_.faults.warning(file_, entry.line,
                           fmt::format("there is no such \"{}\" at {} to change.", name->text, at));
  }

  // Nothing if it is faulty, so that one mistake is reported once.
  std::optional<std::size_t> take(const Value& value, bool is_placed) {
    const std::size_t errors = pack_.faults.error_count();
    Blueprint thing = read_thing(value, is_placed, reading_);
    labels_.note(value);
    for (const std::string& fault : borrowing_.fit(thing)) reading_.error(value, fault);
    if (thing.overrides.get<Borders>() != nullptr || thing.overrides.get<Joins>() != nullptr) {
      for (const std::string& fault : dressing_faults(pack_.world->view(thing), pack_.prefabs()))
        reading_.error(value, fault);
    }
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
    if (survey_ != nullptr) survey_->join(at, thing);
    if (pack_.world->view(thing).get_or(layers::zone).order != layers::ground.order) return;
    if (is_part) thing.overrides.set(Flooring{pack_.builder->prefab_in(at, layers::ground)});
    pack_.builder->erase_layer(at, layers::ground);
  }

  Pack& pack_;
  YamlMaps& maps_;
  std::string file_;
  const Value* changes_;
  LabelScope& labels_;
  const Borrowing& borrowing_;
  const Survey* survey_;  // null, unless the file is dressed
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
  const Rehearsal rehearsal(pack.prefabs(), documents);
  // First, so that they lie under the rugs and flowers of their layer.
  for (const auto& [at, border] : rehearsal.survey().borders()) pack.builder->add(at, border);
  for (const Document& document : documents) {
    pack.services.get<YamlMaps>().is_present = true;
    files.emplace_back(pack, document, labels, borrowing, rehearsal.survey());
  }
  for (MapFile& file : files) file.apply_changes();
  for (MapFile& file : files) file.check_labels();
}
