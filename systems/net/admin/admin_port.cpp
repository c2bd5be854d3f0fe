// The admin port: the editor and the console, the probes, /metrics, and the calls of systems/admin/calls.hpp.
// Bodies are JSON, in which an entity is {"$": its handle, in hexadecimal}.
#include <charconv>

#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "server/store/json.hpp"
#include "systems/admin/metrics.hpp"
#include "systems/net/addresses.hpp"
#include "systems/net/admin/settings.hpp"
#include "systems/net/admin/warden.hpp"
#include "systems/net/native/transport/desk.hpp"
#include "systems/net/tcp.hpp"
#include "systems/net/web/headers.hpp"
#include "systems/net/web/probe_answers.hpp"
#include "systems/net/web/serving.hpp"

namespace {

constexpr std::string_view api_prefix = "/api/";
constexpr std::size_t call_bytes_max = 1 << 20;

struct AdminPort {
  net::Warden warden;
  std::shared_ptr<net::WebSite> site;
  std::function<void(Event)> inbox;
  const admin::Calls& calls;
  admin::Probes probes;
  std::function<std::string()> metrics;
  bool has_open_metrics = false;
};

void spell_handles(Value& value) {
  for (Value& item : value.items) spell_handles(item);
  if (value.kind != Value::Kind::entity) return;
  value.set("$", Value::of_text(fmt::format("{:x}", std::exchange(value.entity, {}).bits())));
}

void read_handles(Value& value) {
  for (Value& item : value.items) read_handles(item);
  const Value* digits = value.items.size() == 1 ? value.find("$") : nullptr;
  if (digits == nullptr) return;
  std::uint64_t bits = 0;
  const std::string_view text = digits->text;
  if (std::from_chars(text.begin(), text.end(), bits, 16).ptr != text.end() || bits == 0) return;
  value.items.clear();
  value.kind = Value::Kind::entity;
  value.entity = Entity::from_bits(bits);
}

net::WebAnswer json_answer(admin::Answer answer) {
  Value body =
      answer ? std::move(*answer) : admin::object({{"error", Value::of_text(answer.error().reason)}});
  spell_handles(body);
  net::WebAnswer sent{answer ? 200 : answer.error().status,
                      net::WebBody::plain(store::to_json(body), "application/json")};
  if (sent.status == 401) sent.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (sent.status == 405) sent.headers.emplace_back("Allow", "POST");
  return sent;
}

std::string bearer_of(const net::WebRequest& request) {
  constexpr std::string_view scheme = "bearer ";
  const bool is_bearer = lower_case(request.authorization).starts_with(scheme);
  return is_bearer ? std::string(trim(std::string_view(request.authorization).substr(scheme.size()))) : "";
}

Value arguments_in_query(std::string query) {
  std::ranges::replace(query, '+', ' ');
  Value arguments = Value::map();
  for (const std::string_view pair : split(query, '&')) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos) continue;
    store::put(arguments, net::percent_decoded(pair.substr(0, equals)),
               Value::of_text(net::percent_decoded(pair.substr(equals + 1))));
  }
  return arguments;
}

net::Warden::Judged<Value> arguments_of(const net::WebRequest& request, bool only_reads = false) {
  if (only_reads && (request.method == "GET" || request.method == "HEAD"))
    return arguments_in_query(request.query);
  if (request.method != "POST") return tl::unexpected(admin::Refusal{405, "This call is a POST."});
  auto arguments = request.body.empty() ? Value::map() : store::parse_json(request.body);
  if (!arguments || !arguments->is_map())
    return tl::unexpected(admin::Refusal{400, "The body is no JSON object."});
  read_handles(*arguments);
  return std::move(*arguments);
}

admin::Answer log_in(const net::Warden& warden, const net::WebRequest& request, const LoginAttempt& attempt) {
  return arguments_of(request).and_then([&](const Value& given) {
    const auto text = [&](std::string_view key) {
      return given.find(key) != nullptr ? given.find(key)->text : "";
    };
    return warden.log_in(text("account"), text("password"), attempt).map([](const std::string& key) {
      return admin::object({{"key", Value::of_text(key)}});
    });
  });
}

admin::Answer make_report(const admin::Calls::Report& report, const Value& given, Time now) {
  admin::Arguments arguments(given, now);
  Result<Value> result = report(arguments);
  if (auto sound = arguments.check(); !sound) result = tl::unexpected(sound.error());
  return result ? admin::Answer(std::move(*result))
                : tl::unexpected(admin::Refusal{400, result.error().message});
}

