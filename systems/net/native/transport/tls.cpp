// OpenSSL works on buffers in memory here, so the socket and its limits are those of any other client.
#include "systems/net/native/transport/tls.hpp"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include "server/base/files.hpp"
#include "server/base/log.hpp"

namespace tessera::net {
namespace {

template <class T, auto Free>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(Free), Free>>;

constexpr std::uintmax_t pem_bytes_max = 1 << 20;
constexpr std::size_t record_bytes_max = 16384;

// Takes this thread's errors, and gives the first.
std::string openssl_reason() {
  const char* reason = ERR_reason_error_string(ERR_get_error());
  ERR_clear_error();
  return reason != nullptr ? reason : "no reason is given";
}

// Without this, OpenSSL would ask at the terminal.
int decline_password(char*, int, int, void* was_asked) {
  if (was_asked != nullptr) *static_cast<bool*>(was_asked) = true;
  return -1;
}

Result<> use_chain(SSL_CTX& context, const std::string& file) {
  if (const auto text = read_file(file, pem_bytes_max); !text)
    return fail("tls.certificate: cannot read {}: {}", file, text.error().message);
  if (SSL_CTX_use_certificate_chain_file(&context, file.c_str()) != 1)
    return fail("tls.certificate: {} holds no usable certificate in PEM: {}", file, openssl_reason());
  if (X509_cmp_current_time(X509_get0_notAfter(SSL_CTX_get0_certificate(&context))) < 0)
    log::warning("tls.certificate: {} has expired, so clients will not trust it", file);
  return {};
}

Result<> use_key(SSL_CTX& context, const TlsSettings& settings) {
  const auto text = read_file(settings.key, pem_bytes_max);
  if (!text) return fail("tls.key: cannot read {}: {}", settings.key, text.error().message);
  const Owned<BIO, &BIO_free> source(BIO_new_mem_buf(text->data(), static_cast<int>(text->size())));
  bool wants_password = false;
  const Owned<EVP_PKEY, &EVP_PKEY_free> key(
      source ? PEM_read_bio_PrivateKey(source.get(), nullptr, decline_password, &wants_password) : nullptr);
  if (wants_password)
    return fail("tls.key: {} needs a password. `openssl pkey` writes a copy that needs none", settings.key);
  if (!key) return fail("tls.key: {} holds no private key in PEM", settings.key);
  if (X509_check_private_key(SSL_CTX_get0_certificate(&context), key.get()) != 1)
    return fail("tls.key: {} is not the key of the first certificate in {}", settings.key,
                settings.certificate);
  if (SSL_CTX_use_PrivateKey(&context, key.get()) != 1)
    return fail("tls.key: cannot use {}: {}", settings.key, openssl_reason());
  return {};
}

class TlsStream final : public ByteStream, public std::enable_shared_from_this<TlsStream> {
 public:
  TlsStream(std::shared_ptr<ByteStream> plain, SSL_CTX& context)
      : plain_(std::move(plain)), ssl_(SSL_new(&context)) {
    Owned<BIO, &BIO_free> in(BIO_new(BIO_s_mem())), out(BIO_new(BIO_s_mem()));
    if (!ssl_ || !in || !out) throw std::bad_alloc();
    SSL_set_bio(ssl_.get(), in.release(), out.release());
    SSL_set_accept_state(ssl_.get());
  }

  TaskPool& tasks() const override { return plain_->tasks(); }
  std::size_t lane() const override { return plain_->lane(); }
  const StreamEnds& ends() const override { return plain_->ends(); }
  bool is_open() const override { return plain_->is_open(); }
  void excuse_burst() override { plain_->excuse_burst(); }
  void when_drained(std::function<void()> done) override { plain_->when_drained(std::move(done)); }
  Result<> count_as_player() override { return plain_->count_as_player(); }
  void expire_after(Duration length, std::string_view reason) override {
    plain_->expire_after(length, reason);
  }
  void drop(std::string_view reason) override { plain_->drop(reason); }

