// Reads the command line, and refuses any host but loopback.
#include "tools/loadgen/options.hpp"

#include <arpa/inet.h>

namespace loadgen {

namespace {

const char* const usage = R"(usage: loadgen --port N --roster FILE.csv --items items.otb [options]
  --host ADDRESS     a loopback IPv4 address (default 127.0.0.1)
  --workload NAME    spread, crowd or hunt (default spread); hunt also attacks
  --bots N           use the first N rows of the roster (default: all)
  --warmup S         seconds of play before measuring (default 5)
  --seconds S        seconds measured (default 30)
  --server-pid PID   also report this process's CPU time and memory
  --login-pause MS   pause this long after every 6 connections (520 suits stock TFS; default 0)
  --logins-at-once N (default 16)
  --seed N           (default 1)
)";

}  // namespace

Options::Options(const std::vector<std::string>& args) {
  for (size_t i = 0; i < args.size(); i += 2) {
    if (i + 1 == args.size()) throw std::runtime_error(usage);
    const std::string &name = args[i], &value = args[i + 1];
    if (name == "--host")
      host = value;
    else if (name == "--workload")
      workload = value;
    else if (name == "--roster")
      roster = value;
    else if (name == "--items")
      items = value;
    else if (name == "--port")
      port = parse_number<u16>(value, 1, 65535);
    else if (name == "--bots")
      bots = parse_number<size_t>(value, 1, 20000);
    else if (name == "--warmup")
      warmup = parse_number(value, 0, 3600);
    else if (name == "--seconds")
      seconds = parse_number(value, 1, 86400);
    else if (name == "--server-pid")
      server_pid = parse_number(value, 1, INT32_MAX);
    else if (name == "--login-pause")
      login_pause = parse_number(value, 0, 10000);
    else if (name == "--logins-at-once")
      logins_at_once = parse_number<size_t>(value, 1, 20000);
    else if (name == "--seed")
      seed = parse_number<u32>(value, 0, INT32_MAX);
    else
      throw std::runtime_error(usage);
  }
  if (inet_pton(AF_INET, host.c_str(), &address.sin_addr) != 1 || ntohl(address.sin_addr.s_addr) >> 24 != 127)
    throw std::runtime_error("--host must be a loopback IPv4 address");
  const bool known = workload == "spread" || workload == "crowd" || workload == "hunt";
  if (!known || port == 0 || roster.empty() || items.empty()) throw std::runtime_error(usage);
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
}

}  // namespace loadgen
