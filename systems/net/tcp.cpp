// The ports, and who is let in at them.
#include "systems/net/tcp.hpp"

#include <atomic>

#include "protocol/proxy/header.hpp"
#include "server/content/core_settings.hpp"
#include "systems/net/addresses.hpp"
#include "systems/net/proxies.hpp"
#include "systems/net/socket_stream.hpp"

namespace tessera::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

using Socket = SocketStream::Socket;
using Acceptor = asio::basic_socket_acceptor<tcp, SocketStream::Executor>;

asio::ip::address unmapped(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

// One household has a whole /64.
std::string origin_of(const asio::ip::address& address) {
  if (address.is_v4()) return address.to_string();
  auto bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return asio::ip::address_v6(bytes).to_string() + "/64";
}

StreamEnds ends_of(const asio::ip::address& peer, const asio::ip::address& local) {
  return {unmapped(peer).to_string(), origin_of(unmapped(peer)), unmapped(local).to_string()};
}

StreamEnds ends_of(const proxy::Route& route) {
  const auto address = [&](const proxy::Endpoint& end) -> asio::ip::address {
    if (route.is_v6) return asio::ip::address_v6(end.address);
    return asio::ip::address_v4({end.address[0], end.address[1], end.address[2], end.address[3]});
  };
  return ends_of(address(route.source), address(route.destination));
}

// All lanes share it.
struct Port {
  Port(std::string name, TaskPool& tasks, NetSettings settings, std::shared_ptr<Gate> gate,
       TrustedProxies proxies, Purpose purpose, StreamTask conversation,
       std::shared_ptr<admin::Traffic> traffic)
      : name(std::move(name)),
        tasks(tasks),
        settings(std::move(settings)),
        gate(std::move(gate)),
        proxies(std::move(proxies)),
        purpose(purpose),
        conversation(std::move(conversation)),
        traffic(std::move(traffic)) {}

  std::string name;
  TaskPool& tasks;
  NetSettings settings;
  std::shared_ptr<Gate> gate;
  TrustedProxies proxies;
  Purpose purpose;
  StreamTask conversation;
  std::shared_ptr<admin::Traffic> traffic;
  std::atomic<Time> quiet_until{};

  Result<Gate::Ticket> admit(const StreamEnds& ends) {
    return gate->admit(ends.origin, tasks.now(), purpose);
  }

  // A flood of connections must not become a flood of lines.
  void warn(const std::string& text) {
    const Time now = tasks.now();
    if (now < quiet_until.load()) return;
    quiet_until = now + 5s;
    log::warning("{}: {}", name, text);
  }

  void turn_away(const StreamEnds& ends, const Error& why) {
    ++traffic->turned_away;
    warn(fmt::format("turned {} away: {}", ends.peer, why.message));
  }
};

Task hear_proxy(std::shared_ptr<SocketStream> stream, std::shared_ptr<Port> port) {
  stream->expire_after(port->settings.handshake_timeout, "its PROXY header did not come in time");
  std::vector<std::uint8_t> start;
  std::optional<proxy::Header> header;
  while (!header) {
    const auto [bytes] = co_await stream->more();
    if (bytes.empty()) co_return;
    start.insert(start.end(), bytes.begin(), bytes.end());
    const auto decoded = proxy::decode_header(start);
    if (!decoded) co_return stream->drop(fmt::format("{} (proxy.trusted)", describe(decoded.error())));
    header = *decoded;
  }
  stream->put_back(std::span(start).subspan(header->size));
  if (header->route) {
    StreamEnds ends = ends_of(*header->route);
    stream->give_up_seat();
    auto ticket = port->admit(ends);
    if (!ticket) {
      port->turn_away(ends, ticket.error());
      co_return stream->drop({});
    }
    stream->seat(std::move(ends), std::move(*ticket));
  }
  port->tasks.launch(port->conversation(stream), port->name, stream->lane());
}

void let_in(Socket socket, const std::shared_ptr<Port>& port, std::size_t lane) {
  error_code no_peer, no_local;
  StreamEnds ends =
      ends_of(socket.remote_endpoint(no_peer).address(), socket.local_endpoint(no_local).address());
  if (no_peer || no_local) return;  // it has left already
  const bool is_proxy = port->proxies.include(ends.peer);
  auto ticket = is_proxy ? port->gate->admit_proxy() : port->admit(ends);
  if (!ticket) return port->turn_away(ends, ticket.error());
  const auto stream =
      std::make_shared<SocketStream>(std::move(socket), port->tasks, lane, port->settings, port->traffic);
  stream->seat(std::move(ends), std::move(*ticket));
  port->tasks.launch(is_proxy ? hear_proxy(stream, port) : port->conversation(stream), port->name, lane);
}

Task accept_clients(Acceptor acceptor, std::shared_ptr<Port> port) {
  while (true) {
    const std::size_t lane = port->tasks.next_lane();
    auto [error, socket] = co_await completion<error_code, Socket>(
        [&](auto done) { acceptor.async_accept(port->tasks.io(lane), std::move(done)); });
    if (error) {
      port->warn("cannot accept a client: " + error.message());
      co_await sleep(100ms);  // out of descriptors, most likely
    } else {
      let_in(std::move(socket), port, lane);
    }
  }
}

Result<asio::ip::address> parse_address(const std::string& text) {
  error_code error;
  const auto address = asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
  if (error) return fail("server.bind is \"{}\", which is no IP address", text);
  return address;
}

Result<> open_port(const std::shared_ptr<Port>& port, const std::string& bind, int number) {
  const auto address = parse_address(bind);
  if (!address) return tl::unexpected(address.error());
  const tcp::endpoint endpoint(*address, static_cast<std::uint16_t>(number));
  Acceptor acceptor(port->tasks.io(0));
  error_code error;
  acceptor.open(endpoint.protocol(), error);
  if (!error) acceptor.set_option(Acceptor::reuse_address(true), error);
  if (!error) acceptor.bind(endpoint, error);
  if (!error) acceptor.listen(Acceptor::max_listen_connections, error);
  if (error) return fail("the {} cannot listen on {} port {}: {}", port->name, bind, number, error.message());
  log::info("the {} listens on {} port {}", port->name, bind, number);
  port->tasks.launch(accept_clients(std::move(acceptor), port), port->name, 0);
  return {};
}

}  // namespace

