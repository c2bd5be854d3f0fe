// `tessera account import`: all of a file's accounts and characters, or none.
#include <atomic>
#include <future>
#include <set>
#include <thread>

#include "server/app/subcommand.hpp"
#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "systems/accounts/account_file.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/accounts/names.hpp"
#include "systems/accounts/passwords.hpp"

namespace tessera {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

// One account's share of the file.
struct Batch {
  std::vector<AccountRow> rows;
  std::optional<StoredAccount> stored;
  std::map<std::string, CharacterEntry> stored_characters;  // by name in lower case
  std::string right_password;                               // empty if no row has the one that is stored
  Result<std::string> new_hash;
};

// What the store lacks of it.
Addition addition_of(const Batch& batch) {
  Addition addition{.account = batch.rows.front().account};
  if (!batch.stored) addition.password_hash = *batch.new_hash;
  for (const AccountRow& row : batch.rows) {
    if (batch.stored_characters.contains(lower_case(row.character))) continue;
    addition.characters.push_back({0, row.character, row.group.value_or(Group::player), row.start});
  }
  return addition;
}

// Runs `work` for each batch, on every core.
void hash_all(std::span<Batch> batches, const std::function<void(Batch&)>& work) {
  std::atomic<std::size_t> next = 0, done = 0;
  std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
  for (auto& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (std::size_t index = next++; index < batches.size(); index = next++, ++done) work(batches[index]);
    });
  }
  for (auto& worker : workers) {
    while (worker.wait_for(2s) == std::future_status::timeout) {
      log::info("hashing passwords: {} of {}", done.load(), batches.size());
    }
    worker.get();
  }
}

class Import {
 public:
  Import(std::string file, const Settings& settings) : file_(std::move(file)), settings_(settings) {}

  Result<> run() {
    gather(read_account_file(file_, faults_));
    if (batches_.empty() && faults_.error_count() == 0)
      faults_.error(file_, 0, "there are no accounts in it");
    if (auto compared = compare_with_store(); !compared) return compared;
    check_passwords();
    return report().and_then([&] { return open_store(); }).and_then([&] { return add_to(*store_); });
  }

 private:
  template <class... Args>
  void error(const AccountRow& row, fmt::format_string<Args...> format, Args&&... args) {
    faults_.error(file_, row.line, fmt::format(format, std::forward<Args>(args)...));
  }

  void gather(const std::vector<AccountRow>& rows) {
    std::map<std::string, std::size_t> accounts;
    std::map<std::string, const AccountRow*> characters;
    for (const AccountRow& row : rows) {
      const std::string key = lower_case(row.account);
      const AccountRow& first = *characters.try_emplace(lower_case(row.character), &row).first->second;
      if (&first == &row) {
        const auto [place, is_new] = accounts.try_emplace(key, batches_.size());
        if (is_new) batches_.emplace_back();
        batches_[place->second].rows.push_back(row);
      } else if (lower_case(first.account) == key && first.password == row.password &&
                 first.start == row.start && first.group == row.group) {
        faults_.warning(file_, row.line, fmt::format("this row repeats line {}", first.line));
      } else {
        error(row, "the character \"{}\" is on line {} already", row.character, first.line);
      }
    }
  }

  Result<> open_store() {
    if (store_) return {};
    return open_account_store(settings_).map([&](auto store) { store_ = std::move(store); });
  }

  // Makes no store, so that a file that is refused leaves none behind.
  Result<> compare_with_store() {
    if (!account_store_exists(settings_)) return {};
    if (auto opened = open_store(); !opened) return opened;
    for (Batch& batch : batches_) {
      auto stored = store_->find(batch.rows.front().account);
      if (!stored) return tl::unexpected(stored.error());
      batch.stored = std::move(*stored);
      if (batch.stored) {
        for (const CharacterEntry& character : batch.stored->account.characters) {
          batch.stored_characters[lower_case(character.name)] = character;
        }
      }
      for (const AccountRow& row : batch.rows) {
        const auto same = batch.stored_characters.find(lower_case(row.character));
        if (same != batch.stored_characters.end()) {
          compare(row, same->second);
          continue;
        }
        const auto owner = store_->owner_of(row.character);
        if (!owner) return tl::unexpected(owner.error());
        if (*owner) error(row, "the character \"{}\" belongs to the account \"{}\"", row.character, **owner);
      }
    }
    return {};
  }

