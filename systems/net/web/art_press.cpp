// The thread is not one of the workers, since a thread's priority cannot be raised again.
#include "systems/net/web/art_press.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace tessera::net {
namespace {

constexpr int press_niceness = 5;

std::size_t bytes_held_by(const WebBody& body) {
  constexpr std::size_t bookkeeping_bytes = 400;
  return body.stored().size() + bookkeeping_bytes;
}

}  // namespace

ArtPress::ArtPress(std::shared_ptr<Gallery> gallery, std::size_t cache_bytes_max)
    : cache_bytes_max_(cache_bytes_max), gallery_(std::move(gallery)) {}

bool ArtPress::take_up(std::shared_ptr<Gallery> gallery) {
  const std::scoped_lock lock(mutex_);
  if (gallery->edition() == gallery_->edition()) return false;
  gallery_.swap(gallery);
  index_ = nullptr;
  ahead_.clear();
  pages_.clear();
  places_.clear();
  cache_bytes_ = 0;
  return true;
}

bool ArtPress::is_current(std::string_view edition) {
  const std::scoped_lock lock(mutex_);
  return gallery_->edition() == edition;
}

WebBody::Shared ArtPress::index() {
  const std::scoped_lock lock(mutex_);
  if (index_) return index_;
  index_ = WebBody::compressed(encode_art_index(*gallery_), protobuf_type);
  for (const ArtPageId page : gallery_->painted_pages()) enqueue({page, gallery_->edition()}, ahead_);
  return index_;
}

WebBody::Shared ArtPress::kept(std::string_view edition, ArtPageId page) {
  const std::scoped_lock lock(mutex_);
  return find(edition, page);
}

WebBody::Shared ArtPress::await(const std::string& edition, ArtPageId page) {
  Order order{page, edition};
  auto done = order.done.get_future();
  {
    const std::scoped_lock lock(mutex_);
    if (auto body = find(edition, page)) return body;
    enqueue(std::move(order), asked_);
  }
  return done.get();
}

void ArtPress::stop() {
  const std::scoped_lock lock(mutex_);
  has_stopped_ = true;
  thread_.request_stop();
  for (Order& order : std::exchange(asked_, {})) order.done.set_value(nullptr);
}

WebBody::Shared ArtPress::find(std::string_view edition, ArtPageId page) {
  const auto place = places_.find(page);
  if (place == places_.end() || edition != gallery_->edition()) return nullptr;
  pages_.splice(pages_.begin(), pages_, place->second);
  return place->second->second;
}

void ArtPress::keep(ArtPageId page, WebBody::Shared body) {
  if (places_.contains(page)) return;
  cache_bytes_ += bytes_held_by(*body);
  places_[page] = pages_.emplace(pages_.begin(), page, std::move(body));
  while (cache_bytes_ > cache_bytes_max_) {
    cache_bytes_ -= bytes_held_by(*pages_.back().second);
    places_.erase(pages_.back().first);
    pages_.pop_back();
    // What was drawn ahead from now on would only push out what has been asked for.
    ahead_.clear();
  }
}

void ArtPress::enqueue(Order order, std::deque<Order>& queue) {
  if (has_stopped_) return order.done.set_value(nullptr);
  queue.push_back(std::move(order));
  if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
  wanted_.notify_one();
}

void ArtPress::work(const std::stop_token& stop) {
  const auto self = static_cast<id_t>(gettid());
  setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + press_niceness);
  std::shared_ptr<Gallery> painted;
  std::optional<art::Painter> painter;
  const auto has_orders = [this] { return !asked_.empty() || !ahead_.empty(); };

  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    // What generators have kept is let go once nobody asks for more.
    if (painter && !wanted_.wait_for(lock, stop, 10s, has_orders)) {
      lock.unlock();
      painter.reset();
      painted.reset();
      continue;
    }
    if (!wanted_.wait(lock, stop, has_orders)) return;
    std::deque<Order>& queue = asked_.empty() ? ahead_ : asked_;
    Order order = std::move(queue.front());
    queue.pop_front();
    if (auto body = find(order.edition, order.page); body || order.edition != gallery_->edition()) {
      order.done.set_value(std::move(body));
      continue;
    }
    const std::shared_ptr<Gallery> gallery = gallery_;
    lock.unlock();

    try {
      if (painted != gallery) painter.emplace(gallery->art(), stop);
      painted = gallery;
      const auto body = WebBody::compressed(encode_art_page(*gallery, order.page, *painter), protobuf_type);
      // It may have stand-ins for what was cut short, and a browser would keep them for ever.
      if (stop.stop_requested()) return order.done.set_value(nullptr);
      lock.lock();
      if (gallery == gallery_) keep(order.page, body);
      order.done.set_value(body);
    } catch (const std::exception&) {
      order.done.set_exception(std::current_exception());
    }
  }
}

}  // namespace tessera::net
