// The calls of a prefab's form. They read and change its entry, or with `list` and `index` one of the things
// that the entry lists under `parts` or `contains`.
#include "server/prelude.hpp"
#include "systems/editor/calls/describing.hpp"
#include "systems/editor/calls/inspecting.hpp"
#include "systems/editor/calls/redrafting.hpp"

namespace tessera::editor {
namespace {

enum class Listing : std::uint8_t { parts, contains };
TESSERA_ENUM(Listing, parts, contains)

constexpr std::array<std::string_view, 7> keys_of_the_format{"extends", "prefab", "parts", "contains",
                                                             "label",   "slot",   "at"};

// With each attribute as a map of its fields, or false.
Value stated_attributes(const Value& statement, const Prefabs& prefabs) {
  Value own = Value::map();
  for (const Value& stated : statement.is_map() ? statement.items : std::span<const Value>()) {
    const Type* type = prefabs.types().find(Role::attribute, stated.key);
    if (type == nullptr) continue;
    const std::string word = lower_case(stated.text);
    const auto& fields = prefabs.types().shape(*type).parts;
    Value map = stated.is_map() ? stated : Value::map();
    if (!stated.is_map() && !stated.is_null() && word != "true" && !fields.empty())
      put_item(map, fields.front().name, stated);
    put_item(own, stated.key, word == "false" ? Value::of_boolean(false) : std::move(map));
  }
  return own;
}

void find_labels(const Value& statement, std::vector<std::string>& labels) {
  if (const Value* label = statement.find("label")) labels.push_back(label->text);
  for (const char* key : {"parts", "contains"}) {
    for (const Value& listed : Reading::items(item_of(statement, key))) find_labels(listed, labels);
  }
}

void spell_labels(Value& value, std::span<const std::string> labels) {
  for (Value& item : value.items) spell_labels(item, labels);
  if (value.kind != Value::Kind::entity) return;
  const auto found = std::ranges::find(labels, value.entity, label_named);
  value.kind = Value::Kind::text;
  value.text = found != labels.end() ? *found : spell_label(value.entity);
  value.entity = {};
}

// Those that the entry states. Dressing has put borders before them.
std::span<const Blueprint> listed_in(const Prefab& prefab, const Value& entry, Listing list) {
  const auto& all = list == Listing::parts ? prefab.parts : prefab.children;
  const std::size_t stated = Reading::items(item_of(entry, write_value(list).text)).size();
  return std::span(all).last(stated > 0 ? std::min(stated, all.size()) : all.size());
}

Result<Value> read_form(Describer& describer, Job& job) {
  const Prefabs& prefabs = job.world.prefabs();
  const auto id = prefabs.find(job.call.get<std::string>("prefab"));
  if (!id || prefabs[*id].is_missing) return object({{"is_gone", write_value(true)}});
  const Prefab& prefab = prefabs[*id];
  const Value entry = Redrafting::entry_in_force(job, prefab.name);
  View shown = job.world.view(*id);
  Value statement = entry;
  if (job.call.has("list")) {
    const auto list = job.call.get<Listing>("list");
    const auto index = job.call.get<std::size_t>("index");
    const auto stated = Reading::items(item_of(entry, write_value(list).text));
    if (index >= listed_in(prefab, entry, list).size()) return object({{"is_gone", write_value(true)}});
    shown = job.world.view(listed_in(prefab, entry, list)[index]);
    statement = index < stated.size() ? stated[index] : Value();
  }
  std::vector<std::string> labels{"self"};
  find_labels(entry, labels);
  Value form = describer.summary(shown),
        attributes = describer.attributes(shown, stated_attributes(statement, prefabs));
  spell_labels(attributes, labels);
  form.set("attributes", std::move(attributes));
  form.set("labels", write_value(labels));
  form.set("clips", describer.clips(shown));
  for (const char* key : {"extends", "label", "at"})
    form.set(fmt::format("stated_{}", key), item_of(statement, key));
  for (const Listing list : {Listing::parts, Listing::contains}) {
    Value things = Value::list();
    for (const Blueprint& thing :
         job.call.has("list") ? std::span<const Blueprint>() : listed_in(prefab, entry, list)) {
      things.push(describer.summary(job.world.view(thing)));
      things.items.back().set("at", list == Listing::parts ? write_value(thing.offset) : Value());
    }
    form.set(write_value(list).text, std::move(things));
  }
  form.set("is_drafted", write_value(entry != job.shared.latest->entry_of(prefab.name)));
  form.set("status", job.workshop.status(job));
  return form;
}

bool is_inherited(const Value& statement, const Type& type, const Prefabs& prefabs) {
  const Value& parents = item_of(statement, statement.find("prefab") != nullptr ? "prefab" : "extends");
  return std::ranges::any_of(Reading::items(parents), [&](const Value& parent) {
    return prefabs[prefabs.find(parent.text).value_or(PrefabId{})].attributes.find(type) != nullptr;
  });
}

// What was a lone value stays one.
Result<> restate(Value& statement, const Touch& touch, const Prefabs& prefabs) {
  const Type* type = prefabs.types().find(Role::attribute, touch.attribute);
  if (type == nullptr || type->traits.sealed)
    return fail("{} is no attribute that a prefab can be given.", touch.attribute);
  const Value old = item_of(statement, type->name);
  Value fields = item_of(stated_attributes(statement, prefabs), type->name);
  if (!fields.is_map()) fields = Value::map();
  if (touch.kind == Touch::Kind::set || touch.kind == Touch::Kind::revert)
    put_item(fields, touch.field, touch.value);
  if (touch.kind == Touch::Kind::set && touch.value.is_null()) fields.items.emplace_back().key = touch.field;
  const bool inherits = is_inherited(statement, *type, prefabs);
  const bool is_dropped =
      touch.kind == Touch::Kind::revert && (touch.field.empty() || (fields.items.empty() && inherits));
  if (touch.kind == Touch::Kind::remove) {
    put_item(statement, type->name, inherits || old.is_null() ? Value::of_boolean(false) : Value());
  } else {
    fields.key = type->name;
    put_item(statement, type->name,
             is_dropped                              ? Value()
             : old.is_map() && !fields.items.empty() ? fields
                                                     : shortened(fields, prefabs));
  }
  return {};
}

// Of an attribute, or with `key` of one of the format's own.
Result<std::string> change_statement(Job& job, Value& statement) {
  if (!statement.is_map()) statement = statement.is_null() ? Value::map() : object({{"prefab", statement}});
  if (!job.call.has("key")) {
    const Touch touch = touch_in(job.call);
    return job.call.check().and_then([&] { return restate(statement, touch, job.world.prefabs()); }).map([&] {
      return in_words(touch);
    });
  }
  const auto key = job.call.get<std::string>("key");
  if (std::ranges::count(keys_of_the_format, key) == 0) return fail("{} is no key of a prefab's entry.", key);
  put_item(statement, key, job.call.raw("value"));
  return "set " + key;
}

Result<std::string> change_listed(Job& job, Value& entry, const Prefab& prefab) {
  const auto listing = job.call.get<Listing>("list");
  const std::string key = write_value(listing).text;
  if (entry.find(key) == nullptr && !listed_in(prefab, entry, listing).empty())
    return fail("\"{}\" has its {} from a piece, another prefab or another pack. Change them there.",
                prefab.name, key);
  Value list = Value::list();
  for (const Value& item : Reading::items(item_of(entry, key))) list.items.emplace_back(item).key.clear();
  const auto index = job.call.get_or("index", list.items.size());
  Result<std::string> what = "add to " + key;
  if (job.call.has("add")) {
    list.items.emplace_back(job.call.raw("add")).key.clear();
  } else if (index >= list.items.size()) {
    return job.call.conflict("It is no longer there.");
  } else if (job.call.get_or("drop", false)) {
    list.items.erase(list.items.begin() + static_cast<std::ptrdiff_t>(index));
    what = "drop one of the " + key;
  } else {
    what = change_statement(job, list.items[index]).map([&](const std::string& words) {
      return words + " in the " + key;
    });
  }
  put_item(entry, key, list.items.empty() ? Value() : std::move(list));
  return what;
}

Result<Value> change_form(Redrafting& redrafting, Job& job) {
  const Prefab& prefab = job.world.prefabs()[job.call.get<PrefabId>("prefab")];
  bool names_any = false;
  for_each_named(job.call.asked().arguments, [&](Entity) { names_any = true; });
  if (names_any) return fail("A prefab names things by their labels.");
  const auto seen = job.call.check().and_then(
      [&] { return job.workshop.check_seen(job, Workshop::subject_of_prefab(prefab.name)); });
  if (!seen) return tl::unexpected(seen.error());
  PrefabStep step{prefab.name, Redrafting::entry_in_force(job, prefab.name)};
  step.after = step.before;
  Result<std::string> what = "discard the changes";
  if (job.call.get_or("discard", false)) {
    step.after = job.shared.latest->entry_of(prefab.name);
  } else {
    what = job.call.has("list") ? change_listed(job, step.after, prefab) : change_statement(job, step.after);
  }
  if (step.before.is_null() && step.after.items.empty()) step.after = {};
  return what.and_then([&](const std::string& words) {
    return redrafting.begin(job,
                            {.what = fmt::format("{} of the prefab {}", words, prefab.name), .prefab = step},
                            Workshop::Way::first);
  });
}

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_prefab_forms) {
  using namespace editor;
  add_call(system, "prefab", std::bind_front(read_form, std::ref(Describer::of(system))));
  add_call(system, "change_prefab", std::bind_front(change_form, std::ref(system.service<Redrafting>())),
           Access::edits);
}
