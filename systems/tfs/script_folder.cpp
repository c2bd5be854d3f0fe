#include "systems/tfs/script_folder.hpp"

#include "server/base/text.hpp"
#include "systems/maps/tfs/xml_file.hpp"

namespace tessera::tfs {
namespace {

constexpr std::uintmax_t script_bytes_max = std::uintmax_t{4} << 20;
constexpr int element_depth_max = 32;
constexpr int item_ids_max = 1'000'000;

void read_scripts(ScriptFolder& scripts, Faults& faults) {
  for (const Path& file : find_files(scripts.folder, {".lua"})) {
    const std::string path = file.lexically_relative(scripts.folder).generic_string();
    const auto bytes = read_file(file, script_bytes_max);
    if (!bytes) faults.error(file.string(), 0, bytes.error().message);
    if (const auto key = key_of(path); key && bytes) scripts.lua[*key] = {path, decode_text(*bytes)};
  }
}

std::string entry_of(Tag item) {
  std::string entry;
  const auto add = [&](std::string_view key, std::string_view value) {
    entry.append(lower_case(key)).append(1, '\0').append(value).append(1, '\0');
  };
  for (const char* key : {"name", "article", "plural"}) {
    if (const auto value = text_of(item, key)) add(key, *value);
  }
  for (const Tag attribute : children_named(item, "attribute"))
    add(text_of(attribute, "key").value_or(""), text_of(attribute, "value").value_or(""));
  return entry;
}

// The loader of item types reports what is wrong with the file.
void read_item_entries(ScriptFolder& scripts) {
  Faults reported_elsewhere;
  const auto file = XmlFile::find(reported_elsewhere, scripts.folder, "items/items.xml", "items");
  if (!file) return;
  int ids = 0;
  for (const Tag item : children_named(file->root(), "item")) {
    const std::string name = lower_case(text_of(item, "name").value_or(""));
    for (const auto [first, last] : id_ranges(*file, item, "id")) {
      ids += last - first + 1;
      if (ids > item_ids_max) return;
      for (int id = first; id <= last; ++id) scripts.entry_of_id.emplace(id, scripts.item_entries.size());
      int& lowest = scripts.id_of_name.try_emplace(name, first).first->second;
      lowest = std::min(lowest, first);
    }
    scripts.item_entries.push_back(entry_of(item));
  }
  scripts.id_of_name.erase("");
}

Value element_of(const XmlFile& file, Tag tag, int depth) {
  Value element = Value::map(), fields = Value::map(), children = Value::list();
  for (const pugi::xml_attribute field : tag.attributes()) {
    if (const std::string key = lower_case(field.name()); fields.find(key) == nullptr)
      fields.set(key, Value::of_text(field.value()));
  }
  for (const Tag child : tag.children()) {
    if (child.type() != pugi::node_element) continue;
    if (depth < element_depth_max) children.push(element_of(file, child, depth + 1));
    if (depth == element_depth_max)
      file.error(child, fmt::format("elements are nested over {} deep.", element_depth_max));
  }
  element.set("tag", Value::of_text(lower_case(tag.name())));
  element.set("line", Value::of_integer(file.line_of(tag)));
  element.set("fields", std::move(fields));
  element.set("children", std::move(children));
  return element;
}

}  // namespace

std::optional<std::string> key_of(std::string_view path) {
  std::string text = lower_case(path);
  std::ranges::replace(text, '\\', '/');
  text = Path(text).lexically_normal().generic_string();
  if (text.starts_with('/') || text == ".." || text.starts_with("../")) return std::nullopt;
  return text;
}

std::shared_ptr<ScriptFolder> ScriptFolder::read(Pack& pack, const Path& folder) {
  auto scripts = std::make_shared<ScriptFolder>(ScriptFolder{.folder = folder, .loading = &pack});
  read_scripts(*scripts, pack.faults);
  read_item_entries(*scripts);
  return scripts;
}

const Value& ScriptFolder::xml_file(std::string_view path, std::string_view root) {
  static const Value none;
  const auto key = key_of(path);
  if (!key) return none;
  if (const auto known = xml.find(*key); known != xml.end()) return known->second;
  if (loading == nullptr) return none;
  const auto file = XmlFile::find(loading->faults, folder, path, root);
  Value& read = xml[*key];
  if (!file) return read;
  read = element_of(*file, file->root(), 0);
  read.set("file", Value::of_text(file->name()));
  return read;
}

}  // namespace tessera::tfs
