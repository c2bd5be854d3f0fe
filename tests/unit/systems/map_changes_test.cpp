// A map's `change` list, and labels that name a thing by where it lies.
#include "systems/items/item.hpp"
#include "tests/unit/systems/yaml_map.hpp"

namespace tessera {

struct PointsAt {
  Entity thing;
};
TESSERA_ATTRIBUTE(PointsAt, thing)

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class MapChanges : public test::YamlMap {
 protected:
  MapChanges() {
    folder_.write("prefabs/more.yaml",
                  "box: {item: 104, container: 4, contains: [coin]}\n"
                  "hut:\n"
                  "  parts:\n"
                  "    - {at: [1, 0], prefab: wall, action: 1, inscription: {text: hi, writer: Al}}\n"
                  "    - {at: [1, 0], prefab: wall, action: 2}\n"
                  "    - {at: [2, 0], prefab: box}\n");
  }

  std::vector<std::string> change(const std::string& entries) {
    return load("place: [{at: [0, 0, 7], prefab: hut}]\nchange:\n" + entries);
  }
  View thing(int x, std::size_t index = 0) const { return pack_->world->at({x, 0, 7})[index]; }
};

TEST_F(MapChanges, LayFieldsOverAPartAndRevertThem) {
  ASSERT_THAT(change("- {at: [1, 0, 7], thing: WALL, inscription: ho, revert: action}\n"
                     "- {at: [1, 0, 7], thing: wall, nth: 2, action: 9}\n"),
              IsEmpty());
  EXPECT_EQ(thing(1).get_or<Inscription>().text + thing(1).get_or<Inscription>().writer, "hoAl");
  EXPECT_FALSE(thing(1).has<Action>());
  EXPECT_EQ(thing(1, 1).get_or<Action>().id, 9);
}

TEST_F(MapChanges, EraseAddAndReplace) {
  ASSERT_THAT(change("- {at: [1, 0, 7], thing: wall, erase: true}\n"
                     "- {at: [1, 0, 7], prefab: grass}\n"
                     "- {at: [1, 0, 7], thing: grass, prefab: sand}\n"
                     "- {at: [2, 0, 7], thing: box, contains: [box, wall]}\n"),
              IsEmpty());
  EXPECT_THAT(at(1, 0), ElementsAre("sand", "wall"));
  EXPECT_EQ(thing(1, 1).get_or<Action>().id, 2);
  ASSERT_EQ(thing(2).children().size(), 2);
  EXPECT_EQ((*pack_->world)[thing(2).children()[0]].children().size(), 1);
}

TEST_F(MapChanges, AThingIsNamedByWhereItLies) {
  ASSERT_THAT(change("- {at: [1, 0, 7], thing: wall, points_at: 'Wall at 1,0,7 #2'}\n"
                     "- {at: [3, 0, 7], prefab: wall, points_at: 'coin in box at 2,0,7'}\n"),
              IsEmpty());
  EXPECT_EQ(thing(1).get_or<PointsAt>().thing, thing(1, 1).handle());
  EXPECT_EQ(thing(3).get_or<PointsAt>().thing, thing(2).children()[0]);
}

TEST_F(MapChanges, EachMistakeIsNamed) {
  EXPECT_THAT(change("- {at: [5, 0, 7], thing: wall, erase: true}\n"
                     "- {thing: wall}\n"
                     "- {at: [1, 0, 7], thing: wal}\n"
                     "- {at: [1, 0, 7], thing: wall, revert: acton}\n"
                     "- {at: [1, 0, 7], thing: wall, nth: 0}\n"
                     "- {at: [1, 0, 7], thing: wall, points_at: 'coin #2 in box at 2,0,7'}\n"),
              ElementsAre("warning maps/a.yaml:3: there is no such \"wall\" at 5,0,7 to change.",
                          HasSubstr(":4: a change needs a position"), HasSubstr("Did you mean \"wall\"?"),
                          HasSubstr(":6: revert: acton is no attribute"), HasSubstr("not from 1 to 4096"),
                          "maps/a.yaml:8: there is no coin #2 in box at 2,0,7."));
}

}  // namespace
}  // namespace tessera
