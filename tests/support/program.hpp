// Runs a program as a user would.
#pragma once

#include <sys/types.h>

#include <optional>
#include <vector>

#include "tests/support/temp_folder.hpp"

namespace tessera::test {

struct Finished {
  int status = 0;  // 128 and the signal's number, if one ended it
  std::string out;
  std::string err;
};

class Process {
 public:
  explicit Process(std::vector<std::string> command, std::string_view input = {});
  // Kills it, if it still runs.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t pid() const { return pid_; }
  bool is_running();
  void signal(int number);
  Finished wait();
  // Its standard error so far.
  std::string err() const { return contents(files_ / "err"); }

 private:
  void reap(int options);

  TempFolder files_;
  pid_t pid_ = 0;
  std::optional<int> status_;
};

// The pack with the tests' own world, from the project's root; and a pack.yaml that extends it.
inline constexpr const char* harbour = "tests/packs/harbour";
std::string harbour_extended();

// The built server: TESSERA_BINARY, or else the one in the folder above the test's own program.
std::string tessera_binary();

// `tessera` with these arguments, to its end.
Finished run_tessera(std::vector<std::string> arguments, std::string_view input = {});

// The folder of real data packs that TESSERA_CORPUS names. A test that finds none must GTEST_SKIP.
std::optional<std::filesystem::path> corpus_folder();

}  // namespace tessera::test
