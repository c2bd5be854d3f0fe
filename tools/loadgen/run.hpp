// Bots that play on a game port, and count only the work that the server confirms.
#pragma once

#include <sys/epoll.h>

#include <map>
#include <queue>
#include <random>
#include <unordered_map>

#include "tools/loadgen/bot.hpp"
#include "tools/loadgen/options.hpp"
#include "tools/loadgen/statistics.hpp"

namespace loadgen {

class Run {
 public:
  explicit Run(Options options);

  // Prints the report. Returns whether every bot played to the end.
  bool play();

 private:
  struct Appointment {
    Micros due, every;
    Bot* bot;
    void (Run::*action)(Bot&);
    bool operator<(const Appointment& other) const { return due > other.due; }
  };

  Usage server() const { return Usage::of(options_.server_pid); }
  size_t count(Bot::State state) const {
    return static_cast<size_t>(std::ranges::count(bots_, state, &Bot::state));
  }
  size_t logging_in() const { return count(Bot::awaiting_challenge) + count(Bot::logging_in); }

  // run.cpp
  void log_in();
  void log_out();
  void pump(Micros duration);

  // behaviour.cpp
  void plan(Bot& bot, void (Run::*action)(Bot&), Micros every);
  void walk(Bot& bot);
  void say(Bot& bot);
  void aim(Bot& bot);
  void react(Bot& bot, const Event& event, Micros arrival);
  void vacate(Position at);
  void confirm(Tally& tally, bool measured, Micros sent, Micros arrival);

  // connection.cpp
  void connect(size_t index);
  void drop(Bot& bot, std::string reason);
  void send(Bot& bot, const Writer& message);
  void transmit(Bot& bot, const std::vector<u8>& bytes);
  void receive(Bot& bot);
  void handle(Bot& bot, std::span<u8> checked, Micros arrival);
  void answer_challenge(Bot& bot, Reader in);

  const Options options_;
  const ItemSizes items_;
  const int epoll_ = epoll_create1(0);
  std::mt19937 random_;
  Seen seen_;
  std::vector<Bot> bots_;
  std::unordered_map<u64, Tile> floor_;
  std::priority_queue<Appointment> agenda_;
  std::vector<epoll_event> ready_ = std::vector<epoll_event>(512);
  std::vector<u8> buffer_ = std::vector<u8>(65536);
  std::vector<Event> events_;
  std::map<std::string, int> failures_;
  Tally steps_, lines_;
  Latencies confirmed_, watched_;  // steps and lines together; steps as other bots saw them
  bool measuring_ = false;
  Micros last_confirmation_ = 0, longest_silence_ = 0;
};

}  // namespace loadgen
