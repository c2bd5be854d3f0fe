// Issues session keys and looks them up.
#include "systems/accounts/session_keys.hpp"

#include "systems/accounts/passwords.hpp"

namespace tessera {

std::string SessionKeys::issue(const StoredAccount& stored, Time now) {
  const Account& account = stored.account;
  std::string key = random_text(key_length);
  const std::scoped_lock lock(mutex_);
  std::vector<std::string>& own = by_account_.write(account.name);
  std::erase_if(own, [&](const std::string& old) { return grants_.find(old) == nullptr; });
  if (own.size() >= account.characters.size() + spare_keys_max) grants_.erase(own.front());
  own.push_back(key);
  grants_.write(key) = {account.id, account.name, stored.password_serial, now};
  return key;
}

std::optional<SessionKeys::Grant> SessionKeys::find(std::string_view key, Time now) {
  const std::scoped_lock lock(mutex_);
  const Grant* grant = grants_.find(key);
  return grant != nullptr && now - grant->issued < lifetime_ ? std::optional(*grant) : std::nullopt;
}

}  // namespace tessera
