#include "server/reference/prose.hpp"

#include "server/base/files.hpp"
#include "server/base/text.hpp"
#include "server/reference/excerpts.hpp"

namespace tessera::reference {
namespace {

bool is_of_name(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

std::vector<std::string> words_in(std::string_view code) {
  std::vector<std::string> words;
  for (std::size_t index = 0; index < code.size(); ++index) {
    if (!is_of_name(code[index])) continue;
    if (index == 0 || !is_of_name(code[index - 1])) words.emplace_back();
    words.back() += code[index];
  }
  return words;
}

struct Line {
  std::string_view code;
  std::string_view comment;
};

Line cut(std::string_view line, std::string_view mark) {
  const std::size_t start = std::min(line.find(mark), line.size());
  const std::size_t text = std::min(line.find_first_not_of(mark.front(), start), line.size());
  return {trim(line.substr(0, start)), trim(line.substr(text))};
}

void append(std::string& text, std::string_view more) {
  if (!text.empty() && !more.empty()) text += ' ';
  text += more;
}

// A field has the comment above it and the one beside it. `name_in` gives nothing for a line with no field.
void read_fields(std::span<const std::string_view> lines, std::string_view mark, Prose& prose,
                 std::string (*name_in)(std::string_view code)) {
  std::string text;
  for (const std::string_view line : lines) {
    const auto [code, comment] = cut(line, mark);
    append(text, comment);
    if (code.empty() && !comment.empty()) continue;
    prose.fields.emplace(name_in(code), Prose::Field{std::exchange(text, {}), std::string(code)});
  }
}

std::string cpp_field_in(std::string_view code) {
  const auto words = words_in(code.substr(0, code.find_first_of("={;")));
  return words.empty() ? "" : words.back();
}

std::string lua_field_in(std::string_view code) {
  const auto words = words_in(code.substr(0, code.find('=')));
  return words.size() == 1 ? words.front() : "";
}

// By its macro and its name, as in "TESSERA_EVENT moved".
std::map<std::string, Prose> read_excerpts() {
  std::map<std::string, Prose> all;
  for (const Excerpt& excerpt : excerpts()) {
    const auto lines = split(excerpt.text, '\n');
    const auto opening = std::ranges::find_if(lines, [](auto line) { return line.starts_with("struct "); });
    Prose prose{.file = std::string(excerpt.file)};
    for (const std::string_view line : std::span(lines.begin(), opening + 1))
      append(prose.text, cut(line, "//").comment);
    // A header, or a system of the struct's name, tells of it at its top.
    const std::string name = snake_case(words_in(*opening).at(1));
    const bool is_its_file = excerpt.file.ends_with(".hpp") || Path(excerpt.file).stem() == name;
    for (const std::string_view line : split(prose.text.empty() && is_its_file ? excerpt.heading : "", '\n'))
      append(prose.text, cut(line, "//").comment);
    read_fields({opening + 1, lines.end()}, "//", prose, cpp_field_in);
    all.emplace(fmt::format("{} {}", lines.back(), name), std::move(prose));
  }
  return all;
}

Prose find_struct(std::string_view macro, std::string_view name) {
  static const std::map<std::string, Prose> all = read_excerpts();
  const auto found = all.find(fmt::format("TESSERA_{} {}", macro, name));
  return found != all.end() ? found->second : Prose();
}

}  // namespace

Prose prose_of(const Type& type) {
  static constexpr std::array macros{"ATTRIBUTE", "EVENT", "REQUEST", "COMMAND", "SETTINGS"};
  return find_struct(macros.at(static_cast<std::size_t>(type.role)), type.name);
}

Prose prose_of(const Declaration& declaration) {
  Prose prose{.file = declaration.file};
  const std::string source = read_text(declaration.file).value_or("");
  const auto lines = split(source, '\n');
  if (declaration.line < 1 || declaration.line > std::ssize(lines)) return prose;
  const auto opening = lines.begin() + declaration.line - 1;
  auto first = opening;
  while (first != lines.begin() && trim(*(first - 1)).starts_with("--")) --first;
  for (const std::string_view line : std::span(first, opening + 1)) {
    const std::string_view comment = cut(line, "--").comment;
    if (!comment.starts_with('@')) append(prose.text, comment);
  }
  if (!cut(*opening, "--").code.ends_with('{')) return prose;
  const auto closing = std::find_if(opening, lines.end(), [](auto line) { return line.starts_with('}'); });
  read_fields({opening + 1, closing}, "--", prose, lua_field_in);
  return prose;
}

Prose prose_within(const Prose::Field& field) {
  for (const std::string& word : words_in(field.declaration)) {
    if (std::isupper(static_cast<unsigned char>(word.front())) == 0) continue;
    if (Prose prose = find_struct("STRUCT", snake_case(word)); !prose.file.empty()) return prose;
  }
  return {};
}

}  // namespace tessera::reference
