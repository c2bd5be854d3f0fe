// What server lists are told. The simulation keeps it up to date, so that a poll costs it nothing.
#pragma once

#include <memory>
#include <mutex>

#include "protocol/status/status.hpp"
#include "server/reflect/type.hpp"

namespace tessera {

// What server lists are told, beside net.world_name, net.motd and the rates.
struct StatusSettings {
  bool answers = true;        // polls at all
  bool lists_players = true;  // by name and level
  std::string owner;
  std::string email;
  std::string url;
  std::string location;
  std::string client;  // the version to advertise; without one, the newest that is served
  std::string map_name;
  std::string map_author;
  std::uint16_t map_width = 0;
  std::uint16_t map_height = 0;
};
TESSERA_SETTINGS(StatusSettings, answers, lists_players, owner, email, url, location, client, map_name,
                 map_author, map_width, map_height)

}  // namespace tessera

namespace tessera::net {

// For any thread.
class StatusBoard : public std::enable_shared_from_this<StatusBoard> {
 public:
  // Empty where polls are not answered. `reached_at` is the server's address, as the poll reached it.
  classic::Bytes answer(const status::Poll& poll, const std::string& reached_at, Time now) const;

  void post(status::Status status, Time started);

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<const status::Status> status_;
  Time started_;
};

}  // namespace tessera::net