  void read(std::function<void(View)> done) override {
    if (has_heard_goodbye_) hang_up(Linger::no);
    plain_->read([self = shared_from_this(), done = std::move(done)](View sealed) {
      self->unseal(sealed);
      if (!self->is_open()) return done({});
      self->opened_.empty() ? self->read(done) : done(self->opened_);
    });
  }

  void send(View bytes) override {
    thread_local std::vector<std::uint8_t> sealed;
    sealed.clear();
    // A record at a time, since a connection's buffer never shrinks.
    while (!bytes.empty() && is_open()) {
      std::size_t taken = 0;
      if (SSL_write_ex(ssl_.get(), bytes.data(), std::min(bytes.size(), record_bytes_max), &taken) != 1)
        return drop("TLS failed: " + openssl_reason());
      bytes = bytes.subspan(taken);
      take_output(sealed);
    }
    plain_->send(sealed);
  }

  void hang_up(Linger linger) override {
    if (!is_open()) return;
    if (SSL_is_init_finished(ssl_.get()) == 1) SSL_shutdown(ssl_.get());
    ERR_clear_error();
    send_output();
    plain_->hang_up(linger);
  }

 private:
  void take_output(std::vector<std::uint8_t>& out) {
    BIO* waiting = SSL_get_wbio(ssl_.get());
    const std::size_t start = out.size();
    out.resize(start + BIO_ctrl_pending(waiting));
    std::size_t taken = 0;
    if (out.size() > start) BIO_read_ex(waiting, &out[start], out.size() - start, &taken);
    out.resize(start + taken);
  }

  // What TLS says of its own accord.
  void send_output() {
    std::vector<std::uint8_t> output;
    take_output(output);
    if (!output.empty()) plain_->send(output);
  }

  void unseal(View sealed) {
    opened_.clear();
    if (sealed.empty()) return;
    ERR_clear_error();
    std::size_t count = 0;
    if (BIO_write_ex(SSL_get_rbio(ssl_.get()), sealed.data(), sealed.size(), &count) != 1)
      throw std::bad_alloc();
    std::array<std::uint8_t, 512> piece{};
    while (SSL_read_ex(ssl_.get(), piece.data(), piece.size(), &count) == 1)
      opened_.insert(opened_.end(), piece.begin(), piece.begin() + static_cast<std::ptrdiff_t>(count));
    const int stop = SSL_get_error(ssl_.get(), 0);
    send_output();
    has_heard_goodbye_ = stop == SSL_ERROR_ZERO_RETURN;
    if (!has_heard_goodbye_ && stop != SSL_ERROR_WANT_READ) drop("TLS failed: " + openssl_reason());
  }

  std::shared_ptr<ByteStream> plain_;
  Owned<SSL, &SSL_free> ssl_;
  std::vector<std::uint8_t> opened_;
  bool has_heard_goodbye_ = false;
};

}  // namespace

Result<TlsIdentity> TlsIdentity::load(const TlsSettings& settings) {
  TlsIdentity identity;
  if (settings.certificate.empty() && settings.key.empty()) return identity;
  if (settings.key.empty()) return fail("tls.certificate is given, so tls.key is needed too");
  if (settings.certificate.empty()) return fail("tls.key is given, so tls.certificate is needed too");

  identity.context_ = {SSL_CTX_new(TLS_server_method()), SSL_CTX_free};
  SSL_CTX* context = identity.context_.get();
  if (context == nullptr || SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION) != 1)
    return fail("cannot set up TLS: {}", openssl_reason());
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_CIPHER_SERVER_PREFERENCE);
  SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);  // clients keep tickets instead
  SSL_CTX_set_default_passwd_cb(context, decline_password);
  const Result<> used =
      use_chain(*context, settings.certificate).and_then([&] { return use_key(*context, settings); });
  ERR_clear_error();
  return used.map([&] { return identity; });
}

std::shared_ptr<ByteStream> TlsIdentity::secure(std::shared_ptr<ByteStream> plain) const {
  if (!context_) return plain;
  return std::make_shared<TlsStream>(std::move(plain), *context_);
}

}  // namespace tessera::net
