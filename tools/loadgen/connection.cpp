// A bot's socket: connecting, the login's handshake, and frames in both directions.
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

#include "tools/loadgen/run.hpp"

namespace loadgen {

void Run::connect(size_t index) {
  Bot& bot = bots_.at(index);
  const int yes = 1;
  epoll_event interest{EPOLLIN, {.u64 = index}};
  bot.socket = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (bot.socket < 0) return drop(bot, std::strerror(errno));
  setsockopt(bot.socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  setsockopt(bot.socket, SOL_SOCKET, SO_TIMESTAMPNS, &yes, sizeof yes);
  const auto address = std::bit_cast<sockaddr>(options_.address);
  if (::connect(bot.socket, &address, sizeof address) < 0 && errno != EINPROGRESS)
    return drop(bot, std::strerror(errno));
  epoll_ctl(epoll_, EPOLL_CTL_ADD, bot.socket, &interest);
  bot.state = Bot::awaiting_challenge;
}

void Run::drop(Bot& bot, std::string reason) {
  std::ranges::replace_if(
      reason, [](char c) { return c < ' ' || c > '~'; }, ' ');
  ++failures_[reason];
  if (bot.socket >= 0) close(std::exchange(bot.socket, -1));
  bot.state = Bot::gone;
}

void Run::send(Bot& bot, const Writer& message) { transmit(bot, encrypted_frame(bot.cipher, message.bytes)); }

void Run::transmit(Bot& bot, const std::vector<u8>& bytes) {
  if (bot.state != Bot::gone &&
      ::send(bot.socket, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes))
    drop(bot, "could not send");
}

void Run::receive(Bot& bot) {
  iovec space{buffer_.data(), buffer_.size()};
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof(timespec))];
  msghdr header{nullptr, 0, &space, 1, control, sizeof control, 0};
  const ssize_t size = recvmsg(bot.socket, &header, 0);
  if (size < 0 && (errno == EAGAIN || errno == EINTR)) return;
  if (size <= 0) return drop(bot, size == 0 ? "closed by the server" : std::strerror(errno));

  // The kernel's arrival time keeps this process's own delays out of the latencies.
  Micros arrival = now();
  if (const cmsghdr* stamp = CMSG_FIRSTHDR(&header); stamp && stamp->cmsg_type == SCM_TIMESTAMPNS) {
    timespec time{};
    std::memcpy(&time, CMSG_DATA(stamp), sizeof time);
    arrival -= now(CLOCK_REALTIME) - to_micros(time);
  }
  seen_.bytes += static_cast<u64>(size);
  bot.inbox.insert(bot.inbox.end(), buffer_.begin(), buffer_.begin() + size);
  std::span<u8> rest(bot.inbox);
  try {
    while (bot.state != Bot::gone && rest.size() >= 2 && rest.size() - 2 >= Reader(rest).peek<u16>()) {
      const size_t length = Reader(rest).peek<u16>();
      handle(bot, rest.subspan(2, length), arrival);
      rest = rest.subspan(2 + length);
    }
  } catch (const ProtocolError& error) {
    return drop(bot, error.what());
  }
  bot.inbox.erase(bot.inbox.begin(), bot.inbox.end() - std::ssize(rest));
}

void Run::handle(Bot& bot, std::span<u8> checked, Micros arrival) {
  ++seen_.frames;
  const u32 checksum = Reader(checked).get<u32>();
  const std::span<u8> body = checked.subspan(4);
  if (checksum != adler32(body)) throw ProtocolError("bad checksum");
  if (bot.state == Bot::awaiting_challenge) return answer_challenge(bot, Reader(body));
  if (body.size() % 8 != 0) throw ProtocolError("frame is not whole blocks");
  bot.cipher.decrypt(body);
  Reader in(body);
  events_.clear();
  bot.view.decode(Reader(in.take(in.get<u16>())), events_);
  for (const Event& event : events_) react(bot, event, arrival);
}

void Run::answer_challenge(Bot& bot, Reader in) {
  in.take(2);
  if (in.get<u8>() != 0x1F) throw ProtocolError("no challenge");
  std::array<u32, 4> key{};
  std::ranges::generate(key, [&] { return static_cast<u32>(random_()); });
  bot.cipher = Xtea(key);
  const Character& who = bot.character;
  Writer secret, login;
  secret.put<u8>(0)
      .put(key)
      .put<u8>(0)
      .string(who.account + "\n" + who.password + "\n\n0")
      .string(who.name)
      .append(in.take(5));
  secret.bytes.resize(128);
  rsa_encrypt(std::span<u8, 128>(secret.bytes));
  constexpr u16 windows = 2, version = 1098, dat_revision = 0x42A3;
  login.put<u8>(0x0A)
      .put(windows)
      .put(version)
      .put<u32>(version)
      .put(dat_revision)
      .put<u8>(0)
      .append(secret.bytes);
  bot.state = Bot::logging_in;
  transmit(bot, frame(login.bytes));
}

}  // namespace loadgen
