#include "systems/accounts/command_line.hpp"

#include <cstdio>

#include "server/base/text.hpp"
#include "systems/accounts/csv.hpp"
#include "systems/accounts/names.hpp"

namespace tessera {
namespace {

void print_aligned(const TextTable& table) {
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], character_count(row[column]));
    }
  }
  for (const auto& row : table) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line.append(row[column]).append(widths[column] - character_count(row[column]) + 2, ' ');
    }
    fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

}  // namespace

Result<> print_table(const TextTable& table, const Invocation& invocation) {
  if (invocation.has("--csv")) {
    for (const auto& row : table) fmt::print("{}", csv::write_row(row));
  } else {
    print_aligned(table);
  }
  if (std::fflush(stdout) != 0)
    return fail("the list cannot be written: {}", std::generic_category().message(errno));
  return {};
}

Result<Account> existing_account(AccountStore& store, std::string_view name) {
  const auto parsed = parse_account_name(name);
  if (!parsed) return tl::unexpected(parsed.error());
  const auto stored = store.find(*parsed);
  if (!stored) return tl::unexpected(stored.error());
  if (!*stored) return fail("there is no account \"{}\". `tessera account list` shows them.", *parsed);
  return (*stored)->account;
}

}  // namespace tessera
