// Each connection is a descriptor, so a limit on those must leave room for net.connections_max.
#include <sys/resource.h>

#include "server/prelude.hpp"
#include "systems/net/settings.hpp"

TESSERA_SYSTEM(descriptors) {
  system.on_serve([&settings = system.all_settings()](TaskPool&) -> Result<> {
    constexpr rlim_t own = 64, usual = 1024;
    const rlim_t needed = own + static_cast<rlim_t>(settings.get<NetSettings>().connections_max);
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed) return {};
    const std::string advice = fmt::format(
        "the limit on open files is {}, and net.connections_max needs {}. Raise the one (ulimit -n, or "
        "LimitNOFILE), or "
        "lower the other",
        limit.rlim_cur, needed);
    // A first try on a desktop is not refused for players that it will never have.
    if (limit.rlim_cur < usual || settings.origin("net.connections_max") != "default")
      return fail("{}", advice);
    log::warning("{}", advice);
    return {};
  });
}
