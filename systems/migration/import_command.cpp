// `tessera import tfs`: a new store and a file of settings from a TFS server's dump and config.lua, or
// nothing.
#include <atomic>
#include <csignal>

#include "server/app/environment.hpp"
#include "server/app/subcommand.hpp"
#include "server/base/log.hpp"
#include "server/base/progress.hpp"
#include "server/content/core_settings.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/accounts/worlds_settings.hpp"
#include "systems/migration/draft_file.hpp"
#include "systems/migration/migration.hpp"
#include "systems/migration/new_settings.hpp"
#include "systems/migration/old_config.hpp"

namespace tessera::migration {
namespace {

constexpr std::size_t cases_shown = 5;

// So that Ctrl-C leaves no draft behind.
std::atomic<bool> is_import_interrupted = false;

void catch_interruptions() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP})
    std::signal(number, [](int) { is_import_interrupted = true; });
  // A write past the limit on a file's size then fails, as one to a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
}

Result<> unless_interrupted() { return is_import_interrupted ? fail("it was interrupted") : Result<>(); }

Result<Path> data_folder_of(const Path& pack) {
  for (const PackLayer& layer : load_pack_settings(pack, {}).layers) {
    for (const Path& folder : {layer.folder, find_path(layer.folder, "data").value_or(layer.folder)}) {
      if (find_path(folder, "items/items.otb")) return folder;
    }
  }
  return fail("{} has no items/items.otb. Name the TFS server's folder, or its data/, with --pack",
              pack.string());
}

Result<Value> config_for(const Invocation& invocation, const Path& data_folder) {
  if (const auto named = invocation.value("--tfs-config")) return read_old_config(*named);
  if (const auto beside = find_path(data_folder / "..", "config.lua")) return read_old_config(*beside);
  return fail("there is no config.lua beside {}. Name it with --tfs-config", data_folder.string());
}

// Under the rules and on the map that the new server will have. No script bears on the import, so none can
// stop it.
Result<Pack> load_old_pack(const Invocation& invocation, const Value& config) {
  std::map<std::string, std::vector<std::string>> given{{"--set", {"rules=tfs", "tfs_scripts.is_on=false"}}};
  if (const Value* map = config.find("mapName")) given["--set"].push_back("tfs.map=" + map->text);
  for (const std::string option : {"--pack", "--config", "--set", "--store"})
    std::ranges::copy(invocation.values(option), std::back_inserter(given[option]));
  return Invocation(std::move(given)).load_pack();
}

// With the tables of accounts and of the world. A draft that is cut short is thrown away, so it needs no log.
Result<store::Tables> open_draft_store(const Path& file, Settings settings) {
  Value sections;
  sections.set("server.store", Value::of_text(file.string()));
  Faults faults;
  settings.apply(sections, "import", faults);
  if (const auto accounts = open_account_store(settings); !accounts) return tl::unexpected(accounts.error());
  return sqlite::Database::open(file, store::world_part(), sqlite::IfMissing::fail)
      .and_then([](sqlite::Database database) {
        return database.run_script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN").map([&] {
          return store::Tables(std::move(database));
        });
      });
}

Result<> bring_everything(Migration& migration) {
  progress::begin("writing accounts, guilds and houses");
  bring_accounts(migration);
  bring_bans(migration);
  bring_guilds(migration);
  bring_houses(migration);
  bring_market(migration);
  progress::begin("converting characters", fmt::format("of {}", migration.players.size()));
  for (std::size_t done = 0; const auto& [id, player] : migration.players) {
    if (auto sound = migration.world.outcome().and_then(unless_interrupted); !sound) return sound;
    bring_character(migration, id);
    progress::reach(++done);
  }
  return migration.world.finish(std::move(migration.root), migration.now);
}

class TfsImport {
 public:
  TfsImport(const Invocation& invocation, const Pack& pack, Path data_folder, const Value& config)
      : invocation_(invocation),
        pack_(pack),
        data_folder_(std::move(data_folder)),
        is_dry_(invocation.has("--dry-run")),
        report_(invocation.has("--all") ? SIZE_MAX : cases_shown),
        settings_(convert_settings(config, pack.settings, report_)),
        store_name_(pack.settings.get<ServerSettings>().store),
        settings_name_(invocation.value("--settings").value_or(Path(store_name_).replace_extension(".yaml"))),
        store_(store_name_),
        settings_file_(settings_name_) {}

