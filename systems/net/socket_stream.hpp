// A ByteStream on a TCP socket. It is for tcp.cpp alone, so that Asio is compiled once.
#pragma once

#include <sys/socket.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <mutex>

#include "server/base/log.hpp"
#include "systems/admin/traffic.hpp"
#include "systems/net/byte_stream.hpp"
#include "systems/net/gate.hpp"

namespace tessera::net {

class SocketStream final : public ByteStream, public std::enable_shared_from_this<SocketStream> {
 public:
  // Naming the executor's type spares each operation a type-erased one.
  using Executor = boost::asio::io_context::executor_type;
  using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

  SocketStream(Socket socket, TaskPool& tasks, std::size_t lane, const NetSettings& settings,
               std::shared_ptr<admin::Traffic> traffic)
      : socket_(std::move(socket)),
        descriptor_(socket_.native_handle()),
        timer_(socket_.get_executor()),
        tasks_(tasks),
        lane_(lane),
        traffic_(std::move(traffic)),
        unsent_max_(settings.unsent_bytes_max),
        message_bytes_(settings.packet_bytes_max + wrapping_bytes),
        intake_(2 * settings.messages_per_second + handshake_messages, settings.messages_per_second, 1s) {
    ErrorCode ignored;  // then the first read fails too
    socket_.non_blocking(true, ignored);
    socket_.set_option(boost::asio::ip::tcp::no_delay(true), ignored);
    // Left alone, the kernel would queue megabytes for a client that has stopped reading.
    socket_.set_option(Socket::send_buffer_size(128 << 10), ignored);
    ++traffic_->opened;
  }
  ~SocketStream() override {
    if (socket_.is_open()) ++traffic_->closed;
  }
  SocketStream(const SocketStream&) = delete;
  SocketStream& operator=(const SocketStream&) = delete;

  // The ticket is held until the socket closes.
  void seat(StreamEnds ends, Gate::Ticket ticket) {
    ends_ = std::move(ends);
    ticket_.emplace(std::move(ticket));
  }
  void give_up_seat() { ticket_.reset(); }

  // The next read gives these, which are the end of what the last one gave.
  void put_back(View bytes) {
    put_back_ = std::min(bytes.size(), chunk_.size());
    std::ranges::copy(bytes.first(put_back_), chunk_.begin());
  }

  TaskPool& tasks() const override { return tasks_; }
  std::size_t lane() const override { return lane_; }
  const StreamEnds& ends() const override { return ends_; }
  bool is_open() const override { return socket_.is_open() && !farewell_; }

  void read(std::function<void(View)> done) override {
    auto arrived = [self = shared_from_this(), done = std::move(done)](
                       const ErrorCode& error, std::size_t size) { done(self->take(error, size)); };
    if (is_open() && put_back_ == 0)
      return socket_.async_read_some(boost::asio::buffer(chunk_), std::move(arrived));
    tasks_.post(lane_, [arrived, size = std::exchange(put_back_, 0)] { arrived({}, size); });
  }

  void send(View bytes) override {
    if (!is_open()) return;
    if (std::exchange(expects_burst_, false)) burst_end_ = SteadyClock::now() + burst_time;
    const bool was_idle = unsent_.empty();
    if (was_idle) bytes = bytes.subspan(write(bytes));
    if (bytes.empty() || !is_open()) return;
    unsent_.insert(unsent_.end(), bytes.begin(), bytes.end());
    if (was_idle) {
      lend_descriptor(false);
      wait_to_write();
    }
    if (SteadyClock::now() < burst_end_) excused_ = unsent_.size();
    if (unsent_.size() > unsent_max_ + excused_) drop("it reads too slowly (net.unsent_bytes_max)");
  }

