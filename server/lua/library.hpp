// What the files of the scripts' standard library share. LuaJIT unwinds as C++ does, so a raised error runs
// destructors.
#pragma once

#include <initializer_list>
#include <string_view>
#include <utility>

#include "server/lua/sandbox.hpp"

namespace tessera::lua {

inline constexpr std::string_view no_weak_tables =
    "a script may have no __mode or __gc, since the collector's timing would change what it does";

// Replaces the state's globals.
int open_libraries(lua_State* state);

// Each adds its functions to the table on top of the stack.
void add_base(lua_State* state);
void add_pairs(lua_State* state);
void add_string(lua_State* state);
void add_matching(lua_State* state);
void add_table(lua_State* state);
void add_math(lua_State* state);
void add_bit(lua_State* state);
void add_os(lua_State* state);

void add_functions(lua_State* state, std::initializer_list<luaL_Reg> functions);
// Replaces a function of that table with one that has it as its upvalue.
void wrap_function(lua_State* state, const char* name, lua_CFunction wrapper);

// With the file and line of the nearest Lua function that is at least `level` calls up.
[[noreturn]] void raise(lua_State* state, std::string_view message, int level = 1);

inline void charge(lua_State* state, std::int64_t instructions) {
  Sandbox::of(state).charge(state, instructions);
}
// For copying, comparing or scanning that many bytes.
inline void charge_bytes(lua_State* state, std::size_t bytes) {
  constexpr std::size_t bytes_per_instruction = 16;
  if (bytes >= bytes_per_instruction) charge(state, static_cast<std::int64_t>(bytes / bytes_per_instruction));
}

// Of a string or a number, else empty. A number becomes a string where it lies.
std::string_view text_at(lua_State* state, int index);
std::string_view text_argument(lua_State* state, int index);
// A string that stands for a number is charged by its length.
double number_argument(lua_State* state, int index);
// Without its fraction, and held to 2^53 either way, so that sums of a few cannot overflow.
std::int64_t integer_argument(lua_State* state, int index);
std::int64_t integer_argument(lua_State* state, int index, std::int64_t if_absent);

// A place in a string, counted from 1. A negative one counts from the end.
inline std::int64_t place_in(std::string_view text, std::int64_t place) {
  return place < 0 ? std::ssize(text) + place + 1 : place;
}

// Raises an error if no string may be so long.
void check_length(lua_State* state, std::size_t bytes);
void push_text(lua_State* state, std::string_view text);
// What `tostring` gives for the value at a positive index.
void push_as_text(lua_State* state, int index);
// Pushes what a generic `for` needs to walk the table at index 1, whatever its metatable says.
int raw_pairs(lua_State* state);
// lua_call, of a function that the script chose.
void call_back(lua_State* state, int arguments, int results);

}  // namespace tessera::lua
