// What a script can and cannot do in the sandbox, and that its library agrees with LuaJIT's own.
#include "server/lua/sandbox.hpp"

#include <gmock/gmock.h>

#include <random>

namespace tessera::lua {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// The results with spaces between them, or the error.
std::string outcome(lua_State* thread, int status) {
  std::string text;
  for (int index = status > LUA_YIELD ? lua_gettop(thread) : 1; index <= lua_gettop(thread); ++index) {
    if (index > 1 && status <= LUA_YIELD) text += ' ';
    std::size_t size = 0;
    if (const char* value = lua_tolstring(thread, index, &size)) {
      text.append(value, size);
    } else if (lua_isboolean(thread, index)) {
      text += lua_toboolean(thread, index) != 0 ? "true" : "false";
    } else {
      text += luaL_typename(thread, index);
    }
  }
  return text;
}

// thing(n, metatable) is a userdata that sorts as n, unless n is 0.
int thing(lua_State* state) {
  const auto order = static_cast<std::uint64_t>(lua_tointeger(state, 1));
  lua_settop(state, 2);
  *static_cast<std::uint64_t*>(lua_newuserdata(state, sizeof order)) = order;
  lua_pushvalue(state, 2);
  lua_setmetatable(state, -2);
  return 1;
}

// nested(f) runs f on a thread of its own, and returns its outcome as text.
int nested(lua_State* state) {
  lua_State* thread = lua_newthread(state);
  lua_pushvalue(state, 1);
  lua_xmove(state, thread, 1);
  lua_pushstring(state, outcome(thread, lua_resume(thread, 0)).c_str());
  return 1;
}

class LuaSandbox : public testing::Test {
 protected:
  LuaSandbox() {
    lua_register(sandbox->state(), "thing", thing);
    lua_register(sandbox->state(), "nested", nested);
    lua_register(sandbox->state(), "pause", [](lua_State* state) { return lua_yield(state, 0); });
  }

  std::string resume(lua_State* thread) {
    sandbox->begin(budget);
    const int status = lua_resume(thread, 0);
    spent = sandbox->end();
    return outcome(thread, status);
  }

  std::string run(std::string_view source, const std::string& name = "a.lua") {
    lua_settop(sandbox->state(), 0);
    lua_State* thread = lua_newthread(sandbox->state());
    const auto loaded = sandbox->load(thread, source, name);
    return loaded ? resume(thread) : loaded.error().message;
  }

