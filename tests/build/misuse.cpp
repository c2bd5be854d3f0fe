// What a rule must not be able to write. As it stands this file compiles: that is the control.
// Each MISUSE_ macro swaps one sound line for a wrong one, and the compiler must refuse that line
// in words that match the pattern after the macro.
#include "server/prelude.hpp"
#include "server/tasks/completion.hpp"
#include "server/world/builder.hpp"
#include "server/world/storage.hpp"

namespace {

struct Latch {
  int turns = 0;
};
TESSERA_ATTRIBUTE(Latch, turns)

struct Rattle {
  Entity target;
  std::string sound;
};
TESSERA_REQUEST(Rattle, target, sound)

Commands rattle(const Rattle& event, const Context& ctx) {
  Commands commands;
#ifdef MISUSE_write_through_a_view  // read-only|const
  ctx.world[event.target].get<Latch>()->turns = 1;
#else
  commands.append(Set{event.target, Latch{ctx.world[event.target].get<Latch>()->turns + 1}});
#endif

#ifdef MISUSE_write_through_a_tile  // read-only|const
  ctx.world.at({}).get<Latch>()->turns = 1;
#else
  std::ignore = ctx.world.at({}).get<Latch>()->turns;
#endif

#ifdef MISUSE_write_to_children  // const
  ctx.world[event.target].children()[0] = Entity();
#else
  std::ignore = ctx.world[event.target].children()[0];
#endif

#ifdef MISUSE_build_on_the_world  // discards qualifiers|lose const
  WorldBuilder builder(ctx.world);
#else
  World own;
  const WorldBuilder builder(own);
#endif

#ifdef MISUSE_change_the_storage  // discards qualifiers|not marked const
  Storage::of(ctx.world).release(event.target);
#else
  std::ignore = Storage::of(ctx.world).view(event.target);
#endif

#ifdef MISUSE_run_the_transaction  // private
  std::ignore = ctx.transaction_.run(Destroy{event.target});
#else
  commands.append(Destroy{event.target});
#endif
  return commands;
}

Task speak(std::string text) {
#ifdef MISUSE_yield_a_braced_temporary  // NamedOrTrivial
  co_yield Rattle{.sound = text};
#else
  Rattle event{.sound = text};
  co_yield event;
#endif

#ifdef MISUSE_offload_a_temporary_lambda  // NamedOrTrivial
  co_await offload([text] { return text.size(); });
#else
  const auto measure = [text] { return text.size(); };
  co_await offload(measure);
#endif

#ifdef MISUSE_complete_a_temporary_lambda  // NamedOrTrivial
  co_await completion<int>([text](auto done) { done(text.empty()); });
#else
  co_await completion<int>([&text](auto done) { done(text.empty()); });
#endif
}

}  // namespace

TESSERA_SYSTEM(misuse) {
  system.on<Rattle>(rattle);
  system.task(speak("clink"));

#ifdef MISUSE_take_the_attribute_to_write  // discards qualifiers|lose const
  system.on<Rattle, Latch>([](const Rattle&, Latch&, const Context&) { return Commands(); });
#else
  system.on<Rattle, Latch>([](const Rattle&, const Latch&, const Context&) { return Commands(); });
#endif

#ifdef MISUSE_command_from_an_observer  // an observer returns nothing
  system.observe<Moved>([](const Moved& moved, const Sight&) { return Commands(Destroy{moved.target}); });
#else
  system.observe<Moved>([](const Moved&, const Sight&) {});
#endif
}
