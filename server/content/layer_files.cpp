#include "server/content/layer_files.hpp"

#include "server/base/text.hpp"

namespace tessera {

std::vector<Path> files_of(const PackLayer& layer, std::string_view subfolder,
                           std::initializer_list<std::string_view> extensions) {
  const auto folder = layer.subfolder(subfolder);
  if (!folder) return {};
  std::vector<Path> files = find_files(*folder, extensions);
  std::erase_if(files, [&](const Path& file) {
    const std::string path =
        fmt::format("{}/{}/", subfolder, lower_case(file.lexically_relative(*folder).generic_string()));
    return std::ranges::any_of(layer.without,
                               [&](const std::string& part) { return path.starts_with(part + '/'); });
  });
  return files;
}

}  // namespace tessera
