// Reading files that people made, on any system.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/base/result.hpp"

namespace tessera {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t file_bytes_max = std::uintmax_t{2} << 30;
inline constexpr std::uintmax_t text_bytes_max = std::uintmax_t{64} << 20;

// An error gives the cause alone, such as "No such file or directory"; the caller names the file.
Result<std::string> read_file(const Path& path, std::uintmax_t bytes_max = file_bytes_max);

// As UTF-8 with \n line ends: see decode_text.
Result<std::string> read_text(const Path& path);

Result<> write_file(const Path& path, std::string_view bytes);

// Finds `relative` under `folder` as Windows would: in any letter case, with either kind of slash.
// An exact match wins.
std::optional<Path> find_path(const Path& folder, std::string_view relative);

// The files at any depth under `folder` with one of these extensions, in any letter case, sorted.
// Hidden files, which editors and archivers leave about, are passed over.
std::vector<Path> find_files(const Path& folder, std::initializer_list<std::string_view> extensions);

}  // namespace tessera
