#include "protocol/status/status.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "protocol/classic/frame.hpp"
#include "protocol/classic/reader.hpp"

namespace tessera::status {
namespace {

using classic::Bytes;
using classic::Writer;

constexpr std::uint8_t poll_opcode = 0xFF, xml_opcode = 0xFF, binary_opcode = 0x01;
constexpr std::array<std::uint8_t, 4> xml_word{'i', 'n', 'f', 'o'};
// With these, a binary answer fits its length.
constexpr std::size_t text_length_max = 1000, list_bytes_max = 50'000;

Bytes framed(const Bytes& payload) {
  Bytes frame;
  return classic::seal({}, payload, frame) ? frame : Bytes();
}

// XML 1.0 has no way to write most control characters.
std::string for_xml(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
  return text;
}

Bytes in_xml(const Status& status) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("tsqp");
  root.append_attribute("version") = "1.0";
  const auto add = [&](const char* name, std::initializer_list<std::pair<const char*, std::string>> fields) {
    pugi::xml_node node = root.append_child(name);
    for (const auto& [key, text] : fields) node.append_attribute(key) = for_xml(text).c_str();
    return node;
  };
  const auto number = [](auto value) { return (std::ostringstream() << value).str(); };
  add("serverinfo", {{"uptime", number(status.uptime_seconds)},
                     {"ip", status.address},
                     {"servername", status.name},
                     {"port", number(status.port)},
                     {"location", status.location},
                     {"url", status.url},
                     {"server", status.software},
                     {"version", status.release},
                     {"client", status.client}});
  add("owner", {{"name", status.owner}, {"email", status.email}});
  add("players", {{"online", number(status.online)},
                  {"max", number(status.players_max)},
                  {"peak", number(status.peak)}});
  add("monsters", {{"total", number(status.monsters)}});
  add("npcs", {{"total", number(status.npcs)}});
  add("rates", {{"experience", number(status.experience_rate)},
                {"skill", number(status.skill_rate)},
                {"loot", number(status.loot_rate)},
                {"magic", number(status.magic_rate)},
                {"spawn", "1"}});
  add("map", {{"name", status.map_name},
              {"author", status.map_author},
              {"width", number(status.map_width)},
              {"height", number(status.map_height)}});
  add("motd", {}).text() = for_xml(status.motd).c_str();

  std::ostringstream out;
  document.save(out, "", pugi::format_raw);
  const std::string text = out.str();
  return {text.begin(), text.end()};
}

void write_players(Writer& out, const std::vector<Player>& players) {
  constexpr std::size_t besides_name = 6;
  std::size_t count = 0;
  for (std::size_t bytes = 0; count < players.size(); ++count) {
    bytes += players[count].name.size() + besides_name;
    if (bytes > list_bytes_max) break;
  }
  out.u32(count);
  for (const Player& player : std::span(players).first(count)) {
    out.text(player.name);
    out.u32(player.level);
  }
}

Bytes in_binary(std::uint16_t wanted, const Status& status) {
  Bytes payload;
  Writer out(payload);
  const auto begin = [&](std::uint16_t topic, std::uint8_t tag,
                         std::initializer_list<std::string_view> texts = {}) {
    if ((wanted & topic) == 0) return false;
    out.put(tag);
    for (const std::string_view text : texts) out.text(text, text_length_max);
    return true;
  };
  begin(topics::address, 0x10, {status.name, status.address, std::to_string(status.port)});
  begin(topics::owner, 0x11, {status.owner, status.email});
  if (begin(topics::about, 0x12, {status.motd, status.location, status.url})) out.u64(status.uptime_seconds);
  if (begin(topics::counts, 0x20)) {
    for (const std::int64_t count : {status.online, status.players_max, status.peak}) out.u32(count);
  }
  if (begin(topics::map, 0x30, {status.map_name, status.map_author}))
    out.put(status.map_width, status.map_height);
  if (begin(topics::players, 0x21)) write_players(out, status.players);
  if (status.is_named_online && begin(topics::one_player, 0x22)) out.u8(*status.is_named_online);
  begin(topics::software, 0x23, {status.software, status.release, status.client});
  out.flush();
  return framed(payload);
}

}  // namespace

// A login's checksum may start with the same byte.
bool is_poll(classic::ByteView frame) {
  return !frame.empty() && frame.front() == poll_opcode && !classic::has_checksum(frame);
}

tl::expected<Poll, classic::DecodeError> decode_poll(classic::ByteView frame) {
  classic::Reader in(frame);
  if (in.get<std::uint8_t>() != poll_opcode) in.fail(classic::DecodeError::unknown_opcode);
  Poll poll;
  const auto form = in.get<std::uint8_t>();
  if (form == binary_opcode) {
    poll.is_xml = false;
    in.u16(poll.topics);
    if ((poll.topics & topics::one_player) != 0) in.text(poll.name);
  } else if (form != xml_opcode || !std::ranges::equal(in.take(xml_word.size()), xml_word)) {
    in.fail(classic::DecodeError::unknown_opcode);
  }
  return in.result(std::move(poll));
}

Bytes encode(const Poll& poll) {
  Bytes payload;
  Writer out(payload);
  out.put(poll_opcode, poll.is_xml ? xml_opcode : binary_opcode);
  poll.is_xml ? out.bytes(xml_word) : out.put(poll.topics);
  if (!poll.is_xml && (poll.topics & topics::one_player) != 0) out.text(poll.name);
  out.flush();
  return framed(payload);
}

Bytes answer(const Poll& poll, const Status& status) {
  return poll.is_xml ? in_xml(status) : in_binary(poll.topics, status);
}

}  // namespace tessera::status
