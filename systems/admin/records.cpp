// The calls that read what has happened: the log, the audit, and what players have said in public.
#include <deque>

#include "server/base/calendar.hpp"
#include "server/base/log_output.hpp"
#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "systems/admin/calls.hpp"
#include "systems/creatures/player.hpp"
#include "systems/saving/inquiry.hpp"
#include "systems/saving/narrator.hpp"
#include "systems/social/chat.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::admin {
namespace {

constexpr std::size_t chat_lines_max = 200;

struct PublicChat {
  struct Line {
    Time time;
    std::string speaker;
    Voice voice;
    std::string text;
  };
  std::deque<Line> lines;

  void hear(const View& speaker, Voice voice, const std::string& text, Time now) {
    if (!speaker.has<Character>() ||
        (voice != Voice::say && voice != Voice::yell && voice != Voice::broadcast))
      return;
    if (lines.size() == chat_lines_max) lines.pop_front();
    lines.push_back({now, speaker.get_or<Name>().text, voice, text});
  }

  Value told() const {
    Value list = Value::list();
    for (const auto& [time, speaker, voice, text] : lines) {
      list.push(object({{"time", write_value(format_time(time))},
                        {"name", write_value(speaker)},
                        {"voice", write_value(voice)},
                        {"text", write_value(text)}}));
    }
    return list;
  }
};

Result<Value> tell_log(Arguments& given) {
  const auto least = given.get_or("level", log::Level::debug);
  Value list = Value::list();
  for (const log::Line& line : log::kept_lines(least, given.get_or<std::int64_t>("after", 0))) {
    list.push(object({{"number", write_value(line.number)},
                      {"time", write_value(format_time(line.time))},
                      {"level", write_value(line.level)},
                      {"text", write_value(line.text)}}));
  }
  return list;
}

Result<Value> search_audit(const Settings& settings, Arguments& given) {
  const auto bound = [&](const char* name, Time otherwise) {
    const std::string text = given.line(name);
    return text.empty() ? otherwise : parse_time(text, given.now());
  };
  const auto since = bound("since", Time::min()), until = bound("until", Time::max());
  if (!since || !until) return tl::unexpected(since ? until.error() : since.error());
  const auto topic = given.get_or("of", AuditTopic::admins);
  const std::string subject = given.line("subject", topic != AuditTopic::admins),
                    words = lower_case(given.line("text"));
  const auto most = static_cast<std::size_t>(given.get_or<Ranged<1, 5000>>("count", 200).value);
  if (auto sound = given.check(); !sound) return tl::unexpected(sound.error());
  auto ledger = store::Ledger::open_to_read(settings.get<ServerSettings>().store);
  if (!ledger) return tl::unexpected(ledger.error());
  return inquire(*ledger, settings, topic, subject).map([&](const std::vector<store::Happening>& all) {
    Narrator narrator(*ledger);
    std::vector<std::string> lines;
    for (auto next = all.rbegin(); next != all.rend() && lines.size() <= most; ++next) {
      if (next->time < *since || next->time > *until || is_bookkeeping(next->op)) continue;
      std::string line = narrator.tell(*next);
      if (lower_case(line).find(words) != std::string::npos) lines.push_back(std::move(line));
    }
    const bool has_more = lines.size() > most;
    if (has_more) lines.pop_back();
    return object({{"lines", write_value(lines)}, {"has_more", write_value(has_more)}});
  });
}

}  // namespace
}  // namespace tessera::admin

TESSERA_SYSTEM(admin_records) {
  auto& calls = system.service<admin::Calls>();
  calls.add_report("log", admin::tell_log);
  calls.add_report("audit", std::bind_front(admin::search_audit, std::cref(system.all_settings())));

  auto& chat = system.service<admin::PublicChat>();
  const auto hear = [&chat](const auto& line, const Sight& sight) {
    chat.hear(sight.world[line.actor], line.voice, line.text, sight.now);
  };
  system.observe<Spoke>(hear);
  system.observe<LinePosted>(hear);
  calls.add_reading("chat", [&chat](admin::Call&, Transaction&) { return chat.told(); });
}
