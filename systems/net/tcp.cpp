// The sockets. This is the only file of the network that includes Asio.
#include "systems/net/tcp.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/base/log.hpp"
#include "server/content/core_settings.hpp"
#include "server/tasks/pool.hpp"
#include "systems/net/addresses.hpp"
#include "systems/net/gate.hpp"

namespace tessera::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using SteadyClock = std::chrono::steady_clock;

// Naming the executor's type spares each operation a type-erased one.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<tcp, Executor>;
using Timer = asio::basic_waitable_timer<SteadyClock, asio::wait_traits<SteadyClock>, Executor>;

// How long a client has to take our last words.
constexpr Duration farewell_time = 2s;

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

struct Port {
  std::string name;
  TaskPool& tasks;
  NetSettings settings;
  std::shared_ptr<Gate> gate;
  ConnectionTask conversation;
};

class TcpConnection final : public Connection, public std::enable_shared_from_this<TcpConnection> {
 public:
  TcpConnection(Socket socket, const Port& port, std::size_t lane, const asio::ip::address& peer,
                Gate::Ticket ticket)
      : socket_(std::move(socket)),
        timer_(socket_.get_executor()),
        tasks_(port.tasks),
        lane_(lane),
        peer_(peer.to_string()),
        origin_(origin_of(peer)),
        ticket_(std::move(ticket)),
        unsent_max_(port.settings.unsent_bytes_max),
        frames_(port.settings.packet_bytes_max) {
    error_code ignored;  // then the first read fails too
    socket_.non_blocking(true, ignored);
    socket_.set_option(tcp::no_delay(true), ignored);
    // Left alone, the kernel would queue megabytes for a client that has stopped reading.
    socket_.set_option(Socket::send_buffer_size(128 << 10), ignored);
  }

  std::size_t lane() const override { return lane_; }
  std::string peer() const override { return peer_; }
  const std::string& origin() const override { return origin_; }
  Time now() const override { return tasks_.now(); }
  bool is_open() const override { return socket_.is_open() && !is_hanging_up_; }
  void set_framing(const classic::Framing& framing) override { framing_ = framing; }

  std::string local_address() const override {
    error_code ignored;
    return unmapped(socket_.local_endpoint(ignored).address()).to_string();
  }

  void deliver(classic::ByteView payload) override {
    if (!is_open()) return;
    if (const auto sealed = classic::seal(framing_, payload, unsent_); !sealed)
      return drop(describe(sealed.error()));
    write();
  }

  void send(classic::ByteView bytes) override {
    unsent_.insert(unsent_.end(), bytes.begin(), bytes.end());
    write();
  }

  void hang_up() override {
    if (!is_open()) return;
    is_hanging_up_ = true;
    expire_after(farewell_time, {});
    if (unsent_.empty()) close();
  }

  void drop(std::string_view reason) override {
    if (is_open() && !reason.empty()) log::info("dropped {}: {}", peer_, reason);
    close();
  }

  // Most calls only push the deadline back, which costs no system call.
  void expire_after(Duration length, std::string_view reason) override {
    deadline_ = SteadyClock::now() + length;
    expiry_reason_ = reason;
    if (socket_.is_open() && (!is_timed_ || deadline_ < timer_.expiry())) watch_deadline();
  }

  std::span<std::uint8_t> take_frame() override {
    if (!is_open()) return {};
    const auto frame = frames_.next();
    if (!frame) drop(describe(frame.error()));
    return frame.value_or(std::span<std::uint8_t>());
  }

  void read(std::function<void()> done) override {
    socket_.async_read_some(asio::buffer(chunk_), [self = shared_from_this(), done = std::move(done)](
                                                      const error_code& error, std::size_t size) {
      if (error) self->close();
      self->frames_.feed(std::span(self->chunk_).first(size));
      done();
    });
  }

 private:
  void write() {
    if (!is_waiting_to_write_ && socket_.is_open()) {
      error_code error;
      const std::size_t written = socket_.write_some(asio::buffer(unsent_), error);
      if (error && error != asio::error::would_block) return close();
      unsent_.erase(unsent_.begin(), unsent_.begin() + static_cast<std::ptrdiff_t>(written));
      if (!unsent_.empty()) wait_to_write();
      if (unsent_.empty() && is_hanging_up_) close();
    }
    if (unsent_.size() > unsent_max_) drop("it reads too slowly (net.unsent_bytes_max)");
  }

  void wait_to_write() {
    is_waiting_to_write_ = true;
    socket_.async_wait(Socket::wait_write, [self = shared_from_this()](const error_code&) {
      self->is_waiting_to_write_ = false;
      self->write();
    });
  }

