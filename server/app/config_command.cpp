// `tessera config` prints the settings in force, as a file that --config takes, and then judges them.
#include <cstdio>

#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "server/engine/roster.hpp"

namespace tessera {
namespace {

bool is_secret(const Value& field) {
  const std::size_t user = field.text.find("://"), host = field.text.find('@');
  const bool has_login =
      user != std::string::npos && host != std::string::npos && field.text.find(':', user + 1) < host;
  return (field.key == "token" && !field.text.empty()) || has_login ||
         field.text.find("password=") != std::string::npos;
}

std::string section_as_yaml(const Settings& settings, const Type& type, bool with_defaults) {
  std::string lines;
  const Value section = settings.section(type).write(nullptr);
  for (const Value& field : section.items) {
    const std::string origin = settings.origin(type.name + "." + field.key);
    if (origin == "default" && !with_defaults) continue;
    if (is_secret(field)) {
      lines += fmt::format("  # {} is a secret, from {}\n", field.key,
                           printable(origin.substr(0, origin.find('='))));
      continue;
    }
    lines += fmt::format("  {}: {}{}\n", field.key, field.to_string(),
                         origin == "default" ? "" : "  # " + printable(origin));
  }
  return lines.empty() ? lines : type.name + ":\n" + lines;
}

// Systems reject settings as they are defined, which needs no map.
Result<> check_with_systems(const Settings& settings) {
  const World world;
  Services services;
  Hooks hooks;
  return Roster({world, settings, services, hooks}).define(registered_systems());
}

Result<> print_config(const Invocation& invocation) {
  const auto settings = invocation.load_settings();
  if (!settings) return tl::unexpected(settings.error());
  if (!settings->profile().empty()) fmt::print("profile: {}\n", settings->profile());
  std::vector<std::string> names = type_names(Role::settings);
  std::ranges::sort(names);
  for (const std::string& name : names)
    fmt::print("{}",
               section_as_yaml(*settings, *find_type(Role::settings, name), !invocation.has("--given")));
  if (std::fflush(stdout) != 0)
    return fail("the settings cannot be written: {}", std::generic_category().message(errno));
  return check_with_systems(*settings);
}

}  // namespace

TESSERA_SUBCOMMAND(
    config, .name = "config",
    .help = "Print the settings in force, and where each comes from; exit 1 if a server would refuse them",
    .options = {store_option(), {"--given", "Only those that something has set", Option::Kind::flag}},
    .run = print_config);

}  // namespace tessera
