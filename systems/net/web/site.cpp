#include "systems/net/web/site.hpp"

#include <deque>

#include "server/base/log.hpp"

namespace tessera::net {

class WebJobQueue {
 public:
  struct Job {
    WebJob work;
    std::function<void(WebAnswer)> done;  // for any thread
  };
  enum class Place { first, behind, none };

  Place add(Job job) {
    const std::scoped_lock lock(mutex_);
    if (waiting_.size() >= waiting_max) return Place::none;
    waiting_.push_back(std::move(job));
    return std::exchange(is_worked_on_, true) ? Place::behind : Place::first;
  }

  std::optional<Job> take() {
    const std::scoped_lock lock(mutex_);
    is_worked_on_ = !waiting_.empty();
    if (waiting_.empty()) return std::nullopt;
    Job job = std::move(waiting_.front());
    waiting_.pop_front();
    return job;
  }

 private:
  static constexpr std::size_t waiting_max = 1024;

  std::mutex mutex_;
  std::deque<Job> waiting_;
  bool is_worked_on_ = false;
};

namespace {

constexpr int burst_seconds = 8;
// So that many small answers are held to a rate too.
constexpr std::size_t charged_bytes_min = 16 << 10;

WebAnswer outcome_of(const WebJob& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    log::error("cannot answer an HTTP request: {}", error.what());
    return text_answer(500, "The server has failed. Its log says why.\n");
  }
}

Task work_off(std::shared_ptr<WebJobQueue> jobs) {
  while (const auto job = jobs->take()) {
    const auto run = [work = job->work] { return outcome_of(work); };
    const WebAnswer answer = co_await offload(run);
    job->done(answer);
  }
}

}  // namespace

WebSite::WebSite(const WebRoutes& routes, WebSettings settings) : settings_(std::move(settings)) {
  for (const auto& [prefix, route] : routes.all())
    entries_.push_back({prefix, route, std::make_shared<WebJobQueue>()});
  std::ranges::reverse(entries_);
}

void WebSite::answer(const WebRequest& request, TaskPool& tasks, std::size_t lane,
                     std::function<void(WebAnswer)> done) const {
  const auto give = [&tasks, lane, done = std::move(done)](WebAnswer answer) {
    tasks.post(lane, [done, answer = std::move(answer)] { done(answer); });
  };
  const auto entry = std::ranges::find_if(
      entries_, [&](const Entry& each) { return request.path.starts_with(each.prefix); });
  if (entry == entries_.end()) return give(not_found());

  WebReply reply = entry->route(request);
  if (auto* answer = std::get_if<WebAnswer>(&reply)) return give(std::move(*answer));
  const WebJobQueue::Place place = entry->jobs->add({std::get<WebJob>(std::move(reply)), give});
  if (place == WebJobQueue::Place::none) give(text_answer(503, "Too many requests are waiting.\n"));
  if (place == WebJobQueue::Place::first) tasks.launch(work_off(entry->jobs), entry->prefix, lane);
}

bool WebSite::may_send(const std::string& address, std::size_t bytes, Time now) {
  const int rate = settings_.bytes_per_second;
  if (rate == 0) return true;
  const std::scoped_lock lock(mutex_);
  if (now >= next_sweep_) {
    next_sweep_ = now + 10s;
    std::erase_if(paces_, [&](const auto& pace) { return pace.second.is_full(now); });
  }
  const int burst = burst_seconds * rate;
  const auto charged = static_cast<double>(std::max(bytes, charged_bytes_min));
  return paces_.try_emplace(address, burst, rate, 1s)
      .first->second.spend(now, std::min<double>(charged, burst));
}

}  // namespace tessera::net
