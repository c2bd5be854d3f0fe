// Parses XML with pugixml, and turns its attributes into values.
#include "systems/maps/tfs/xml_file.hpp"

#include <algorithm>

#include "server/base/text.hpp"
#include "systems/maps/tfs/data_folder.hpp"

namespace tessera::tfs {
namespace {

// `wanted` is in lower case.
bool matches(std::string_view name, std::string_view wanted) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  return std::ranges::equal(name, wanted, {}, lower);
}

// pugixml lets them pass, but they are a sign of damage. Padding after the last tag is harmless.
std::optional<std::ptrdiff_t> find_control(std::string_view text) {
  const std::string_view markup = text.substr(0, text.rfind('>'));
  const auto* const found = std::ranges::find_if(
      markup, [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n'; });
  return found != markup.end() ? std::optional(found - markup.begin()) : std::nullopt;
}

}  // namespace

bool is_named(Tag element, std::string_view name) { return matches(element.name(), name); }

std::vector<Tag> children_named(Tag parent, std::string_view name) {
  std::vector<Tag> found;
  for (const Tag child : parent) {
    if (is_named(child, name)) found.push_back(child);
  }
  return found;
}

Tag child_named(Tag parent, std::string_view name) {
  return parent.find_child([name](Tag child) { return is_named(child, name); });
}

pugi::xml_attribute attribute_named(Tag element, std::string_view name) {
  return element.find_attribute([name](pugi::xml_attribute given) { return matches(given.name(), name); });
}

std::optional<std::string_view> text_of(Tag element, std::string_view attribute) {
  const pugi::xml_attribute given = attribute_named(element, attribute);
  return given.empty() ? std::nullopt : std::optional(trim(given.value()));
}

std::optional<XmlFile> XmlFile::read(Faults& faults, const Path& path, std::string_view root) {
  XmlFile file(faults, path.string());
  // Headers often name the wrong encoding, so the bytes decide.
  const auto text = read_text(path);
  if (!text) {
    faults.error(file.name_, 0, text.error().message);
    return std::nullopt;
  }
  for (auto end = text->find('\n'); end != std::string::npos; end = text->find('\n', end + 1)) {
    file.line_ends_.push_back(static_cast<std::ptrdiff_t>(end));
  }
  if (const auto offset = find_control(*text)) {
    faults.error(file.name_, file.line_at(*offset),
                 "this is not well-formed XML: it has a control character.");
    return std::nullopt;
  }
  const auto parsed =
      file.document_->load_buffer(text->data(), text->size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    const bool at_end =
        trim(std::string_view(*text).substr(std::min<std::size_t>(parsed.offset + 1, text->size()))).empty();
    faults.error(file.name_, file.line_at(parsed.offset),
                 fmt::format("this is not well-formed XML: {}.{}", lower_case(parsed.description()),
                             at_end ? " Is the file cut short?" : ""));
    return std::nullopt;
  }
  // pugixml takes a second root, whose content would be lost without a word.
  for (Tag next = file.root().next_sibling(); !next.empty(); next = next.next_sibling()) {
    if (next.type() != pugi::node_element) continue;
    file.error(next, fmt::format("this is not well-formed XML: <{}> comes after the end of <{}>.",
                                 next.name(), file.root().name()));
    return std::nullopt;
  }
  if (!is_named(file.root(), root)) {
    file.warn(file.root(), fmt::format("expected <{}>, but found <{}>.", root, file.root().name()));
  }
  return file;
}

std::optional<XmlFile> XmlFile::find(Faults& faults, const Path& folder, std::string_view relative,
                                     std::string_view root) {
  const auto path = locate(faults, folder, relative);
  return path ? read(faults, *path, root) : std::nullopt;
}

int XmlFile::line_at(std::ptrdiff_t offset) const {
  return static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()) + 1;
}

void XmlFile::warn(Tag at, std::string message) const {
  faults_->warning(name_, line_of(at), std::move(message));
}

void XmlFile::error(Tag at, std::string message) const {
  faults_->error(name_, line_of(at), std::move(message));
}

std::optional<int> XmlFile::number(Tag element, std::string_view attribute, Bounds bounds) const {
  const auto text = text_of(element, attribute);
  if (!text) return std::nullopt;
  const auto given = parse_integer(*text);
  if (!given) {
    warn(element, fmt::format("{}=\"{}\" is no whole number, and is ignored.", attribute, *text));
    return std::nullopt;
  }
  const auto bounded = static_cast<int>(std::clamp<std::int64_t>(*given, bounds.least, bounds.most));
  if (bounded != *given) {
    warn(element, fmt::format("{}=\"{}\" is not within {} to {}, and counts as {}.", attribute, *text,
                              bounds.least, bounds.most, bounded));
  }
  return bounded;
}

std::optional<bool> XmlFile::flag(Tag element, std::string_view attribute) const {
  const auto text = text_of(element, attribute);
  if (!text) return std::nullopt;
  if (const auto given = parse_integer(*text)) return *given != 0;
  if (matches(*text, "true") || matches(*text, "yes")) return true;
  if (matches(*text, "false") || matches(*text, "no")) return false;
  warn(element, fmt::format("{}=\"{}\" is neither 1 nor 0, and is ignored.", attribute, *text));
  return std::nullopt;
}

std::vector<IdRange> id_ranges(const XmlFile& file, Tag element, std::string_view id_attribute) {
  std::vector<IdRange> ranges;
  const auto add = [&](std::string_view from, std::string_view to) {
    const auto first = parse_integer(from);
    const auto last = parse_integer(to);
    if (first && last && *first >= 0 && *first <= *last && *last <= 65535) {
      ranges.push_back({static_cast<int>(*first), static_cast<int>(*last)});
    } else {
      file.warn(element, fmt::format("\"{}\" to \"{}\" names no item ids, and is ignored.", from, to));
    }
  };
  if (const auto list = text_of(element, id_attribute)) {
    for (const std::string_view part : split(*list, ';')) {
      const auto dash = part.find('-');
      if (trim(part).empty() && !list->empty()) continue;
      add(part.substr(0, dash), dash == std::string_view::npos ? part : part.substr(dash + 1));
    }
    return ranges;
  }
  const auto firsts = split(text_of(element, "fromid").value_or(""), ';');
  const auto lasts = split(text_of(element, "toid").value_or(""), ';');
  for (std::size_t index = 0; index < std::max(firsts.size(), lasts.size()); ++index) {
    add(index < firsts.size() ? firsts[index] : "", index < lasts.size() ? lasts[index] : "");
  }
  return ranges;
}

}  // namespace tessera::tfs
