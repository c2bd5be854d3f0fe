// The meaning of the HTTP headers that a request brings.
#pragma once

#include <string>
#include <string_view>

namespace tessera::net {

// With each sound %XX as its byte.
std::string percent_decoded(std::string_view path);

// Of the value of Accept-Encoding.
bool allows_gzip(std::string_view accept_encoding);

// Of the value of If-None-Match.
bool lists_etag(std::string_view if_none_match, std::string_view etag);

}  // namespace tessera::net
