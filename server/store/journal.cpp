#include "server/store/journal.hpp"

#include <zstd.h>

#include <array>
#include <memory>

#include "server/reflect/reading.hpp"
#include "server/store/json.hpp"

namespace tessera::store {
namespace {

constexpr std::array kind_names{"make", "gone", "move", "become", "set", "timers", "mark", "note"};
constexpr std::size_t group_bytes_max = std::size_t{1} << 30;

// Reads the fields of one map, each of which may be left out.
class Fields {
 public:
  Fields(const Value& map, Reading& reading) : map_(map), reading_(reading) { reading.entries(map); }

  std::int64_t number(std::string_view key) const {
    const Value* value = map_.find(key);
    return value != nullptr ? reading_.integer(*value, INT64_MIN / 2, INT64_MAX / 2).value_or(0) : 0;
  }
  template <class T>
  T get(std::string_view key) const {
    T field{};
    if (const Value* value = map_.find(key)) reading_.read(*value, field);
    return field;
  }
  std::span<const Value> list(std::string_view key) const {
    const Value* value = map_.find(key);
    return value != nullptr ? Reading::items(*value) : std::span<const Value>();
  }

 private:
  const Value& map_;
  Reading& reading_;
};

// Writes the fields of one map, and leaves out those that Fields would assume. Each step of each player comes
// this way, so it makes no Value.
class FieldWriter {
 public:
  explicit FieldWriter(std::string& out) : out_(out) { out_ += '{'; }
  void end() { out_ += '}'; }

  // The value is to follow.
  std::string& key(std::string_view name) {
    out_ += std::exchange(is_first_, false) ? "\"" : ",\"";
    out_ += name;
    return out_ += "\":";
  }
  void number(std::string_view name, std::int64_t number) {
    if (number != 0) append_json(number, key(name));
  }
  void text(std::string_view name, std::string_view text) {
    if (!text.empty()) append_json(text, key(name));
  }
  void place(std::string_view name, const Place& place) {
    if (!place.is_tile())
      return place == parked ? void() : append_json(tessera::to_value(place, nullptr), key(name));
    const auto [x, y, z] = place.position;
    list(name, std::array{x, y, z}, [](int number, std::string& out) { append_json(number, out); });
  }
  void list(std::string_view name, const auto& items, auto write) {
    key(name) += '[';
    for (const auto& item : items) {
      if (&item != items.data()) out_ += ',';
      write(item, out_);
    }
    out_ += ']';
  }

 private:
  std::string& out_;
  bool is_first_ = true;
};

Op read_op(const Value& map, Reading& reading) {
  const Fields fields(map, reading);
  const auto kind = reading.choice(Value::of_text(fields.get<std::string>("op")), kind_names);
  Op op{.kind = static_cast<Op::Kind>(kind.value_or(0)),
        .entity = fields.number("id"),
        .name = fields.get<std::string>("name"),
        .to = fields.get<Place>("to"),
        .arrival = fields.number("arrival"),
        .from_holder = fields.get<Place>("from_holder"),
        .holder = fields.get<Place>("holder")};
  if (const Value* value = map.find("value")) op.value = *value;
  if (map.find("from") != nullptr) op.from = fields.get<Place>("from");
  return op;
}

void write_op(const Op& op, std::string& out) {
  FieldWriter fields(out);
  fields.text("op", kind_names.at(static_cast<std::size_t>(op.kind)));
  fields.number("id", op.entity);
  fields.text("name", op.name);
  if (!op.value.is_null()) append_json(op.value, fields.key("value"));
  fields.place("to", op.to);
  fields.number("arrival", op.arrival);
  if (op.from == parked) fields.key("from") += "null";
  if (op.from) fields.place("from", *op.from);
  fields.place("from_holder", op.from_holder);
  fields.place("holder", op.holder);
  fields.end();
}

std::string json_of(const Group& group) {
  const Progress& progress = group.progress;
  const auto write_deed = [&](const Deed& deed, std::string& out) {
    FieldWriter fields(out);
    fields.number("earlier", (progress.time - deed.time).count());
    fields.number("actor", deed.actor);
    fields.text("event", deed.event);
    fields.text("system", deed.system);
    fields.list("ops", deed.ops, write_op);
    fields.end();
  };
  std::string json;
  FieldWriter fields(json);
  fields.number("number", progress.number);
  fields.number("time", progress.time.time_since_epoch().count());
  fields.number("clock", progress.clock.count());
  fields.number("id", progress.next_id);
  fields.number("arrival", progress.next_arrival);
  if (!group.deeds.empty()) fields.list("deeds", group.deeds, write_deed);
  fields.end();
  return json;
}

}  // namespace

Value to_value(const Op& op) {
  std::string json;
  write_op(op, json);
  return parse_json(json).value_or(Value());
}

std::string pack_group(const Group& group) {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  const std::string json = json_of(group);
  std::string bytes(ZSTD_compressBound(json.size()), '\0');
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  const std::size_t size =
      ZSTD_compress2(context.get(), bytes.data(), bytes.size(), json.data(), json.size());
  // With room for the bound, memory is all that it can lack.
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  bytes.resize(size);
  return bytes;
}

std::optional<std::string> decompress(std::string_view bytes) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  if (size > group_bytes_max) return std::nullopt;  // as are its codes for an error
  std::string json(size, '\0');
  if (ZSTD_decompressDCtx(context.get(), json.data(), json.size(), bytes.data(), bytes.size()) != size) {
    return std::nullopt;
  }
  return json;
}

std::optional<Group> unpack_group(std::string_view bytes) {
  const auto json = decompress(bytes);
  const auto map = json ? parse_json(*json) : std::nullopt;
  if (!map) return std::nullopt;

  Faults faults;
  Reading reading(faults, {});
  const Fields fields(*map, reading);
  Group group{{fields.number("number"), fields.get<Time>("time"), Duration(fields.number("clock")),
               fields.number("id"), fields.number("arrival")}};
  for (const Value& entry : fields.list("deeds")) {
    const Fields given(entry, reading);
    Deed deed{group.progress.time - Duration(given.number("earlier")), given.number("actor"),
              given.get<std::string>("event"), given.get<std::string>("system")};
    for (const Value& op : given.list("ops")) deed.ops.push_back(read_op(op, reading));
    group.deeds.push_back(std::move(deed));
  }
  if (faults.error_count() > 0) return std::nullopt;
  return group;
}

std::vector<Subject> subjects_of(const Op& op) {
  std::vector<Subject> subjects;
  if (op.entity != 0) subjects.push_back(op.entity);
  for (const Place& holder : {op.from_holder, op.holder}) {
    if (holder != parked)
      subjects.push_back(holder.is_tile() ? subject_of(holder.position) : as_id(holder.parent));
  }
  if (op.kind != Op::Kind::note) return subjects;
  for (const Value& field : op.value.items) {
    if (field.kind == Value::Kind::entity) subjects.push_back(as_id(field.entity));
  }
  return subjects;
}

}  // namespace tessera::store
