// Sends a script's HTTP request, if it is well formed and the operator lists its host.
#include "systems/web/http.hpp"

#include <set>

#include "server/content/pack.hpp"
#include "server/prelude.hpp"
#include "server/tasks/completion.hpp"
#include "server/tasks/pool.hpp"
#include "systems/web/http_client.hpp"

namespace {

using web::Errand;
using web::Url;

constexpr std::size_t url_bytes_max = 8000;
constexpr std::size_t headers_max = 32;
constexpr std::size_t header_bytes_max = 4000;
// So that a script which tries again at once does not spin.
constexpr Duration refusal_delay = 100ms;

struct HttpSettings {
  static constexpr Traits traits{.sealed = true};
  std::vector<std::string> hosts;
  RangedDuration<1, 60'000> timeout = 10s;
  Ranged<1, 1'000'000> bytes_max = 262'144;
  Ranged<1, 256> requests_max = 16;
};
TESSERA_SETTINGS(HttpSettings, hosts, timeout, bytes_max, requests_max)

// Sent, so that a request which is rolled back starts nothing.
struct HttpAsked {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Errand errand;
};
TESSERA_EVENT(HttpAsked)

struct Outside {
  TaskPool* tasks = nullptr;  // none unless the world is being served
  web::Trust trust;
  std::shared_ptr<std::atomic<int>> under_way = std::make_shared<std::atomic<int>>(0);
};

bool is_made_of(const std::string& text, std::string_view allowed) {
  return !text.empty() && text.find_first_not_of(allowed) == std::string::npos;
}

// HOST, HOST:PORT or [IPV6]:PORT. The port is 0 if there is none.
Result<Url> parse_authority(std::string_view text) {
  constexpr std::size_t host_bytes_max = 253;
  const bool is_bracketed = text.starts_with('[') && text.find(']') != std::string_view::npos;
  const std::size_t end = is_bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
  Url url{.authority = std::string(text),
          .host = lower_case(is_bracketed ? text.substr(1, end - 2) : text.substr(0, end))};
  if (url.host.size() > host_bytes_max ||
      !is_made_of(url.host, is_bracketed ? "0123456789abcdef:." : "abcdefghijklmnopqrstuvwxyz0123456789.-_"))
    return fail("\"{}\" is no host", printable(text.substr(0, host_bytes_max)));
  if (end == text.size()) return url;
  const std::string digits(text.substr(end + 1));
  const std::int64_t port = is_made_of(digits, "0123456789") ? parse_integer(digits).value_or(0) : 0;
  if (text[end] != ':' || port < 1 || port > 65535)
    return fail("\"{}\" is no host with a port from 1 to 65535", printable(text.substr(0, host_bytes_max)));
  url.port = static_cast<int>(port);
  return url;
}

int usual_port(const Url& url) { return url.is_secure ? 443 : 80; }

Result<Url> parse_url(std::string_view text) {
  if (text.size() > url_bytes_max) return fail("the URL is over {} bytes", url_bytes_max);
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte <= ' ' || byte > '~' || byte == '\\'; }))
    return fail("the URL has a space or another character that needs http.escape");
  const std::size_t mark = text.find("://");
  const std::string scheme = lower_case(text.substr(0, mark));
  if (mark == std::string_view::npos || (scheme != "http" && scheme != "https"))
    return fail("a URL starts with http:// or https://");
  text = text.substr(mark + 3);
  text = text.substr(0, text.find('#'));
  const std::string_view authority = text.substr(0, text.find_first_of("/?"));
  auto url = parse_authority(authority);
  if (!url) return url;
  url->is_secure = scheme == "https";
  if (url->port == 0) url->port = usual_port(*url);
  url->target = text.substr(authority.size());
  if (!url->target.starts_with('/')) url->target.insert(0, 1, '/');
  return url;
}

Verdict check_header(const HttpHeader& header) {
  static const std::set<std::string> ours{"connection", "content-length", "expect",  "host",
                                          "te",         "trailer",        "upgrade", "transfer-encoding"};
  if (header.name.size() + header.value.size() > header_bytes_max)
    return fail("a header is over {} bytes", header_bytes_max);
  const std::string name = lower_case(header.name);
  if (!is_made_of(name, "abcdefghijklmnopqrstuvwxyz0123456789-_."))
    return fail("\"{}\" is no name for a header", printable(name));
  if (ours.contains(name)) return fail("the header {} is the server's to set", name);
  if (std::ranges::any_of(header.value, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }))
    return fail("the header {} has a line break or another control character", name);
  return allow;
}

