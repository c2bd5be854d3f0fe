#include "systems/accounts/recent_passwords.hpp"

namespace tessera {

bool RecentPasswords::matches(std::string_view password, const std::string& hash, Time now) {
  const std::string digest = digest_of(fmt::format("{}\n{}\n{}", secret_, hash, password));
  {
    const std::scoped_lock lock(mutex_);
    forget_old(now);
    if (digests_.contains(digest)) return true;
  }
  if (!check_(password, hash)) return false;
  const std::scoped_lock lock(mutex_);
  if (digests_.insert(digest).second) by_age_.emplace_back(now, digest);
  return true;
}

void RecentPasswords::forget_old(Time now) {
  while (!by_age_.empty() && (by_age_.size() > kept_max || by_age_.front().first + lifetime <= now)) {
    digests_.erase(by_age_.front().second);
    by_age_.pop_front();
  }
}

}  // namespace tessera
