#include "server/content/prefab_files.hpp"

#include <map>

#include "server/base/text.hpp"
#include "server/content/amendable.hpp"
#include "server/content/implied.hpp"
#include "server/content/label_scope.hpp"
#include "server/content/yaml.hpp"
#include "server/world/plan.hpp"
#include "server/world/references.hpp"

namespace tessera {
namespace {

// Each link is a few stack frames.
constexpr std::size_t chain_max = 1000;

class Loader {
 public:
  Loader(Prefabs& prefabs, Faults& faults, std::optional<std::size_t> defined_layer)
      : prefabs_(prefabs), faults_(faults), defined_layer_(defined_layer) {}

  void declare(const Document& document) {
    Reading reading(faults_, document.file);
    for (const Value& entry : reading.entries(document.value)) {
      const auto twin = prefabs_.find(entry.key);
      const auto first = twin ? sources_.find(*twin) : sources_.end();
      const auto twin_layer =
          first != sources_.end() ? first->second.statements.back().document->layer : defined_layer_;
      const bool is_offered =
          twin && first == sources_.end() && prefabs_[*twin].attributes.get<Amendable>() != nullptr;
      if (!twin || is_offered || (twin_layer && *twin_layer < document.layer)) {
        sources_[prefabs_.declare(entry.key)].statements.push_back({&entry, &document});
      } else if (first == sources_.end()) {
        reading.error(entry, fmt::format("\"{}\" is already defined by the pack's other files.", entry.key));
      } else {
        const Statement& earlier = first->second.statements.back();
        reading.error(entry, fmt::format("\"{}\" is already defined at {}:{}.", entry.key,
                                         earlier.document->file, earlier.value->line));
      }
    }
  }

  void define_all() {
    for (const auto& [id, source] : sources_) define(id);
  }

 private:
  struct Statement {
    const Value* value;
    const Document* document;
    std::vector<Value> label_uses;
  };
  struct Source {
    std::vector<Statement> statements;  // one for each layer that has it
    bool is_defined = false;
    bool has_cycle = false;
  };

  Reading reading_of(const Statement& statement) { return reading_of(statement, faults_); }
  Reading reading_of(const Statement& statement, Faults& faults) {
    return {faults, statement.document->file, &prefabs_, fmt::format("\"{}\"", statement.value->key)};
  }

  // Defines whatever a definition is built on, first.
  void define_needs(const Value& value) {
    const auto define_named = [&](const Value& name) {
      if (const auto id = prefabs_.find(name.text)) define(*id);
    };
    define_named(value);
    for (const Value& entry : value.items) {
      if (entry.key != "extends" && entry.key != "prefab" && entry.key != "contains" && entry.key != "parts")
        continue;
      for (const Value& item : Reading::items(entry)) define_needs(item);
    }
  }

