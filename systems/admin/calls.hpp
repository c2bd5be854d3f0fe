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

// What an administrator has done. Sent, it is in the log and the audit.
struct Administered {
  static constexpr Traits traits{.audited = true, .sealed = true};
  std::string what;
};
TESSERA_EVENT(Administered, what)

// The end of an act that was done off the simulation thread. It is audited, and its caller gets the outcome.
struct ActEnded {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  Result<std::string> outcome;
  std::shared_ptr<Reply> reply;
};
TESSERA_EVENT(ActEnded, actor)

// A wrong argument is noted, and gives the type's default.
class Arguments {
 public:
  static constexpr std::size_t line_characters_max = 255;

  Arguments(const Value& given, Time now, const Prefabs* prefabs = nullptr)
      : given_(given), now_(now), reading_(faults_, {}, prefabs) {}

  Time now() const { return now_; }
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
  // Trimmed, and with no control characters.
  std::string line(std::string_view name, bool is_needed = false);
  // These are on the map.
  Position position(std::string_view name);
  std::vector<Position> positions(std::string_view name, std::size_t most);

  // The first wrong argument so far. The call fails with it, whatever its handler gives.
  Result<> check() const;

 private:
  const Value& given_;
  Time now_;
  Faults faults_;
  Reading reading_;
};

// A call, as its handler has it.
class Call : public Arguments {
 public:
  Call(const AdminCall& asked, const Context& ctx)
      : Arguments(asked.arguments, ctx.now, &ctx.world.prefabs()), asked_(asked) {}

  const AdminCall& asked() const { return asked_; }

  // For a handler that answers later; what it returns is then dropped, unless that is a failure.
  std::shared_ptr<Reply> answer_later() {
    is_deferred_ = true;
    return asked_.reply;
  }
  bool is_deferred() const { return is_deferred_; }
  // For a handler that must wait for its turn.
  Result<Value> again_soon(Transaction& transaction);

  // Someone else has changed what it is about.
  tl::unexpected<Error> conflict(std::string reason) { return refuse_with(409, std::move(reason)); }
  tl::unexpected<Error> not_found(std::string reason) { return refuse_with(404, std::move(reason)); }
  unsigned status() const { return status_; }

 private:
  tl::unexpected<Error> refuse_with(unsigned status, std::string reason) {
    if (check()) status_ = status;
    return refuse(std::move(reason));
  }

  const AdminCall& asked_;
  bool is_deferred_ = false;
  unsigned status_ = 400;
};

// They are added from systems' bodies.
class Calls {
 public:
  using Handler = std::function<Result<Value>(Call&, Transaction&)>;
  using Report = std::function<Result<Value>(Arguments&)>;

  struct Entry {
    Handler handler;  // or else
    Report report;
    bool only_reads = false;  // so it may be a GET too, with its arguments in the query
  };

  void add(std::string name, Handler handler) { all_[std::move(name)] = {std::move(handler)}; }
  void add_reading(std::string name, Handler handler) {
    all_[std::move(name)] = {std::move(handler), {}, true};
  }
  // It runs on a worker thread and never sees the world, so it answers while that is paused or hangs.
  void add_report(std::string name, Report report) { all_[std::move(name)] = {{}, std::move(report), true}; }
  const std::map<std::string, Entry>& all() const { return all_; }

 private:
  std::map<std::string, Entry> all_;
};

// The answer to an act: {"done": what}.
Value done(const std::string& what);
// Runs the commands, audits them as `what`, and gives that answer.
Result<Value> act(Transaction& transaction, Commands commands, const std::string& what);

// A map of those items, for an answer.
Value object(std::initializer_list<std::pair<std::string_view, Value>> items);

}  // namespace tessera::admin
