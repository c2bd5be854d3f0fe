#include "tools/scenarios/host.hpp"

#include "systems/accounts/account_store.hpp"

namespace tessera::scenarios {

Result<> open_account(const std::string& account, const std::string& password_hash, CharacterEntry& character,
                      const Settings& settings) {
  const auto store = open_account_store(settings);
  if (!store) return tl::unexpected(store.error());
  return (*store)
      ->add(std::array{Addition{account, password_hash, {character}}})
      .and_then([&] { return (*store)->find(account); })
      .map([&](const std::optional<StoredAccount>& stored) {
        character.id = stored.value().account.characters.at(0).id;
      });
}

}  // namespace tessera::scenarios
