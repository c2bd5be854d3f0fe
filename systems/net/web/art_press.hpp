// Draws the pages of the current edition on a thread of its own, and keeps the latest used. For any thread.
#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <list>
#include <thread>

#include "systems/net/web/art_gallery.hpp"
#include "systems/net/web/body.hpp"

namespace tessera::net {

inline constexpr std::string_view protobuf_type = "application/x-protobuf";

class ArtPress {
 public:
  ArtPress(std::shared_ptr<Gallery> gallery, std::size_t cache_bytes_max);

  // Whether it is another edition.
  bool take_up(std::shared_ptr<Gallery> gallery);
  bool is_current(std::string_view edition);

  // The first call for an edition has its slow pages drawn ahead.
  WebBody::Shared index();
  // Null unless it is in the cache.
  WebBody::Shared kept(std::string_view edition, ArtPageId page);
  // Waits for it to be drawn. Null if that edition is gone, or the press has stopped.
  WebBody::Shared await(const std::string& edition, ArtPageId page);
  // Lets go of those who wait, and draws no more.
  void stop();

 private:
  struct Order {
    ArtPageId page;
    std::string edition;
    std::promise<WebBody::Shared> done;
  };
  using Pages = std::list<std::pair<ArtPageId, WebBody::Shared>>;

  // These three need the lock.
  WebBody::Shared find(std::string_view edition, ArtPageId page);
  void keep(ArtPageId page, WebBody::Shared body);
  void enqueue(Order order, std::deque<Order>& queue);

  void work(const std::stop_token& stop);

  const std::size_t cache_bytes_max_;
  std::mutex mutex_;
  std::condition_variable_any wanted_;
  std::shared_ptr<Gallery> gallery_;
  WebBody::Shared index_;
  std::deque<Order> asked_;
  std::deque<Order> ahead_;
  Pages pages_;  // the latest used first
  std::map<ArtPageId, Pages::iterator> places_;
  std::size_t cache_bytes_ = 0;
  bool has_stopped_ = false;
  std::jthread thread_;  // last, so that it ends first
};

}  // namespace tessera::net
