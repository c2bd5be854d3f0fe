// What items.xml says of each item type, as attributes.
#include "server/base/text.hpp"
#include "systems/items/item.hpp"
#include "systems/mail/mail.hpp"
#include "systems/maps/tfs/combat_keys.hpp"
#include "systems/maps/tfs/item_types.hpp"
#include "systems/maps/tfs/use_keys.hpp"
#include "systems/maps/tfs/xml_file.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::tfs {
namespace {

// Each id counts as often as it is named. It bounds the work that a few bytes of ranges can ask for.
constexpr int named_ids_max = 1'000'000;

// Entries with these ids only give liquids their names.
bool names_a_liquid(int id) { return id < 100 || (id > 20000 && id < 20100) || (id > 30000 && id < 30100); }

// One <item>. An attribute with no value is one that the item loses.
class Entry {
 public:
  Entry(Sheet& sheet, Tag item) : file_(sheet.file) {
    const auto text = [item](std::string_view key) { return std::string(text_of(item, key).value_or("")); };
    name_ = {text("name"), text("article"), text("plural")};
    if (const auto charges = file_.number(item, "charges")) changes_.set(Charges{*charges});
    UseKeys uses(file_, sheet.prefabs);
    CombatKeys combat(sheet);
    for (const Tag attribute : children_named(item, "attribute")) {
      const std::string key = lower_case(text_of(attribute, "key").value_or(""));
      // Some keys concern more than one reader.
      const std::array known{read(key, attribute), uses.read(key, attribute), combat.read(key, attribute)};
      if (std::ranges::count(known, true) == 0)
        sheet.omit(attribute, fmt::format("the item key \"{}\"", key));
    }
    combat.add_to(changes_);
    uses.add_to(changes_);
    if (!name_.text.empty()) changes_.set(name_);
    if (!floor_change_.ways.empty()) changes_.set(floor_change_);
  }

  bool has_name() const { return !name_.text.empty(); }

  void apply(Attributes& attributes) const {
    for (const Attribute& change : changes_) {
      if (change.has_value()) {
        attributes.set(change);
      } else {
        attributes.erase(*change.type());
      }
    }
    // TFS gives a size to things that are no containers, such as fresh corpses.
    if (is_container_ || attributes.get<Container>() != nullptr) {
      if (capacity_ || attributes.get<Container>() == nullptr) {
        attributes.set(capacity_ ? Container{*capacity_} : Container{});
      }
    }
    if (light_level_ || light_colour_) {
      Light light = attributes.get<Light>() != nullptr ? *attributes.get<Light>() : Light{};
      light.level = static_cast<std::uint8_t>(light_level_.value_or(light.level));
      light.colour = static_cast<std::uint8_t>(light_colour_.value_or(light.colour));
      attributes.set(light);
    }
  }

 private:
  bool read(const std::string& key, Tag attribute) {
    static const std::map<std::string, Attribute, std::less<>> flags{{"blocking", BlocksWalking{}},
                                                                     {"blocksolid", BlocksWalking{}},
                                                                     {"blockprojectile", BlocksMissiles{}},
                                                                     {"blockpathfind", BlocksPaths{}},
                                                                     {"blockpathing", BlocksPaths{}},
                                                                     {"blockpath", BlocksPaths{}},
                                                                     {"moveable", Movable{}},
                                                                     {"movable", Movable{}},
                                                                     {"allowdistread", Signboard{}},
                                                                     {"allowdistanceread", Signboard{}}};
    const std::string_view value = text_of(attribute, "value").value_or("");
    const auto number = [&](Bounds bounds = {}) { return file_.number(attribute, "value", bounds); };
    if (const auto flag = flags.find(key); flag != flags.end()) {
      set_if(file_.flag(attribute, "value"), true, flag->second);
    } else if (key == "walkstack") {
      set_if(file_.flag(attribute, "value"), false, NoSharing{});
    } else if (key == "name") {
      name_.text = value;
    } else if (key == "article") {
      name_.article = value;
    } else if (key == "plural") {
      name_.plural = value;
    } else if (key == "description") {
      if (!value.empty()) changes_.set(Description{std::string(value)});
    } else if (key == "weight") {
      if (const auto weight = number()) changes_.set(Weight{*weight});
    } else if (key == "charges") {
      if (const auto charges = number()) changes_.set(Charges{*charges});
    } else if (key == "containersize") {
      capacity_ = number({0, 65535});
    } else if (key == "lightlevel") {
      light_level_ = number({0, 255});
    } else if (key == "lightcolor") {
      light_colour_ = number({0, 255});
    } else if (key == "floorchange") {
      read_way(lower_case(value), attribute);
    } else if (key == "type") {
      read_kind(lower_case(value));
    } else {
      // Every item is saved here, a corpse is like any other container, and a look tells all figures.
      return key == "forceserialize" || key == "forcesave" || key == "corpsetype" || key == "showcharges" ||
             key == "showattributes";
    }
    return true;
  }

