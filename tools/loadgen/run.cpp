// The phases of a run: logging in, warming up, measuring, reporting and logging out.
#include "tools/loadgen/run.hpp"

#include <unistd.h>

#include <iostream>

namespace loadgen {

namespace {

constexpr Micros step_every = 500 * millisecond, say_every = 5 * second, aim_every = second;
constexpr Micros give_up_after = 30 * second, drain_for = 2 * second;

}  // namespace

Run::Run(Options options) : options_(std::move(options)), items_(options_.items), random_(options_.seed) {
  for (Character& character : read_roster(options_.roster, options_.bots)) {
    const Position home = character.home;
    for (int n = 0; n < 4; ++n) floor_.try_emplace(Position{home.x + n % 2, home.y + n / 2, home.z}.key());
    bots_.push_back({character, View(items_, seen_, character.name)});
  }
  if (options_.server_pid && server().rss_mb == 0) throw std::runtime_error("--server-pid: no such process");
}

bool Run::play() {
  const Usage before_login = server();
  const Micros login_start = now();
  log_in();
  const double login_seconds = static_cast<double>(now() - login_start) / second,
               online = static_cast<double>(count(Bot::playing));
  const Usage after_login = server();
  if (online == 0) throw std::runtime_error("no bot logged in: " + failures_.begin()->first);

  for (Bot& bot : bots_) {
    plan(bot, &Run::walk, step_every);
    plan(bot, &Run::say, say_every);
    if (options_.workload == "hunt") plan(bot, &Run::aim, aim_every);
  }
  pump(options_.warmup * second);

  std::cerr << "measuring" << std::endl;
  const Usage before = server(), own_before = Usage::of(getpid());
  const Micros start = last_confirmation_ = now();
  seen_ = {};
  measuring_ = true;
  pump(options_.seconds * second);
  measuring_ = false;
  const Usage after = server(), own_after = Usage::of(getpid());
  const Seen seen = seen_;
  const double seconds = static_cast<double>(now() - start) / second;
  longest_silence_ = std::max(longest_silence_, now() - last_confirmation_);
  pump(drain_for);  // the load goes on while the window's last answers arrive
  const size_t playing = count(Bot::playing);

  const Tally all{steps_.due + lines_.due, steps_.refused, confirmed_};
  Json report, failures;
  for (const auto& [reason, times] : failures_) failures.add(reason, times);
  report.add("workload", options_.workload)
      .add("bots", bots_.size())
      .add("bots_at_end", playing)
      .add("failures", failures)
      .add("seconds", seconds)
      .add("logins_per_second", online / login_seconds)
      .add("actions", summary(all))
      .add("steps", summary(steps_))
      .add("lines", summary(lines_))
      .add("watched", summary(watched_))
      .add("longest_silence_ms", static_cast<double>(longest_silence_) / millisecond)
      .add("seen", Json()
                       .add("bytes", seen.bytes)
                       .add("frames", seen.frames)
                       .add("tiles", seen.tiles)
                       .add("moves", seen.moves)
                       .add("lines", seen.lines)
                       .add("hits_dealt", seen.hits_dealt)
                       .add("hits_taken", seen.hits_taken)
                       .add("kills", seen.kills))
      .add("loadgen_cores", (own_after.cpu() - own_before.cpu()) / seconds);
  if (after.rss_mb > 0) {
    const double per_action = second / static_cast<double>(confirmed_.count);
    report.add("server",
               Json()
                   .add("cores", (after.cpu() - before.cpu()) / seconds)
                   .add("cpu_us_per_action", (after.cpu() - before.cpu()) * per_action)
                   .add("user_us_per_action", (after.user - before.user) * per_action)
                   .add("sys_us_per_action", (after.sys - before.sys) * per_action)
                   .add("cpu_us_per_login", (after_login.cpu() - before_login.cpu()) * second / online)
                   .add("rss_before_mb", before_login.rss_mb)
                   .add("rss_mb", after.rss_mb)
                   .add("rss_kb_per_bot", (after.rss_mb - before_login.rss_mb) * 1024 / online));
  }
  std::cout << report.text() << std::endl;
  log_out();
  return playing == bots_.size();
}

void Run::log_in() {
  size_t next = 0;
  Micros pause_until = 0, progress = now();
  for (size_t waiting = 0; next < bots_.size() || waiting > 0; waiting = logging_in()) {
    for (; next < bots_.size() && waiting < options_.logins_at_once && now() >= pause_until; ++waiting) {
      connect(next++);
      progress = now();
      if (next % 6 == 5) pause_until = progress + options_.login_pause * millisecond;
    }
    if (now() - progress > give_up_after) {
      for (Bot& bot : bots_)
        if (bot.state < Bot::playing) drop(bot, "login timed out");
      return;
    }
    pump(0);
    if (logging_in() < waiting) progress = now();
  }
}

// A server may refuse to let a fighting character go; those connections just close at exit.
void Run::log_out() {
  agenda_ = {};
  for (Bot& bot : bots_)
    if (bot.state == Bot::playing) send(bot, Writer().put<u8>(0x14));
  Micros progress = now();
  for (size_t playing = count(Bot::playing); playing > 0 && now() - progress < drain_for;) {
    pump(50 * millisecond);
    if (std::exchange(playing, count(Bot::playing)) != count(Bot::playing)) progress = now();
  }
}

// Polls once a millisecond and never blocks in epoll, so the server does not pay for waking this process.
void Run::pump(Micros duration) {
  const Micros end = now() + duration;
  do {
    const int ready = epoll_wait(epoll_, ready_.data(), static_cast<int>(ready_.size()), 0);
    for (int i = 0; i < ready; ++i) receive(bots_.at(ready_[i].data.u64));
    for (const Micros time = now(); !agenda_.empty() && agenda_.top().due <= time;) {
      Appointment next = agenda_.top();
      agenda_.pop();
      (this->*next.action)(*next.bot);
      next.due += next.every;
      agenda_.push(next);
    }
    if (ready < std::ssize(ready_)) usleep(millisecond);
  } while (now() < end);
}

}  // namespace loadgen
