// The call that reloads the pack, and answers with what came of it.
#include "server/prelude.hpp"
#include "systems/admin/calls.hpp"

namespace {

// Each waits for the first reload that begins after its call, which is the first to name its actor unless
// that actor had one under way. So one caller's reloads take turns.
struct AwaitedReloads {
  std::map<Entity, std::shared_ptr<admin::Reply>> replies;  // by the actor

  void answer(std::span<const Entity> askers, const Result<Value>& result) {
    for (const Entity asker : askers) {
      if (const auto awaited = replies.extract(asker)) awaited.mapped()->give(result);
    }
  }
};

}  // namespace

TESSERA_SYSTEM(admin_reload) {
  auto& awaited = system.service<AwaitedReloads>();

  system.service<admin::Calls>().add(
      "reload", [&](admin::Call& call, Transaction& transaction) -> Result<Value> {
        const Entity actor = call.asked().actor;
        if (awaited.replies.contains(actor)) return call.again_soon(transaction);
        if (transaction.context().is_heard(Reload{actor}))
          return fail("A script of the pack answers Reload, so its end cannot be awaited. Send SIGHUP.");
        return admin::act(transaction, Request{Reload{actor}}, "Asked for a reload.").map([&](const Value&) {
          awaited.replies[actor] = call.answer_later();
          return Value();
        });
      });

  system.observe<Reloaded>([&](const Reloaded& done, const Sight&) {
    awaited.answer(done.askers, admin::done(fmt::format("Reloaded. Scripts: {}. Changed prefabs: {}.",
                                                        done.scripts, done.changed_prefabs)));
  });
  system.observe<ReloadFailed>([&](const ReloadFailed& failed, const Sight&) {
    constexpr std::size_t errors_max = 10;
    const auto errors = std::span(failed.errors).first(std::min(failed.errors.size(), errors_max));
    awaited.answer(failed.askers, fail("Nothing was reloaded.\n{}", join(errors, "\n")));
  });
}
