// What a bot does, and how it tells that the server has confirmed it.
#include "tools/loadgen/run.hpp"

namespace loadgen {

namespace {

constexpr Micros step_rest = 360 * millisecond;  // outlasts a step, so latency holds no walking delay
constexpr int leash = 2;                         // how far from home a bot may stray

int distance(Position a, Position b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

}  // namespace

void Run::plan(Bot& bot, void (Run::*action)(Bot&), Micros every) {
  agenda_.push({now() + static_cast<Micros>(random_() % static_cast<u64>(every)), every, &bot, action});
}

// Steps to a free tile of the roster's floor. A turn lost to an unanswered or late step still falls due.
void Run::walk(Bot& bot) {
  if (bot.state != Bot::playing || bot.step || now() < bot.rest_until) {
    steps_.due += measuring_;
    return;
  }
  constexpr int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
  const Position from = bot.view.position, home = bot.character.home;
  for (u32 first = random_() % 4, n = 0; n < 4; ++n) {
    const u32 direction = (first + n) % 4;
    const Position to{from.x + dx[direction], from.y + dy[direction], from.z};
    const auto tile = floor_.find(to.key());
    if (tile == floor_.end() || tile->second.taken || distance(to, home) > leash) continue;
    if (std::ranges::count(bot.view.monsters, to, &View::Monster::position)) continue;
    steps_.due += measuring_;
    bot.step = {now(), from, to, measuring_};
    tile->second = {true, from, bot.step->sent};
    return send(bot, Writer().put(static_cast<u8>(0x65 + direction)));
  }
}

void Run::say(Bot& bot) {
  lines_.due += measuring_;
  if (bot.state != Bot::playing) return;
  bot.lines.push_back({now(), "selling fresh bread, offer " + std::to_string(++bot.lines_said), measuring_});
  send(bot, Writer().put<u8>(0x96).put<u8>(1).string(bot.lines.back().words));
}

void Run::aim(Bot& bot) {
  const auto range = [&](const View::Monster& m) { return distance(m.position, bot.view.position); };
  const auto nearest = std::ranges::min_element(bot.view.monsters, {}, range);
  if (bot.state != Bot::playing || nearest == bot.view.monsters.end()) return;
  if (range(*nearest) > 1 || nearest->id == bot.target) return;
  bot.target = nearest->id;
  send(bot, Writer().put<u8>(0xA1).put(bot.target).put(bot.target));
}

void Run::react(Bot& bot, const Event& event, Micros arrival) {
  switch (event.kind) {
    case Event::entered: {
      const Position at = bot.view.position, home = bot.character.home;
      if (at.z != home.z || distance(at, home) > leash + 1) throw ProtocolError("logged in away from home");
      if (const auto tile = floor_.find(at.key()); tile != floor_.end()) tile->second.taken = true;
      bot.state = Bot::playing;
      break;
    }
    case Event::ping: send(bot, Writer().put<u8>(0x1E)); break;
    case Event::displaced: throw ProtocolError("teleported");
    case Event::stepped:
      if (!bot.step || bot.step->to != bot.view.position) throw ProtocolError("moved without asking");
      vacate(bot.step->from);
      confirm(steps_, bot.step->measured, bot.step->sent, arrival);
      bot.rest_until = arrival + step_rest;
      bot.step.reset();
      break;
    case Event::step_refused:
      if (!bot.step) break;
      vacate(bot.step->to);
      steps_.refused += bot.step->measured;
      bot.step.reset();
      break;
    case Event::other_moved:  // counts if a bot asked for exactly this step
      if (const auto tile = floor_.find(event.to.key()); measuring_ && tile != floor_.end())
        if (const Tile& to = tile->second; to.taken && to.entered_from == event.from)
          watched_.add(arrival - to.entered_at);
      break;
    case Event::echo:
      if (auto line = std::ranges::find_if(
              bot.lines, [&](const Bot::Line& said) { return spells(event.text, said.words); });
          line != bot.lines.end()) {
        confirm(lines_, line->measured, line->sent, arrival);
        bot.lines.erase(bot.lines.begin(), line + 1);
      }
      break;
  }
}

void Run::vacate(Position at) {
  if (const auto tile = floor_.find(at.key()); tile != floor_.end()) tile->second.taken = false;
}

void Run::confirm(Tally& tally, bool measured, Micros sent, Micros arrival) {
  if (measured) {
    tally.confirmed.add(arrival - sent);
    confirmed_.add(arrival - sent);
  }
  if (!measuring_) return;
  longest_silence_ = std::max(longest_silence_, arrival - last_confirmation_);
  last_confirmation_ = std::max(last_confirmation_, arrival);
}

}  // namespace loadgen
