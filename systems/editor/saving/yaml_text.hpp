// Writes YAML as people do, and changes a file's text as little as will give it another value.
#pragma once

#include "server/base/result.hpp"
#include "server/reflect/value.hpp"

namespace tessera::editor {

// As it would be read back, with each scalar as text.
Value as_read(Value value);
// On one line.
std::string flow_yaml(const Value& value);

// `text` is a map, or empty. Entries that are to stay keep their lines, and so their comments.
Result<std::string> amend_yaml(const std::string& text, const Value& wanted);

}  // namespace tessera::editor
