// A task is a coroutine on the I/O threads. It yields events and never sees the world.
//
//   Task ring_later(Entity bell) {
//     co_await sleep(5s);
//     co_yield Ring{bell};
//   }
//
// It takes its parameters by value, since it outlives its caller; for that reason it is never a lambda
// with captures. It is cancelled by destroying it where it waits, so its destructors run as usual.
#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <memory>
#include <utility>

#include "server/reflect/box.hpp"

namespace tessera {

// g++ 12 destroys the members of a braced temporary, and a temporary lambda's captures, twice when it
// is written inside co_yield or co_await. No function can tell such a temporary from std::move(name),
// so whatever has a destructor must be given by its bare name.
template <class Reference>
concept NamedOrTrivial =
    std::is_lvalue_reference_v<Reference> || std::is_trivially_destructible_v<std::remove_cvref_t<Reference>>;

// What a running task can ask of its pool.
class TaskHost {
 public:
  virtual ~TaskHost() = default;
  virtual Time now() const = 0;
  virtual void emit(Event event) = 0;
  // After these two, the task is resumed when the time has come, or the work is done.
  virtual void sleep_until(Time due) = 0;
  virtual void offload(std::function<void()> work) = 0;
  // Resumes the task, unless it has been cancelled. It must be called on the task's own thread.
  virtual std::function<void()> resumer() = 0;
};

class [[nodiscard]] Task {
 public:
  struct promise_type {
    TaskHost* host = nullptr;
    std::exception_ptr failure;

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    static std::suspend_always initial_suspend() noexcept { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    static void return_void() {}
    void unhandled_exception() { failure = std::current_exception(); }

    template <class E>
      requires IsEvent<std::remove_cvref_t<E>> && NamedOrTrivial<E&&>
    std::suspend_never yield_value(E&& event) {
      host->emit(std::forward<E>(event));
      return {};
    }
  };
  using Handle = std::coroutine_handle<promise_type>;

  Task() = default;
  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  Handle handle() const { return handle_; }

 private:
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

class Sleep {
 public:
  Sleep(std::optional<Time> due, Duration length) : due_(due), length_(length) {}

  static bool await_ready() { return false; }
  void await_suspend(Task::Handle task) {
    host_ = task.promise().host;
    host_->sleep_until(due_.value_or(host_->now() + length_));
  }
  Time await_resume() const { return host_->now(); }

 private:
  std::optional<Time> due_;
  Duration length_;
  TaskHost* host_ = nullptr;
};

// Both go by the engine's clock, which tests make virtual, and give its time on waking.
inline Sleep sleep(Duration length) { return {std::nullopt, length}; }
inline Sleep sleep_until(Time due) { return {due, {}}; }

template <class T>
class Offload {
 public:
  explicit Offload(std::function<T()> work) : job_(std::make_shared<Job>()) { job_->work = std::move(work); }

  static bool await_ready() { return false; }
  void await_suspend(Task::Handle task) {
    task.promise().host->offload([job = job_] {
      try {
        job->result.emplace(job->work());
      } catch (...) {
        job->failure = std::current_exception();
      }
    });
  }
  T await_resume() {
    if (!job_->result) std::rethrow_exception(job_->failure);
    return std::move(*job_->result);
  }

 private:
  struct Job {
    std::function<T()> work;
    std::optional<T> result;
    std::exception_ptr failure;
  };
  std::shared_ptr<Job> job_;
};

// Runs blocking or heavy work on a worker thread and gives its result. The task may be cancelled
// meanwhile, so `work` captures by value.
template <class Work>
  requires NamedOrTrivial<Work&&>
auto offload(Work&& work) {
  return Offload<std::invoke_result_t<Work>>(std::forward<Work>(work));
}

}  // namespace tessera