  Sandbox::Budget budget{.instructions = 200'000, .bytes = 16 << 20};
  std::int64_t spent = 0;
  std::string protected_calls;
  std::function<std::uint64_t()> dice = std::mt19937_64{1};
  std::unique_ptr<Sandbox> sandbox =
      Sandbox::open(
          {
              .protect = [this](const std::function<bool()>& body) { protected_calls += body() ? '+' : '-'; },
              .order_of =
                  [](lua_State* state, int index) {
                    const auto order = *static_cast<std::uint64_t*>(lua_touserdata(state, index));
                    return order == 0 ? std::nullopt : std::optional{order};
                  },
              .random_bits = [this](lua_State*) { return dice(); },
              .now = [](lua_State*) { return Time{1'700'000'000'500ms}; },
          })
          .value();
};

TEST_F(LuaSandbox, OffersOnlyTheListedNames) {
  run("function names(t) local all = {} for k in pairs(t) do all[#all + 1] = k end return table.concat(all, "
      "' ') end");
  lua_pushvalue(sandbox->state(), LUA_GLOBALSINDEX);
  lua_setglobal(sandbox->state(), "all");
  EXPECT_EQ(run("return names(all)"),
            "all assert bit error getmetatable ipairs math names nested next os pairs pause pcall rawequal "
            "rawget rawset "
            "select setmetatable string table thing tonumber tostring type unpack xpcall");
  EXPECT_EQ(run("return names(os), names(string)"),
            "date difftime time byte char find format gmatch gsub len lower match rep reverse sub upper");
  EXPECT_EQ(
      run("return getmetatable(''), getmetatable(thing(1, {})), getmetatable(thing(1, {__metatable = 7}))"),
      "nil nil 7");
  EXPECT_EQ(run("function string.twice(s) return s .. s end tostring, next = nil return ('a'):twice(), "
                "('%s'):format(true), names{b = 1}"),
            "aa true b");
}

TEST_F(LuaSandbox, StopsWhatRunsLongAndThenRunsTheNextScript) {
  run("function spin() while true do end end big = ('a'):rep(1e6) digits = ('0'):rep(1e6)");
  for (const std::string source :
       {"spin()",
        "::a:: goto a",
        "local function f() return f() end f()",
        "while true do pcall(spin) end",
        "pcall(pcall, spin)",
        "xpcall(spin, spin)",
        "xpcall(error, spin)",
        "pcall(tostring, setmetatable({}, {__tostring = spin}))",
        "pcall(table.sort, {1, 2}, spin)",
        "pcall(string.gsub, 'a', '.', spin)",
        "nested(spin)",
        "nested(function() nested(spin) end)",
        "pcall(string.find, ('a'):rep(30), ('a*'):rep(30) .. 'b')",
        "big:match('.-b')",
        "big:find('%bab')",
        "big:find('(a*)%1b')",
        "big:gsub('', '')",
        "for _ in big:gmatch('') do end",
        "big:gsub('b*', ('%1'):rep(1e4))",
        "for _ = 1, 9 do big:find('b', 1, true) end",
        "for _ = 1, 9 do big:upper() end",
        "for _ = 1, 9 do big:sub(1) end",
        "for _ = 1, 9 do ('%s'):format(big) end",
        "for _ = 1, 9 do tonumber(digits) end",
        "math.max(digits, digits, digits, digits)",
        "bit.bor(digits, digits, digits, digits)",
        "for i = 1, 99 do local _ = big .. i end",
        "for _ = 1, 99 do unpack({}, 1, 7000) end",
        "table.insert({}, -2^30, 1)",
        "table.move({}, 1, 2^40, 2)",
        "local t = {} for i = 1, 1e4 do t[i] = '' end for _ = 1, 99 do table.concat(t) end",
        "local t = {} for i = 1, 1e4 do t[i] = i end for _ = 1, 99 do table.remove(t, 1) end",
        "local t = {} for i = 1, 1e4 do t[i] = i end for _ = 1, 9 do table.sort(t) end",
        "local t = {} for i = 1, 1e4 do t[i] = i end for _ = 1, 99 do table.maxn(t) end",
        "local t = {} for i = 1, 1e4 do t[i] = i end for _ = 1, 99 do pairs(t) end",
        "local t = {} for i = 1, 1e4 do t[i] = i end for _ = 1, 99 do next(t) end",
        "os.date(big)"}) {
    EXPECT_EQ(run(source + " survived = true"),
              "a.lua:1: The script ran past its budget of 200000 instructions.")
        << source;
    EXPECT_THAT(sandbox->exhaustion(), HasSubstr("instructions"));
    EXPECT_EQ(run("return survived"), "nil") << source;
    EXPECT_EQ(sandbox->exhaustion(), "");
  }
}

TEST_F(LuaSandbox, StopsALoopOfSlowInstructions) {
  budget.instructions = 2'000'000;
  EXPECT_THAT(run("local a = ('a'):rep(1e6) local b = a .. 'b' while a < b do end"),
              HasSubstr("ran too long"));
}

TEST_F(LuaSandbox, CountsAfreshAfterEachYield) {
  run("for _ = 1, 3 do for _ = 1, 150000 do end pause() end while true do end");
  lua_State* thread = lua_tothread(sandbox->state(), 1);
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_EQ(resume(thread), "");
    EXPECT_EQ(spent, 150'000);
  }
  EXPECT_THAT(resume(thread), HasSubstr("budget"));
}

TEST_F(LuaSandbox, BoundsMemoryButNotGarbage) {
  budget = {.instructions = 20'000'000, .bytes = 1 << 20};
  for (int turn = 0; turn < 5; ++turn) {
    EXPECT_THAT(run("pcall(function() local t = {} while true do t = {t} end end)"),
                HasSubstr("bytes of memory"));
    EXPECT_LT(sandbox->bytes(), 2 << 20);
  }
  EXPECT_THAT(run("local t = {} for i = 1, 1e9 do t[i] = i end"), HasSubstr("bytes of memory"));
  run("kept = {} for i = 1, 1e4 do kept[i] = {} end");
  budget.bytes = 100'000;
  EXPECT_EQ(run("for i = 1, 1e5 do local _ = {i} end return 'done'"), "done");
}

TEST_F(LuaSandbox, BoundsAString) {
  EXPECT_THAT(run("local s = 'a' function get() return #s end while true do s = s .. s end"),
              HasSubstr("a.lua:1: The script made a string of more than 1048576 bytes."));
  EXPECT_EQ(run("return get(), #('a'):rep(2^20), (''):rep(2^60)"), "0 1048576 ");
  budget.instructions = 2'000'000;
  for (const std::string source : {"s:rep(1 / 0)", "('a'):rep(3, s)", "s:gsub('^a', s)", "table.concat{s, s}",
                                   "('%s%s'):format(s, s)"}) {
    EXPECT_THAT(run("local s = ('a'):rep(1e6);" + source), HasSubstr("at most 1048576 bytes")) << source;
  }
}

TEST_F(LuaSandbox, RunawayRecursionIsAnOrdinaryError) {
  budget.instructions = 5'000'000;
  for (const std::string body :
       {"return 1 + f()", "error(select(2, pcall(f)), 0)",
        "error(select(2, xpcall(f, function(e) return e end)), 0)", "string.gsub('a', '.', f)",
        "string.gsub('a', '.', setmetatable({}, {__index = f}))", "table.sort({1, 2}, f)",
        "local t = setmetatable({}, {__lt = f}) table.sort{t, t}", "table.foreach({1}, f)",
        "tostring(setmetatable({}, {__tostring = tostring}))",
        "string.format('%s', setmetatable({}, {__tostring = f}))",
        "pairs(setmetatable({}, {__pairs = pairs}))", "return setmetatable({}, {__index = f}).a",
        "os.time(setmetatable({}, {__index = os.time}))",
        "table.move(setmetatable({}, {__index = f}), 1, 1, 1)", "error(nested(f), 0)"}) {
    EXPECT_THAT(run("local function f() " + body + " end return pcall(f)"),
                testing::AllOf(StartsWith("false"), HasSubstr("stack overflow")))
        << body;
  }
  EXPECT_THAT(run("return " + std::string(100'000, '(')),
              StartsWith("a.lua:1: chunk has too many syntax levels"));
}

TEST_F(LuaSandbox, ProtectedCallsGoThroughTheHost) {
  EXPECT_EQ(run("local e = {} return select(2, pcall(error, e)) == e, pcall(select, 2, 'a', 'b', nil)"),
            "true true b nil");
  EXPECT_EQ(run("return xpcall(error, function(e) return e + 1, 0 end, 4, 0)"), "false 5");
  EXPECT_EQ(run("return xpcall(math.max, error, 1, 2)"), "true 2");
  run("pcall(function() while true do end end)");
  EXPECT_EQ(protected_calls, "-+-++-");
}

TEST_F(LuaSandbox, WalksTablesInTheOrderOfTheirKeys) {
  for (const std::string walk : {"pairs(t)", "next, t"}) {
    EXPECT_EQ(run("local t = {[thing(9)] = 11, [thing(2)] = 10, [true] = 9, [false] = 8, ['\\200'] = 7, b = "
                  "6, B = 5, "
                  "2, 4, [1.5] = 3, [-1] = 1, c = 'dropped'} local s = '' for k, v in " +
                  walk + " do s = s .. v t[k], t.c = nil end return s, next(t)"),
              "1234567891011 nil");
    EXPECT_EQ(run("local t, n = {}, 0 for i = 1, 2000 do t[i * 7919 % 2003 + 0.5] = 1 end local last = 0 for "
                  "k in " +
                  walk + " do assert(k > last) last, n = k, n + 1 end return n"),
              "2000");
    EXPECT_EQ(run(fmt::format("local t, s = {{a = 1, b = 2, c = 3}}, '' "
                              "for i in {0} do for j in {0} do s = s .. i .. j end end return s",
                              walk)),
              "aaabacbabbbccacbcc");
    for (const std::string key : {"{}", "next", "thing(0)"}) {
      EXPECT_THAT(run(fmt::format("local t = {{1, [{}] = 1}} for _ in {} do end", key, walk)),
                  StartsWith("a.lua:1: cannot go through"));
    }
  }
  EXPECT_EQ(run("local f, t = pairs{a = 1, b = 2} return f(t), f(t), f(t, 'a'), f(t, 'b'), next(t, 'aa')"),
            "a a b nil b 2");
  EXPECT_EQ(run("return pairs(thing(1, {__pairs = function() return 1, 2, 3 end}))"), "1 2 3");
  EXPECT_EQ(run("local s = '' return table.foreach({c = 3, a = 1, b = 2}, function(k, v) s = s .. k if v == "
                "3 then return s end end)"),
            "abc");
}

TEST_F(LuaSandbox, ShowsNoAddressAndNoCollector) {
  EXPECT_EQ(run("return tostring({}), tostring(type), ('%s %q'):format(thing(1), next)"),
            "table function userdata \"function\"");
  EXPECT_THAT(run("('%5p'):format({})"), HasSubstr("invalid option '%5p'"));
  EXPECT_THAT(run("string.format('%s', setmetatable({}, {__tostring = function(t) return t end}))"),
              HasSubstr("must return a string"));
  for (const char* source :
       {"setmetatable({}, {__mode = 'k'})", "setmetatable({}, {__gc = type})", "mt.__mode = 'v'"}) {
    EXPECT_THAT(run(source), StartsWith("a.lua:1: a script may have no __mode or __gc"));
  }
}

TEST_F(LuaSandbox, SortIsStableAndSurvivesAnyComparator) {
  EXPECT_EQ(run("local t = {'bb', 'c', 'aa', 'a', 'dd', 'b'} table.sort(t, function(a, b) return #a < #b "
                "end) return unpack(t)"),
            "c a b bb aa dd");
  EXPECT_EQ(run("local t = {} for i = 1, 99 do t[i] = i end "
                "table.sort(t, function() t[#t] = nil return math.random(2) == 1 end) table.sort(t) "
                "for i = 1, 99 do assert(t[i] == i) end return #t"),
            "99");
}

TEST_F(LuaSandbox, TimeAndDiceAreTheHosts) {
  EXPECT_EQ(run("return os.time(), os.date(), os.date('!%F %Z %s', 0), os.time(os.date('*t')), "
                "os.time{year = 1970, month = 1, day = 2}, os.difftime(5, 3)"),
            "1700000000 Tue Nov 14 22:13:20 2023 1970-01-01 UTC 0 1700000000 129600 2");
  // 2^64 - 1 is the one draw that would make 3 choices unfair.
  dice = [draw = UINT64_MAX]() mutable { return draw++; };
  EXPECT_EQ(run("math.randomseed(1) return math.random(3), math.random(-5, 5), math.random()"), "1 -4 0");
  dice = [] { return UINT64_MAX; };
  EXPECT_EQ(run("return math.random() < 1, math.random(4)"), "true 4");
  EXPECT_THAT(run("math.random(0)"), HasSubstr("interval is empty"));
}

TEST_F(LuaSandbox, LoadsOnlyTextAndNamesTheWholeFile) {
  for (const std::size_t length : {5, 59, 60, 61, 300}) {
    const std::string name(length, 'd');
    EXPECT_THAT(run("#!/bin/lua\n\nx = = 1", name), StartsWith(name + ":3: unexpected symbol"));
  }
  EXPECT_THAT(run("\x1bLJ\x02"), StartsWith("a.lua:1: this is bytecode"));
  EXPECT_THAT(run("#\n\x1bLJ\x02"), StartsWith("a.lua:1: "));
  EXPECT_THAT(run("\nreturn 0x1ULL"), StartsWith("a.lua:2: malformed number"));
  EXPECT_EQ(run("return '1LL', 0xFFp-1 -- 2i"), "1LL 127.5");
  EXPECT_EQ(run({}), "");
}

TEST_F(LuaSandbox, AgreesWithLuaJit) {
  const std::unique_ptr<lua_State, decltype(&lua_close)> stock{luaL_newstate(), &lua_close};
  luaL_openlibs(stock.get());
  const auto compare = [&](const std::string& source) {
    lua_settop(stock.get(), 0);
    ASSERT_EQ(luaL_loadstring(stock.get(), source.c_str()), LUA_OK) << source;
    const int status = lua_pcall(stock.get(), 0, LUA_MULTRET, 0);
    if (status == LUA_OK) {
      ASSERT_EQ(run(source), outcome(stock.get(), status)) << source;
    } else {
      ASSERT_THAT(run(source), StartsWith("a.lua:1: ")) << source;
    }
  };
  std::mt19937 random{4};
  const auto pick = [&](std::initializer_list<const char*> choices) -> std::string {
    return choices.begin()[random() % choices.size()];
  };
  const auto items = [&] {
    std::string text;
    for (auto count = random() % 3; count > 0; --count) {
      text +=
          random() % 8 == 0
              ? pick({"%b()", "%baa", "%f[%w]", "%f[^a]", "%f[%z]", "()"})
              : pick({"a",    "b",    ".",    "%a",     "%d",    "%s",    "%W",     "%p", "%(", "%z", "[ab]",
                      "[^a]", "[]a]", "[^]]", "[a-c1]", "[%d-]", "[c-a]", "[%]%u]", "]",  "$",  "^"}) +
                    pick({"", "", "*", "+", "-", "?"});
    }
    return text;
  };
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    std::string subject;
    for (auto count = random() % 10; count > 0; --count) {
      subject += pick({"a", "a", "a", "b", "B", "1", " ", "(", ")", "]", "-", "$", "^", "\\000", "\\200"});
    }
    auto pattern = pick({"", "", "", "^"}) + items();
    if (random() % 2 == 0)
      pattern += "(" + items() + pick({"", "(a?)", "(.)"}) + ")" + pick({"", "", "%1"}) + items();
    pattern += pick({"", "", "", "$"});
    const auto first = static_cast<int>(random() % 20) - 8;
    const auto last = static_cast<int>(random() % 20) - 8;
    for (const char* body :
         {"return s:find(p)", "return s:find(p, i)", "return s:match(p, i)",
          "return s:find(s:sub(j), i, true)",
          "local r = '' for a, b in s:gmatch(p) do r = r .. a .. ',' .. (b or '') .. ';' end return r",
          "return s:gsub(p, '<%0%1%%>')", "return s:gsub(p, {a = 1, b = false}, i)",
          "return s:gsub(p, function(a, b) return b end)",
          "return s:sub(i, j), s:rep(i, p), s:upper(), s:lower(), s:reverse(), string.char(s:byte(i, j))",
          "local t = {1, 2, 3, 4} table.insert(t, i, 9) return table.maxn(t), unpack(t, -9, 13)",
          "local t = {1, 2, 3, 4} return table.remove(t, j), unpack(t, -9, 13)",
          "return unpack(table.move({1, 2, 3, 4, 5}, i, j, 3), 0, 9)"}) {
      compare(fmt::format("local s, p, i, j = '{}', '{}', {}, {} {}", subject, pattern, first, last, body));
    }
  }
  for (const std::string call :
       {"('a'):find('%')",
        "('a'):find('[a')",
        "('a'):find('[a%')",
        "('a'):find('(a')",
        "('a'):match('a)')",
        "('a'):find('%1')",
        "('a'):find('%ba')",
        "('a'):find('%fa')",
        "('a'):gsub('a', '%2')",
        "('a'):gsub('a', {a = {}})",
        "string.char(256)",
        "('%5.1f|%-4d|%03x|%c|%q|%.2s|%%|%i'):format(1.25, 7, 255, 65, 'a\\n', 'abc', '3')",
        "('%d'):format('a')",
        "('%s'):format()",
        "('%'):format()",
        "('%100d'):format(1)",
        "table.concat({1, 'a', 2.5}, ', ', 2)",
        "table.concat{{}}",
        "tonumber('0x10'), tonumber(' 1e2 '), tonumber('z', 36), tonumber('1a'), tonumber({})",
        "tonumber(nil), tonumber('')",
        "math.min(3, '2', 5), math.max(-1), bit.band(-1, 2^32 + 5, 7), bit.bor(1.5, 2^31), bit.bxor(5, '3')",
        "table.foreachi({4, 5}, math.max)"}) {
    compare("local r = {" + call + "} return unpack(r, 1, 9)");
  }
  EXPECT_THAT(run("unpack({}, -2^31, 2^31)"), HasSubstr("too many results"));
  for (const char name : std::string_view{"acdglpsuwxzACDGLPSUWXZ"}) {
    compare(fmt::format("local s = '' for i = 0, 255 do s = s .. string.char(i) end return s:gsub('%{}', '')",
                        name));
  }
}

}  // namespace
}  // namespace tessera::lua
