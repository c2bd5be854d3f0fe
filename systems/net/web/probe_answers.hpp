// /healthz and /readyz, which the HTTP port and the admin port both have.
#pragma once

#include "systems/admin/probes.hpp"
#include "systems/net/web/routes.hpp"

namespace tessera::net {

// Nothing, for any other path.
inline std::optional<WebAnswer> probe_answer(const admin::Probes& probes, std::string_view path) {
  if (path != "/healthz" && path != "/readyz") return std::nullopt;
  const Result<> verdict = path == "/healthz" ? probes.health() : probes.readiness();
  return verdict ? text_answer(200, "ok\n") : text_answer(503, verdict.error().message + "\n");
}

}  // namespace tessera::net
