// The native handshake, and after it the turning of a client's messages into events.
#include "protocol/native/codec.hpp"
#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/net/gate.hpp"
#include "systems/net/native/link.hpp"
#include "systems/net/native/refusals.hpp"
#include "systems/net/native/transport/desk.hpp"
#include "systems/net/native/transport/verdicts.hpp"
#include "systems/net/tcp.hpp"

namespace tessera::net {
namespace {

namespace v1 = tessera::native::v1;
using Said = v1::ClientMessage;

constexpr std::size_t client_name_bytes_max = 64;

// What a session waits for.
enum class Awaited { hello, log_in, play, requests };

// A client could not parse a message with any other text, and operators' words come from many places.
std::string as_utf8(const std::string& text) { return is_utf8(text) ? text : from_latin1(text); }

class Conversation {
 public:
  Conversation(MessageLink& link, const NativeDesk& desk)
      : link_(link),
        stream_(link.stream()),
        desk_(desk),
        allowance_(2 * desk.settings.messages_per_second, desk.settings.messages_per_second, 1s) {}

  bool has_entered() const { return awaited_ == Awaited::requests; }
  const std::string& session_key() const { return session_key_; }

  // Gives the message if there is something to do about it.
  std::optional<Said> hear(ByteStream::View bytes) {
    auto said = tessera::native::parsed<Said>(bytes);
    if (!said) return drop("its message is no ClientMessage, or has text that is not UTF-8");
    // Only a whole message puts the deadline back, so a trickle of bytes cannot hold a place.
    if (has_entered()) wait_for(Awaited::requests);
    const bool is_known = said->kind_case() != Said::KIND_NOT_SET;
    // Those of the handshake come once each, or as often as an account may make characters.
    if ((has_entered() || !is_known) && !allowance_.spend(stream_.tasks().now())) return drop(sends_too_fast);
    if (!is_known) return std::nullopt;
    asked_ = said->has_sign_up() ? "a sign-up" : said->has_create_character() ? "a new character" : "a login";
    if (awaited_ != turn_of(*said)) {
      refuse(v1::Refusal::OUT_OF_TURN, fmt::format("The server expected {}.", expected()));
      return std::nullopt;
    }
    return said;
  }

  void welcome(const v1::Hello& hello) {
    log::info("{} says it is \"{}\"", link_.peer(),
              printable(std::string_view(hello.client()).substr(0, client_name_bytes_max)));
    constexpr std::uint32_t version = tessera::native::protocol_version;
    if (std::ranges::find(hello.versions(), version) == hello.versions().end())
      return refuse(v1::Refusal::VERSION,
                    fmt::format("This server speaks version {} of the protocol.", version));
    const NetSettings& settings = desk_.settings;
    v1::ServerMessage answer;
    v1::Welcome& welcome = *answer.mutable_welcome();
    welcome.set_version(version);
    welcome.set_world(as_utf8(settings.world_name));
    welcome.set_message_bytes_max(settings.packet_bytes_max);
    welcome.set_messages_per_second(settings.messages_per_second);
    welcome.set_silence_ms_max(static_cast<std::uint32_t>(settings.silence_timeout.value / 1ms));
    welcome.set_takes_sign_ups(desk_.sign_up.accounts);
    link_.deliver(tessera::native::serialised(answer));
    wait_for(Awaited::log_in);
  }

  // Before a question to the accounts.
  LoginAttempt await_verdict() {
    stream_.expire_after(verdict_timeout, "too many logins are waiting");
    return {stream_.ends().origin, stream_.tasks().now(), stream_.ends().peer};
  }

  void list(const LoginResult<Authenticator::Admission>& admission) {
    if (!admission) return refuse(admission.error());
    session_key_ = admission->session_key;
    v1::ServerMessage answer;
    v1::Account& account = *answer.mutable_account();
    for (const CharacterEntry& character : admission->account.characters)
      account.add_characters()->set_name(character.name);
    account.set_session_key(session_key_);
    account.set_may_create_character(
        desk_.sign_up.admit_character_beside(admission->account.characters.size()));
    account.set_motd(as_utf8(desk_.settings.motd));
    const Time until = admission->account.standing.premium_until;
    account.set_is_premium(desk_.is_premium_free || until > stream_.tasks().now());
    if (account.is_premium() && !desk_.is_premium_free)
      account.set_premium_ends_at_ms(until.time_since_epoch() / 1ms);
    link_.deliver(tessera::native::serialised(answer));
    wait_for(Awaited::play);
  }