  void refuse_chain(std::vector<PrefabId>::iterator start) {
    Source& last = sources_.at(chain_.back());
    std::vector<std::string> names;
    for (auto link = start; link != chain_.end(); ++link) names.push_back(prefabs_[*link].name);
    last.has_cycle = true;
    reading_of(last.statements.back())
        .error(*last.statements.back().value,
               names.empty()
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
    for (const Statement& statement : source.statements) define_needs(*statement.value);
    chain_.pop_back();
    source.is_defined = true;
    if (source.has_cycle) return;
    for (Statement& statement : source.statements) {
      // A piece repeats an entry of its legend for each tile, and its faults with it.
      Faults repeated;
      build(id, statement, repeated);
      std::set<std::string> seen;
      for (const Fault& fault : repeated.all()) {
        if (seen.insert(fault.text()).second) faults_.error(fault.file, fault.line, fault.message);
      }
    }
    check_labels(id, source);
  }

  // Over what earlier layers have made of it.
  void build(PrefabId id, Statement& statement, Faults& faults) {
    Reading reading = reading_of(statement, faults);
    reading.take_labels(statement.label_uses);
    labels_.note(*statement.value);
    const Value& value = *statement.value;
    Attributes attributes = prefabs_[id].attributes;
    std::vector<Blueprint> children = prefabs_[id].children, parts = prefabs_[id].parts;
    if (const Value* extends = value.find("extends")) {
      const Reading::Inside inside(reading, "extends");
      std::vector<PrefabId> parents;
      read_value(*extends, parents, reading);
      for (const PrefabId parent : parents) {
        for (const Attribute& attribute : prefabs_[parent].attributes) attributes.set(attribute);
        drop_ruled_out(parent, attributes, prefabs_);
        if (!prefabs_[parent].children.empty()) children = prefabs_[parent].children;
        if (!prefabs_[parent].parts.empty()) parts = prefabs_[parent].parts;
      }
    }
    const Attributes earlier = attributes;
    for (const Value& entry : reading.entries(value)) {
      if (entry.key == "contains") {
        children = read_contents(entry, reading);
      } else if (entry.key == "parts") {
        parts = read_parts(entry, reading);
      } else if (entry.key == "label") {
        reading.error(entry, "a prefab has no label. Inside it, it is `self`; give one where it is used.");
      } else if (entry.key != "extends") {
        auto attribute = read_attribute(entry, attributes, reading);
        if (attribute && !attribute->has_value()) attributes.erase(*attribute->type());
        if (attribute && attribute->has_value()) attributes.set(std::move(*attribute));
      }
    }
    add_implied(value, earlier, attributes, reading);
    if (const std::size_t size = measure(children) + measure(parts); size > Plan::things_max) {
      reading.error(value, fmt::format("it contains over {} things in all.", Plan::things_max));
      children.clear();
      parts.clear();
    } else {
      sizes_[id] = size;
    }
    prefabs_.define(id, std::move(attributes), std::move(children));
    prefabs_.define_group(id, std::move(parts), false);
  }

  // Of the prefab as all its layers and bases have left it.
  void check_labels(PrefabId id, const Source& source) {
    Blueprint whole;
    whole.overrides = prefabs_[id].attributes;
    whole.children = prefabs_[id].children;
    whole.parts = prefabs_[id].parts;
    const Statement& last = source.statements.back();
    Reading reading = reading_of(last);
    labels_.clear();
    labels_.define(whole, *last.value, reading);
    std::set<Entity> used;
    for_each_listed(whole, [&](const Blueprint& thing) {
      for (const Attribute& attribute : thing.overrides)
        for_each_handle(attribute, prefabs_, [&](Entity label) { used.insert(label); });
    });
    prefabs_.define_group(id, std::move(whole.parts), !used.empty());

    std::erase_if(used, [&](Entity label) { return labels_.has(label); });
    for (const Statement& statement : source.statements) {
      Reading there = reading_of(statement);
      for (const Value& use : statement.label_uses) {
        if (used.erase(label_named(use.text)) == 0) continue;
        labels_.check(use, there);
        unknown_labels_.insert(label_named(use.text));
      }
    }
    for (const Entity label : used) {
      if (unknown_labels_.contains(label)) continue;
      reading.error(*last.value,
                    fmt::format("it inherits a use of the label \"{}\", but not the thing with it.",
                                labels_.name_of(label)));
    }
  }

  // How many entities these make.
  std::size_t measure(const std::vector<Blueprint>& blueprints) {
    std::size_t size = 0;
    for (const Blueprint& part : blueprints)
      size += 1 + sizes_[part.prefab] + measure(part.children) + measure(part.parts);
    return size;
  }

  Prefabs& prefabs_;
  Faults& faults_;
  std::optional<std::size_t> defined_layer_;
  LabelScope labels_;
  std::set<Entity> unknown_labels_;  // reported where they are written, and not again for each heir
  std::map<PrefabId, Source> sources_;
  std::map<PrefabId, std::size_t> sizes_;
  std::vector<PrefabId> chain_;
};

}  // namespace

void load_prefabs(std::span<const Document> documents, Prefabs& prefabs, Faults& faults,
                  std::optional<std::size_t> defined_layer) {
  Loader loader(prefabs, faults, defined_layer);
  for (const Document& document : documents) loader.declare(document);
  loader.define_all();
}

void load_prefab_files(std::span<const Path> files, Prefabs& prefabs, Faults& faults) {
  std::vector<Document> documents;
  for (const Path& path : files) {
    if (auto value = read_yaml(path, faults))
      documents.push_back({.file = path.string(), .value = std::move(*value)});
  }
  load_prefabs(documents, prefabs, faults);
}

}  // namespace tessera
