// Reads a password from standard input, and leaves a terminal as it was even after Ctrl-C.
#include "systems/accounts/password_prompt.hpp"

#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "server/base/text.hpp"
#include "systems/accounts/names.hpp"

namespace tessera {
namespace {

termios usual_terminal;  // global, for the signal handler

void restore_and_end(int signal) {
  tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

class NoEcho {
 public:
  NoEcho() {
    for (auto& [signal, usual] : handlers_) usual = std::signal(signal, restore_and_end);
    termios quiet = usual_terminal;
    quiet.c_lflag = (quiet.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
  }
  ~NoEcho() {
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
    for (const auto& [signal, usual] : handlers_) std::signal(signal, usual);
  }
  NoEcho(const NoEcho&) = delete;
  NoEcho& operator=(const NoEcho&) = delete;

 private:
  std::array<std::pair<int, void (*)(int)>, 3> handlers_{{{SIGINT, {}}, {SIGQUIT, {}}, {SIGTERM, {}}}};
};

Result<std::string> read_password() {
  constexpr std::size_t line_bytes_max = 4096;
  std::string bytes;
  for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
    bytes += static_cast<char>(byte);  // with the line end, which in UTF-16 is half of a character
    if (byte == '\n') break;
    if (bytes.size() > line_bytes_max) {
      return fail("the password is longer than the limit of {} characters", password_length_max);
    }
  }
  if (bytes.empty()) return fail("no password was given. Type it, pipe it in, or use --password.");
  return parse_password(split(decode_text(bytes), '\n').front());
}

}  // namespace

Result<std::string> ask_for_password(std::string_view account) {
  if (tcgetattr(STDIN_FILENO, &usual_terminal) != 0) return read_password();
  const NoEcho no_echo;
  fmt::print(stderr, "New password for {}: ", account);
  auto password = read_password();
  if (!password) return password;
  fmt::print(stderr, "Once more: ");
  if (read_password().value_or("") != *password) return fail("the two passwords differ");
  return password;
}

}  // namespace tessera
