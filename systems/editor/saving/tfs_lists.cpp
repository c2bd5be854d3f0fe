// Changes the house file and the spawn file of a TFS map by cutting and adding text, so that all else stays.
#include "server/base/text.hpp"
#include "systems/editor/saving/tfs_files.hpp"
#include "systems/maps/tfs/data_folder.hpp"
#include "systems/maps/tfs/xml_file.hpp"

namespace tessera::editor {
namespace {

using tfs::Tag;

class XmlText {
 public:
  XmlText(const std::string& bytes, std::string_view root)
      : text_(bytes.find('\0') != std::string::npos ? decode_text(bytes) : bytes),
        line_end_(text_.find("\r\n") != std::string::npos ? "\r\n" : "\n") {
    if (trim(text_).empty()) text_ = fmt::format("<?xml version=\"1.0\"?>\n<{0}>\n</{0}>\n", root);
    is_sound_ = document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
  }

  Tag root() const { return document_.document_element(); }

  std::string quoted(const std::string& value) const {
    std::string text = "\"";
    for (const char byte : is_utf8(text_) ? value : encode_stored(value)) {
      const bool is_special =
          std::string_view("&<>\"").find(byte) != std::string::npos || static_cast<unsigned char>(byte) < ' ';
      text += is_special ? fmt::format("&#{};", int{std::max<char>(byte, ' ')}) : std::string(1, byte);
    }
    return text + "\"";
  }

  // With nothing, its line goes too.
  void replace(Tag element, std::string with) {
    std::size_t start = start_of(element);
    const std::size_t end = end_of(element);
    if (with.empty()) start = text_.find_last_not_of(" \t\r\n", start - 1) + 1;
    cuts_[start] = {end, std::move(with)};
  }
  void append(std::string_view line) { appended_.append("\t").append(line).append(line_end_); }

  Result<std::string> text() {
    if (!is_sound_ || !root()) return fail("it is no sound XML.");
    const std::size_t end = end_of(root());
    if (text_[end - 2] == '/') {
      cuts_[end - 2] = {end, fmt::format(">{}{}</{}>", line_end_, appended_, root().name())};
    } else {
      const std::size_t last = text_.rfind('<', end - 1);
      cuts_[last] = {last, appended_};
    }
    std::string out;
    std::size_t next = 0;
    for (const auto& [start, cut] : cuts_) {
      out.append(text_, next, start - next).append(cut.second);
      next = cut.first;
    }
    return out.append(text_, next);
  }

 private:
  static std::size_t start_of(Tag element) { return static_cast<std::size_t>(element.offset_debug() - 1); }

  std::size_t end_of(Tag element) const {
    std::size_t at = start_of(element);
    for (char quote = 0; at + 1 < text_.size() && (quote != 0 || text_[at] != '>'); ++at) {
      if (text_[at] == '"' || text_[at] == '\'')
        quote = quote == 0 ? text_[at] : quote == text_[at] ? '\0' : quote;
    }
    if (text_[at - 1] == '/') return at + 1;
    for (const Tag child : element) at = child.type() == pugi::node_element ? end_of(child) : at;
    return std::min(text_.find('>', text_.find(fmt::format("</{}", element.name()), at)), text_.size() - 1) +
           1;
  }

