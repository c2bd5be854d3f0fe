// What scripts write goes to the disk in order, on a thread of its own, and only while the world is served.
#include <fcntl.h>
#include <unistd.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/prelude.hpp"
#include "systems/tfs/settings.hpp"
#include "systems/tfs/text_files.hpp"

namespace {

using tfs::FileAct;
using tfs::TfsFileChanged;

constexpr std::size_t unwritten_bytes_max = std::size_t{64} << 20;

class OpenFile {
 public:
  explicit OpenFile(int number) : number_(number) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { reset(-1); }

  int number() const { return number_; }
  void reset(int number) {
    if (number_ >= 0) ::close(number_);
    number_ = number;
  }

 private:
  int number_;
};

tl::unexpected<Error> system_fault() { return fail("{}", std::generic_category().message(errno)); }

Result<> write_bytes(int folder, const std::string& name, int mode, std::string_view bytes) {
  const OpenFile file(
      ::openat(folder, name.c_str(), mode | O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666));
  if (file.number() < 0) return system_fault();
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return system_fault();
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  }
  return {};
}

// It follows no link, even one that was made after the load. A file is replaced whole or not at all.
Result<> write_change(const TfsFileChanged& change) {
  constexpr int as_folder = O_RDONLY | O_DIRECTORY | O_CLOEXEC;
  OpenFile folder(::open(change.folder.c_str(), as_folder));
  for (const Path& part : Path(change.path).parent_path()) {
    if (folder.number() >= 0) folder.reset(::openat(folder.number(), part.c_str(), as_folder | O_NOFOLLOW));
  }
  const int at = folder.number();
  if (at < 0) return system_fault();
  const std::string name = Path(change.path).filename().string(), draft = "." + name + ".new";
  if (change.act == FileAct::append) return write_bytes(at, name, O_APPEND, change.bytes);
  if (change.act == FileAct::remove)
    return ::unlinkat(at, name.c_str(), 0) == 0 || errno == ENOENT ? Result<>() : system_fault();
  if (auto written = write_bytes(at, draft, O_TRUNC, change.bytes); !written) return written;
  return ::renameat(at, draft.c_str(), at, name.c_str()) == 0 ? Result<>() : system_fault();
}

class FileScribe {
 public:
  // Start-up scripts run before the serving begins, so what they write waits for this.
  void allow() {
    const std::scoped_lock lock(mutex_);
    is_allowed_ = true;
    wake();
  }

  void add(const TfsFileChanged& change) {
    const std::scoped_lock lock(mutex_);
    if (waiting_bytes_ + weight(change) > unwritten_bytes_max) {
      if (is_allowed_) complain(change, "the disk is too slow");
      return;
    }
    waiting_bytes_ += weight(change);
    waiting_.push_back(change);
    wake();
  }

 private:
  static std::size_t weight(const TfsFileChanged& change) { return sizeof change + change.bytes.size(); }

  void wake() {
    if (is_allowed_ && !waiting_.empty() && !thread_.joinable())
      thread_ = std::jthread([this](const std::stop_token& stop) { write_all(stop); });
    has_work_.notify_one();
  }

  // It ends only once nothing waits.
  void write_all(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (has_work_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
      const TfsFileChanged change = std::move(waiting_.front());
      waiting_.pop_front();
      waiting_bytes_ -= weight(change);
      lock.unlock();
      const Result<> written = write_change(change);
      lock.lock();
      if (!written) complain(change, written.error().message);
    }
  }

  void complain(const TfsFileChanged& change, const std::string& cause) {
    if (!causes_.insert(cause).second) return;
    log::warning(
        "{} cannot be written: {}. Scripts see what they wrote until a reload or a restart. This is logged "
        "once",
        printable((change.folder / change.path).string()), cause);
  }

  std::mutex mutex_;
  std::condition_variable_any has_work_;
  std::deque<TfsFileChanged> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::set<std::string> causes_;
  bool is_allowed_ = false;
  std::jthread thread_;
};

}  // namespace

TESSERA_SYSTEM(tfs_file_writing) {
  if (!system.settings<TfsScriptsSettings>().writes_files) return;
  auto& scribe = system.service<FileScribe>();
  system.on_serve([&scribe](TaskPool&) -> Result<> {
    scribe.allow();
    return {};
  });
  system.observe<TfsFileChanged>(
      [&scribe](const TfsFileChanged& change, const Sight&) { scribe.add(change); });
}
