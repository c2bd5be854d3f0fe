#include "server/tasks/pool.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <map>
#include <set>
#include <thread>

#include "server/base/log.hpp"

namespace tessera {

namespace asio = boost::asio;

struct TaskPool::Lane {
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> keep_running{io.get_executor()};
  std::set<std::shared_ptr<Running>> tasks;
  bool closed = false;
  bool has_emitted = false;
  std::thread thread;

  void run() {
    while (!io.stopped()) {
      try {
        io.run();
      } catch (const std::exception& error) {
        log::error("an I/O job failed: {}", error.what());
      }
    }
  }

  void close() {
    closed = true;
    std::exchange(tasks, {}).clear();
    io.stop();
  }
};

struct TaskPool::State {
  const Clock& clock;
  std::function<void(Event)> emit;
  std::function<void()> after_events;
  std::vector<std::unique_ptr<Lane>> lanes;
  std::unique_ptr<asio::thread_pool> workers;
  std::multimap<Time, std::function<void()>> sleepers;  // on a virtual clock
  std::atomic<std::size_t> turns = 0;
  std::atomic<std::size_t> unfinished = 0;  // starts and offloads
  bool stopped = false;
};

class TaskPool::Running final : public TaskHost, public std::enable_shared_from_this<Running> {
 public:
  Running(State& pool, Lane& lane, Task task, std::string name)
      : pool_(pool), lane_(lane), name_(std::move(name)), task_(std::move(task)) {
    task_.handle().promise().host = this;
  }

  void start() {
    if (lane_.closed || cancelled_) return;
    lane_.tasks.insert(shared_from_this());
    resume();
  }

  // Takes effect at once, though the task is destroyed on its own thread.
  void cancel() {
    cancelled_ = true;
    asio::post(lane_.io, [self = shared_from_this()] {
      self->lane_.tasks.erase(self);
      self->timer_.reset();
      self->task_ = Task();
    });
  }

  Time now() const override { return pool_.clock.now(); }

  void emit(Event event) override {
    if (cancelled_) return;
    pool_.emit(std::move(event));
    if (!pool_.after_events || std::exchange(lane_.has_emitted, true)) return;
    asio::post(lane_.io, [&pool = pool_, &lane = lane_] {
      lane.has_emitted = false;
      pool.after_events();
    });
  }

  void sleep_until(Time due) override {
    if (pool_.clock.is_virtual()) {
      pool_.sleepers.emplace(due, resumer());
      return;
    }
    if (!timer_) timer_.emplace(lane_.io);
    timer_->expires_at(pool_.clock.steady(due));
    timer_->async_wait([wake = resumer()](const boost::system::error_code&) { wake(); });
  }

  void offload(std::function<void()> work) override {
    ++pool_.unfinished;
    auto job = [work = std::move(work), wake = resumer(), &io = lane_.io, &unfinished = pool_.unfinished] {
      work();
      asio::post(io, [wake, &unfinished] {
        wake();
        --unfinished;
      });
    };
    if (!pool_.workers) return job();
    asio::post(*pool_.workers, std::move(job));
  }

  std::function<void()> resumer() override {
    return [weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->resume();
    };
  }

 private:
  void resume() {
    if (cancelled_ || task_.handle().done()) return;
    task_.handle().resume();
    if (!task_.handle().done()) return;
    lane_.tasks.erase(shared_from_this());
    try {
      if (const auto& failure = task_.handle().promise().failure) std::rethrow_exception(failure);
    } catch (const std::exception& error) {
      log::error("a task of {} failed: {}", name_, error.what());
    } catch (...) {
      log::error("a task of {} failed", name_);
    }
  }

  State& pool_;
  Lane& lane_;
  std::string name_;
  std::atomic<bool> cancelled_ = false;
  std::optional<asio::steady_timer> timer_;
  Task task_;
};

TaskPool::TaskPool(const Clock& clock, Options options, std::function<void(Event)> emit)
    : state_(std::make_unique<State>(clock, std::move(emit),
                                     clock.is_virtual() ? nullptr : std::move(options.after_events))) {
  const std::size_t lanes = clock.is_virtual() ? 1 : std::max<std::size_t>(options.lanes, 1);
  while (state_->lanes.size() < lanes) state_->lanes.push_back(std::make_unique<Lane>());
  if (clock.is_virtual()) return;
  state_->workers = std::make_unique<asio::thread_pool>(std::max<std::size_t>(options.workers, 1));
  for (const auto& lane : state_->lanes) lane->thread = std::thread(&Lane::run, lane.get());
}

TaskPool::~TaskPool() { stop(); }

void TaskPool::Ticket::cancel() const {
  if (const auto running = task_.lock()) running->cancel();
}

TaskPool::Ticket TaskPool::launch(Task task, std::string name, std::size_t lane) {
  if (!task.handle()) return Ticket();
  Lane& home = *state_->lanes.at(lane);
  auto running = std::make_shared<Running>(*state_, home, std::move(task), std::move(name));
  Ticket ticket(running);
  ++state_->unfinished;
  asio::post(home.io, [running = std::move(running), &unfinished = state_->unfinished] {
    running->start();
    --unfinished;
  });
  return ticket;
}

Time TaskPool::now() const { return state_->clock.now(); }
bool TaskPool::is_busy() const { return state_->unfinished > 0; }
std::size_t TaskPool::next_lane() { return state_->turns++ % lane_count(); }
std::size_t TaskPool::lane_count() const { return state_->lanes.size(); }
asio::io_context& TaskPool::io(std::size_t lane) { return state_->lanes.at(lane)->io; }
void TaskPool::post(std::size_t lane, std::function<void()> job) { asio::post(io(lane), std::move(job)); }

void TaskPool::stop() {
  if (std::exchange(state_->stopped, true)) return;
  for (const auto& lane : state_->lanes) asio::post(lane->io, [&lane = *lane] { lane.close(); });
  for (const auto& lane : state_->lanes) {
    if (lane->thread.joinable()) {
      lane->thread.join();
    } else {
      lane->run();
    }
  }
  if (state_->workers) {
    state_->workers->stop();
    state_->workers->join();
    state_->workers.reset();
  }
  // What is still queued may hold sockets of any lane, so it must go while all lanes exist.
  for (const auto& lane : state_->lanes) {
    lane->io.restart();
    lane->io.poll();
  }
  state_->sleepers.clear();
}

bool TaskPool::poll() {
  auto& sleepers = state_->sleepers;
  while (!sleepers.empty() && sleepers.begin()->first <= state_->clock.now()) {
    post(0, std::move(sleepers.extract(sleepers.begin()).mapped()));
  }
  return io(0).poll() > 0;
}

std::optional<Time> TaskPool::next_wake() const {
  return state_->sleepers.empty() ? std::nullopt : std::optional(state_->sleepers.begin()->first);
}

}  // namespace tessera
