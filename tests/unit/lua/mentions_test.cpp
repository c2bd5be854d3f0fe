// Which names are found in a script's text.
#include "server/lua/mentions.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <array>
#include <random>

namespace tessera::lua {
namespace {

// As "read =written :called .field", each with its arguments in brackets.
std::string summary(std::string_view source) {
  constexpr std::array marks{"", "=", ":", "."};
  std::string text;
  for (const auto& mention : mentions_in(source)) {
    text += fmt::format("{}{}{}", text.empty() ? "" : " ", marks.at(static_cast<std::size_t>(mention.kind)),
                        mention.name);
    for (const auto& argument : mention.arguments) text += fmt::format("[{}]", argument.value_or("?"));
  }
  return text;
}

TEST(LuaMentions, TellsGlobalsFromLocals) {
  EXPECT_EQ(summary("local a, b = a, c a, d = b, d"), "a c =d d");
  EXPECT_EQ(summary("local function f(x, ...) return f, x, y, ... end local g = function() g() end x()"),
            "y g x");
  EXPECT_EQ(summary("function f() end function t.u.v() return self end function t:m() return self end"),
            "=f t .v self t .m");
  EXPECT_EQ(summary("for i = i, n do i = 1 end for k, v in k do v = w end i = v"), "i n k w =i v");
  EXPECT_EQ(summary("repeat local a until a == b a()"), "b a");
  EXPECT_EQ(
      summary(
          "if a then local b elseif b then local c else c() end while d do local d end do local e end e()"),
      "a b c d e");
  EXPECT_EQ(summary("::top:: goto top; goto = 1"), "=goto");
  EXPECT_EQ(summary("a.b.c, d[e], (f).g = -h.i ^ #j, not k"), "a .c d e f .g h j k");
  EXPECT_EQ(summary("return {a = b, [c] = d; e, f == 1, g.h, {i = 1},}"), ".a b c d e f g .i");
}

TEST(LuaMentions, ReadsTheStringArgumentsOfCalls) {
  EXPECT_EQ(summary("on('use', x, 'a' .. 'b', ('c'), \"d\")"), "on[use][?][?][?][d] x");
  EXPECT_EQ(summary("f'a''b' g{h'c'} x:m[==[\n]]\r\n]==]:n() y.z('e')"), "f[a] g[?] h[c] x :m[]]\n] :n y");
  EXPECT_EQ(summary("f'\\65\\x42\\u{20AC}\\t\\'\\z \n 1\\0491\\\n'"), "f[AB\xE2\x82\xAC\t'111\n]");
}

TEST(LuaMentions, CountsLinesAndSkipsComments) {
  std::string lines;
  for (const auto& mention :
       mentions_in("#!x y\na() -- b()\r\n--[=[ c\n]] ]=] d(1e-3, 0xEp+1, .5, [[\n]])\r--[ e\nf\n:g()")) {
    lines += fmt::format("{}{} ", mention.name, mention.line);
  }
  EXPECT_EQ(lines, "a2 d4 f7 g8 ");
}

TEST(LuaMentions, EndsOnAnyText) {
  const std::array pieces{"a",       " ",      "(",     ")",    "{",         "}",      "[",    "]",   "[[",
                          "[=",      "'",      "\\",    "\\u{", "\\x",       "--",     "\n",   "=",   ",",
                          ".",       ":",      "::",    "1",    "function ", "local ", "end ", "if ", "for ",
                          "repeat ", "until ", "goto ", "do ",  "not ",      "+"};
  std::mt19937 random{7};
  for (int round = 0; round < 3000; ++round) {
    std::string source;
    for (auto count = random() % 20; count > 0; --count) source += pieces[random() % pieces.size()];
    for (const auto& mention : mentions_in(source)) ASSERT_THAT(source, testing::HasSubstr(mention.name));
  }
  for (const char* piece : pieces) {
    std::string source = "first = ";
    for (int count = 0; count < 20'000; ++count) source += piece;
    EXPECT_EQ(mentions_in(source).at(0).name, "first");
  }
}

}  // namespace
}  // namespace tessera::lua
