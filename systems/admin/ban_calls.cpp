// The calls that give, lift and list bans on accounts and addresses.
#include "server/base/calendar.hpp"
#include "server/prelude.hpp"
#include "systems/accounts/account_desk.hpp"
#include "systems/admin/strictness.hpp"
#include "systems/sessions/membership.hpp"

namespace tessera::admin {
namespace {

using Sentence = RangedDuration<1000, std::int64_t{36'500} * 86'400'000>;

struct BanOrder {
  std::string character;
  std::string address;
  std::optional<BanTerms> terms;  // none lifts it
  BanAuthor author;
};

Result<BanSubject> subject_named(AccountStore& store, const BanOrder& order) {
  if (!order.address.empty())
    return parse_network(order.address).map([](const Network& network) {
      return BanSubject{0, network, network.text};
    });
  return account_of_character(store, order.character).map([&](const Account& account) {
    return BanSubject{account.id, std::nullopt, "the account of " + order.character};
  });
}

Result<std::string> carry_out_ban(AccountStore& store, const BanOrder& order) {
  return subject_named(store, order).and_then([&](const BanSubject& subject) {
    if (!order.terms)
      return store.lift_ban(subject, order.author).map([&] {
        return fmt::format("Lifted the ban on {}.", subject.words);
      });
    return store.ban(subject, *order.terms, order.author).map([&] {
      return fmt::format("Banned {} {}", subject.words, in_words(*order.terms));
    });
  });
}

Task pass_sentence(AccountDesk desk, BanOrder order, Entity actor, std::shared_ptr<Reply> reply) {
  const auto work = [desk = std::move(desk), order = std::move(order)] {
    auto outcome = desk.use([&](AccountStore& store) { return carry_out_ban(store, order); });
    return std::pair(std::move(outcome),
                     desk.use([](AccountStore& store) { return store.revision(); }).value_or(0));
  };
  const auto result = co_await offload(work);
  if (result.first) co_yield AccountsRevised{result.second};
  const ActEnded ended{actor, result.first, std::move(reply)};
  co_yield ended;
}

Result<Value> order_ban(const AccountDesk& desk, bool is_lifted, Call& call, Transaction& transaction) {
  const Time now = transaction.context().now;
  BanOrder order{call.line("name"), call.line("address"), {}, {call.asked().caller, true, now}};
  if (order.character.empty() == order.address.empty())
    return fail("Give a character's name, or else an address.");
  if (!is_lifted) {
    const bool ends = call.has("for") && call.raw("for").text != "forever";
    order.terms = {ends ? std::optional(now + call.get<Sentence>("for").value) : std::nullopt,
                   call.line("reason")};
  }
  return call.check()
      .and_then([&] {
        return transaction.run(Launch{pass_sentence(desk, order, call.asked().actor, call.answer_later())});
      })
      .map([] { return Value(); });
}

Result<Value> list_bans(const AccountDesk& desk, const Arguments& given) {
  return desk.use([&](AccountStore& store) { return store.bans(given.now()); }).map([](const auto& bans) {
    const auto unless_empty = [](const std::string& text) {
      return text.empty() ? Value() : write_value(text);
    };
    Value list = Value::list();
    for (const StoredBan& ban : bans) {
      list.push(object({{"account", unless_empty(ban.account)},
                        {"name", unless_empty(ban.character)},
                        {"address", unless_empty(ban.network)},
                        {"until", ban.terms.ends ? write_value(format_time(*ban.terms.ends)) : Value()},
                        {"reason", write_value(ban.terms.reason)},
                        {"by", write_value(ban.author.name)}}));
    }
    return list;
  });
}

}  // namespace
}  // namespace tessera::admin

TESSERA_SYSTEM(admin_bans) {
  const auto& desk = system.service<AccountDesk>(system.all_settings());
  auto& calls = system.service<admin::Calls>();
  calls.add("ban", admin::taking({"name", "address", "for", "reason"},
                                 std::bind_front(admin::order_ban, desk, false)));
  calls.add("unban", admin::taking({"name", "address"}, std::bind_front(admin::order_ban, desk, true)));
  calls.add_report("bans", std::bind_front(admin::list_bans, desk));
}
