#include "server/content/yaml.hpp"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <set>

namespace tessera {
namespace {

// Faults are thrown as the library throws its own, and caught in the same place.
class Converter {
 public:
  Value convert(const YAML::Node& node, std::size_t depth) {
    if (depth > yaml_depth_max) throw too_deep(node.Mark());
    bytes_ += node.IsScalar() ? node.Scalar().size() : 0;
    if (++values_ > yaml_values_max || bytes_ > text_bytes_max) {
      throw YAML::Exception(
          node.Mark(), fmt::format("over the limit of {} values or {} MiB, aliases expanded", yaml_values_max,
                                   text_bytes_max >> 20));
    }
    Value value;
    if (node.IsScalar()) value = Value::of_text(node.Scalar());
    if (node.IsMap()) value = convert_map(node, depth);
    if (node.IsSequence()) {
      value = Value::list();
      for (const YAML::Node& item : node) value.push(convert(item, depth + 1));
    }
    value.line = node.Mark().line + 1;
    return value;
  }

  static YAML::Exception too_deep(const YAML::Mark& mark) {
    return {mark, fmt::format("nested over the limit of {} levels", yaml_depth_max)};
  }

 private:
  Value convert_map(const YAML::Node& node, std::size_t depth) {
    Value map = Value::map();
    std::set<std::string> keys;
    for (const auto& pair : node) {
      const YAML::Mark mark = pair.first.Mark();
      if (!pair.first.IsScalar()) throw YAML::Exception(mark, "a key must be plain text; put it in quotes");
      const std::string& key = pair.first.Scalar();
      if (!keys.insert(key).second) throw YAML::Exception(mark, fmt::format("\"{}\" is given twice", key));
      bytes_ += key.size();
      Value item = convert(pair.second, depth + 1);
      item.key = key;
      item.line = mark.line + 1;
      map.push(std::move(item));
    }
    return map;
  }

  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::optional<Value> parse_yaml(std::string_view text, const std::string& file, Faults& faults) {
  const auto report = [&](const YAML::Exception& error) {
    faults.error(file, error.mark.line + 1, error.msg);
  };
  try {
    std::vector<YAML::Node> documents = YAML::LoadAll(std::string(text));
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.size() > 1)
      throw YAML::Exception(documents[1].Mark(), "a second document; a file holds one");
    return documents.empty() ? Value() : Converter().convert(documents.front(), 0);
  } catch (const YAML::DeepRecursion& error) {
    report(Converter::too_deep(error.mark));
  } catch (const YAML::Exception& error) {
    report(error);
  }
  return std::nullopt;
}

std::optional<Value> read_yaml(const Path& path, Faults& faults) {
  const auto text = read_text(path);
  if (text) return parse_yaml(*text, path.string(), faults);
  faults.error(path.string(), 0, text.error().message);
  return std::nullopt;
}

}  // namespace tessera
