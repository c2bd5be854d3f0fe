// What the HTTP port serves. A system claims the paths that start with a prefix:
//
//   system.service<net::WebRoutes>().add("/motd", [](const net::WebRequest&) -> net::WebReply {
//     return net::text_answer(200, "Welcome.\n");
//   });
//
// The port sees to HEAD, gzip, ETags and 304, and refuses other methods than GET and HEAD.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "systems/net/web/body.hpp"

namespace tessera::net {

// The files under this are the admin port's, and the public one has none of them.
inline constexpr std::string_view admin_files_prefix = "/admin/";

struct WebRequest {
  std::string method;
  std::string path;   // without the query, and with its %XX decoded: it may hold any bytes
  std::string query;  // after the ?, as it came
  std::optional<std::string> origin;
  std::string if_none_match;
  bool accepts_gzip = false;
  bool wants_websocket = false;
  bool keeps_alive = false;
  std::string authorization;
  std::string body;  // on a port that takes one
};

enum class Caching {
  none,
  checked,  // the client keeps it, and asks by its ETag before each use
  forever,  // for an address that changes whenever its bytes do
};

struct WebAnswer {
  unsigned status = 200;
  WebBody::Shared body;  // never null
  Caching caching = Caching::none;
  std::vector<std::pair<std::string, std::string>> headers;
};

inline WebAnswer text_answer(unsigned status, std::string text) {
  return {status, WebBody::plain(std::move(text), plain_text_type)};
}
inline WebAnswer not_found() { return text_answer(404, "Not found.\n"); }

// Makes an answer on a worker thread, where it may wait or take long. It captures by value. The jobs of one
// route run one at a time, in order, so they cannot keep logins from the other workers.
using WebJob = std::function<WebAnswer()>;
using WebReply = std::variant<WebAnswer, WebJob>;

// It runs on any of the I/O threads, so it must not wait, nor look at the world.
using WebRoute = std::function<WebReply(const WebRequest&)>;

class WebRoutes {
 public:
  // From a system's body. A path goes to the longest prefix that it starts with.
  void add(std::string prefix, WebRoute route) { all_[std::move(prefix)] = std::move(route); }
  const std::map<std::string, WebRoute>& all() const { return all_; }

 private:
  std::map<std::string, WebRoute> all_;
};

}  // namespace tessera::net