Result<Errand> errand_for(const HttpRequest& request, const HttpSettings& settings) {
  static const std::vector<std::string> methods{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"};
  auto url = parse_url(request.url);
  if (!url) return tl::unexpected(url.error());
  const auto lists_it = [&](const std::string& entry) {
    const auto listed = parse_authority(entry);
    return listed && listed->host == url->host &&
           url->port == (listed->port != 0 ? listed->port : usual_port(*url));
  };
  if (std::ranges::none_of(settings.hosts, lists_it)) return fail("{} is not in http.hosts", url->authority);
  if (std::ranges::count(methods, request.method) == 0)
    return fail("the method is none of {}", join(methods, ", "));
  if (request.headers.size() > headers_max) return fail("there are over {} headers", headers_max);
  for (const HttpHeader& header : request.headers) {
    if (const Verdict verdict = check_header(header); !verdict) return tl::unexpected(verdict.error());
  }
  const auto bytes_max = static_cast<std::size_t>(settings.bytes_max.value);
  if (request.body.size() > bytes_max) return fail("the body is over {} bytes (http.bytes_max)", bytes_max);
  const Duration longest = settings.timeout.value;
  return Errand{std::move(*url), request, std::min(request.timeout.value_or(longest), longest), bytes_max};
}

Task turn_down(std::int64_t ticket, std::string reason) {
  co_await sleep(refusal_delay);
  Answered answered{ticket, HttpResponse{.error = std::move(reason)}};
  co_yield answered;
}

Task ask(boost::asio::io_context* io, Errand errand, std::shared_ptr<std::atomic<int>> under_way) {
  const auto start = [&](auto done) { web::exchange(*io, errand, std::move(done)); };
  auto answer = completion<HttpResponse>(start);
  auto [response] = co_await answer;
  --*under_way;
  Answered answered{errand.request.ticket, std::move(response)};
  co_yield answered;
}

}  // namespace

// A pack may be anybody's work, so it has no say in whom the server talks to.
TESSERA_PACK_LOADER(http, verify) {
  Faults reported_already;
  const Settings operators = combine_settings({}, pack.source->operators, reported_already);
  const Value granted = write_value(operators.get<HttpSettings>());
  const Value in_force = write_value(pack.settings.get<HttpSettings>());
  for (const Value& field : in_force.items) {
    if (const Value* own = granted.find(field.key); own != nullptr && *own == field) continue;
    pack.faults.error(
        pack.settings.origin("http." + field.key), 0,
        fmt::format("a pack cannot set http.{}. The operator does, with --config or --set.", field.key));
  }
  for (const std::string& entry : operators.get<HttpSettings>().hosts) {
    if (const auto listed = parse_authority(entry); !listed) {
      pack.faults.error(
          operators.origin("http.hosts"), 0,
          fmt::format("http.hosts: {}. Write example.org or example.org:8080.", listed.error().message));
    }
  }
}

TESSERA_SYSTEM(http) {
  const auto& settings = system.settings<HttpSettings>();
  auto& outside = system.service<Outside>();

  system.on_serve([&](TaskPool& tasks) -> Result<> {
    outside.tasks = &tasks;
    if (!settings.hosts.empty()) outside.trust = web::load_trust();
    return {};
  });

  system.fallback<HttpRequest>([&](const HttpRequest& request, const Context&) -> Commands {
    auto errand = errand_for(request, settings);
    if (!errand) return {Launch{turn_down(request.ticket, errand.error().message)}};
    HttpAsked asked{std::move(*errand)};
    // Scripts start before the serving does, and timers after.
    if (outside.tasks == nullptr) return {Schedule{.after = refusal_delay, .event = std::move(asked)}};
    return {Send{std::move(asked)}};
  });

  system.observe<HttpAsked>([&, post = system.inbox()](const HttpAsked& asked, const Sight&) {
    Errand errand = asked.errand;
    if (outside.tasks == nullptr) {
      const HttpResponse none{.error = "only a world that is being served sends requests"};
      return post(Answered{errand.request.ticket, none});
    }
    errand.trust = outside.trust;
    TaskPool& tasks = *outside.tasks;
    const std::size_t lane = tasks.next_lane();
    if (const int most = settings.requests_max; *outside.under_way >= most) {
      const std::string reason = fmt::format("{} requests are under way already (http.requests_max)", most);
      tasks.launch(turn_down(errand.request.ticket, reason), "http", lane);
      return;
    }
    ++*outside.under_way;
    tasks.launch(ask(&tasks.io(lane), std::move(errand), outside.under_way), "http", lane);
  });
}
