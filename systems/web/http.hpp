// Asking web servers, of those that the operator lists.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct HttpHeader {
  std::string name;
  std::string value;
};
TESSERA_STRUCT(HttpHeader, name, value)

// It leaves at the commit. Whatever becomes of it, an Answered with its ticket and an HttpResponse follows.
struct HttpRequest {
  std::int64_t ticket = 0;
  std::string url;
  std::string method = "GET";
  std::vector<HttpHeader> headers;
  std::string body;
  std::optional<Duration> timeout;  // at most http.timeout
};
TESSERA_REQUEST(HttpRequest, ticket, url, method, headers, body, timeout)

struct HttpResponse {
  static constexpr Traits traits{.saved = false, .sealed = true};
  int status = 0;                   // 0 if there is an error
  std::vector<HttpHeader> headers;  // their names in lower case
  std::string body;
  std::string error;
};
TESSERA_EVENT(HttpResponse, status, headers, body, error)

}  // namespace tessera
