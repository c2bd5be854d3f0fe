// tessera admin: the admin port's calls, from the machine that runs the world.
#include <thread>

#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/store/json.hpp"
#include "server/store/lock.hpp"
#include "systems/accounts/command_line.hpp"
#include "systems/admin/calls.hpp"
#include "systems/net/admin/settings.hpp"
#include "systems/net/native/transport/settings.hpp"
#include "systems/web/http_client.hpp"

namespace tessera {
namespace {

constexpr Duration admin_patience = 2min;

Result<std::string> token_to_show(const Settings& settings) {
  if (!settings.get<AdminSettings>().token.empty()) return settings.get<AdminSettings>().token;
  const std::string file = settings.get<ServerSettings>().store + ".token";
  const auto text = read_text(file);
  if (!text) {
    return fail("cannot read the admin token in {}: {}. Give the --store or --config that the server has.",
                file, text.error().message);
  }
  return std::string(trim(*text));
}

Result<Value> ask_world(const Settings& settings, const std::string& name, const Value& arguments) {
  const auto token = token_to_show(settings);
  if (!token) return tl::unexpected(token.error());
  const std::string &bind = settings.get<AdminSettings>().bind,
                    &certificate = settings.get<TlsSettings>().certificate;
  web::Url url{.is_secure = !certificate.empty(),
               .host = bind == "0.0.0.0" ? "127.0.0.1"
                       : bind == "::"    ? "::1"
                                         : bind,
               .port = settings.get<ServerSettings>().port + admin_port_offset,
               .target = "/api/" + name};
  url.authority = fmt::format(fmt::runtime(url.host.find(':') == std::string::npos ? "{}:{}" : "[{}]:{}"),
                              url.host, url.port);
  const HttpResponse response =
      web::exchange_now({.url = url,
                         .request = {.method = "POST",
                                     .headers = {{"Authorization", "Bearer " + *token}},
                                     .body = store::to_json(arguments)},
                         .timeout = admin_patience,
                         .body_bytes_max = 64 << 20,
                         .trust = web::load_trust(),
                         .only_certificate = certificate});
  if (response.error.find("certificate verify failed") != std::string::npos) {
    return fail(
        "the world at {} has another certificate than {}. After a renewal, give the old one as "
        "tls.certificate.",
        url.authority, certificate);
  }
  if (response.error.starts_with("cannot read the answer"))
    return fail("the world at {} gave no answer, so it may not have been done: {}", url.authority,
                response.error);
  if (response.status == 0)
    return fail("no world answers at {}: {}. Give the --port or --config that the server has.", url.authority,
                response.error);
  if (response.status == 401)
    return fail("the world at {} has another token. Give its --store or --config.", url.authority);
  auto answer = store::parse_json(response.body);
  if (answer && response.status == 200) return std::move(*answer);
  const Value* error = answer ? answer->find("error") : nullptr;
  if (error == nullptr)
    return fail("{} is no admin port: it answers with {}", url.authority, response.status);
  const std::vector<std::string_view> lines = split(error->text, '\n');
  for (const std::string_view line : std::span(lines).subspan(std::min<std::size_t>(lines.size(), 1)))
    log::error("{}", line);
  return fail("{}", lines.empty() ? "" : lines.front());
}

std::string as_cell(const Value& value) {
  std::vector<std::string> parts;
  parts.reserve(value.items.size());
  for (const Value& item : value.items) parts.push_back(as_cell(item));
  if (value.is_list()) return join(parts, ",");
  if (value.kind == Value::Kind::real) return fmt::format("{:.3f}", value.real);
  return value.is_null() ? "-" : value.kind == Value::Kind::text ? printable(value.text) : value.to_string();
}

Result<> print_answer(const Value& answer, const Invocation& invocation) {
  if (invocation.has("--json")) return print_table({{store::to_json(answer)}}, invocation);
  if (const Value* done = answer.find("done")) return print_table({{printable(done->text)}}, invocation);
  if (answer.items.empty()) return print_table({{"None."}}, invocation);
  TextTable table;
  if (answer.is_list()) {
    table.emplace_back();
    for (const Value& field : answer.items.front().items) table.back().push_back(field.key);
  }
  for (const Value& item : answer.items) {
    table.emplace_back();
    if (answer.is_map()) table.back() = {item.key, as_cell(item)};
    for (const Value& field : answer.is_list() ? item.items : std::span<const Value>())
      table.back().push_back(as_cell(field));
  }
  return print_table(table, invocation);
}

std::string field_of(const Value& answer, std::string_view key) {
  const Value* field = answer.find(key);
  return field != nullptr ? field->text : "";
}

// The ports close before the last changes are saved, but the store's lock is held to the end.
Result<> await_stop(const Settings& settings) {
  // This answer comes from the loop, so from here on the status knows of the shutdown.
  std::ignore = ask_world(settings, "players", Value::map());
  std::optional<std::string> booted;
  for (;; std::this_thread::sleep_for(500ms)) {
    const auto status = ask_world(settings, "status", Value::map());
    if (!status) {
      if (store::Lock::is_held(settings.get<ServerSettings>().store)) continue;
      return {};
    }
    if (field_of(*status, "shutdown").empty()) {
      // A supervisor may have started it again already.
      if (booted && booted != field_of(*status, "booted")) return {};
      return fail("the shutdown has been called off");
    }
    booted = field_of(*status, "booted");
  }
}

// Each option is the call's argument of that name.
Subcommand admin_subcommand(const std::string& word, std::string help, std::vector<Option> own = {},
                            const std::string& call = {}) {
  const auto run = [own, call = call.empty() ? word : call](const Invocation& invocation) {
    Value arguments = Value::map();
    for (const Option& option : own) {
      if (!invocation.has(option.name)) continue;
      arguments.set(lower_case(option.name.substr(option.name.find_first_not_of('-'))),
                    option.kind == Option::Kind::flag
                        ? Value::of_boolean(true)
                        : Value::of_text(join(invocation.values(option.name), " ")));
    }
    return invocation.load_settings()
        .and_then([&](const Settings& settings) { return ask_world(settings, call, arguments); })
        .and_then([&](const Value& answer) { return print_answer(answer, invocation); });
  };
  own.push_back(store_option());
  own.push_back({.name = "--port", .help = "The server's --port (default: 7171)", .placeholder = "N"});
  own.push_back({"--json", "Print the answer as it came", Option::Kind::flag});
  return {"admin " + word, std::move(help), std::move(own), run};
}

Subcommand waiting_for_the_stop(Subcommand shutdown) {
  shutdown.options.push_back(
      {"--wait", "Return only once it has stopped, as is done without --in", Option::Kind::flag});
  shutdown.run = [order = std::move(shutdown.run)](const Invocation& invocation) {
    return order(invocation).and_then([&]() -> Result<> {
      if (invocation.has("--cancel") || (invocation.has("--in") && !invocation.has("--wait"))) return {};
      return invocation.load_settings().and_then(await_stop);
    });
  };
  return shutdown;
}

bool register_admin_subcommands() {
  const Option reason{"--reason", "What players are told"};
  const Option name{"NAME", "A character's name", Option::Kind::repeated};
  const Option address{"--address", "In place of a name: an address, or a range such as 203.0.113.0/24"};
  const std::array all{
      Subcommand{"admin", "Talk to a running world, through its admin port"},
      admin_subcommand("status", "How the world fares"),
      admin_subcommand("who", "List those who play", {}, "players"),
      admin_subcommand("systems", "List the systems, those that have taken the most time first"),
      admin_subcommand("kick", "Log a player out", {name, reason}),
      admin_subcommand(
          "ban", "Keep a character's whole account out, or an address",
          {name,
           address,
           {.name = "--for", .help = "Such as 30m or 7d (default: forever)", .placeholder = "TIME"},
           reason}),
      admin_subcommand("unban", "Lift a ban", {name, address}),
      admin_subcommand("bans", "List the bans in force"),
      admin_subcommand("broadcast", "Show a line to every player",
                       {{"TEXT", "The line", Option::Kind::repeated}}),
      admin_subcommand("reload", "Load the scripts and prefabs again, all or nothing"),
      admin_subcommand("backup", "Copy the store to backup.folder"),
      admin_subcommand("backups", "List the copies in backup.folder"),
      admin_subcommand("close", "Let only staff log in",
                       {reason, {"--kick", "Put the others out too", Option::Kind::flag}}),
      admin_subcommand("open", "Let players in again"),
      waiting_for_the_stop(
          admin_subcommand("shutdown", "Count down for the players, and stop the server",
                           {{.name = "--in", .help = "Such as 5m (default: 1s)", .placeholder = "TIME"},
                            reason,
                            {"--cancel", "Call a shutdown off", Option::Kind::flag}}))};
  return std::ranges::all_of(all, register_subcommand);
}

[[maybe_unused]] const bool has_admin_subcommands = register_admin_subcommands();

}  // namespace
}  // namespace tessera
