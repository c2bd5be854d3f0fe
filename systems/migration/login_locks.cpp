// A character that came with a namelock, or was about to be deleted, stays out until the operator lets it in.
#include "server/prelude.hpp"
#include "systems/migration/login_lock.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"

namespace {

struct LoginLocksSettings {
  std::vector<std::string> lifted;  // names of characters, which lose their lock at their next login
};
TESSERA_SETTINGS(LoginLocksSettings, lifted)

}  // namespace

TESSERA_SYSTEM(login_locks) {
  const auto& settings = system.settings<LoginLocksSettings>();

  system.before<LogIn, LoginLock>(
      [&settings](const LogIn& login, const LoginLock& lock, const Context& ctx) -> Verdict {
        const std::string name = lower_case(ctx.world[login.actor].get_or<Name>().text);
        const auto is_its_name = [&](const std::string& lifted) { return lower_case(lifted) == name; };
        return std::ranges::any_of(settings.lifted, is_its_name) ? allow : refuse(lock.notice);
      });
  system.after<LogIn, LoginLock>([](const LogIn& login, const Outcome& outcome, const Context&) {
    return outcome ? Commands{Unset<LoginLock>{login.actor}} : Commands();
  });
}
