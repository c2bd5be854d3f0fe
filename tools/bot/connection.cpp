// POSIX sockets, with a deadline on every wait.
#include "tools/bot/connection.hpp"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <system_error>

#include "protocol/classic/writer.hpp"

namespace tessera::bot {
namespace {

tl::unexpected<std::string> failed(const std::string& what, int error = errno) {
  return tl::unexpected(what + ": " + std::generic_category().message(error));
}

std::optional<sockaddr> loopback_address(const std::string& dotted, std::uint16_t port) {
  sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
  if (inet_pton(AF_INET, dotted.c_str(), &address.sin_addr) != 1 || !dotted.starts_with("127."))
    return std::nullopt;
  return std::bit_cast<sockaddr>(address);
}

bool set_option(int socket, int level, int option, int value) {
  return setsockopt(socket, level, option, &value, sizeof value) == 0;
}

bool worth_retrying() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Timeout time_until(Clock::time_point deadline) {
  return std::max(Timeout{0}, std::chrono::ceil<Timeout>(deadline - Clock::now()));
}

tl::expected<Connection, std::string> Connection::open(std::uint16_t port, const ConnectOptions& options) {
  const auto source = loopback_address(options.source, 0);
  const auto target = loopback_address("127.0.0.1", port);
  if (!source || !target) return tl::make_unexpected(options.source + " is no loopback address");
  const std::string attempt = "cannot connect to port " + std::to_string(port);

  const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  if (socket < 0) return failed(attempt);
  Connection connection{Descriptor{socket}};
  const bool prepared = set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1) &&
                        (options.receive_buffer_bytes == 0 ||
                         set_option(socket, SOL_SOCKET, SO_RCVBUF, options.receive_buffer_bytes)) &&
                        bind(socket, &*source, sizeof *source) == 0;
  if (!prepared || (connect(socket, &*target, sizeof *target) != 0 && errno != EINPROGRESS))
    return failed(attempt);
  if (!connection.ready(POLLOUT, Clock::now() + options.timeout)) return failed(attempt, ETIMEDOUT);

  int error = 0;
  socklen_t size = sizeof error;
  if (getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &size) != 0) return failed(attempt);
  // A reset means accepted and dropped at once. The first read shows that, however the race went.
  if (error != 0 && error != ECONNRESET && error != EPIPE) return failed(attempt, error);
  std::ignore = connection.send(options.preface, options.timeout);
  return connection;
}

tl::expected<void, std::string> Connection::send(classic::ByteView bytes, Timeout timeout) {
  if (closed()) return failed("cannot send", ENOTCONN);
  const auto deadline = Clock::now() + timeout;
  while (!bytes.empty()) {
    if (!ready(POLLOUT, deadline)) return failed("cannot send", ETIMEDOUT);
    const auto sent = ::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && !worth_retrying()) return failed("cannot send");
    bytes = bytes.subspan(classic::saturate<std::size_t>(sent));
  }
  return {};
}

classic::Bytes Connection::receive(Timeout timeout) {
  const auto deadline = Clock::now() + timeout;
  while (!closed() && ready(POLLIN, deadline)) {
    std::array<std::uint8_t, 16384> buffer{};
    const auto size = recv(socket_.number(), buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (size > 0) return {buffer.begin(), buffer.begin() + size};
    if (size == 0 || !worth_retrying()) close();
  }
  return {};
}

tl::expected<std::optional<classic::Bytes>, classic::DecodeError> Connection::receive_frame(Timeout timeout) {
  const auto deadline = Clock::now() + timeout;
  while (true) {
    const auto frame = splitter_.next();
    if (!frame) return tl::unexpected(frame.error());
    if (!frame->empty()) return classic::Bytes{frame->begin(), frame->end()};
    const classic::Bytes bytes = receive(time_until(deadline));
    if (bytes.empty()) return std::nullopt;
    splitter_.feed(bytes);
  }
}

bool Connection::wait_until_closed(Timeout timeout) {
  const auto deadline = Clock::now() + timeout;
  do {
    receive(time_until(deadline));
  } while (!closed() && Clock::now() < deadline);
  return closed();
}

bool Connection::ready(short event, Clock::time_point deadline) const {
  pollfd watch{.fd = socket_.number(), .events = event};
  int count = 0;
  do {
    count = poll(&watch, 1, classic::saturate<int>(time_until(deadline).count()));
  } while (count < 0 && errno == EINTR);
  return count > 0;
}

}  // namespace tessera::bot
