// Each module has globals of its own, and a `require` that looks in its own pack and then in that one's
// bases.
#include "systems/art/workshop.hpp"

#include <charconv>
#include <cmath>

#include "server/base/text.hpp"
#include "server/lua/library.hpp"

namespace tessera::art {
namespace {

constexpr std::int64_t cell_instructions_max = 100'000'000;
constexpr std::size_t workshop_bytes_max = 128 << 20;
constexpr std::size_t requires_max = 32;

// YAML has no types of its own.
void push_scalar(lua_State* state, const std::string& text) {
  if (text == "true" || text == "false") return lua_pushboolean(state, text == "true" ? 1 : 0);
  const bool is_hex = text.starts_with("0x");
  const std::string_view digits = std::string_view(text).substr(is_hex ? 2 : 0);
  double number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number,
                                            is_hex ? std::chars_format::hex : std::chars_format::general);
  if (error == std::errc() && end == digits.end() && std::isfinite(number))
    return lua_pushnumber(state, number);
  lua::push_text(state, text);
}

void push_value(lua_State* state, const Value& value) {
  luaL_checkstack(state, 3, "`with` is nested too deep");
  lua::charge(state, 1);
  if (value.is_null()) return lua_pushnil(state);
  if (value.kind == Value::Kind::boolean) return lua_pushboolean(state, static_cast<int>(value.integer));
  if (value.kind == Value::Kind::integer) return lua_pushinteger(state, value.integer);
  if (!value.is_list() && !value.is_map()) return push_scalar(state, value.text);
  lua_newtable(state);
  lua_Integer count = 0;
  for (const Value& item : value.items) {
    if (value.is_map())
      push_scalar(state, item.key);
    else
      lua_pushinteger(state, ++count);
    push_value(state, item);
    lua_rawset(state, -3);
  }
}

// Of the value on top of the stack.
std::string shown(lua_State* state) {
  if (lua_isnil(state, -1)) return "nil";
  if (lua_type(state, -1) == LUA_TNUMBER) return fmt::format("{}", lua_tonumber(state, -1));
  return fmt::format("a {}", luaL_typename(state, -1));
}

// 0, or ink * 0x1000000 + 0xRRGGBB.
std::optional<Pixel> pixel_of(double number) {
  static constexpr std::array inks{Ink::plain, Ink::head, Ink::body, Ink::legs, Ink::feet, Ink::shadow};
  constexpr std::uint32_t ink_unit = 0x1000000;
  if (number == 0) return Pixel{};
  if (!(number >= ink_unit && number < (inks.size() + 1) * ink_unit)) return std::nullopt;
  const auto bits = static_cast<std::uint32_t>(number);
  if (bits != number) return std::nullopt;
  const Ink ink = inks.at(bits / ink_unit - 1);
  return Pixel::of(ink == Ink::shadow ? 0 : bits % ink_unit, ink);
}

// The table on top of the stack. An error reads on from "returns".
Result<Sprite> read_picture(lua_State* state) {
  if (!lua_istable(state, -1)) return fail("{}, which is no picture. Return the canvas.", shown(state));
  std::vector<int> sides;
  for (const char* name : {"width", "height"}) {
    lua_getfield(state, -1, name);
    const double side = lua_type(state, -1) == LUA_TNUMBER ? lua_tonumber(state, -1) : 0;
    if (side != Sprite::side && side != 2 * Sprite::side)
      return fail("a picture whose {} is {}, and not 32 or 64.", name, shown(state));
    sides.push_back(static_cast<int>(side));
    lua_pop(state, 1);
  }
  Sprite sprite{sides[0], sides[1]};
  int index = 0;
  for (Pixel& pixel : sprite.pixels) {
    lua_rawgeti(state, -1, index + 1);
    const auto read = lua_type(state, -1) == LUA_TNUMBER ? pixel_of(lua_tonumber(state, -1)) : std::nullopt;
    if (!read) {
      return fail(
          "a picture whose pixel at {},{} is {}. A pixel is 0, or an ink from 1 to 6 times 0x1000000 "
          "plus 0xRRGGBB.",
          index % sprite.width, index / sprite.width, shown(state));
    }
    pixel = *read;
    lua_pop(state, 1);
    ++index;
  }
  return sprite;
}

// Gives an error the whole name of its file, and the lines of other files that led there.
int locate_error(lua_State* state) {
  constexpr int levels_max = 50;
  std::string message(lua::text_at(state, 1));
  if (message.empty()) message = "it raised an error that is no text.";
  std::vector<std::string> files;
  std::vector<std::string> callers;
  lua_Debug frame{};
  for (int level = 0; level < levels_max && lua_getstack(state, level, &frame) != 0; ++level) {
    if (lua_getinfo(state, "Sl", &frame) == 0 || frame.currentline <= 0) continue;
    const std::string file = std::string(frame.source).substr(1);
    if (std::ranges::count(files, file) > 0) continue;
    const std::string place = fmt::format("{}:{}", file, frame.currentline);
    const std::string start = fmt::format("{}:{}", std::data(frame.short_src), frame.currentline);
    if (files.empty() && message.starts_with(start + ":"))
      message.replace(0, start.size(), place);
    else
      callers.push_back(place);
    files.push_back(file);
  }
  if (!callers.empty()) message += fmt::format(" (from {})", join(callers, ", from "));
  lua_pushlstring(state, message.data(), message.size());
  return 1;
}

std::string near_function(lua_State* state, int table, const std::string& wanted) {
  std::vector<std::string> known;
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    if (lua_type(state, -2) == LUA_TSTRING && lua_isfunction(state, -1))
      known.emplace_back(lua::text_at(state, -2));
  }
  std::ranges::sort(known);
  return did_you_mean(wanted, known);
}

}  // namespace