Task take_call(std::shared_ptr<const AdminPort> port, net::WebRequest request, LoginAttempt attempt,
               std::shared_ptr<admin::Reply> reply) {
  const std::string name = request.path.substr(api_prefix.size()), bearer = bearer_of(request);
  if (name == "login") {
    const auto judge = [port, request, attempt] { return log_in(port->warden, request, attempt); };
    const admin::Answer answer = co_await offload(judge);
    co_return reply->give(answer);
  }
  net::Warden::Judged<std::string> caller = "token";
  if (!port->warden.is_token(bearer)) {
    const auto judge = [port, bearer, attempt] { return port->warden.god_with(bearer, attempt); };
    caller = co_await offload(judge);
  }
  const auto entry = port->calls.all().find(name);
  admin::Answer arguments = caller.and_then([&](const std::string&) {
    if (entry != port->calls.all().end()) return arguments_of(request, entry->second.only_reads);
    return admin::Answer(tl::unexpected(admin::Refusal{404, "There is no such call."}));
  });
  if (!arguments) co_return reply->give(std::move(arguments));
  if (!entry->second.report)
    co_return port->inbox(admin::AdminCall{{}, name, *caller, std::move(*arguments), reply});
  const auto work = std::bind_front(make_report, entry->second.report, *arguments, attempt.now);
  const admin::Answer report = co_await offload(work);
  reply->give(report);
}

std::optional<net::WebAnswer> answer_monitor(const AdminPort& port, const net::WebRequest& request) {
  if (request.path != "/metrics") return net::probe_answer(port.probes, request.path);
  if (!port.has_open_metrics && !port.warden.is_token(bearer_of(request)))
    return json_answer(
        tl::unexpected(admin::Refusal{401, "That needs the admin token, or admin.open_metrics."}));
  return net::WebAnswer{.body = net::WebBody::plain(port.metrics(), admin::metrics_type)};
}

void answer_admin(const std::shared_ptr<const AdminPort>& port, net::WebRequest request,
                  net::ByteStream& stream, std::function<void(net::WebAnswer)> done) {
  TaskPool& tasks = stream.tasks();
  const std::size_t lane = stream.lane();
  if (const auto own = answer_monitor(*port, request))
    return tasks.post(lane, [done = std::move(done), given = *own] { done(given); });
  if (!request.path.starts_with(api_prefix)) {
    if (request.path == "/console") request.path += ".html";
    if (!request.path.starts_with("/art/"))
      request.path = std::string(net::admin_files_prefix) + request.path.substr(request.path.empty() ? 0 : 1);
    return port->site->answer(request, tasks, lane, std::move(done));
  }
  const auto send = [&tasks, lane, done = std::move(done)](admin::Answer answer) {
    tasks.post(lane, [done, answer = std::move(answer)] { done(json_answer(answer)); });
  };
  const LoginAttempt attempt{stream.ends().origin, tasks.now(), stream.ends().peer};
  tasks.launch(take_call(port, std::move(request), attempt, std::make_shared<admin::Reply>(send)),
               "admin port", lane);
}

void announce(const Settings& settings, const net::Warden& warden, bool has_tls) {
  const std::string& bind = settings.get<AdminSettings>().bind;
  if (!has_tls && !is_loopback(bind))
    log::warning(
        "the admin port takes its token and passwords in the clear, until tls.certificate and tls.key are "
        "set");
  const std::string host = bind == "0.0.0.0"                     ? "127.0.0.1"
                           : bind.find(':') != std::string::npos ? "[" + bind + "]"
                                                                 : bind;
  log::info("edit at {0}://{1}:{2}/ and watch at {0}://{1}:{2}/console, as a god or with the token in {3}",
            has_tls ? "https" : "http", host, settings.get<ServerSettings>().port + admin_port_offset,
            warden.token_file().empty() ? "admin.token" : warden.token_file());
}

}  // namespace

TESSERA_SYSTEM(admin_port) {
  const auto& own = system.settings<AdminSettings>();
  if (!own.open) return;
  if (!is_address(own.bind))
    return system.reject(fmt::format("admin.bind is \"{}\", which is no IP address", own.bind));
  if (const auto fit = net::Warden::check_token(own.token, "admin.token"); !fit && !own.token.empty())
    return system.reject(fit.error().message);

  const auto prepare = [&settings = system.all_settings(), &shared = net::SharedNativeDesk::of(system),
                        &routes = system.service<net::WebRoutes>(), &inbox = system.inbox(),
                        &calls = system.service<admin::Calls>(), &vitals = system.service<Vitals>(),
                        metrics = admin::metrics_of(system)]() -> Result<net::StreamTask> {
    const auto desk = shared.get();
    auto warden =
        desk.and_then([&](const auto& each) { return net::Warden::make(settings, each->accounts); });
    if (!warden) return tl::unexpected(warden.error());
    announce(settings, *warden, bool((*desk)->tls));
    const auto site = std::make_shared<net::WebSite>(routes, settings.get<WebSettings>());
    const auto port =
        std::make_shared<const AdminPort>(AdminPort{std::move(*warden),
                                                    site,
                                                    inbox,
                                                    calls,
                                                    {vitals, settings.get<ServerSettings>().watchdog},
                                                    metrics,
                                                    settings.get<AdminSettings>().open_metrics});
    const auto service = std::make_shared<const net::HttpService>(
        net::HttpService{.tls = (*desk)->tls,
                         .handshake_timeout = (*desk)->settings.handshake_timeout,
                         .site = site,
                         .body_bytes_max = call_bytes_max,
                         .answer = std::bind_front(answer_admin, port)});
    return [service](std::shared_ptr<net::ByteStream> plain) {
      return net::serve_http(std::move(plain), service);
    };
  };
  net::listen_for_bytes(system, "admin server", admin_port_offset, prepare, net::Purpose::pages, own.bind);
}
