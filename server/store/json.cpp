#include "server/store/json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "server/base/text.hpp"

namespace tessera::store {
namespace {

using Kind = Value::Kind;

void write_text(std::string_view text, std::string& out) {
  if (!is_utf8(text)) return write_text(from_latin1(text), out);
  out += '"';
  const auto is_plain = [](unsigned char byte) { return byte >= ' ' && byte != '"' && byte != '\\'; };
  const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(text, is_plain) - text.begin());
  out += text.substr(0, plain);
  for (const char byte : text.substr(plain)) {
    if (byte == '"' || byte == '\\') out += '\\';
    if (static_cast<unsigned char>(byte) >= ' ') {
      out += byte;
    } else {
      out += fmt::format("\\u{:04x}", static_cast<int>(byte));
    }
  }
  out += '"';
}

void write(const Value& value, std::string& out) {
  switch (value.kind) {
    case Kind::text: return write_text(value.text, out);
    case Kind::integer: return append_json(value.integer, out);
    case Kind::entity: out += fmt::format("{{\"#\":{}}}", value.entity.bits()); return;
    // Adding zero turns -0, which would come back as 0, into 0.
    case Kind::real: out += std::isfinite(value.real) ? fmt::to_string(value.real + 0.0) : "null"; return;
    case Kind::list:
    case Kind::map: break;
    default: out += value.to_string(); return;
  }
  out += value.is_map() ? '{' : '[';
  for (const Value& item : value.items) {
    if (&item != value.items.data()) out += ',';
    if (value.is_map()) {
      // A script's map may have the key that marks an entity.
      item.key.starts_with('#') ? write_text('#' + item.key, out) : write_text(item.key, out);
      out += ':';
    }
    write(item, out);
  }
  out += value.is_map() ? '}' : ']';
}

// What nlohmann::json::sax_parse calls.
class Builder {
 public:
  Value whole;

  bool null() { return add(Value()); }
  bool boolean(bool value) { return add(Value::of_boolean(value)); }
  bool number_integer(std::int64_t value) { return add(Value::of_integer(value)); }
  bool number_unsigned(std::uint64_t value) {
    return std::in_range<std::int64_t>(value) ? number_integer(static_cast<std::int64_t>(value))
                                              : add(Value::of_real(static_cast<double>(value)));
  }
  bool number_float(double value, const std::string&) { return add(Value::of_real(value)); }
  bool string(std::string& value) { return add(Value::of_text(value)); }
  static bool binary(nlohmann::json::binary_t&) { return false; }
  bool key(std::string& name) {
    key_ = name;
    return true;
  }
  bool start_object(std::size_t) { return start(Value::map()); }
  bool start_array(std::size_t) { return start(Value::list()); }
  bool end_array() { return end(); }
  bool end_object() {
    Value& map = open_.back();
    if (map.items.size() == 1 && map.items[0].key == "#" && map.items[0].kind == Kind::integer) {
      map.kind = Kind::entity;
      map.entity = Entity::from_bits(static_cast<std::uint64_t>(map.items[0].integer));
      map.items.clear();
    }
    for (Value& item : map.items) {
      if (item.key.starts_with("##")) item.key.erase(0, 1);
    }
    return end();
  }
  static bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) { return false; }

 private:
  static constexpr std::size_t depth_max = 256;

  bool start(Value value) {
    open_.push_back(std::move(value));
    open_.back().key = std::exchange(key_, {});
    return open_.size() <= depth_max;
  }
  bool end() {
    Value value = std::move(open_.back());
    open_.pop_back();
    key_ = value.key;
    return add(std::move(value));
  }
  bool add(Value value) {
    value.key = std::exchange(key_, {});
    (open_.empty() ? whole : open_.back().items.emplace_back()) = std::move(value);
    return true;
  }

  std::vector<Value> open_;
  std::string key_;
};

}  // namespace

void append_json(const Value& value, std::string& out) { write(value, out); }
void append_json(std::string_view text, std::string& out) { write_text(text, out); }

void append_json(std::int64_t number, std::string& out) {
  const fmt::format_int digits(number);
  out.append(digits.data(), digits.size());
}

std::string to_json(const Value& value) {
  std::string out;
  write(value, out);
  return out;
}

std::optional<Value> parse_json(std::string_view text) {
  Builder builder;
  if (!nlohmann::json::sax_parse(text.begin(), text.end(), &builder)) return std::nullopt;
  return std::move(builder.whole);
}

void put(Value& map, std::string_view key, Value value) {
  value.key = key;
  const auto old = std::ranges::find(map.items, key, &Value::key);
  (old != map.items.end() ? *old : map.items.emplace_back()) = std::move(value);
}

}  // namespace tessera::store
