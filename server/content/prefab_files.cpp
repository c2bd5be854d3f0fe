#include "server/content/prefab_files.hpp"

#include <map>

#include "server/base/text.hpp"
#include "server/content/yaml.hpp"
#include "server/world/world.hpp"

namespace tessera {
namespace {

// Each link is a few stack frames.
constexpr std::size_t chain_max = 1000;

bool says(const Value& value, std::string_view word) {
  return value.kind == Value::Kind::text && lower_case(value.text) == word;
}

class Loader {
 public:
  Loader(Prefabs& prefabs, Faults& faults) : prefabs_(prefabs), faults_(faults) {}

  void declare(const Path& path) {
    auto file = read_yaml(path, faults_);
    Reading reading(faults_, path.string());
    if (!file || reading.entries(*file).empty()) return;
    for (Value& entry : file->items) {
      if (const auto twin = prefabs_.find(entry.key)) {
        const auto first = sources_.find(*twin);
        const std::string where = first == sources_.end()
                                      ? "by the pack's other files"
                                      : fmt::format("at {}:{}", first->second.file, first->second.value.line);
        reading.error(entry, fmt::format("\"{}\" is already defined {}.", entry.key, where));
      } else {
        const PrefabId id = prefabs_.declare(entry.key);
        sources_[id] = {std::move(entry), path.string()};
      }
    }
  }

  void define_all() {
    for (const auto& [id, source] : sources_) define(id);
  }

 private:
  struct Source {
    Value value;
    std::string file;
    bool is_defined = false;
    bool has_cycle = false;
  };

  Reading reading_of(const Source& source) {
    return {faults_, source.file, &prefabs_, fmt::format("\"{}\"", source.value.key)};
  }

  // Defines whatever a definition is built on, first.
  void define_needs(const Value& value) {
    const auto define_named = [&](const Value& name) {
      if (const auto id = prefabs_.find(name.text)) define(*id);
    };
    define_named(value);
    for (const Value& entry : value.items) {
      if (entry.key != "extends" && entry.key != "prefab" && entry.key != "contains") continue;
      for (const Value& item : Reading::items(entry)) define_needs(item);
    }
  }

  void refuse_chain(std::vector<PrefabId>::iterator start) {
    Source& last = sources_.at(chain_.back());
    std::vector<std::string> names;
    for (auto link = start; link != chain_.end(); ++link) names.push_back(prefabs_[*link].name);
    last.has_cycle = true;
    reading_of(last).error(
        last.value, names.empty()
                        ? fmt::format("it is built on over {} others in a row.", chain_max)
                        : fmt::format("it is built on itself: {} -> {}.", join(names, " -> "), names[0]));
  }

  void define(PrefabId id) {
    const auto found = sources_.find(id);
    if (found == sources_.end() || found->second.is_defined) return;
    if (const auto again = std::ranges::find(chain_, id);
        again != chain_.end() || chain_.size() >= chain_max) {
      return refuse_chain(again);
    }
    Source& source = found->second;
    chain_.push_back(id);
    define_needs(source.value);
    chain_.pop_back();
    source.is_defined = true;
    if (!source.has_cycle) build(id, source);
  }

  void build(PrefabId id, const Source& source) {
    Reading reading = reading_of(source);
    Attributes attributes;
    std::vector<Blueprint> children;
    if (const Value* extends = source.value.find("extends")) {
      const Reading::Inside inside(reading, "extends");
      std::vector<PrefabId> parents;
      read_value(*extends, parents, reading);
      for (const PrefabId parent : parents) {
        for (const Attribute& attribute : prefabs_[parent].attributes) attributes.set(attribute);
        if (!prefabs_[parent].children.empty()) children = prefabs_[parent].children;
      }
    }
    for (const Value& entry : reading.entries(source.value)) {
      if (entry.key == "contains") {
        const Reading::Inside inside(reading, "contains");
        children.clear();
        for (const Value& item : Reading::items(entry)) children.push_back(read_blueprint(item, reading));
      } else if (entry.key != "extends") {
        auto attribute = read_attribute(entry, attributes, reading);
        if (attribute && !attribute->has_value()) attributes.erase(*attribute->type());
        if (attribute && attribute->has_value()) attributes.set(std::move(*attribute));
      }
    }
    if (const std::size_t size = measure(children); size > parts_max) {
      reading.error(source.value, fmt::format("it contains over {} things in all.", parts_max));
      children.clear();
    } else {
      sizes_[id] = size;
    }
    prefabs_.define(id, std::move(attributes), std::move(children));
  }

  // How many entities these make.
  std::size_t measure(const std::vector<Blueprint>& blueprints) {
    std::size_t size = 0;
    for (const Blueprint& part : blueprints) size += 1 + sizes_[part.prefab] + measure(part.children);
    return size;
  }

  static constexpr std::size_t parts_max = 100'000;

  Prefabs& prefabs_;
  Faults& faults_;
  std::map<PrefabId, Source> sources_;
  std::map<PrefabId, std::size_t> sizes_;
  std::vector<PrefabId> chain_;
};

}  // namespace

void load_prefab_files(std::span<const Path> files, Prefabs& prefabs, Faults& faults) {
  Loader loader(prefabs, faults);
  for (const Path& path : files) loader.declare(path);
  loader.define_all();
}

Blueprint read_blueprint(const Value& value, Reading& reading, std::span<const std::string_view> skipped) {
  Blueprint blueprint;
  if (const Value* name = value.is_map() ? value.find("prefab") : &value)
    reading.read(*name, blueprint.prefab);
  if (!value.is_map()) return blueprint;
  for (const Value& entry : value.items) {
    if (entry.key == "prefab" || std::ranges::count(skipped, entry.key) > 0) continue;
    if (entry.key == "slot") {
      const Reading::Inside inside(reading, "slot");
      read_value(entry, blueprint.slot, reading);
    } else if (entry.key == "contains") {
      const Reading::Inside inside(reading, "contains");
      for (const Value& item : Reading::items(entry))
        blueprint.children.push_back(read_blueprint(item, reading));
    } else if (auto own = read_attribute(entry, (*reading.prefabs())[blueprint.prefab].attributes, reading)) {
      blueprint.overrides.set(std::move(*own));
    }
  }
  return blueprint;
}

std::optional<Attribute> read_attribute(const Value& entry, const Attributes& inherited, Reading& reading) {
  const Type* type = find_type(Role::attribute, entry.key);
  if (type == nullptr) {
    std::vector<std::string> known = type_names(Role::attribute);
    known.insert(known.end(), {"extends", "contains", "prefab", "slot"});
    std::erase(known, entry.key);
    reading.error(entry, fmt::format("{} is no attribute.{}", entry.key, did_you_mean(entry.key, known)));
    return std::nullopt;
  }
  if (says(entry, "false")) return Attribute(*type);
  const Attribute* base = inherited.find(*type);
  Attribute attribute = base != nullptr ? *base : Attribute(*type);
  const Reading::Inside inside(reading, entry.key);
  attribute.read(says(entry, "true") ? Value() : entry, reading);
  return attribute;
}

}  // namespace tessera
