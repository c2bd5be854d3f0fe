#include "systems/maps/tfs/sheet.hpp"

#include <charconv>

#include "server/base/text.hpp"

namespace tessera::tfs {
namespace {

std::optional<double> parse_real(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace

std::string_view spelling(Tag tag, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (text_of(tag, key)) return key;
  }
  return *keys.begin();
}

Tag Sheet::child(Tag parent, std::string_view name) {
  const Tag found = child_named(parent, name);
  read_.push_back(found.internal_object());
  return found;
}

std::vector<Tag> Sheet::children(Tag parent, std::string_view name) {
  std::vector<Tag> found;
  for (const Tag each : parent) {
    if (each.type() != pugi::node_element || (!name.empty() && !is_named(each, name))) continue;
    found.push_back(each);
    read_.push_back(each.internal_object());
  }
  return found;
}

std::optional<std::string_view> Sheet::text(Tag tag, std::string_view key) {
  const pugi::xml_attribute found = attribute_named(tag, key);
  if (found.empty()) return std::nullopt;
  read_.push_back(found.internal_object());
  return trim(found.value());
}

std::string Sheet::word(Tag tag, std::string_view key) { return lower_case(text(tag, key).value_or("")); }

std::optional<int> Sheet::number(Tag tag, std::string_view key, Bounds bounds) {
  return text(tag, key) ? file.number(tag, key, bounds) : std::nullopt;
}

std::optional<int> Sheet::size(Tag tag, std::string_view key, int most) {
  const auto given = number(tag, key, {.least = -Bounds{}.most});
  return given ? std::optional(std::min(std::abs(*given), most)) : std::nullopt;
}

std::optional<double> Sheet::real(Tag tag, std::string_view key, double least, double most) {
  const auto given = text(tag, key);
  if (!given) return std::nullopt;
  if (const auto parsed = parse_real(*given); parsed && *parsed >= least && *parsed <= most) return parsed;
  file.warn(tag,
            fmt::format("{}=\"{}\" is no number from {} to {}, and is ignored.", key, *given, least, most));
  return std::nullopt;
}

std::optional<bool> Sheet::flag(Tag tag, std::string_view key) {
  return text(tag, key) ? file.flag(tag, key) : std::nullopt;
}

PrefabId Sheet::item(Tag tag, std::string_view key) {
  const int id = number(tag, key).value_or(0);
  return id != 0 ? item_numbered(tag, id) : PrefabId{};
}

PrefabId Sheet::item_numbered(Tag at, std::int64_t id) {
  const auto found = prefabs.find(item_prefab_name(id));
  if (!found) omit(at, fmt::format("item {}, which is not in items.otb", id));
  return found.value_or(PrefabId{});
}

PrefabId Sheet::monster(Tag tag, std::string_view key) {
  const std::string name = word(tag, key);
  const auto found = prefabs.find("monster " + name);
  if (!found) omit(tag, fmt::format("the monster \"{}\", which is not in monsters.xml", name));
  return found.value_or(PrefabId{});
}

void Sheet::accept(Tag tag, std::string_view key, double neutral) {
  if (parse_real(text_of(tag, key).value_or("")) == neutral) text(tag, key);
}

void Sheet::skip(Tag tag) { skipped_.push_back(tag.internal_object()); }

void Sheet::drop(Tag tag, const std::string& what) {
  omit(tag, what);
  skip(tag);
}

void Sheet::omit_unread() {
  std::ranges::sort(read_);
  std::ranges::sort(skipped_);
  omit_unread(root());
}

// It descends only into what was read, so the readers' own limits bound its depth.
void Sheet::omit_unread(Tag tag) {
  const auto is_read = [this](const void* part) { return std::ranges::binary_search(read_, part); };
  const auto name_of = [](const auto& part) { return lower_case(part.name()); };
  if (std::ranges::binary_search(skipped_, static_cast<const void*>(tag.internal_object()))) return;
  for (const pugi::xml_attribute attribute : tag.attributes()) {
    if (!is_read(attribute.internal_object()))
      omit(tag, fmt::format("\"{}\" of <{}>", name_of(attribute), name_of(tag)));
  }
  for (const Tag each : tag) {
    if (each.type() != pugi::node_element) continue;
    if (is_read(each.internal_object())) {
      omit_unread(each);
    } else {
      omit(each, fmt::format("<{}> in <{}>", name_of(each), name_of(tag)));
    }
  }
}

}  // namespace tessera::tfs
