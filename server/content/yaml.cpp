#include "server/content/yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <set>
#include <sstream>

#include <utility>
#include "server/base/text.hpp"

namespace tessera {
namespace {

using YAML::anchor_t;
using YAML::Mark;

// Builds a Value as the parser goes, so that a limit is met before the memory is spent.
// Faults are thrown as the library throws its own, and caught in the same place.
class Converter final : public YAML::EventHandler {
 public:
  Value document;

  void OnDocumentStart(const Mark& mark) override {
    // The parser leaves a comma outside brackets unread, and would find empty documents there for ever.
    if (std::exchange(document_start_, mark.pos) == mark.pos) throw YAML::Exception(mark, "a stray comma");
    anchors_.clear();
  }
  void OnDocumentEnd() override {}

  void OnNull(const Mark& mark, anchor_t anchor) override { add(start({}, mark, anchor)); }
  void OnScalar(const Mark& mark, const std::string&, anchor_t anchor, const std::string& text) override {
    add(start(Value::of_text(text), mark, anchor));
  }
  void OnAlias(const Mark& mark, anchor_t anchor) override {
    const auto named = anchors_.find(anchor);
    if (named == anchors_.end()) throw YAML::Exception(mark, "an alias cannot be inside what it names");
    count(named->second, open_.size(), mark);
    add({named->second, mark});
  }

  void OnSequenceStart(const Mark& mark, const std::string&, anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open_.push_back(start(Value::list(), mark, anchor));
  }
  void OnMapStart(const Mark& mark, const std::string&, anchor_t anchor, YAML::EmitterStyle::value) override {
    open_.push_back(start(Value::map(), mark, anchor));
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Node {
    Value value;
    Mark mark;
    anchor_t anchor = YAML::NullAnchor;
    std::set<std::string> keys;
    std::optional<Value> key;  // that waits for its value
  };

  Node start(Value value, const Mark& mark, anchor_t anchor) {
    value.line = mark.line + 1;
    count(value, open_.size(), mark);
    return {std::move(value), mark, anchor};
  }

  void count(const Value& value, std::size_t depth, const Mark& mark) {
    if (depth > yaml_depth_max) {
      throw YAML::Exception(mark, fmt::format("nested over the limit of {} levels", yaml_depth_max));
    }
    bytes_ += value.text.size() + value.key.size();
    if (++values_ > yaml_values_max || bytes_ > text_bytes_max) {
      throw YAML::Exception(mark, fmt::format("over the limit of {} values or {} MiB, aliases expanded",
                                              yaml_values_max, text_bytes_max >> 20));
    }
    for (const Value& item : value.items) count(item, depth + 1, mark);
  }

  void close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    add(std::move(node));
  }

  void add(Node node) {
    if (node.anchor != YAML::NullAnchor) {
      count(node.value, 0, node.mark);
      anchors_[node.anchor] = node.value;
    }
    if (!open_.empty()) return add_to(open_.back(), node);
    if (node.value.is_null()) return;
    if (!document.is_null()) throw YAML::Exception(node.mark, "a second document; a file holds one");
    document = std::move(node.value);
  }

  static void add_to(Node& parent, Node& node) {
    Value& value = node.value;
    if (parent.value.is_map() && !parent.key) {
      if (value.kind != Value::Kind::text) {
        throw YAML::Exception(node.mark, "a key must be plain text; put it in quotes");
      }
      if (!parent.keys.insert(value.text).second) {
        throw YAML::Exception(node.mark, fmt::format("\"{}\" is given twice", value.text));
      }
      parent.key = std::move(value);
      return;
    }
    if (auto key = std::exchange(parent.key, std::nullopt)) {
      value.key = std::move(key->text);
      value.line = key->line;
    }
    parent.value.push(std::move(value));
  }

  std::vector<Node> open_;
  std::map<anchor_t, Value> anchors_;
  int document_start_ = -1;
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

// What an editor shows as a space, on that line or the one before. Lines count from 0.
std::string likely_cause(std::string_view text, int line) {
  const std::vector<std::string_view> lines = split(text, '\n');
  for (const int near : {line, line - 1}) {
    if (near < 0 || near >= std::ssize(lines)) continue;
    const std::string_view row = lines[near];
    if (row.substr(0, row.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
      return fmt::format(". Line {} is indented with a tab; YAML takes only spaces.", near + 1);
    }
    if (row.find("\u00A0") != std::string_view::npos)
      return fmt::format(". Line {} has a no-break space; type a plain one.", near + 1);
  }
  return {};
}

}  // namespace

std::optional<Value> parse_yaml(std::string_view text, const std::string& file, Faults& faults) {
  try {
    std::istringstream stream{std::string(text)};
    YAML::Parser parser(stream);
    Converter converter;
    while (parser.HandleNextDocument(converter)) {
    }
    return std::move(converter.document);
  } catch (const YAML::Exception& error) {
    faults.error(file, error.mark.line + 1, error.msg + likely_cause(text, error.mark.line));
    return std::nullopt;
  }
}

std::optional<Value> read_yaml(const Path& path, Faults& faults) {
  const auto text = read_text(path);
  if (text) return parse_yaml(*text, path.string(), faults);
  faults.error(path.string(), 0, text.error().message);
  return std::nullopt;
}

}  // namespace tessera
