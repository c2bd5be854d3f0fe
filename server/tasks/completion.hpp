// Awaiting an operation that takes a callback, as Asio's do, from a task.
#pragma once

#include <tuple>

#include "server/tasks/task.hpp"

namespace tessera {

template <class Start, class... Results>
class Completion {
 public:
  explicit Completion(Start start) : start_(std::move(start)) {}

  static bool await_ready() { return false; }
  void await_suspend(Task::Handle task) {
    start_([results = results_, resume = task.promise().host->resumer()](Results... given) {
      results->emplace(std::move(given)...);
      resume();
    });
  }
  std::tuple<Results...> await_resume() { return std::move(results_->value()); }

 private:
  using Shared = std::optional<std::tuple<Results...>>;

  Start start_;
  std::shared_ptr<Shared> results_ = std::make_shared<Shared>();  // the callback may outlive the task
};

// auto [error] = co_await completion<error_code>([&](auto done) { socket.async_wait(readable, done); });
//
// The operation must belong to the io_context of the task's own lane.
template <class... Results, class Start>
  requires NamedOrTrivial<Start&&>
auto completion(Start&& start) {
  return Completion<std::remove_cvref_t<Start>, Results...>(std::forward<Start>(start));
}

}  // namespace tessera
