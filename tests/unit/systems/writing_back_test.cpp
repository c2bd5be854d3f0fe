// The editor's writers of YAML, OTBM and XML: what is not to change comes out as it went in.
#include <gmock/gmock.h>

#include <random>

#include "server/content/yaml.hpp"
#include "systems/editor/saving/tfs_files.hpp"
#include "systems/editor/saving/yaml_text.hpp"
#include "systems/maps/formats/otbm_writer.hpp"
#include "tests/support/tfs_files.hpp"

namespace tessera::editor {
namespace {

Value yaml_value(const std::string& text) {
  Faults faults;
  return parse_yaml(text, {}, faults).value();
}

std::string amended_to(const std::string& text, const std::string& wanted) {
  const auto amended = amend_yaml(text, yaml_value(wanted));
  return amended ? *amended : amended.error().message;
}

TEST(YamlText, KeepsCommentsAndSpellingAroundAChange) {
  const std::string text =
      "# Head.\n\na:\n    x: 'one'  # kept\n    # about y\n    y: 2  # also\n\n# About b.\nb: {z: "
      "1}\n\nc:\n- 1\n# two\n- 2\n";
  EXPECT_EQ(
      amended_to(text, "{a: {x: one, y: 3, w: [4]}, c: [0, 2, 5], d: {e: f}}"),
      "# Head.\n\na:\n    x: 'one'  # kept\n    # about y\n    y: 3  # also\n    w: [4]\n\n# About b.\n\n"
      "c:\n- 0\n# two\n- 2\n- 5\n\nd:\n  e: f\n");
}

TEST(YamlText, TakesOtherLayoutsAndRefusesWhatItWouldBreak) {
  EXPECT_EQ(amended_to("{a: 1, b: 2}\n", "{a: 1, b: 3}"), "a: 1\nb: 3\n");
  EXPECT_EQ(amended_to("# Only this.", "{a: 1}"), "# Only this.\n\na: 1\n");
  EXPECT_EQ(amended_to("a:\n  - x: 1\n    y: 2\n", "{a: [{x: 1, y: 3}]}"), "a:\n  - {x: 1, y: 3}\n");
  EXPECT_EQ(amended_to("floors:\n  7: |\n    ##\n", "{floors: {7: \" #\\n\"}}"),
            "floors:\n  7: |2\n     #\n");
  EXPECT_THAT(amended_to("a: &n 1\nb: *n\n", "{a: 2, b: 1}"), testing::HasSubstr("anchor"));
}

TEST(YamlText, AnyTextComesBack) {
  const std::vector<std::string> bits{"a",  " ", ":", "#", "-", "'",    "\"",     "\\",    "\n",
                                      "\t", ",", "[", "}", "~", "null", "é",      "😀",    "&",
                                      "*",  "|", "0", "?", "%", "\x01", "\u2028", "\u0085"};
  std::mt19937 dice(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must repeat
  std::string file;
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (auto left = dice() % 4; left > 0; --left) text += bits[dice() % bits.size()];
    Value wanted, inner;
    put_item(inner, text + "k", Value::of_text(text));
    wanted.set("plain", Value::of_text(text));
    wanted.set("inner", inner);
    const auto amended = amend_yaml(file, wanted);
    ASSERT_TRUE(amended) << wanted.to_string() << " over " << file;
    file = *amended;
    ASSERT_EQ(yaml_value(file), wanted) << file;
  }
}

TEST(OtbmWriter, ChangesOnlyWhatItIsTold) {
  namespace made = test::tfs;
  const made::Bytes odd =
      made::item(made::marks, made::u8(16) + made::u32(0xFFFEFD), {made::item(made::coin)});
  const made::Nodes kept{made::tile(1, 1, 7, {odd}, made::u8(9) + made::u16(made::grass)),
                         made::house_tile(2, 1, 7, 5, {made::item(made::wall)})};
  const made::Bytes town = made::town(1, "Old", made::position(1, 1, 7));
  const made::Bytes file = made::otbm_file({kept[0], kept[1], town});
  EXPECT_EQ(formats::rewrite_otbm(file, {}, {}).value(), file);

  formats::OtbmChanges changes{.towns = {{{2, "New", {2, 1, 7}}}}};
  for (const Position at : {Position{2, 1, 7}, Position{300, 1, 7}}) {
    changes.tiles[at] = [](formats::StoredTile& tile, std::uint32_t version) {
      tile.items.push_back(
          formats::stored_item(made::sign, {.action = 0xFFFF, .text = "\xFD"}, false, version));
    };
  }
  std::vector<std::string> tiles;
  const std::string bytes = formats::rewrite_otbm(file, {}, changes).value();
  const auto map = formats::read_otbm(formats::source_of(bytes), {}, [&](const formats::OtbmTile& tile) {
    const auto& details = tile.items.back().details;
    const bool has_sign = details && details->action == 0xFFFF && details->text == "\xFD";
    tiles.push_back(
        fmt::format("{} {} {} {}", tile.position, tile.house.value_or(0), tile.items.size(), has_sign));
  });
  EXPECT_THAT(tiles, testing::ElementsAre("1,1,7 0 3 false", "2,1,7 5 2 true", "300,1,7 0 1 true"));
  EXPECT_THAT(map.value().towns, testing::ElementsAre(testing::Field(&formats::OtbmPlace::name, "New")));
  EXPECT_THAT(bytes, testing::HasSubstr(odd));
  EXPECT_FALSE(formats::rewrite_otbm(file.substr(0, file.size() - 3), {}, {}));
}

TEST(HouseFile, KeepsItsOtherLinesAndItsEncoding) {
  const std::string head = "<houses>\r\n\t<!-- caf\xE9 -->\r\n\t<house houseid='1'  name='a>b'/>\r\n";
  const Value base = write_value(std::vector<House>{{.id = 1}, {.id = 2}});
  const Value wanted = write_value(std::vector<House>{{.id = 1}, {3, "é<", {4, 5, 6}, 7, 8}});
  EXPECT_EQ(amend_houses_xml(head + "\t<house houseid='2'></house>\r\n</houses>", base, wanted).value(),
            head +
                "\t<house name=\"\xE9&#60;\" houseid=\"3\" entryx=\"4\" entryy=\"5\" entryz=\"6\" rent=\"8\" "
                "townid=\"7\" />\r\n</houses>");
}

}  // namespace
}  // namespace tessera::editor
