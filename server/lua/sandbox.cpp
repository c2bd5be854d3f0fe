// The Lua state and its budgets: instructions, memory, the length of a string, and depth.
#include "server/lua/sandbox.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <ctime>

#include "server/lua/library.hpp"

namespace tessera::lua {
namespace {

constexpr int instructions_per_hook = 100;
constexpr int nesting_max = 200;
constexpr std::intptr_t c_stack_bytes_max = 3 << 20;
// A smaller block takes no longer than the instruction that asks for it.
constexpr std::size_t charged_block_bytes_min = 1024;
constexpr std::size_t allocated_bytes_per_instruction = 128;
constexpr std::size_t collected_bytes_per_instruction = 256;

using Seconds = std::chrono::duration<double>;

// Some instructions take as long as their operands are large, and no hook is told: comparing long strings,
// passing on thousands of arguments, looking up colliding keys. Only a clock can stop a loop of those. It
// allows many times what a whole budget of ordinary instructions takes, so that it decides nothing else.
class Watchdog {
 public:
  explicit Watchdog(std::int64_t instructions = 0)
      : allowed_(std::max<Seconds>(500ms, Seconds{250ns} * static_cast<double>(instructions))) {}

  // Processor time leaves out a busy machine's pauses, but takes a system call, so it is seldom read.
  bool overdue() {
    const auto now = read(CLOCK_MONOTONIC_COARSE);
    if (now - looked_ < 10ms) return false;
    looked_ = now;
    const auto used = read(CLOCK_THREAD_CPUTIME_ID);
    if (!used_at_first_) used_at_first_ = used;
    return used - *used_at_first_ > allowed_;
  }

 private:
  static std::chrono::nanoseconds read(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
  }

  Seconds allowed_;
  std::chrono::nanoseconds looked_ = read(CLOCK_MONOTONIC_COARSE);
  std::optional<std::chrono::nanoseconds> used_at_first_;
};

std::intptr_t c_stack_position() { return std::bit_cast<std::intptr_t>(__builtin_frame_address(0)); }

// `..` has no limit of its own, but its result is still in the running function's slots at the next
// instruction. It is wiped there, since a closure may share the slot.
bool wipe_long_strings(lua_State* state, lua_Debug* frame) {
  bool found = false;
  for (int slot = 1; slot <= UINT8_MAX && lua_getlocal(state, frame, slot) != nullptr; ++slot) {
    const bool too_long =
        lua_type(state, -1) == LUA_TSTRING && lua_objlen(state, -1) > Sandbox::string_bytes_max;
    lua_pop(state, 1);
    if (!too_long) continue;
    lua_pushliteral(state, "");
    lua_setlocal(state, frame, slot);
    found = true;
  }
  return found;
}

}  // namespace

struct Sandbox::State {
  Host host;
  std::unique_ptr<lua_State, decltype(&lua_close)> lua{nullptr, &lua_close};
  std::size_t bytes = 0;
  int nesting = 0;

  bool running = false;
  Budget budget;
  std::int64_t spent = 0;
  std::size_t bytes_at_begin = 0;
  std::intptr_t c_stack_at_begin = 0;
  Watchdog watchdog;
  bool made_long_block = false;
  bool left_garbage = false;
  std::string exhaustion;

  // It never refuses: LuaJIT before 2023 may overwrite a live frame as it raises its own memory error.
  static void* allocate(void* owner, void* block, std::size_t old_size, std::size_t size) {
    auto& self = *static_cast<Sandbox*>(owner)->state_;
    if (size == 0) {
      std::free(block);  // NOLINT(cppcoreguidelines-no-malloc)
      self.bytes -= old_size;
      return nullptr;
    }
    void* moved = std::realloc(block, size);  // NOLINT(cppcoreguidelines-no-malloc)
    if (moved == nullptr) return nullptr;
    self.bytes = self.bytes - old_size + size;
    if (self.running && size > old_size) self.count_block(size);
    return moved;
  }

  void count_block(std::size_t size) {
    if (size >= charged_block_bytes_min)
      spend(static_cast<std::int64_t>(size / allocated_bytes_per_instruction));
    if (size > string_bytes_max) made_long_block = true;
    if (made_long_block || overdrawn()) hook_every(1);
  }

