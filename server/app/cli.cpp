// Turns the registered subcommands into a parser. This is the only place that knows the library.
#include <CLI/CLI.hpp>

#include "server/app/subcommand.hpp"
#include "server/base/log.hpp"

namespace tessera {
namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;

std::vector<Option> options_of(const Subcommand& subcommand) {
  std::vector<Option> options = subcommand.options;
  options.push_back({.name = "--pack",
                     .help = "The pack's folder (default: the one that comes with Tessera)",
                     .placeholder = "DIR"});
  options.push_back({.name = "--config", .help = "A YAML file of settings", .placeholder = "FILE"});
  options.push_back({"--set", "One setting; it wins over the file", Option::Kind::repeated, "KEY=VALUE"});
  return options;
}

void add_option(CLI::App& app, const Option& option) {
  if (option.kind == Option::Kind::flag) {
    app.add_flag(option.name)->description(option.help);
    return;
  }
  const bool repeats = option.kind == Option::Kind::repeated;
  app.add_option(option.name)
      ->description(option.help)
      ->type_name(option.placeholder)
      ->allow_extra_args(repeats && !option.name.starts_with('-'))
      ->required(option.kind == Option::Kind::required)
      ->multi_option_policy(repeats ? CLI::MultiOptionPolicy::TakeAll : CLI::MultiOptionPolicy::TakeLast);
}

int run(const Subcommand& subcommand, const CLI::App& app) {
  std::map<std::string, std::vector<std::string>> given;
  for (const Option& option : options_of(subcommand))
    given[option.name] = app.get_option(option.name)->results();
  try {
    const Result<> outcome =
        check_types(all_types()).and_then([&] { return subcommand.run(Invocation(given)); });
    if (outcome) return 0;
    log::error("{}", outcome.error().message);
  } catch (const std::exception& error) {
    log::error("{}", error.what());
  }
  return failure_status;
}

}  // namespace

int run_command_line(std::span<char*> arguments) {
  CLI::App root("Tessera, a multiplayer tile-world server.", "tessera");
  root.set_version_flag("--version", "tessera " TESSERA_VERSION);

  std::vector<Subcommand> subcommands = registered_subcommands();
  std::ranges::sort(subcommands, {}, &Subcommand::name);
  std::map<std::string, CLI::App*> apps;
  for (const Subcommand& subcommand : subcommands) {
    const auto space = subcommand.name.rfind(' ');
    CLI::App& parent = space == std::string::npos ? root : *apps.at(subcommand.name.substr(0, space));
    CLI::App& app = *parent.add_subcommand(subcommand.name.substr(space + 1), subcommand.help);
    parent.require_subcommand(0, 1);
    apps[subcommand.name] = &app;
    if (!subcommand.run) continue;
    for (const Option& option : options_of(subcommand)) add_option(app, option);
  }

  try {
    root.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::ParseError& error) {
    return root.exit(error) == 0 ? 0 : usage_status;
  }
  for (const Subcommand& subcommand : subcommands) {
    const CLI::App& app = *apps.at(subcommand.name);
    if (subcommand.run && app.parsed()) return run(subcommand, app);
  }
  std::cerr << root.help();
  return usage_status;
}

}  // namespace tessera
