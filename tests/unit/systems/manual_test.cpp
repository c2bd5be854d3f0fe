// The manual keeps up with the code.
#include <gmock/gmock.h>

#include "server/base/files.hpp"
#include "server/base/text.hpp"
#include "server/reflect/box.hpp"

namespace tessera::test {
namespace {

std::string manual() {
  std::string text;
  for (const Path& page : find_files("docs", {".md"})) text += read_text(page).value();
  return text;
}

TEST(Manual, NamesEverySetting) {
  const std::string text = manual();
  std::size_t count = 0;
  for (const Type* type : all_types()) {
    if (type->role != Role::settings) continue;
    Faults faults;
    Reading reading(faults, "defaults");
    Box section(*type);
    section.read(Value::map(), reading);
    const Value fields = section.write(nullptr);
    for (const Value& field : fields.items) {
      EXPECT_NE(text.find(fmt::format("`{}.{}`", type->name, field.key)), std::string::npos)
          << type->name << "." << field.key;
      ++count;
    }
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace tessera::test
