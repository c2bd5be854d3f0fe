// Text, YAML, settings and prefab files, as people write them and get them wrong.
#include "server/base/text.hpp"
#include "server/content/pack.hpp"
#include "server/content/yaml.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/unit/core/sandbox.hpp"

namespace tessera::test {
namespace {

using namespace std::string_view_literals;

struct Hinge {
  PrefabId into;
  Duration delay = 1s;
};
TESSERA_ATTRIBUTE(Hinge, into, delay)

TESSERA_PROFILE(sandbox, "server.port=2000", "server.io_threads=3");

std::string text_of(const Faults& faults) {
  std::string text;
  for (const Fault& fault : faults.all()) text += fault.text() + "\n";
  return text;
}

TEST(Text, FilesInAnyUsualEncodingReadTheSame) {
  for (const std::string_view bytes :
       {"a\xC3\xA9\xE2\x82\xAC\n"sv, "\xEF\xBB\xBF\x61\xC3\xA9\xE2\x82\xAC\r\n"sv, "a\xE9\x80\r"sv,
        "\xFF\xFE\x61\0\xE9\0\xAC\x20\r\0\n\0"sv, "\xFE\xFF\0a\0\xE9\x20\xAC\0\n"sv,
        "a\0\xE9\0\xAC\x20\n\0"sv}) {
    EXPECT_EQ(decode_text(bytes), "aé€\n") << printable(bytes);
  }
  EXPECT_EQ(decode_text(""), "");
  EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8\x00\xDE"sv), "\U0001F600");
  EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8x\0"sv), "\uFFFDx") << "half a pair takes nothing with it";
}

TEST(Text, CaseNumbersAndEscapes) {
  EXPECT_EQ(lower_case("ÄB×ß\xFF"), "äb×ß\xFF");
  EXPECT_EQ(upper_case("äb÷ß"), "ÄB÷ß");
  EXPECT_EQ(printable("é\n\xFF\x1B"), "é\\x0A\\xFF\\x1B");
  EXPECT_EQ(parse_integer(" +12 "), 12);
  for (const char* wrong : {"", "+-1", "1x", "1.0", "99999999999999999999"}) {
    EXPECT_EQ(parse_integer(wrong), std::nullopt) << wrong;
  }
}

TEST(Files, AreFoundInAnyCaseAndOnceEach) {
  const TempFolder folder;
  const Path first = folder.write("Deep/a.YAML", "");
  const Path second = folder.write("z.yaml", "");
  folder.write(".git/hidden.yaml", "");
  std::filesystem::create_directory_symlink(folder.path(), folder / "Deep/loop");
  EXPECT_EQ(find_path(folder.path(), "deep\\A.yaml"), first);
  EXPECT_THAT(find_files(folder.path(), {".yaml"}), ElementsAre(first, second));
  EXPECT_EQ(read_file(folder / "Deep").error().message, "Is a directory");
}

// The value, or the fault.
std::string parsed(std::string_view yaml) {
  Faults faults;
  const auto value = parse_yaml(yaml, "f", faults);
  return value ? value->to_string() : text_of(faults);
}

TEST(Yaml, ReadsAliasesAndEmptyDocuments) {
  EXPECT_EQ(parsed("a: &x [1, {b: ~}]\nc: *x"), R"({a: ["1", {b: null}], c: ["1", {b: null}]})");
  EXPECT_EQ(parsed("---\n---\na: 'null'\n---\n"), R"({a: "null"})");
  EXPECT_EQ(parsed("# nothing"), "null");
}

TEST(Yaml, FaultsNameTheirLine) {
  EXPECT_EQ(parsed("a: 1\nb: 2\na: 3"), "f:3: \"a\" is given twice\n");
  EXPECT_THAT(parsed("a: 1\n---\nb: 2"), HasSubstr("f:3: a second document"));
  EXPECT_THAT(parsed("a: 1\n[b]: 2"), HasSubstr("f:2: a key must be plain text"));
  EXPECT_THAT(parsed("a: 1\nb: *c"), HasSubstr("f:2: "));
  EXPECT_THAT(parsed("a: &a [*a]"), HasSubstr("f:1: an alias"));
  for (const char* stray : {",", "[1],", "{a: 1}, b", "'a',\n"}) {
    EXPECT_THAT(parsed(stray), HasSubstr("f:1: a stray comma")) << stray;
  }
}

TEST(Yaml, HasLimitsOfDepthAndSize) {
  const auto nested = [](std::size_t depth, const std::string& core = "") {
    return std::string(depth, '[') + core + std::string(depth, ']');
  };
  EXPECT_EQ(parsed(nested(yaml_depth_max)), nested(yaml_depth_max));
  EXPECT_THAT(parsed(nested(20'000)), HasSubstr("limit of 200 levels"));
  EXPECT_THAT(parsed("- &a " + nested(150) + "\n- " + nested(150, "*a")), HasSubstr("limit of 200 levels"));
  std::string laughs = "a0: &a0 ha\n";
  for (int level = 1; level < 40; ++level)
    laughs += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
  EXPECT_THAT(parsed(laughs), HasSubstr("limit of 2000000 values"));
}

class Packs : public testing::Test {
 protected:
  Pack load(std::string_view manifest, std::string_view prefabs = "", const Lines& assignments = {}) {
    folder.write("pack.yaml", manifest);
    folder.write("prefabs/things.yaml", prefabs);
    std::vector<SettingsLayer> layers;
    layers.reserve(assignments.size());
    for (const std::string& text : assignments) layers.push_back(parse_assignment(text, "--set").value());
    return load_pack(folder.path(), layers);
  }

  TempFolder folder;
};

TEST_F(Packs, EveryWrongSettingIsReportedWithItsLine) {
  const Pack pack = load(R"(settings:
  server:
    prot: 1
    port: many
    io_threads: 65
  log: {level: lowd}
  sever: {}
)");
  EXPECT_EQ(pack.faults.error_count(), 5);
  EXPECT_THAT(text_of(pack.faults),
              AllOf(HasSubstr("pack.yaml:3: server.prot is an unknown key. Did you mean \"port\"?"),
                    HasSubstr("pack.yaml:4: server.port is \"many\", which is no whole number."),
                    HasSubstr("pack.yaml:5: server.io_threads is \"65\", which is not from 0 to 64."),
                    HasSubstr("pack.yaml:6: log.level is \"lowd\", which is not among the choices."),
                    HasSubstr("pack.yaml:7: sever is an unknown key. Did you mean \"server\"?")));
  EXPECT_EQ(pack.settings.get<ServerSettings>().port, 7171);
  EXPECT_FALSE(parse_assignment("server.port", "--set"));
}

TEST_F(Packs, AProfileLiesBetweenThePackAndTheOperator) {
  const Pack pack = load("settings:\n  server: {port: 1000, io_threads: 1, store: own.db}", "",
                         {"server.port=3000", "server.port=4000", "profile=Sandbox"});
  const auto& server = pack.settings.get<ServerSettings>();
  EXPECT_EQ(text_of(pack.faults), "");
  EXPECT_EQ(server.store, "own.db");
  EXPECT_EQ(server.io_threads, 3);
  EXPECT_EQ(server.port, 4000);
  EXPECT_EQ(pack.settings.origin("server.store"), folder / "pack.yaml:2");
  EXPECT_EQ(pack.settings.origin("server.io_threads"), "profile sandbox");
  EXPECT_EQ(pack.settings.origin("server.bind"), "default");
  EXPECT_THAT(text_of(load("", "", {"profile=sandbx"}).faults), HasSubstr("Did you mean \"sandbox\"?"));
}

TEST_F(Packs, PrefabsExtendOneAnotherInAnyOrderAndFile) {
  folder.write("prefabs/more/base.yml", "door: {solid: true, mark: 1, hinge: {into: Vault, delay: 2s}}");
  const Pack pack = load("world: {mark: 9}", R"(
vault:
  extends: [door, marked]
  solid: false
  hinge: {delay: 250ms}
  contains: [marked, {prefab: door, slot: 2, mark: 7}]
marked: {mark: 2}
)");
  ASSERT_EQ(text_of(pack.faults), "");
  const PrefabId id = pack.prefabs().find("VAULT").value();
  const Prefab& vault = pack.prefabs()[id];
  EXPECT_EQ(vault.attributes.get<Solid>(), nullptr);
  EXPECT_EQ(vault.attributes.get<Mark>()->value, 2);
  EXPECT_EQ(vault.attributes.get<Hinge>()->into, id);
  EXPECT_EQ(vault.attributes.get<Hinge>()->delay, 250ms);
  ASSERT_EQ(vault.children.size(), 2);
  EXPECT_EQ(vault.children[1].slot, 2);
  EXPECT_EQ(vault.children[1].overrides.get<Mark>()->value, 7);
  EXPECT_EQ(pack.world->root().get_or<Mark>().value, 9);
}

TEST_F(Packs, EveryWrongPrefabIsReportedInOnePass) {
  const Pack pack = load("", R"(cellar key: {}
door: {hinge: celar key}
gate: {soild: true}
hatch: {hinge: {delay: soon}}
Door: {}
a: {extends: b}
b: {contains: [c]}
c: {extends: a}
)");
  EXPECT_EQ(pack.faults.error_count(), 5);
  EXPECT_THAT(
      text_of(pack.faults),
      AllOf(HasSubstr("things.yaml:2: \"door\": hinge.into is \"celar key\", which is no prefab. "
                      "Did you mean \"cellar key\"?"),
            HasSubstr("things.yaml:3: \"gate\": soild is no attribute. Did you mean \"solid\"?"),
            HasSubstr("things.yaml:4: \"hatch\": hinge.delay is \"soon\", which is no length of time"),
            HasSubstr("things.yaml:5: \"Door\" is already defined at "),
            HasSubstr("things.yaml:8: \"c\": it is built on itself: a -> b -> c -> a.")));
}

TEST_F(Packs, PrefabsHaveLimitsOfChainAndSize) {
  std::string chain;
  for (int link = 0; link < 1500; ++link) chain += fmt::format("p{}: {{extends: p{}}}\n", link, link + 1);
  EXPECT_THAT(text_of(load("", chain + "p1500: {}").faults), HasSubstr("over 1000 others in a row"));
  std::string doubling = "p0: {}\n";
  for (int link = 1; link < 30; ++link)
    doubling += fmt::format("p{0}: {{contains: [p{1}, p{1}]}}\n", link, link - 1);
  EXPECT_THAT(text_of(load("", doubling).faults), HasSubstr("contains over 100000 things"));
}

TEST(Yaml, NamesATabOrANoBreakSpaceAsTheCause) {
  for (const auto& [text, cause] : {std::pair("a:\n  b: 1\n\tc: 2\n", "a tab"),
                                    std::pair("a:\n  b:\u00A01\n  c: 2\n", "no-break space")}) {
    Faults faults;
    EXPECT_FALSE(parse_yaml(text, "file", faults));
    EXPECT_THAT(faults.all().at(0).message, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace tessera::test