  void watch_deadline() {
    is_timed_ = true;
    timer_.expires_at(deadline_);
    timer_.async_wait([self = shared_from_this()](const error_code& error) {
      if (error || !self->socket_.is_open()) return;
      if (SteadyClock::now() < self->deadline_) return self->watch_deadline();
      self->drop(self->expiry_reason_);
    });
  }

  void close() {
    error_code ignored;
    socket_.close(ignored);
    timer_.cancel();
    ticket_.reset();
    unsent_ = classic::Bytes();
  }

  Socket socket_;
  Timer timer_;
  TaskPool& tasks_;
  std::size_t lane_;
  std::string peer_;
  std::string origin_;
  std::optional<Gate::Ticket> ticket_;
  std::size_t unsent_max_;

  classic::Framing framing_;
  classic::FrameSplitter frames_;
  std::array<std::uint8_t, 512> chunk_{};
  classic::Bytes unsent_;
  SteadyClock::time_point deadline_;
  std::string expiry_reason_;
  bool is_timed_ = false;
  bool is_waiting_to_write_ = false;
  bool is_hanging_up_ = false;
};

// Returns why not.
Result<> welcome(Socket socket, const Port& port, std::size_t lane) {
  error_code error;
  const asio::ip::address peer = unmapped(socket.remote_endpoint(error).address());
  if (error) return {};  // it has left already
  auto ticket = port.gate->admit(origin_of(peer), port.tasks.now());
  if (!ticket) return fail("turned {} away: {}", peer.to_string(), ticket.error().message);
  auto connection = std::make_shared<TcpConnection>(std::move(socket), port, lane, peer, std::move(*ticket));
  port.tasks.launch(port.conversation(std::move(connection)), port.name, lane);
  return {};
}

Task accept_clients(Acceptor acceptor, Port port) {
  for (Time quiet_until;;) {
    const std::size_t lane = port.tasks.next_lane();
    auto [error, socket] = co_await completion<error_code, Socket>(
        [&](auto done) { acceptor.async_accept(port.tasks.io(lane), std::move(done)); });
    const Result<> welcomed =
        error ? fail("cannot accept a client: {}", error.message()) : welcome(std::move(socket), port, lane);
    // A flood of connections must not become a flood of lines.
    if (!welcomed && port.tasks.now() >= quiet_until) {
      log::warning("{}: {}", port.name, welcomed.error().message);
      quiet_until = port.tasks.now() + 5s;
    }
    if (error) co_await sleep(100ms);  // out of descriptors, most likely
  }
}

Result<asio::ip::address> parse_address(const std::string& text) {
  error_code error;
  const auto address = asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
  if (error) return fail("server.bind is \"{}\", which is no IP address", text);
  return address;
}

Result<> open_port(Port port, const std::string& bind, int number) {
  const auto address = parse_address(bind);
  if (!address) return tl::unexpected(address.error());
  const tcp::endpoint endpoint(*address, static_cast<std::uint16_t>(number));
  Acceptor acceptor(port.tasks.io(0));
  error_code error;
  acceptor.open(endpoint.protocol(), error);
  if (!error) acceptor.set_option(Acceptor::reuse_address(true), error);
  if (!error) acceptor.bind(endpoint, error);
  if (!error) acceptor.listen(Acceptor::max_listen_connections, error);
  if (error) return fail("the {} cannot listen on {} port {}: {}", port.name, bind, number, error.message());
  log::info("the {} listens on {} port {}", port.name, bind, number);
  TaskPool& tasks = port.tasks;
  std::string name = port.name;
  tasks.launch(accept_clients(std::move(acceptor), std::move(port)), std::move(name), 0);
  return {};
}

}  // namespace

void listen(System& system, std::string name, int port_offset,
            std::function<Result<ConnectionTask>()> prepare) {
  const auto& server = system.settings<ServerSettings>();
  const auto& settings = system.settings<NetSettings>();
  auto gate = system.service<Gate>(settings).shared_from_this();
  system.on_serve(
      [&, gate, port_offset, name = std::move(name), prepare = std::move(prepare)](TaskPool& tasks) {
        return prepare().and_then([&](ConnectionTask conversation) {
          return open_port({name, tasks, settings, gate, std::move(conversation)}, server.bind,
                           server.port + port_offset);
        });
      });
}

}  // namespace tessera::net

bool tessera::is_loopback(const std::string& address) {
  const auto parsed = net::parse_address(address);
  return parsed && net::unmapped(*parsed).is_loopback();
}
