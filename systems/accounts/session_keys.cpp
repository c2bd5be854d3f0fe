// Issues session keys, saves them and looks them up.
#include "systems/accounts/session_keys.hpp"

#include "server/base/log.hpp"
#include "systems/accounts/accounts_settings.hpp"
#include "systems/accounts/passwords.hpp"

namespace tessera {
namespace {

constexpr Duration between_saves = 250ms;
constexpr Duration after_failure = 5s;

}  // namespace

SessionKeys::SessionKeys(AccountStore& store, const Settings& settings)
    : store_(store),
      desk_(settings),
      lifetime_(settings.get<AccountsSettings>().session_key_lifetime),
      saver_([this](const std::stop_token& stop) { keep_saving(stop); }) {}

std::string SessionKeys::issue(const StoredAccount& stored, Time now) {
  std::string key = random_text(key_length);
  note(digest_of(key), {stored.account.id, stored.account.name, stored.password_serial, now});
  return key;
}

void SessionKeys::renew(std::string_view key, Time now) { note(digest_of(key), {.renewed = now}); }

Result<std::optional<KeyGrant>> SessionKeys::find(std::string_view key, Time now) {
  const std::string digest = digest_of(key);
  std::unique_lock lock(mutex_);
  const auto unsaved = unsaved_.find(digest);
  KeyGrant grant = unsaved != unsaved_.end() ? unsaved->second : KeyGrant();
  lock.unlock();
  if (grant.account_id == 0) {
    auto saved = store_.find_key(digest);
    if (!saved || !*saved) return saved;
    const Time renewed = std::max(grant.renewed, (*saved)->renewed);
    grant = **saved;
    grant.renewed = renewed;
  }
  return now - grant.renewed < lifetime_ ? std::optional(grant) : std::nullopt;
}

void SessionKeys::note(const std::string& digest, KeyGrant grant) {
  const std::scoped_lock lock(mutex_);
  if (unsaved_.size() >= unsaved_max) unsaved_.erase(unsaved_.begin());
  KeyGrant& noted = unsaved_.try_emplace(digest, grant).first->second;
  noted.renewed = std::max(noted.renewed, grant.renewed);
  noted_.notify_one();
}

void SessionKeys::keep_saving(const std::stop_token& stop) {
  bool was_failing = false;
  std::unique_lock lock(mutex_);
  while (noted_.wait(lock, stop, [this] { return !unsaved_.empty(); })) {
    const bool is_last = stop.stop_requested();
    lock.unlock();
    const Result<> saved = save();
    if (!saved && !was_failing)
      log::warning("session keys cannot be saved, so a restart would end them: {}", saved.error().message);
    was_failing = !saved;
    if (is_last) return;
    lock.lock();
    noted_.wait_for(lock, stop, saved ? between_saves : after_failure, [] { return false; });
  }
}

// A key stays in memory until the store has it, so `find` always has one of the two.
Result<> SessionKeys::save() {
  std::unique_lock lock(mutex_);
  const KeyGrants grants = unsaved_;
  lock.unlock();
  Time newest;
  for (const auto& [digest, grant] : grants) newest = std::max(newest, grant.renewed);
  auto saved = desk_.use([&](AccountStore& store) { return store.save_keys(grants, newest - lifetime_); });
  if (!saved) return saved;
  lock.lock();
  for (const auto& [digest, grant] : grants) {
    const auto noted = unsaved_.find(digest);
    if (noted != unsaved_.end() && noted->second.renewed == grant.renewed) unsaved_.erase(noted);
  }
  return {};
}

}  // namespace tessera