void listen_for_bytes(System& system, std::string name, int port_offset,
                      std::function<Result<StreamTask>()> prepare, Purpose purpose,
                      std::optional<std::string> address) {
  const Settings& settings = system.all_settings();
  auto gate = system.service<Gate>(settings.get<NetSettings>()).shared_from_this();
  if (const auto bind = parse_address(settings.get<ServerSettings>().bind); !bind)
    return system.reject(bind.error().message);
  const auto& proxy = settings.get<ProxySettings>();
  const auto proxies =
      TrustedProxies::of(address && proxy.ports.empty() ? ProxySettings() : proxy, port_offset);
  if (!proxies) return system.reject(proxies.error().message);
  system.on_serve([&settings, gate, traffic = system.service<admin::Traffic>().shared_from_this(),
                   port_offset, purpose, proxies = *proxies, address = std::move(address),
                   name = std::move(name), prepare = std::move(prepare)](TaskPool& tasks) -> Result<> {
    auto conversation = prepare();
    if (!conversation) return tl::unexpected(conversation.error());
    const auto& server = settings.get<ServerSettings>();
    return open_port(std::make_shared<Port>(name, tasks, settings.get<NetSettings>(), gate, proxies, purpose,
                                            std::move(*conversation), traffic),
                     address.value_or(server.bind), server.port + port_offset);
  });
}

void listen(System& system, std::string name, int port_offset,
            std::function<Result<ConnectionTask>()> prepare) {
  const std::size_t frame_bytes_max = system.settings<NetSettings>().packet_bytes_max;
  listen_for_bytes(system, std::move(name), port_offset, [frame_bytes_max, prepare = std::move(prepare)] {
    return prepare().map([&](const ConnectionTask& conversation) -> StreamTask {
      return [frame_bytes_max, conversation](std::shared_ptr<ByteStream> stream) {
        return conversation(classic_connection(std::move(stream), frame_bytes_max));
      };
    });
  });
}

}  // namespace tessera::net

bool tessera::is_address(const std::string& text) { return net::parse_address(text).has_value(); }

bool tessera::is_loopback(const std::string& address) {
  const auto parsed = net::parse_address(address);
  return parsed && net::unmapped(*parsed).is_loopback();
}