  void compare(const AccountRow& row, const CharacterEntry& stored) {
    if (row.group && row.group != stored.group) {
      error(row, "the character \"{}\" is stored with the group {}, not {}", stored.name,
            group_name(stored.group), group_name(*row.group));
    }
    if (row.start && row.start != stored.start) {
      error(row, "the character \"{}\" is stored to start at {}, not at {}", stored.name,
            stored.start ? fmt::format("{}", *stored.start) : "the temple", *row.start);
    }
  }

  void check_passwords() {
    hash_all(batches_, [](Batch& batch) {
      std::set<std::string> tried;
      for (const AccountRow& row : batch.rows) {
        if (!tried.insert(row.password).second) continue;
        if (batch.stored && !password_matches(row.password, batch.stored->password_hash)) continue;
        batch.right_password = row.password;
        return;
      }
    });
    for (const Batch& batch : batches_) {
      for (const AccountRow& row : batch.rows) {
        if (row.password == batch.right_password) continue;
        if (batch.stored) {
          error(row,
                "the account \"{}\" is stored with another password. `tessera account password` changes it.",
                row.account);
        } else {
          error(row, "the account \"{}\" has another password on line {}", row.account,
                batch.rows.front().line);
        }
      }
    }
  }

  Result<> report() const {
    std::vector<Fault> faults = faults_.all();
    std::ranges::stable_sort(faults, {}, &Fault::line);
    for (const Fault& fault : faults) {
      if (fault.is_error) log::error("{}", fault.text());
      if (!fault.is_error) log::warning("{}", fault.text());
    }
    if (faults_.error_count() == 0) return {};
    return fail("nothing was imported, because of {}", counted(faults_.error_count(), "error"));
  }

  // The hashing comes before the write, so that a running server never waits for it.
  Result<> add_to(AccountStore& store) {
    hash_all(batches_, [cost = hash_cost(settings_)](Batch& batch) {
      if (!batch.stored) batch.new_hash = hash_password(batch.right_password, cost);
    });
    std::size_t accounts = 0, characters = 0, rows = 0;
    std::vector<Addition> additions;
    for (const Batch& batch : batches_) {
      if (!batch.new_hash) return tl::unexpected(batch.new_hash.error());
      additions.push_back(addition_of(batch));
      accounts += batch.stored ? 0 : 1;
      characters += additions.back().characters.size();
      rows += batch.rows.size();
    }
    if (characters == 0) {
      fmt::print("Nothing to import: the store already has {}.\n",
                 rows == 1 ? "this character" : fmt::format("all {} characters", rows));
      return {};
    }
    if (const auto added = store.add(additions); !added) {
      return fail("nothing was imported: {}", added.error().message);
    }
    fmt::print("Imported {} and {}{}.\n", counted(accounts, "account"), counted(characters, "character"),
               rows > characters ? fmt::format("; the store already had {}", rows - characters) : "");
    return {};
  }

  std::string file_;
  const Settings& settings_;
  Faults faults_;
  std::vector<Batch> batches_;
  std::unique_ptr<AccountStore> store_;
};

Result<> import_accounts(const Invocation& invocation) {
  return invocation.load_settings().and_then([&](const Settings& settings) {
    return Import(invocation.value("FILE").value_or(""), settings).run();
  });
}

}  // namespace

TESSERA_SUBCOMMAND(account_import, .name = "account import",
                   .help = "Add the accounts and characters of a CSV file, all or none",
                   .options = {{"FILE", "Rows of account,password,character and, optionally, x,y,z,group",
                                Option::Kind::required, "FILE.csv"},
                               store_option()},
                   .run = import_accounts);

}  // namespace tessera