struct Workshop::Call {
  const Generator& generator;
  const Value& cell;
  Result<Sprite> result = fail("");
};

Result<std::unique_ptr<Workshop>> Workshop::open(const Sources& sources) {
  return lua::Sandbox::open({}).map([&](std::unique_ptr<lua::Sandbox>&& sandbox) {
    return std::make_unique<Workshop>(sources, std::move(sandbox));
  });
}

Workshop::Workshop(const Sources& sources, std::unique_ptr<lua::Sandbox> sandbox)
    : sources_(sources), sandbox_(std::move(sandbox)) {
  sandbox_->owner = this;
  lua_pushnil(sandbox_->state());
  lua_setglobal(sandbox_->state(), "os");
}

Workshop::~Workshop() = default;

Workshop& Workshop::of(lua_State* state) { return *std::any_cast<Workshop*>(lua::Sandbox::of(state).owner); }

bool Workshop::is_cluttered() const { return sandbox_->bytes() > workshop_bytes_max / 2; }

// The upvalue is the caller's module. One that asks for its own name gets that of a base.
int Workshop::require(lua_State* state) {
  constexpr int lookup_instructions = 1000;
  lua::charge(state, lookup_instructions);
  Workshop& self = of(state);
  const auto* caller = static_cast<const Module*>(lua_touserdata(state, lua_upvalueindex(1)));
  const auto module = self.sources_.module(lua::text_argument(state, 1), caller->layer, caller);
  if (!module) lua::raise(state, module.error().message);
  self.push_module(state, **module);
  return 1;
}

void Workshop::push_module(lua_State* state, const Module& module) {
  if (const auto known = loaded_.find(&module); known != loaded_.end())
    return lua_rawgeti(state, LUA_REGISTRYINDEX, known->second);
  if (std::ranges::count(loading_, &module) > 0)
    lua::raise(state, fmt::format("modules require one another in a circle, back to {}.", module.name));
  if (loading_.size() >= requires_max)
    lua::raise(state, fmt::format("modules require one another over {} deep.", requires_max));
  if (const auto chunk = sandbox_->load(state, module.file.bytes, module.file.path); !chunk) {
    lua::push_text(state, chunk.error().message);
    lua_error(state);
  }

  // A copy of the globals, which is quicker to read than a table that falls back on them.
  lua_newtable(state);
  for (lua_pushnil(state); lua_next(state, LUA_GLOBALSINDEX) != 0;) {
    lua_pushvalue(state, -2);
    lua_insert(state, -2);
    lua_rawset(state, -4);
  }
  lua_pushlightuserdata(state, std::bit_cast<void*>(&module));
  lua_pushcclosure(state, require, 1);
  lua_setfield(state, -2, "require");
  lua_setfenv(state, -2);

  loading_.push_back(&module);
  const auto leave = [](std::vector<const Module*>* loading) { loading->pop_back(); };
  const std::unique_ptr<std::vector<const Module*>, decltype(leave)> even_if_raised(&loading_, leave);
  lua::call_back(state, 0, 1);
  lua_pushvalue(state, -1);
  loaded_[&module] = luaL_ref(state, LUA_REGISTRYINDEX);
}

int Workshop::run(lua_State* state) {
  Call& call = *static_cast<Call*>(lua_touserdata(state, 1));
  const auto& [module, function, with] = call.generator;
  of(state).push_module(state, *module);
  if (!lua_istable(state, 2)) {
    call.result = fail("{} returns {}, and not a table of functions.", module->file.path, shown(state));
    return 0;
  }
  lua_getfield(state, 2, function.c_str());
  if (!lua_isfunction(state, -1)) {
    call.result =
        fail("{} has no function \"{}\".{}", module->file.path, function, near_function(state, 2, function));
    return 0;
  }
  lua_Debug definition{};
  lua_pushvalue(state, -1);
  lua_getinfo(state, ">S", &definition);
  const std::string place =
      fmt::format("{}:{}", std::string_view(definition.source).substr(1), definition.linedefined);
  push_value(state, call.cell);
  push_value(state, with.is_null() ? Value::map() : with);
  lua_call(state, 2, 1);
  call.result = read_picture(state);
  if (!call.result) call.result = fail("{}: {} returns {}", place, function, call.result.error().message);
  return 0;
}

Result<Sprite> Workshop::draw(const Generator& generator, const Value& cell) {
  lua_State* state = sandbox_->state();
  if (sandbox_->bytes() > workshop_bytes_max) lua_gc(state, LUA_GCCOLLECT, 0);
  if (sandbox_->bytes() > workshop_bytes_max)
    return fail("its modules keep over the limit of {} MiB.", workshop_bytes_max >> 20);
  Call call{generator, cell};
  lua_pushcfunction(state, locate_error);
  lua_pushcfunction(state, run);
  lua_pushlightuserdata(state, &call);
  sandbox_->begin({.instructions = cell_instructions_max, .bytes = workshop_bytes_max / 2});
  const int status = lua_pcall(state, 1, 0, 1);
  spent_ += sandbox_->end();
  if (status != LUA_OK) call.result = fail("{}", printable(lua::text_at(state, -1)));
  lua_settop(state, 0);
  return std::move(call.result);
}

}  // namespace tessera::art
