#include "systems/editor/saving/yaml_text.hpp"

#include <map>

#include "server/base/text.hpp"
#include "server/content/yaml.hpp"
#include "server/store/json.hpp"

namespace tessera::editor {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t line_width = 120;

bool can_be_plain(std::string_view text) {
  const auto is_word = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  const auto is_safe = [&](char byte) {
    return is_word(byte) || std::string_view(" .-'!()/").find(byte) != std::string::npos;
  };
  if (text.empty() || text.ends_with(' ') || lower_case(text) == "null") return false;
  return parse_integer(text) ? trim(text) == text
                             : is_word(text.front()) && std::ranges::all_of(text, is_safe);
}

std::string scalar_yaml(std::string_view text) {
  if (can_be_plain(text)) return std::string(text);
  // YAML's escapes include JSON's.
  return store::to_json(Value::of_text(text));
}

std::size_t indent_in(std::string_view line) { return std::min(line.find_first_not_of(' '), line.size()); }

void append_rows(Lines& out, const std::string& text, std::size_t indent) {
  auto rows = split(text, '\n');
  if (text.ends_with('\n')) rows.pop_back();
  for (const std::string_view row : rows)
    out.push_back(row.empty() ? "" : std::string(indent, ' ').append(row));
}

bool needs_indent_stated(const std::string& rows) { return rows.starts_with(' ') || rows.starts_with('\n'); }

// An item of `parent`, which is null at the top.
void render(Lines& out, const Value& item, const Value* parent, std::size_t indent) {
  const bool is_listed = parent != nullptr && parent->is_list();
  const std::string_view within = parent != nullptr ? std::string_view(parent->key) : "";
  const std::string key =
      within == "legend" && indent > 0 ? store::to_json(Value::of_text(item.key)) : scalar_yaml(item.key);
  const std::string head = std::string(indent, ' ') + (is_listed ? "-" : key + ":");
  if (within == "floors" && item.text.ends_with('\n')) {
    out.push_back(head + (needs_indent_stated(item.text) ? " |2" : " |"));
    return append_rows(out, item.text, indent + 2);
  }
  const std::string line = head + " " + flow_yaml(item);
  const bool has_maps = std::ranges::any_of(item.items, &Value::is_map);
  const bool is_block = line.size() > line_width || (parent == nullptr && item.is_map()) ||
                        within == "world" ||
                        (item.is_list() && has_maps && (parent == nullptr || item.key == "parts"));
  if (!is_block || item.items.empty() || is_listed || within == "legend") return out.push_back(line);
  out.push_back(head);
  for (const Value& each : item.items) render(out, each, &item, indent + 2);
}

// Among the first few, of one with the same first field: `at`, or `id`.
std::optional<std::size_t> rank_of_kin(const Value& item, std::span<const Value> others) {
  constexpr std::size_t reach = 16;
  for (std::size_t rank = 0; rank < std::min(others.size(), reach) && item.is_map() && !item.items.empty();
       ++rank) {
    const Value* field = others[rank].find(item.items.front().key);
    if (field != nullptr && *field == item.items.front()) return rank;
  }
  return std::nullopt;
}

class Amender {
 public:
  Amender(const std::string& text, bool goes_deep) : goes_deep_(goes_deep) {
    for (const std::string_view line : split(text, '\n')) lines_.emplace_back(line);
    if (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
  }

  std::string amend(const Value& old, const Value& wanted) {
    if (old.items.empty() || is_block(old, 0)) {
      amend_items(old, wanted, lines_.size(), true);
    } else {
      copy_until(start_of(old));
      for (const Value& item : wanted.items) render(out_, item, nullptr, 0);
      next_ = lines_.size();
    }
    copy_until(lines_.size());
    return out_.empty() ? "" : join(out_, "\n") + "\n";
  }

 private:
  std::size_t start_of(const Value& item) const {
    return std::min(static_cast<std::size_t>(std::max(item.line, 1) - 1), lines_.size() - 1);
  }

  // Each of its items begins a line of its own, from `first` on.
  bool is_block(const Value& value, std::size_t first) const {
    if (value.items.empty()) return false;
    for (const Value& item : value.items) {
      const std::string_view line = lines_[start_of(item)], rest = line.substr(indent_in(line));
      if (start_of(item) < std::exchange(first, start_of(item) + 1) || rest.starts_with('{') ||
          rest.starts_with("- ") != value.is_list())
        return false;
    }
    return true;
  }

  // Without the blank lines and the comments that lead to the next.
  std::size_t end_of(const Value& item, std::size_t bound) const {
    const std::size_t indent = indent_in(lines_[start_of(item)]);
    const auto leads_on = [&](const std::string& line) {
      return trim(line).empty() || (trim(line).starts_with('#') && indent_in(line) <= indent);
    };
    while (bound > start_of(item) + 1 && leads_on(lines_[bound - 1])) --bound;
    return bound;
  }

  void copy_until(std::size_t end) {
    for (; next_ < end; ++next_) out_.push_back(lines_[next_]);
  }

  // For each old item, the wanted one that it becomes. In a list they keep their order.
  static std::vector<const Value*> pair_items(const Value& old, const Value& wanted) {
    std::vector<const Value*> heirs(old.items.size());
    if (wanted.is_map()) {
      std::ranges::transform(old.items, heirs.begin(),
                             [&](const Value& item) { return wanted.find(item.key); });
      return heirs;
    }
    std::multimap<std::string, std::size_t> places;
    for (std::size_t index = 0; const Value& item : wanted.items) places.emplace(item.to_string(), index++);
    std::size_t free = 0, unpaired = 0;
    const auto fill = [&](std::size_t old_end, std::size_t wanted_end) {
      for (; unpaired < old_end && free < wanted_end; ++unpaired) {
        const auto olds = std::span(old.items).subspan(unpaired, old_end - unpaired);
        const auto ahead =
            rank_of_kin(olds.front(), std::span(wanted.items).subspan(free, wanted_end - free));
        if (!ahead && rank_of_kin(wanted.items[free], olds)) continue;
        free += ahead.value_or(0);
        heirs[unpaired] = &wanted.items[free++];
      }
    };
    for (std::size_t index = 0; index < old.items.size(); ++index) {
      const auto [first, end] = places.equal_range(old.items[index].to_string());
      const auto same = std::find_if(first, end, [&](const auto& place) { return place.second >= free; });
      if (same == end) continue;
      fill(index, same->second);
      heirs[index] = &wanted.items[same->second];
      free = same->second + 1;
      unpaired = index + 1;
    }
    fill(old.items.size(), wanted.items.size());
    return heirs;
  }

  void amend_items(const Value& old, const Value& wanted, std::size_t bound, bool is_top) {
    const std::vector<const Value*> heirs = pair_items(old, wanted);
    const std::size_t indent = old.items.empty() ? 0 : indent_in(lines_[start_of(old.items.front())]);
    const Value* parent = is_top ? nullptr : &wanted;
    auto unwritten = wanted.items.begin();
    const auto add = [&](const Value& item) {
      if (is_top && !out_.empty() && !trim(out_.back()).empty()) out_.emplace_back();
      render(out_, item, parent, indent);
    };
    if (old.items.empty()) copy_until(bound);
    for (std::size_t index = 0; index < old.items.size(); ++index) {
      const Value &item = old.items[index], *heir = heirs[index];
      const std::size_t end =
          end_of(item, index + 1 < old.items.size() ? start_of(old.items[index + 1]) : bound);
      for (; wanted.is_list() && heir != nullptr && &*unwritten++ != heir;) add(*std::prev(unwritten));
      copy_until(start_of(item));
      if (heir != nullptr && *heir == item) copy_until(end);
      if (heir != nullptr && *heir != item) amend_item(item, *heir, parent, end);
      if (heir == nullptr && is_top && !out_.empty() && out_.back().empty()) out_.pop_back();
      next_ = end;
    }
    for (; unwritten != wanted.items.end(); ++unwritten) {
      if (wanted.is_list() || old.find(unwritten->key) == nullptr) add(*unwritten);
    }
  }

  void amend_item(const Value& old, const Value& wanted, const Value* parent, std::size_t end) {
    const std::string& head = lines_[start_of(old)];
    const std::size_t indent = indent_in(head), comment = head.rfind(" #");
    const std::string_view bare = trim(std::string_view(head).substr(0, comment));
    if (goes_deep_ && bare.ends_with(':') && old.kind == wanted.kind && !wanted.items.empty() &&
        is_block(old, start_of(old) + 1))
      return amend_items(old, wanted, end, false);
    const bool has_bar =
        bare.ends_with('|') && !needs_indent_stated(wanted.text) && !needs_indent_stated(old.text);
    if (goes_deep_ && has_bar && wanted.text.ends_with('\n') && end > start_of(old) + 1) {
      out_.push_back(head);
      return append_rows(out_, wanted.text, indent_in(lines_[start_of(old) + 1]));
    }
    const std::size_t first = out_.size();
    render(out_, wanted, parent, indent);
    if (comment == std::string::npos || head.find_first_of("\"'", comment) != std::string::npos) return;
    out_[first] += head.substr(head.find_last_not_of(' ', comment) + 1);
  }

  Lines lines_;
  Lines out_;
  std::size_t next_ = 0;
  bool goes_deep_;
};

// The order of a map's items does not count.
bool says_the_same(const Value& one, const Value& other) {
  if (one.kind != other.kind || one.text != other.text || one.items.size() != other.items.size())
    return false;
  if (!one.is_map()) return std::ranges::equal(one.items, other.items, says_the_same);
  return std::ranges::all_of(one.items, [&](const Value& item) {
    return other.find(item.key) != nullptr && says_the_same(item, *other.find(item.key));
  });
}

}  // namespace

Value as_read(Value value) {
  for (Value& item : value.items) item = as_read(std::move(item));
  if (value.is_null() || value.is_list() || value.is_map() || value.kind == Value::Kind::text) return value;
  Value text = Value::of_text(value.to_string());
  text.key = value.key;
  return text;
}

std::string flow_yaml(const Value& value) {
  if (value.is_null()) return "~";
  if (!value.is_list() && !value.is_map()) return scalar_yaml(as_read(value).text);
  std::vector<std::string> parts;
  parts.reserve(value.items.size());
  for (const Value& item : value.items)
    parts.push_back((value.is_map() ? scalar_yaml(item.key) + ": " : "") + flow_yaml(item));
  return value.is_map() ? "{" + join(parts, ", ") + "}" : "[" + join(parts, ", ") + "]";
}

Result<std::string> amend_yaml(const std::string& text, const Value& wanted) {
  Faults faults;
  const auto old = parse_yaml(text, {}, faults);
  if (!old) return fail("line {}: {}", faults.all().front().line, faults.all().front().message);
  const Value goal = as_read(wanted);
  for (const bool goes_deep : {true, false}) {
    std::string amended = Amender(text, goes_deep).amend(*old, goal);
    const auto read = parse_yaml(amended, {}, faults);
    if (read && (goal.items.empty() ? read->items.empty() : says_the_same(*read, goal))) return amended;
  }
  return fail(
      "it cannot be changed in place. An entry that is to change may have an anchor that others use.");
}

}  // namespace tessera::editor
