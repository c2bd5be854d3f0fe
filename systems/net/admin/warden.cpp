#include "systems/net/admin/warden.hpp"

#include <sodium.h>

#include "server/base/files.hpp"
#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "systems/net/admin/settings.hpp"

namespace tessera::net {
namespace {

constexpr std::size_t token_bytes_min = 16;

// Nobody else can read the file by the time that it has the token.
Result<std::string> kept_token(const Path& file) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::exists(file, error) && fs::file_size(file, error) > 0)
    return read_text(file).map([](const std::string& text) { return std::string(trim(text)); });
  if (sodium_init() < 0) return fail("libsodium cannot start");
  std::array<unsigned char, token_bytes_min> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  std::string token;
  for (const unsigned byte : bytes) token += fmt::format("{:02x}", byte);
  if (auto made = write_file(file, {}); !made) return tl::unexpected(made.error());
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, error);
  if (error) return fail("{}", error.message());
  return write_file(file, token + "\n").map([&] { return token; });
}

Warden::Judged<std::string> god_of(const Account& account) {
  const auto god = std::ranges::find(account.characters, Group::god, &CharacterEntry::group);
  if (god == account.characters.end()) return tl::unexpected(admin::Refusal{403, "This account has no god."});
  return god->name;
}

}  // namespace

Result<> Warden::check_token(std::string_view token, std::string_view source) {
  const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (token.size() >= token_bytes_min && std::ranges::all_of(token, is_plain)) return {};
  return fail("{} must have at least {} characters, all of ASCII and none a space", source, token_bytes_min);
}

Result<Warden> Warden::make(const Settings& settings, std::shared_ptr<Authenticator> accounts) {
  Warden warden;
  warden.accounts_ = std::move(accounts);
  warden.token_ = settings.get<AdminSettings>().token;
  if (warden.token_.empty()) {
    warden.token_file_ = settings.get<ServerSettings>().store + ".token";
    const auto kept = kept_token(warden.token_file_);
    if (!kept) return fail("cannot keep the admin token in {}: {}", warden.token_file_, kept.error().message);
    warden.token_ = *kept;
  }
  return check_token(warden.token_, warden.token_file_.empty() ? "admin.token" : warden.token_file_).map([&] {
    return std::move(warden);
  });
}

bool Warden::is_token(std::string_view bearer) const {
  return bearer.size() == token_.size() && sodium_memcmp(bearer.data(), token_.data(), token_.size()) == 0;
}

Warden::Judged<std::string> Warden::log_in(const std::string& account, const std::string& password,
                                           const LoginAttempt& attempt) const {
  const auto admitted = accounts_->log_in(account, password, attempt);
  if (admitted)
    return god_of(admitted->account).map([&](const std::string&) { return admitted->session_key; });
  const bool may_pass = admitted.error().kind == LoginRefusal::Kind::try_later;
  return tl::unexpected(admin::Refusal{may_pass ? 429U : 401U, admitted.error().message});
}

// Each call asks the accounts again, so a ban or a new password ends a session at once.
Warden::Judged<std::string> Warden::god_with(const std::string& key, const LoginAttempt& attempt) const {
  const auto account = key.empty() ? refuse_login({}) : accounts_->resume(key, attempt);
  if (!account) return tl::unexpected(admin::Refusal{401, "That needs the admin token, or a god's login."});
  accounts_->renew(key, attempt.now);
  return god_of(*account);
}

}  // namespace tessera::net
