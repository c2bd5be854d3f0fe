// `profile: bench` is a bundle of ordinary settings for load tests. It switches off no system.
#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "systems/net/addresses.hpp"

TESSERA_PROFILE(bench,
                // All the bots come from one address, at once.
                "net.connections_per_address=0", "net.connects_per_minute=0", "accounts.failures_max=0",
                "accounts.hash_memory_kib=8", "accounts.hash_passes=1",
                // The same work as TFS does.
                "speech.range_x=8", "speech.range_y=6", "yell.range_x=18", "yell.range_y=14",
                "tfs.test_character=true");

TESSERA_SYSTEM(bench_profile) {
  const std::string& bind = system.settings<ServerSettings>().bind;
  if (system.all_settings().profile() == "bench" && !is_loopback(bind)) {
    system.reject(fmt::format(
        "profile bench drops the limits that guard a server, so it serves loopback only, not {}", bind));
  }
}
