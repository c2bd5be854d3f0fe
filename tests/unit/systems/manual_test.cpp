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
    // The reference has the fields of a section that docs/settings.md names.
    const bool is_listed =
        read_text("docs/settings.md").value().find("`" + type->name + "`") != std::string::npos;
    for (const Value& field : fields.items) {
      EXPECT_TRUE(is_listed || text.find(fmt::format("`{}.{}`", type->name, field.key)) != std::string::npos)
          << type->name << "." << field.key;
      ++count;
    }
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace tessera::test
