// The command line is made of subcommands, which any file can add.
#pragma once

#include <map>

#include "server/content/pack.hpp"

namespace tessera {

struct Option {
  enum class Kind : std::uint8_t { optional, required, repeated, flag };

  std::string name;  // "--out", or "FILE" for an argument that goes by position
  std::string help;
  Kind kind = Kind::optional;
  std::string placeholder = "TEXT";
};

// What the user typed.
class Invocation {
 public:
  explicit Invocation(std::map<std::string, std::vector<std::string>> given) : given_(std::move(given)) {}

  bool has(const std::string& option) const { return !values(option).empty(); }
  std::optional<std::string> value(const std::string& option) const;
  std::span<const std::string> values(const std::string& option) const;

  // The pack that --pack names, under the settings of --config, the environment, --set and its shorthands.
  // Each logs the faults that it finds, and fails if any is an error.
  Result<Pack> load_pack() const;
  Result<Settings> load_settings() const;
  // Likewise, with the unsaved prefabs of its store. From here on the log goes where the settings say.
  Result<Pack> load_pack_to_serve() const;
  // Logs none, and fails only for a flag that makes no sense.
  Result<Pack> inspect_pack() const;

 private:
  std::optional<std::string> pack_folder() const;
  Result<Pack> open(Pack (*load)(const Path&, std::span<const SettingsLayer>)) const;

  std::map<std::string, std::vector<std::string>> given_;
};

struct Subcommand {
  std::string name;  // "check", or "account add" within the group "account"
  std::string help;
  std::vector<Option> options;  // beside --pack, --config and --set, which all have
  // An error is logged, and the exit status is 1. A group has no function.
  std::function<Result<>(const Invocation&)> run;
};

// Short for --set server.store=FILE.
inline Option store_option() {
  return {.name = "--store", .help = "The world's SQLite file (default: tessera.db)", .placeholder = "FILE"};
}

std::vector<Subcommand>& registered_subcommands();
bool register_subcommand(Subcommand subcommand);

// Returns the exit status: 0, 1 for a failure, 2 for wrong usage.
int run_command_line(std::span<char*> arguments);

}  // namespace tessera

#define TESSERA_SUBCOMMAND(id, ...) \
  [[maybe_unused]] static const bool tessera_subcommand_##id = ::tessera::register_subcommand({__VA_ARGS__})
