#include "tests/e2e/server.hpp"

#include <csignal>
#include <random>
#include <thread>

namespace tessera::test {
namespace {

void run_or_throw(std::vector<std::string> command, std::string_view input = {}) {
  const Finished finished = Process(std::move(command), input).wait();
  if (finished.status != 0) throw std::runtime_error(finished.err);
}

}  // namespace

Server::Server(std::vector<std::string> settings, std::string pack)
    : settings_(std::move(settings)), pack_(std::move(pack)) {
  settings_.insert(settings_.begin(), {"accounts.hash_memory_kib=8", "accounts.hash_passes=1"});
  const std::string roster = folder_.write("roster.csv", "ann,secret,Ann\nbob,secret,Bob\ncid,secret,Cid\n");
  run_or_throw(command({"account", "import", roster, "--store", store()}));
  run_or_throw(command({"assets", "--version", "1098", "--out", folder_ / "assets"}));
  item_types_ = bot::read_dat(folder_ / "assets/Tibia.dat").value();
  start();
}

Server::~Server() {
  const Finished finished = stop();
  EXPECT_EQ(finished.status, 0) << finished.err;
  if (may_log_errors_) return;
  EXPECT_THAT(finished.err, ::testing::Not(::testing::HasSubstr(" error ")));
}

std::vector<std::string> Server::command(std::vector<std::string> words) const {
  words.insert(words.begin(), tessera_binary());
  words.insert(words.end(), {"--pack", pack_});
  for (const std::string& setting : settings_) words.insert(words.end(), {"--set", setting});
  return words;
}

// Tests run side by side, so a port may turn out to be taken.
void Server::start() {
  for (int tries = 0; tries < 20; ++tries) {
    port_ = static_cast<std::uint16_t>(20000 + std::random_device()() % 1000 * 10);
    process_.emplace(command({"serve", "--store", store(), "--port", std::to_string(port_)}));
    if (wait_for_log("ready\n")) return;
    if (log().find("cannot listen") == std::string::npos) break;
  }
  throw std::runtime_error("the server did not start:\n" + log());
}

Finished Server::stop() {
  process_->signal(SIGTERM);
  return process_->wait();
}

Finished Server::kill() {
  process_->signal(SIGKILL);
  return process_->wait();
}

bool Server::wait_for_log(std::string_view part) {
  const auto deadline = bot::Clock::now() + std::chrono::seconds(60);
  while (log().find(part) == std::string::npos && process_->is_running() && bot::Clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return log().find(part) != std::string::npos;
}

std::vector<std::string> Server::add_players(int count) const {
  std::vector<std::string> names;
  std::string roster;
  for (int index = 0; index < count; ++index) {
    const std::string& name = names.emplace_back(
        std::string{'G', 'u', 's', static_cast<char>('a' + index / 26), static_cast<char>('a' + index % 26)});
    roster.append(name).append(",secret,").append(name) += '\n';
  }
  run_or_throw(command({"account", "import", folder_.write("more.csv", roster), "--store", store()}));
  return names;
}

bot::Client Server::log_in(const std::string& name, const bot::ClientOptions& options) const {
  auto client = bot::Client::log_in(port_, credentials_of(name), item_types_, options);
  if (!client) throw std::runtime_error(name + " could not log in: " + client.error().text);
  return std::move(*client);
}

classic::Credentials credentials_of(const std::string& name) {
  return {.account = name, .password = "secret", .character = name};
}

bool still_plays(bot::Client& client) {
  const std::string line = "line " + std::to_string(client.model().told().speech.size());
  return client.send(classic::client::Say{.text = line}) &&
         client.wait_until([&](const bot::Model& model) { return model.heard(model.player()->name, line); });
}

}  // namespace tessera::test