  // The simulation answers, with all that is in sight or all that was missed.
  void enter() {
    stream_.excuse_burst();
    wait_for(Awaited::requests);
  }

  void refuse(const LoginRefusal& refusal) {
    constexpr std::array reasons{v1::Refusal::LOGIN,       v1::Refusal::KEY_EXPIRED, v1::Refusal::BANNED,
                                 v1::Refusal::TRY_LATER,   v1::Refusal::CLOSED,      v1::Refusal::BAD_NAME,
                                 v1::Refusal::BAD_PASSWORD};
    refuse(reasons.at(static_cast<std::size_t>(refusal.kind)), refusal.message, refusal.retry_after);
  }

  void refuse(v1::Refusal::Reason reason, const std::string& text, Duration retry_after = {}) {
    log::info("refused {} from {}: {}", has_entered() ? "a message" : asked_, link_.peer(), text);
    link_.deliver(tessera::native::refusal_of(reason, text, retry_after));
    link_.hang_up();
  }

 private:
  static Awaited turn_of(const Said& said) {
    if (said.has_hello()) return Awaited::hello;
    if (said.has_log_in() || said.has_sign_up() || said.has_resume()) return Awaited::log_in;
    return said.has_play() || said.has_create_character() ? Awaited::play : Awaited::requests;
  }

  std::string_view expected() const {
    constexpr std::array names{"Hello", "LogIn, SignUp or Resume", "Play or CreateCharacter", "a Request"};
    return names.at(static_cast<std::size_t>(awaited_));
  }

  void wait_for(Awaited next) {
    awaited_ = next;
    if (next == Awaited::log_in)
      return stream_.expire_after(desk_.settings.handshake_timeout,
                                  "it did not log in in time (net.handshake_timeout)");
    stream_.expire_after(desk_.settings.silence_timeout, "it has been silent too long (net.silence_timeout)");
  }

  std::nullopt_t drop(std::string_view reason) {
    stream_.drop(reason);
    return std::nullopt;
  }

  MessageLink& link_;
  ByteStream& stream_;
  const NativeDesk& desk_;
  Allowance allowance_;
  Awaited awaited_ = Awaited::hello;
  std::string_view asked_ = "a login";  // for the log
  std::string session_key_;
};

Task hold_conversation(std::shared_ptr<MessageLink> link, std::shared_ptr<const NativeDesk> desk) {
  const HangUpGuard guard(*link);
  Conversation talk(*link, *desk);
  while (link->is_open()) {
    const auto bytes = link->take_message();
    if (!bytes) {
      if (link->is_open()) co_await link->more();
      continue;
    }
    std::optional<Said> said = talk.hear(*bytes);
    if (!said) continue;

    if (said->has_request()) {
      const NativePayload payload{link,
                                  std::make_shared<const v1::Request>(std::move(*said->mutable_request()))};
      co_yield payload;
    } else if (said->has_hello()) {
      talk.welcome(said->hello());
    } else if (said->has_log_in() || said->has_sign_up() || said->has_create_character()) {
      const auto judge = [desk, asked = *said, key = talk.session_key(), attempt = talk.await_verdict()] {
        return ask_for_account(*desk, asked, key, attempt);
      };
      const LoginResult<Authenticator::Admission> admission = co_await offload(judge);
      talk.list(admission);
    } else if (said->has_play()) {
      const auto judge = [desk, key = talk.session_key(), name = said->play().character(),
                          attempt = talk.await_verdict()] {
        return find_seat(*desk->accounts, key, name, attempt);
      };
      const LoginResult<Seat> seat = co_await offload(judge);
      if (!seat) talk.refuse(seat.error());
      if (!seat || !link->is_open()) break;
      talk.enter();
      const NativeAdmitted admitted{link, seat->character, seat->standing, talk.session_key()};
      co_yield admitted;
    } else if (said->has_resume()) {
      talk.enter();
      const NativeResuming resuming{link, said->resume().token(), said->resume().received()};
      co_yield resuming;
    }
  }
  if (!talk.has_entered()) co_return;
  const Disconnected disconnected{link};
  co_yield disconnected;
}

}  // namespace

// Apart, since a coroutine that holds private types must be private itself.
Task converse_natively(std::shared_ptr<MessageLink> link, std::shared_ptr<const NativeDesk> desk) {
  return hold_conversation(std::move(link), std::move(desk));
}

}  // namespace tessera::net
