// A folder for one test's files, removed with it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tessera::test {

class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(std::string_view relative) const { return (path_ / relative).string(); }

  // Makes the folders on the way, and returns the file's full name.
  std::string write(std::string_view relative, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

// A whole file; empty if there is none.
std::string contents(const std::filesystem::path& file);

}  // namespace tessera::test
