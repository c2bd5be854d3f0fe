// Scripts' HTTP requests, to a web server of the test's own.
#include <fmt/core.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "tests/e2e/server.hpp"

namespace tessera::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// Gives one reply to each connection, in turn, and then waits for the client to hang up.
class WebServer {
 public:
  explicit WebServer(std::vector<std::string> replies) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any = static_cast<sockaddr*>(static_cast<void*>(&address));
    if (bind(listener_, any, size) != 0 || listen(listener_, 8) != 0 ||
        getsockname(listener_, any, &size) != 0)
      throw std::runtime_error("the web server cannot listen");
    host = fmt::format("127.0.0.1:{}", ntohs(address.sin_port));
    thread_ = std::thread([this, replies = std::move(replies)] {
      for (const std::string& reply : replies) serve(reply);
    });
  }
  ~WebServer() {
    finish();
    close(listener_);
  }

  // All that each connection sent.
  std::vector<std::string> finish() {
    shutdown(listener_, SHUT_RDWR);
    if (thread_.joinable()) thread_.join();
    return requests_;
  }

  std::string host;

 private:
  void serve(const std::string& reply) {
    const int peer = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC);
    if (peer < 0) return;
    std::string& request = requests_.emplace_back();
    std::array<char, 4096> bytes{};
    for (ssize_t count = 0; (count = read(peer, bytes.data(), bytes.size())) > 0;) {
      if (request.empty()) send(peer, reply.data(), reply.size(), MSG_NOSIGNAL);
      request.append(bytes.data(), static_cast<std::size_t>(count));
    }
    close(peer);
  }

  int listener_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::vector<std::string> requests_;
  std::thread thread_;
};

TEST(Http, AScriptAsksAListedHostWithinTheLimits) {
  const std::string chunked =
      "HTTP/1.1 103 Hints\r\n\r\nHTTP/1.1 201 OK\r\nX-Id: 7\r\nTransfer-Encoding: chunked\r\n\r\n"
      "4\r\n{\"a\"\r\n3\r\n:5}\r\n0\r\n\r\n";
  WebServer web({chunked, "HTTP/1.1 302 Found\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n",
                 "HTTP/1.1 200 OK\r\nContent-Length: 101\r\n\r\n" + std::string(101, 'x'),
                 "HTTP/1.1 200 OK\r\n\r\n" + std::string(101, 'x'), "this is not TLS\r\n\r\n", ""});
  const TempFolder pack;
  pack.write("pack.yaml", harbour_extended());
  pack.write("systems/ask.lua", "local host = '" + web.host + R"('
    local url = "http://" .. host
    task(function()
      try(function() run("http_request", {url = url .. "/undone"}) refuse() end)
      local made = http.post(url .. "/new?q=" .. http.escape("a b"), {level = 8}, {headers = {["X-Key"] = "k"}})
      log("made", made.ok, made.status, made.headers["x-id"], json.decode(made.body).a)
      local moved = http.get(url)
      log("moved", moved.ok, moved.status, moved.headers.location)
      log("long", http.get(url).error)
      log("endless", http.get(url).error)
      log("upload", http.post(url, ("x"):rep(101)).error)
      log("plain", http.get("https://" .. host).error)
      task(function() log("second", http.get(url).error) end)
      log("slow", http.get(url, {timeout = 3}).error)
    end))");
  Server server({"http.hosts=['" + web.host + "']", "http.bytes_max=100", "http.requests_max=1"},
                pack.path());
  ASSERT_TRUE(server.wait_for_log(": slow "));
  ASSERT_TRUE(server.wait_for_log(": second "));
  for (const char* line :
       {"made true 201 7 5", "moved false 302 /elsewhere", "long the answer is over 100 bytes",
        "endless the answer is over 100 bytes", "upload the body is over 100 bytes", "plain cannot start TLS",
        "(http.requests_max)", "slow no answer came within 3000 ms"})
    EXPECT_THAT(server.log(), HasSubstr(line));

  const auto get = StartsWith("GET / HTTP/1.1\r\nHost: " + web.host + "\r\n");
  const auto post = AllOf(StartsWith("POST /new?q=a%20b HTTP/1.1\r\n"), HasSubstr("\r\nX-Key: k\r\n"),
                          HasSubstr("application/json"), ::testing::EndsWith("\r\n\r\n{\"level\":8}"));
  EXPECT_THAT(web.finish(), ElementsAre(post, get, get, get, StartsWith("\x16"), get));
}

}  // namespace
}  // namespace tessera::test