  std::size_t try_send(View bytes) override {
    const std::unique_lock lock(lending_, std::try_to_lock);
    if (!lock || descriptor_ < 0) return 0;
    const ssize_t sent = ::send(descriptor_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    return counted(traffic_->bytes_out, sent > 0 ? static_cast<std::size_t>(sent) : 0);
  }

  void excuse_burst() override { expects_burst_ = true; }

  void when_drained(std::function<void()> done) override {
    on_drained_ = std::move(done);
    if (unsent_.empty()) report_drained();
  }

  Result<> count_as_player() override { return ticket_ ? ticket_->turn_to_play(tasks_.now()) : Result<>(); }

  // Most calls only push the deadline back, which costs no system call.
  void expire_after(Duration length, std::string_view reason) override {
    if (!is_open()) return;
    deadline_ = SteadyClock::now() + length;
    expiry_reason_ = reason;
    if (!is_timed_ || deadline_ < timer_.expiry()) watch_deadline();
  }

  void hang_up(Linger linger) override {
    if (!is_open()) return;
    expire_after(farewell_time, {});
    farewell_ = linger;
    lend_descriptor(false);
    if (unsent_.empty()) take_leave();
  }

  void drop(std::string_view reason) override {
    if (is_open() && !reason.empty()) {
      log::info("dropped {}: {}", ends_.peer, reason);
      ++traffic_->dropped;
    }
    close();
  }

 private:
  using ErrorCode = boost::system::error_code;
  using SteadyClock = std::chrono::steady_clock;
  using Timer =
      boost::asio::basic_waitable_timer<SteadyClock, boost::asio::wait_traits<SteadyClock>, Executor>;

  static constexpr Duration burst_time = 250ms;
  // TLS and WebSocket can carry bytes that never make a message. So bytes have a rate too: that of the
  // largest messages with this much around each, after this many for the handshakes.
  static constexpr int wrapping_bytes = 1024, handshake_messages = 32;

  void lend_descriptor(bool is_lent) {
    const std::scoped_lock lock(lending_);
    descriptor_ = is_lent ? socket_.native_handle() : -1;
  }

  static std::size_t counted(admin::Traffic::Counter& counter, std::size_t bytes) {
    counter.fetch_add(bytes, std::memory_order_relaxed);
    return bytes;
  }

  bool pay_for(std::size_t size) {
    counted(traffic_->bytes_in, size);
    return intake_.spend(tasks_.now(), static_cast<double>(size) / message_bytes_);
  }

  View take(const ErrorCode& error, std::size_t size) {
    if (!is_open()) return {};
    if (error) close();
    if (!pay_for(size)) drop(sends_too_fast);
    return is_open() ? std::span(chunk_).first(size) : View();
  }

  // Returns how many the kernel took.
  std::size_t write(View bytes) {
    ErrorCode error;
    const std::size_t written = socket_.write_some(boost::asio::buffer(bytes.data(), bytes.size()), error);
    if (error && error != boost::asio::error::would_block) close();
    return counted(traffic_->bytes_out, written);
  }

  void wait_to_write() {
    socket_.async_wait(Socket::wait_write,
                       [self = shared_from_this()](const ErrorCode&) { self->write_unsent(); });
  }

  void write_unsent() {
    const std::size_t written = write(unsent_);
    if (!socket_.is_open()) return;
    unsent_.erase(unsent_.begin(), unsent_.begin() + static_cast<std::ptrdiff_t>(written));
    excused_ -= std::min(excused_, written);
    if (!unsent_.empty()) return wait_to_write();
    unsent_.shrink_to_fit();
    lend_descriptor(is_open());
    report_drained();
    if (farewell_) take_leave();
  }

  void report_drained() {
    if (on_drained_) tasks_.post(lane_, std::exchange(on_drained_, {}));
  }

  void take_leave() {
    if (farewell_ == Linger::no) return close();
    ErrorCode ignored;  // then the read fails too
    socket_.shutdown(Socket::shutdown_send, ignored);
    socket_.cancel(ignored);
    discard_input();
  }

  void discard_input() {
    socket_.async_read_some(boost::asio::buffer(discarded_),
                            [self = shared_from_this()](const ErrorCode& error, std::size_t size) {
                              if (error || !self->pay_for(size)) return self->close();
                              self->discard_input();
                            });
  }

  void watch_deadline() {
    is_timed_ = true;
    timer_.expires_at(deadline_);
    timer_.async_wait([self = shared_from_this()](const ErrorCode& error) {
      if (error || !self->socket_.is_open()) return;
      if (SteadyClock::now() < self->deadline_) return self->watch_deadline();
      self->drop(self->expiry_reason_);
    });
  }

  void close() {
    // First, so that a client which sees the end finds its place free.
    ticket_.reset();
    lend_descriptor(false);
    ErrorCode ignored;
    if (socket_.is_open()) ++traffic_->closed;
    socket_.close(ignored);
    timer_.cancel();
    unsent_ = std::vector<std::uint8_t>();
    report_drained();
  }

  Socket socket_;
  std::mutex lending_;
  int descriptor_;  // for try_send: -1 while bytes wait, and from a hang-up on
  Timer timer_;
  TaskPool& tasks_;
  std::size_t lane_;
  std::shared_ptr<admin::Traffic> traffic_;
  StreamEnds ends_;
  std::optional<Gate::Ticket> ticket_;
  std::size_t unsent_max_;
  int message_bytes_;
  Allowance intake_;

  std::array<std::uint8_t, 512> chunk_{};
  std::array<std::uint8_t, 128> discarded_{};  // apart, since a reader may still look at the chunk
  std::size_t put_back_ = 0;
  std::vector<std::uint8_t> unsent_;  // while it has any, a wait to write is under way
  std::size_t excused_ = 0;           // of those, at the front
  std::function<void()> on_drained_;
  bool expects_burst_ = false;
  SteadyClock::time_point burst_end_;
  SteadyClock::time_point deadline_;
  std::string expiry_reason_;
  bool is_timed_ = false;
  std::optional<Linger> farewell_;
};

}  // namespace tessera::net