  Result<> run() {
    if (!pack_.settings.get<WorldsSettings>().database.empty())
      return fail("worlds.database is set. Import without it, and then run `tessera world adopt`");
    if (store_.path().lexically_normal() == settings_file_.path().lexically_normal())
      return fail("the store and the settings need two files");
    return store_.check()
        .and_then([&] { return settings_file_.check(); })
        .and_then([&] { return OldDatabase::read(invocation_.value("DUMP").value_or(""), report_); })
        .and_then([&](const OldDatabase& old) { return convert(old); })
        .and_then([&] { return is_dry_ ? Result<>() : publish(); })
        .map([&] { tell(); });
  }

 private:
  Result<> convert(const OldDatabase& old) {
    catch_interruptions();
    std::optional<store::Tables> tables;
    if (!is_dry_) {
      auto opened = open_draft_store(store_.path(), pack_.settings);
      if (!opened) return tl::unexpected(opened.error());
      tables.emplace(std::move(*opened));
    }
    const PackNumbers numbers(pack_, data_folder_);
    NewWorld world(*pack_.world, tables ? &*tables : nullptr);
    const auto now = std::chrono::floor<Duration>(std::chrono::system_clock::now());
    Migration migration{*pack_.world, settings_.in_force,  numbers, old, report_, world,
                        now,          settings_.kill_lasts};
    choose_people(migration);
    const HashEffort effort = invocation_.has("--full-hashes") ? HashEffort::full : HashEffort::bounded;
    hashing_ = describe_hashing(migration, effort);
    if (is_dry_) return bring_everything(migration);
    return hash_passwords(migration, effort, unless_interrupted)
        .and_then([&] { return bring_everything(migration); })
        .and_then([&] { return tables->database.run_script("COMMIT"); });
  }

  Result<> publish() const {
    progress::begin("flushing the store to the disk");
    if (const auto written = write_file(settings_file_.path(), settings_.yaml); !written)
      return fail("{}: {}", settings_name_, written.error().message);
    if (auto published = store_.publish(); !published) return published;
    return settings_file_.publish().map_error([&](Error error) {
      std::error_code ignored;
      std::filesystem::remove(store_name_, ignored);
      return error;
    });
  }

  void tell() const {
    fmt::print("{}\n{}\n", report_.text(), hashing_);
    if (is_dry_) return fmt::print("This was a dry run: nothing was written.\n");
    fmt::print("Wrote {} and {}. To start:\n  tessera serve --pack {} --config {}\n", store_name_,
               settings_name_, pack_.folder.string(), settings_name_);
  }

  const Invocation& invocation_;
  const Pack& pack_;
  Path data_folder_;
  bool is_dry_;
  Report report_;
  NewSettings settings_;
  std::string store_name_;
  std::string settings_name_;
  DraftFile store_;
  DraftFile settings_file_;
  std::string hashing_;
};

Result<> import_from_tfs(const Invocation& invocation) {
  const progress::Reporter reporter(2s);
  const auto folder = invocation.has("--pack") ? invocation.value("--pack") : from_environment("PACK");
  if (!folder) return fail("name the TFS server's folder, or its data/, with --pack");
  return data_folder_of(*folder)
      .and_then([&](const Path& data_folder) {
        return config_for(invocation, data_folder).and_then([&](const Value& config) {
          return load_old_pack(invocation, config).and_then([&](const Pack& pack) {
            return TfsImport(invocation, pack, data_folder, config).run();
          });
        });
      })
      .map_error([](const Error& error) { return Error{"nothing was imported: " + error.message}; });
}

}  // namespace

TESSERA_SUBCOMMAND(import, .name = "import", .help = "Bring over another server's settings and players");

TESSERA_SUBCOMMAND(
    import_tfs, .name = "import tfs",
    .help = "Make a store and settings from a TFS 1.x database and config.lua",
    .options = {{"DUMP", "What mysqldump or phpMyAdmin wrote; it may be gzipped", Option::Kind::required,
                 "DUMP.sql"},
                {"--tfs-config", "TFS's settings (default: the config.lua beside data/)",
                 Option::Kind::optional, "FILE"},
                store_option(),
                {"--settings", "The file of settings to make (default: the store's name, with .yaml)",
                 Option::Kind::optional, "FILE"},
                {"--dry-run", "Report all the same, and write nothing", Option::Kind::flag},
                {"--all", "List every case in the report, not five of each kind", Option::Kind::flag},
                {"--full-hashes", "Hash each password at a login's cost, however many there are",
                 Option::Kind::flag}},
    .run = import_from_tfs);

}  // namespace tessera::migration
