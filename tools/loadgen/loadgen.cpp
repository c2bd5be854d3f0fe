// The load generator for any 10.98 server. It shares no code with Tessera. See docs/tools.md.
#include <sys/resource.h>

#include <iostream>

#include "tools/loadgen/run.hpp"

int main(int argc, char** argv) try {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  return loadgen::Run(loadgen::Options({argv + 1, argv + argc})).play() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