  void set_if(std::optional<bool> given, bool wanted, const Attribute& attribute) {
    if (given) changes_.set(*given == wanted ? attribute : Attribute(*attribute.type()));
  }

  void read_way(const std::string& word, Tag attribute) {
    static const std::map<std::string, FloorWay, std::less<>> ways{
        {"down", FloorWay::down},         {"north", FloorWay::north},      {"east", FloorWay::east},
        {"south", FloorWay::south},       {"west", FloorWay::west},        {"southalt", FloorWay::far_south},
        {"southex", FloorWay::far_south}, {"eastalt", FloorWay::far_east}, {"eastex", FloorWay::far_east}};
    const auto way = ways.find(word);
    if (way == ways.end()) {
      file_.warn(attribute, fmt::format("the floor change \"{}\" is unknown, and is ignored.", word));
    } else if (std::ranges::count(floor_change_.ways, way->second) == 0) {
      floor_change_.ways.push_back(way->second);
    }
  }

  void read_kind(const std::string& word) {
    if (word == "teleport") changes_.set(Teleport{});
    if (word == "mailbox") changes_.set(Mailbox{});
    if (word == "depot") changes_.set(DepotLocker{});
    if (word == "depot" || word == "container") is_container_ = true;
  }

  const XmlFile& file_;
  Attributes changes_;
  Name name_;
  FloorChange floor_change_;
  bool is_container_ = false;
  std::optional<int> capacity_;
  std::optional<int> light_level_;
  std::optional<int> light_colour_;
};

// The ids of one element that have the same fault, so that a range gets one warning.
struct Strays {
  int first = 0;
  int count = 0;

  void add(int id) {
    if (count++ == 0) first = id;
  }
  std::string subject() const {
    return count == 1 ? fmt::format("item {} is", first)
                      : fmt::format("item {} and {} more are", first, count - 1);
  }
};

}  // namespace

void read_items_xml(Pack& pack, const Path& path, ItemDrafts& drafts) {
  const auto file = XmlFile::read(pack.faults, path, "items");
  if (!file) return;
  Sheet sheet(pack, *file);
  const auto elements = children_named(file->root(), "item");
  std::bitset<65536> mentioned;
  std::vector<int> named_at(mentioned.size());  // lines
  int named_ids = 0;
  for (const Tag element : elements) {
    const Entry entry(sheet, element);
    const bool overrides = file->flag(element, "override").value_or(false);
    const int line = file->line_of(element);
    Strays unknown;
    Strays repeated;
    for (const auto [first, last] : id_ranges(*file, element, "id")) {
      named_ids += last - first + 1;
      if (named_ids > named_ids_max) {
        return file->error(element, fmt::format("the ranges name more than {} ids in all.", named_ids_max));
      }
      for (int id = first; id <= last; ++id) {
        mentioned.set(id);
        const auto draft = drafts.find(id);
        if (draft == drafts.end()) {
          if (!names_a_liquid(id)) unknown.add(id);
        } else if (named_at[id] != 0 && !overrides) {
          repeated.add(id);
        } else {
          entry.apply(draft->second);
          if (entry.has_name()) named_at[id] = line;
        }
      }
    }
    if (unknown.count > 0) file->warn(element, fmt::format("{} not in items.otb.", unknown.subject()));
    if (repeated.count > 0) {
      file->warn(element, fmt::format("{} already described at line {}, which counts.", repeated.subject(),
                                      named_at[repeated.first]));
    }
  }
  set_fact(pack, "item_types.xml_elements", elements.size());
  set_fact(pack, "item_types.xml_ids", mentioned.count());
}

}  // namespace tessera::tfs