  std::string text_;
  std::string line_end_;
  pugi::xml_document document_;
  bool is_sound_ = false;
  std::map<std::size_t, std::pair<std::size_t, std::string>> cuts_;
  std::string appended_;
};

std::int64_t number_in(Tag element, std::string_view attribute) {
  return parse_integer(tfs::text_of(element, attribute).value_or("")).value_or(0);
}

std::int64_t axis_of(const Value& item, std::string_view field, std::size_t axis) {
  return item_of(item, field).items.at(axis).integer;
}

// Those of `list` that `other` lacks.
std::vector<Value> only_in(const Value& list, const Value& other) {
  std::multiset<std::string> others;
  for (const Value& item : other.items) others.insert(item.to_string());
  std::vector<Value> only;
  for (const Value& item : list.items) {
    if (!others.extract(item.to_string())) only.push_back(item);
  }
  return only;
}

std::string house_element(const XmlText& file, const Value& house, Tag old) {
  std::string text =
      fmt::format(R"(<house name={} houseid="{}" entryx="{}" entryy="{}" entryz="{}" rent="{}" townid="{}")",
                  file.quoted(item_of(house, "name").text), item_of(house, "id").integer,
                  axis_of(house, "entry", 0), axis_of(house, "entry", 1), axis_of(house, "entry", 2),
                  item_of(house, "rent").integer, item_of(house, "town").integer);
  if (item_of(house, "is_guildhall").integer != 0) text += R"( guildhall="true")";
  if (const auto size = number_in(old, "size"); size > 0) text += fmt::format(R"( size="{}")", size);
  return text + " />";
}

// The prefab "monster rat" is <monster name="rat">.
std::pair<std::string, std::string> kind_and_name(const Value& choice) {
  const std::string& prefab = item_of(choice, "creature").text;
  const std::size_t space = prefab.find(' ');
  return {lower_case(prefab.substr(0, space)), space == std::string::npos ? "" : prefab.substr(space + 1)};
}

Result<std::string> spawn_element(const XmlText& file, const Value& point) {
  Faults none;
  Duration interval{};
  Reading(none, {}).read(item_of(point, "interval"), interval);
  const auto offset = [&](std::size_t axis) {
    return axis_of(point, "position", axis) - axis_of(point, "centre", axis);
  };
  const std::string where =
      fmt::format(R"(x="{}" y="{}" z="{}" spawntime="{}")", offset(0), offset(1),
                  axis_of(point, "position", 2), std::max<std::int64_t>(interval / 1s, 1));
  const auto& choices = item_of(point, "choices").items;
  std::string entries;
  for (const Value& choice : choices) {
    const auto [kind, name] = kind_and_name(choice);
    if (name.empty() || (kind != "monster" && (kind != "npc" || choices.size() > 1)))
      return fail("it cannot name \"{}\" there. Place a spawner for it instead.",
                  item_of(choice, "creature").text);
    entries += fmt::format(
        "<{} name={} {} />", kind, file.quoted(name),
        choices.size() == 1 ? where : fmt::format(R"(chance="{}")", item_of(choice, "chance").integer));
  }
  return fmt::format(
      R"(<spawn centerx="{}" centery="{}" centerz="{}" radius="{}">{}</spawn>)", axis_of(point, "centre", 0),
      axis_of(point, "centre", 1), axis_of(point, "position", 2), item_of(point, "radius").integer,
      choices.size() == 1 ? entries : fmt::format("<monsters {}>{}</monsters>", where, entries));
}

bool states_point(Tag area, Tag entry, const Value& point) {
  const Tag first = tfs::is_named(entry, "monsters") ? tfs::child_named(entry, "monster") : entry;
  const auto& choices = item_of(point, "choices").items;
  return number_in(area, "centerx") + number_in(entry, "x") == axis_of(point, "position", 0) &&
         number_in(area, "centery") + number_in(entry, "y") == axis_of(point, "position", 1) &&
         number_in(area, "centerz") == axis_of(point, "position", 2) && !choices.empty() &&
         lower_case(tfs::decode_stored(tfs::text_of(first, "name").value_or(""))) ==
             lower_case(kind_and_name(choices.front()).second);
}

}  // namespace

Result<std::string> amend_houses_xml(const std::string& bytes, const Value& base, const Value& wanted) {
  XmlText file(bytes, "houses");
  std::map<std::int64_t, Value> changed;  // null for one that goes
  for (const Value& house : only_in(base, wanted)) changed[item_of(house, "id").integer] = {};
  for (const Value& house : only_in(wanted, base)) changed[item_of(house, "id").integer] = house;
  for (const Tag element : tfs::children_named(file.root(), "house")) {
    const auto house =
        changed.extract(number_in(element, tfs::text_of(element, "houseid") ? "houseid" : "id"));
    if (house)
      file.replace(element, house.mapped().is_null() ? "" : house_element(file, house.mapped(), element));
  }
  for (const auto& [id, house] : changed) {
    if (!house.is_null()) file.append(house_element(file, house, {}));
  }
  return file.text();
}

Result<std::string> amend_spawns_xml(const std::string& bytes, const Value& base, const Value& wanted) {
  XmlText file(bytes, "spawns");
  std::vector<Value> gone = only_in(base, wanted);
  for (const Tag area : tfs::children_named(file.root(), "spawn")) {
    for (const Tag entry : area) {
      const auto point =
          std::ranges::find_if(gone, [&](const Value& each) { return states_point(area, entry, each); });
      if (point == gone.end()) continue;
      gone.erase(point);
      file.replace(area.first_child() == area.last_child() ? area : entry, "");
    }
  }
  if (!gone.empty()) {
    return fail("it has no spawn at {}, so that one is in a list of NPCs, which the editor does not write.",
                item_of(gone.front(), "position").to_string());
  }
  for (const Value& point : only_in(wanted, base)) {
    auto element = spawn_element(file, point);
    if (!element) return element;
    file.append(*element);
  }
  return file.text();
}

}  // namespace tessera::editor
