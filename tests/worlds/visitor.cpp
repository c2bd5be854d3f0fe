// The classic bot, for tests in Python: `visitor VERSION TIBIA.DAT` answers each line of JSON with one.
//
//   {"do": "list", "port", "account", "password"}                      the characters and the session key
//   {"do": "enter", "port", "account", "password", "character", "key"}  at a game port
//   {"do": "say", "text", "await"}  until it is told a text with that part, or without one, hears itself
//   {"do": "end"}                   until the server hangs up
//   {"do": "leave"}                 likewise, after it has logged out
#include <iostream>
#include <nlohmann/json.hpp>

#include "tools/bot/client.hpp"
#include "tools/bot/dat.hpp"

namespace {

using namespace tessera;
using nlohmann::json;

constexpr bot::Timeout patience = std::chrono::minutes{1};  // only a failing test waits it out

json failure_of(const bot::Failure& failure) {
  return {{failure.refused ? "refused" : "broken", failure.text}};
}

class Visitor {
 public:
  Visitor(const classic::Version& version, bot::ItemTypes types)
      : options_{.version = &version, .connect = {.timeout = patience}}, types_(std::move(types)) {}

  json obey(const json& order) {
    const std::string verb = order.at("do");
    const classic::Credentials credentials{.account = order.value("account", ""),
                                           .password = order.value("password", ""),
                                           .session_key = order.value("key", ""),
                                           .character = order.value("character", "")};
    if (verb == "list") return list(order.at("port"), credentials);
    if (verb == "enter") return enter(order.at("port"), credentials);
    if (!client_) return {{"broken", "it is not in a world"}};
    if (verb == "say") return say(*client_, order.at("text"), order.value("await", ""));
    if (verb == "leave" && !client_->send(classic::client::Logout{})) return {{"broken", "it cannot send"}};
    return client_->wait_until_closed(patience) ? texts_from(*client_, 0)
                                                : json{{"broken", "it is still connected"}};
  }

 private:
  json list(std::uint16_t port, const classic::Credentials& credentials) const {
    const auto list = bot::list_characters(port, credentials, options_);
    if (!list) return failure_of(list.error());
    json characters = json::object(), hosts = json::object();
    for (const classic::ListedCharacter& character : list->characters) {
      const classic::ListedWorld& world = list->worlds.at(character.world);
      characters[character.name] = {{"world", world.name}, {"port", world.port}};
      hosts[character.name] = world.host;
    }
    return {
        {"characters", characters}, {"hosts", hosts}, {"key", list->session_key}, {"premium", list->premium}};
  }

  json enter(std::uint16_t port, const classic::Credentials& credentials) {
    auto entered = bot::Client::enter(port, credentials, types_, options_);
    if (!entered) return failure_of(entered.error());
    return {{"entered", client_.emplace(std::move(*entered)).model().player()->name}};
  }

  static json texts_from(const bot::Client& client, std::size_t first) {
    json texts = json::array();
    for (const auto& told : std::span(client.model().told().texts).subspan(first)) texts.push_back(told.text);
    return {{"texts", texts}};
  }

  static json say(bot::Client& client, const std::string& text, const std::string& awaited) {
    const std::size_t first = client.model().told().texts.size();
    const auto is_answered = [&](const bot::Model& model) {
      if (awaited.empty()) return model.heard(model.player()->name, text);
      return std::ranges::any_of(std::span(model.told().texts).subspan(first), [&](const auto& told) {
        return told.text.find(awaited) != std::string::npos;
      });
    };
    const bool was_answered =
        client.send(classic::client::Say{.text = text}) && client.wait_until(is_answered, patience);
    json answer = texts_from(client, first);
    if (!was_answered) answer["broken"] = "no answer came";
    return answer;
  }

  bot::ClientOptions options_;
  bot::ItemTypes types_;
  std::optional<bot::Client> client_;
};

}  // namespace

int main(int count, char** words) try {
  const std::vector<std::string> arguments(words, words + count);
  const classic::Version* version = classic::find_version(std::stoi(arguments.at(1)));
  if (version == nullptr) throw std::invalid_argument("there is no such version");
  Visitor visitor(*version, bot::read_dat(arguments.at(2)).value());
  for (std::string line; std::getline(std::cin, line);)
    std::cout << visitor.obey(json::parse(line)).dump() << '\n' << std::flush;
  return 0;
} catch (const std::exception& error) {
  std::cerr << "visitor: " << error.what() << '\n';
  return 1;
}
