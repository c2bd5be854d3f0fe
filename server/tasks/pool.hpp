// Runs tasks. A lane is one thread with one io_context, and a task stays on its lane, so it needs no locks.
// On a virtual clock there are no threads at all: `poll` runs what is ready.
#pragma once

#include "server/tasks/clock.hpp"
#include "server/tasks/task.hpp"

namespace boost::asio {
class io_context;
}

namespace tessera {

class TaskPool {
  class Running;

 public:
  struct Options {
    std::size_t lanes = 1;
    std::size_t workers = 1;  // threads for `offload`
    // Called on a lane that has yielded events, once it has run all else that was ready.
    std::function<void()> after_events;
  };

  // A launched task, for any thread.
  class Ticket {
   public:
    explicit Ticket(std::weak_ptr<Running> task = {}) : task_(std::move(task)) {}
    bool is_over() const { return task_.expired(); }
    void cancel() const;

   private:
    std::weak_ptr<Running> task_;
  };

  // `emit` gets the events that tasks yield, on their threads.
  TaskPool(const Clock& clock, Options options, std::function<void(Event)> emit);
  ~TaskPool();

  // These may be called from any thread. `name` is for the log, if the task throws.
  Ticket launch(Task task, std::string name, std::size_t lane);
  Time now() const;
  // Some task has yet to start, or to go on from an `offload`.
  bool is_busy() const;
  std::size_t next_lane();
  std::size_t lane_count() const;
  boost::asio::io_context& io(std::size_t lane);
  void post(std::size_t lane, std::function<void()> job);

  // Runs the jobs already posted, then destroys every task and ends the threads.
  void stop();

  // For a virtual clock. `poll` returns whether anything ran.
  bool poll();
  std::optional<Time> next_wake() const;

 private:
  struct Lane;
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace tessera