  static void hook(lua_State* state, lua_Debug* frame) {
    auto& self = *of(state).state_;
    if (!self.running) return;
    const int interval = lua_gethookcount(state);
    self.spend(interval);
    if (std::exchange(self.made_long_block, false) && wipe_long_strings(state, frame)) {
      self.left_garbage = true;
      self.exhaust(fmt::format("The script made a string of more than {} bytes.", string_bytes_max));
    }
    if (self.watchdog.overdue())
      self.exhaust("The script ran too long: its instructions work on very large values.");
    self.enforce(state, 0);
    if (interval != instructions_per_hook) self.hook_every(instructions_per_hook);
    // For recursion through those of the host's functions that hold no `Nested`.
    if (std::abs(self.c_stack_at_begin - c_stack_position()) > c_stack_bytes_max)
      raise(state, "stack overflow", 0);
  }

  // One hook serves all of a state's threads. Setting it restarts its count.
  void hook_every(int instructions) const { lua_sethook(lua.get(), hook, LUA_MASKCOUNT, instructions); }

  void spend(std::int64_t instructions) {
    spent += std::clamp<std::int64_t>(instructions, 0, INT64_MAX - spent);
  }
  std::size_t growth() const { return bytes - std::min(bytes, bytes_at_begin); }
  bool overgrown() const { return growth() > budget.bytes; }
  bool overdrawn() const { return spent > budget.instructions || overgrown(); }

  void exhaust(std::string reason) {
    if (exhaustion.empty()) exhaustion = std::move(reason);
    hook_every(1);
  }

  // The error names the line of the function that is `level` calls up.
  void enforce(lua_State* state, int level) {
    if (exhaustion.empty() && overgrown()) {
      lua_gc(state, LUA_GCCOLLECT, 0);
      spend(static_cast<std::int64_t>(budget.bytes / collected_bytes_per_instruction));
      if (overgrown()) {
        exhaust(fmt::format("The script took more than its budget of {} bytes of memory.", budget.bytes));
      }
    }
    if (exhaustion.empty() && spent > budget.instructions) {
      exhaust(fmt::format("The script ran past its budget of {} instructions.", budget.instructions));
    }
    if (!exhaustion.empty()) raise(state, exhaustion, level);
  }
};

Sandbox::Nested::Nested(lua_State* state) : depth_(of(state).state_->nesting) {
  if (depth_ >= nesting_max)
    raise(state, fmt::format("stack overflow (more than {} nested callbacks)", nesting_max));
  ++depth_;
}

Sandbox::Sandbox() : state_(std::make_unique<State>()) {}

// Closing runs the allocator and the host's finalizers, which need the rest.
Sandbox::~Sandbox() {
  state_->running = false;
  state_->lua.reset();
}

Result<std::unique_ptr<Sandbox>> Sandbox::open(Host host) {
  std::unique_ptr<Sandbox> sandbox{new Sandbox};
  auto& self = *sandbox->state_;
  self.host = std::move(host);
  self.lua.reset(lua_newstate(State::allocate, sandbox.get()));
  if (!self.lua) return fail("Lua cannot start: memory is short, or this LuaJIT was built without GC64.");
  luaJIT_setmode(self.lua.get(), 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_OFF);
  if (lua_cpcall(self.lua.get(), open_libraries, nullptr) != LUA_OK) {
    return fail("Lua cannot start: {}", text_at(self.lua.get(), -1));
  }
  return sandbox;
}

Sandbox& Sandbox::of(lua_State* state) {
  void* owner = nullptr;
  lua_getallocf(state, &owner);
  return *static_cast<Sandbox*>(owner);
}

lua_State* Sandbox::state() const { return state_->lua.get(); }
const Sandbox::Host& Sandbox::host() const { return state_->host; }
std::size_t Sandbox::bytes() const { return state_->bytes; }
const std::string& Sandbox::exhaustion() const { return state_->exhaustion; }

void Sandbox::begin(Budget budget) {
  auto& self = *state_;
  // Or this script could grow by as much again, as a stopped one's garbage is freed. At `end`, the host
  // may still have held the thread.
  if (std::exchange(self.left_garbage, false)) lua_gc(state(), LUA_GCCOLLECT, 0);
  self.running = true;
  self.budget = budget;
  self.spent = 0;
  self.bytes_at_begin = self.bytes;
  self.c_stack_at_begin = c_stack_position();
  self.watchdog = Watchdog{budget.instructions};
  self.made_long_block = false;
  self.exhaustion.clear();
  self.hook_every(instructions_per_hook);
}

std::int64_t Sandbox::end() {
  auto& self = *state_;
  self.running = false;
  if (!self.exhaustion.empty() && self.growth() > self.budget.bytes / 4) self.left_garbage = true;
  return self.spent;
}

void Sandbox::charge(lua_State* state, std::int64_t instructions) {
  auto& self = *state_;
  if (!self.running) return;
  self.spend(instructions);
  if (self.overdrawn() || !self.exhaustion.empty()) self.enforce(state, 1);
}

}  // namespace tessera::lua
