#include "tests/support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace tessera::test {

Process::Process(std::vector<std::string> command, std::string_view input) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  const std::string in = files_.write("in", input), out = files_.write("out", ""),
                    err = files_.write("err", "");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY, 0);
  const int error = posix_spawnp(&pid_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
}

Process::~Process() {
  signal(SIGKILL);
  reap(0);
}

void Process::reap(int options) {
  int status = 0;
  if (status_ || waitpid(pid_, &status, options) != pid_) return;
  status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool Process::is_running() {
  reap(WNOHANG);
  return !status_;
}

void Process::signal(int number) {
  if (is_running()) kill(pid_, number);
}

Finished Process::wait() {
  reap(0);
  return {status_.value_or(-1), contents(files_ / "out"), err()};
}

std::string harbour_extended() { return "extends: '" + std::filesystem::absolute(harbour).string() + "'\n"; }

std::string tessera_binary() {
  if (const char* named = std::getenv("TESSERA_BINARY")) return named;
  return (std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "tessera").string();
}

Finished run_tessera(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), tessera_binary());
  return Process(std::move(arguments), input).wait();
}

std::optional<std::filesystem::path> corpus_folder() {
  const char* named = std::getenv("TESSERA_CORPUS");
  if (named == nullptr || !std::filesystem::is_directory(named)) return std::nullopt;
  return named;
}

}  // namespace tessera::test
