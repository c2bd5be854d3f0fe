// The browser client: the files of web.folder, served from memory. They are read when the first is asked for.
#include <mutex>

#include "server/base/files.hpp"
#include "server/base/text.hpp"
#include "server/content/layers.hpp"
#include "server/prelude.hpp"
#include "systems/net/native/transport/settings.hpp"
#include "systems/net/settings.hpp"
#include "systems/net/web/routes.hpp"
#include "systems/net/web/settings.hpp"

namespace {

constexpr std::size_t client_files_max = 4096;
constexpr std::size_t client_bytes_max = 64 << 20;
constexpr const char* front_page = "index.html";
constexpr const char* content_policy =
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src "
    "'self'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

struct FileKind {
  std::string_view extension;
  std::string_view content_type;
  bool compresses = false;
};

// No other file is served, so that a wrong web.folder gives away no store, key or setting.
constexpr std::array<FileKind, 19> file_kinds{{
    {".html", "text/html; charset=utf-8", true},
    {".js", "text/javascript; charset=utf-8", true},
    {".mjs", "text/javascript; charset=utf-8", true},
    {".css", "text/css; charset=utf-8", true},
    {".txt", net::plain_text_type, true},
    {".json", "application/json", true},
    {".map", "application/json", true},
    {".webmanifest", "application/manifest+json", true},
    {".wasm", "application/wasm", true},
    {".svg", "image/svg+xml", true},
    {".ico", "image/x-icon", true},
    {".png", "image/png"},
    {".jpg", "image/jpeg"},
    {".jpeg", "image/jpeg"},
    {".gif", "image/gif"},
    {".webp", "image/webp"},
    {".woff2", "font/woff2"},
    {".ogg", "audio/ogg"},
    {".mp3", "audio/mpeg"},
}};

using FilesByPath = std::map<std::string, net::WebBody::Shared>;

bool has_client(const Path& folder) {
  std::error_code error;
  return std::filesystem::is_regular_file(folder / front_page, error);
}

// An installed tree has it beside the default pack. A checkout has only its sources there.
Path client_folder(const WebSettings& settings) {
  if (!settings.folder.empty()) return settings.folder;
  const Path home = default_pack().parent_path();
  return has_client(home / "web") ? home / "web" : home / "build" / "web";
}

Result<FilesByPath> read_client(const Path& folder) {
  FilesByPath files;
  std::size_t total = 0;
  for (const FileKind& kind : file_kinds) {
    for (const Path& file : find_files(folder, {kind.extension})) {
      auto bytes = read_file(file, client_bytes_max);
      if (!bytes) return fail("cannot read {}: {}", file.string(), bytes.error().message);
      total += bytes->size();
      if (total > client_bytes_max || files.size() == client_files_max)
        return fail("{} has over {} files or {} MiB", folder.string(), client_files_max,
                    client_bytes_max >> 20);
      files["/" + file.lexically_relative(folder).generic_string()] =
          kind.compresses ? net::WebBody::compressed(*bytes, kind.content_type)
                          : net::WebBody::plain(std::move(*bytes), kind.content_type);
    }
  }
  return files;
}

net::WebAnswer answer_from(const FilesByPath& files, const std::string& path) {
  const auto file = files.find(path.ends_with('/') ? path + front_page : path);
  if (file == files.end()) return net::not_found();
  return {.body = file->second,
          .caching = net::Caching::checked,
          .headers = {{"Content-Security-Policy", content_policy}}};
}

// For any thread.
class ClientFiles {
 public:
  explicit ClientFiles(Path folder) : folder_(std::move(folder)) {}

  void forget() {
    const std::scoped_lock lock(mutex_);
    shelf_ = std::make_shared<Shelf>();
  }

  std::optional<net::WebAnswer> answer_at_once(const std::string& path) {
    const std::scoped_lock lock(mutex_);
    if (!*shelf_) return std::nullopt;
    if (!**shelf_) return net::text_answer(500, "The browser client cannot be read. The log says why.\n");
    return answer_from(***shelf_, path);
  }

  net::WebAnswer read_and_answer(const std::string& path) {
    while (true) {
      if (auto answer = answer_at_once(path)) return std::move(*answer);
      if (!has_client(folder_)) break;
      read();
    }
    if (path != "/" && path != net::admin_files_prefix) return net::not_found();
    return net::text_answer(503, "The browser client has not been built. Run tools/run, which builds it.\n");
  }

 private:
  using Shelf = std::optional<Result<FilesByPath>>;

  // What is read while a reload comes lands on a shelf that has been forgotten.
  void read() {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<Shelf> shelf = shelf_;
    lock.unlock();
    auto files = read_client(folder_);
    if (!files) log::error("web.folder: {}", files.error().message);
    lock.lock();
    *shelf = std::move(files);
  }

  Path folder_;
  std::mutex mutex_;
  std::shared_ptr<Shelf> shelf_ = std::make_shared<Shelf>();
};

std::string address_to_open(const Settings& settings) {
  std::string host = settings.get<NetSettings>().public_address;
  if (host.empty()) host = settings.get<ServerSettings>().bind;
  if (host == "0.0.0.0") host = "127.0.0.1";
  if (host == "::") host = "::1";
  if (host.find(':') != std::string::npos) host = "[" + host + "]";
  const bool has_tls = !settings.get<TlsSettings>().certificate.empty();
  return fmt::format("{}://{}:{}/", has_tls ? "https" : "http", host,
                     public_port(settings, http_port_offset));
}

}  // namespace

TESSERA_SYSTEM(web_client) {
  const Settings& settings = system.all_settings();
  const Path folder = client_folder(settings.get<WebSettings>());
  const auto files = std::make_shared<ClientFiles>(folder);

  system.service<net::WebRoutes>().add("/", [files](const net::WebRequest& request) -> net::WebReply {
    if (auto answer = files->answer_at_once(request.path)) return std::move(*answer);
    return net::WebJob([files, path = request.path] { return files->read_and_answer(path); });
  });

  system.observe<Reloaded>([files](const Reloaded&, const Sight&) { files->forget(); });

  if (!system.settings<NativePortsSettings>().http) return;
  system.on_serve([&settings, folder](TaskPool&) -> Result<> {
    if (!has_client(folder))
      log::info("there is no browser client in {} (web.folder); tools/run builds it", folder.string());
    log::always("play at " + address_to_open(settings));
    return {};
  });
}
