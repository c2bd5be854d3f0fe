// What is wrong with users' files. Loading goes on after a fault, so that one pass reports them all.
#pragma once

#include <string>
#include <vector>

namespace tessera {

struct Fault {
  bool is_error = true;  // a warning otherwise
  std::string file;
  int line = 0;  // from 1; 0 where the message names the place itself
  std::string message;

  // "file:line: message"
  std::string text() const;
};

class Faults {
 public:
  void error(std::string file, int line, std::string message);
  void warning(std::string file, int line, std::string message);

  const std::vector<Fault>& all() const { return faults_; }
  std::size_t error_count() const { return error_count_; }

  // Logs them, but no more than `per_file_max` warnings for one file.
  void log(std::size_t per_file_max) const;

 private:
  std::vector<Fault> faults_;
  std::size_t error_count_ = 0;
};

}  // namespace tessera
