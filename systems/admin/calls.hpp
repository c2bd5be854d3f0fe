// What administrators can ask of a running world. A system adds a call, which the admin port then serves as
// POST /api/NAME:
//
//   system.service<admin::Calls>().add("time", [](admin::Call&, Transaction& transaction) -> Result<Value> {
//     return write_value(transaction.context().now);
//   });
//
// It runs in a transaction of its own, which a failure takes back. The journal has the caller as its actor.
#pragma once

#include <map>

#include "server/engine/transaction.hpp"

namespace tessera::admin {

struct Refusal {
  unsigned status = 400;  // of HTTP
  std::string reason;
};
using Answer = tl::expected<Value, Refusal>;

// Gives a call's one answer, from any thread. If it ends without one, the caller is told so.
class Reply {
 public:
  explicit Reply(std::function<void(Answer)> send) : send_(std::move(send)) {}
  ~Reply() { give(tl::unexpected(Refusal{500, "The server has failed. Its log says why."})); }
  Reply(const Reply&) = delete;
  Reply& operator=(const Reply&) = delete;

  void give(Answer answer) {
    if (const auto send = std::exchange(send_, {})) send(std::move(answer));
  }
  void give(Result<Value> result) {
    give(result ? Answer(std::move(*result))
                : tl::unexpected(Refusal{400, std::move(result.error().message)}));
  }

 private:
  std::function<void(Answer)> send_;
};

struct AdminCall {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;  // the caller's Administrator
  std::string name;
  std::string caller;  // a god's name, or "token"
  Value arguments;
  std::shared_ptr<Reply> reply;
};
TESSERA_EVENT(AdminCall, actor, name, caller)

// On a parked entity, which stands for that caller in the journal.
struct Administrator {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::string name;
};
TESSERA_ATTRIBUTE(Administrator, name)

// A call, as its handler has it. A wrong argument is noted, and gives the type's default.
class Call {
 public:
  Call(const AdminCall& asked, const Prefabs& prefabs) : asked_(asked), reading_(faults_, {}, &prefabs) {}

  const AdminCall& asked() const { return asked_; }
  bool has(std::string_view name) const { return !raw(name).is_null(); }
  const Value& raw(std::string_view name) const;

  template <class T>
  T get(std::string_view name) {
    if (!has(name)) faults_.error({}, 0, fmt::format("{} is missing.", name));
    return get_or(name, T());
  }
  template <class T>
  T get_or(std::string_view name, T otherwise) {
    const Reading::Inside inside(reading_, name);
    if (has(name)) read_value(raw(name), otherwise, reading_);
    return otherwise;
  }
  // These are on the map.
  Position position(std::string_view name);
  std::vector<Position> positions(std::string_view name, std::size_t most);

  // The first wrong argument so far. The call fails with it, whatever its handler gives.
  Result<> check() const;

  // For a handler that answers later; what it returns is then dropped, unless that is a failure.
  std::shared_ptr<Reply> answer_later() {
    is_deferred_ = true;
    return asked_.reply;
  }
  bool is_deferred() const { return is_deferred_; }
  // Someone else has changed what it is about.
  tl::unexpected<Error> conflict(std::string reason) {
    status_ = 409;
    return refuse(std::move(reason));
  }
  unsigned status() const { return status_; }

 private:
  const AdminCall& asked_;
  Faults faults_;
  Reading reading_;
  bool is_deferred_ = false;
  unsigned status_ = 400;
};

class Calls {
 public:
  using Handler = std::function<Result<Value>(Call&, Transaction&)>;

  // From a system's body.
  void add(std::string name, Handler handler) { all_[std::move(name)] = std::move(handler); }
  const std::map<std::string, Handler>& all() const { return all_; }

 private:
  std::map<std::string, Handler> all_;
};

// A map of those items, for an answer.
Value object(std::initializer_list<std::pair<std::string_view, Value>> items);

}  // namespace tessera::admin
