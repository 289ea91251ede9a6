#include "exporter/source/kube/client/credentials.h"

#include <absl/strings/ascii.h>
#include <openssl/err.h>
#include <openssl/pem.h>

#include <algorithm>

#include "base/files.h"
#include "base/handle.h"
#include "base/log.h"
#include "exporter/source/kube/client/exec_plugin.h"

namespace vitals::kube {
namespace {

constexpr Duration kRereadEvery = kMinute;
constexpr Duration kPluginDeadline = kMinute;
// Each kind retries by itself. These pauses keep all of them together from running the plugin
// continuously.
constexpr Duration kRenewalPause = 5s;
constexpr Duration kLongestFailurePause = 15s;

template <auto Release, typename T>
Handle<T, Release> ReadPem(const std::string& pem, T* (*read)(BIO*, T**, pem_password_cb*, void*)) {
  const Handle<BIO, BIO_free> bio(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
  const auto no_passphrase = [](char*, int, int, void*) { return -1; };
  Handle<T, Release> value(read(bio.get(), nullptr, no_passphrase, nullptr));
  ERR_clear_error();
  return value;
}

// The check of the key also catches a rotation that is half done, with a new certificate beside the
// old key.
Result<Identity> Checked(Identity identity) {
  identity.token = std::string(Trim(identity.token));
  if (std::ranges::any_of(identity.token, absl::ascii_iscntrl)) {
    return Fail("the token holds a line break or another control character");
  }
  if (!identity.authority.empty() && !ReadPem<X509_free>(identity.authority, PEM_read_bio_X509)) {
    return Fail("the certificate-authority is not a PEM certificate");
  }
  if (identity.certificate.empty()) return identity;
  const auto certificate = ReadPem<X509_free>(identity.certificate, PEM_read_bio_X509);
  if (!certificate) return Fail("the client-certificate is not a PEM certificate");
  const auto key = ReadPem<EVP_PKEY_free>(identity.key, PEM_read_bio_PrivateKey);
  if (!key) return Fail("the client-key is not a PEM key without a passphrase");
  const bool matches = X509_check_private_key(certificate.get(), key.get()) == 1;
  ERR_clear_error();
  if (!matches) return Fail("the client-key does not belong to the client-certificate");
  return identity;
}

Result<std::string> Read(const Material& material) {
  if (material.file.empty()) return material.data;
  auto text = ReadTextFile(material.file);
  if (text && Trim(*text).empty()) return Fail(material.file, " is empty");
  return text;
}

}  // namespace

Result<std::unique_ptr<Credentials>> Credentials::Load(Access access, Reload reload,
                                                       SteadyClock clock) {
  auto credentials =
      std::make_unique<Credentials>(std::move(access), std::move(reload), std::move(clock));
  if (const auto read = credentials->ReadFiles(); !read) return Fail(read.error());
  return credentials;
}

Credentials::Credentials(Access access, Reload reload, SteadyClock clock)
    : access_(std::move(access)), reload_(std::move(reload)), clock_(std::move(clock)) {}

Result<> Credentials::ReadFiles() {
  read_at_ = clock_();
  const User& user = access_.user;
  auto token = Read(user.token);
  if (!token && !user.token.data.empty()) {
    token = from_files_ ? from_files_->token : user.token.data;
  }
  auto authority = Read(access_.cluster.authority);
  auto certificate = Read(user.certificate);
  auto key = Read(user.certificate ? user.key : Material{});
  for (const auto* part : {&token, &authority, &certificate, &key}) {
    if (!*part) return Fail(part->error());
  }
  auto identity = Checked({.authority = *authority,
                           .certificate = *certificate,
                           .key = *key,
                           .token = *token,
                           .impersonation = user.impersonation});
  if (!identity) return Fail(identity.error());
  if (!from_files_ || *from_files_ != *identity) {
    from_files_ = std::make_shared<Identity>(std::move(*identity));
  }
  return {};
}

Result<Credentials::Current> Credentials::Get(const std::function<void()>& ready) {
  if (clock_() >= read_at_ + kRereadEvery) {
    if (const auto read = ReadFiles(); !read) {
      log::Warn(Cat(access_.origin, ": ", read.error(), "; keeping the last good credentials"));
    }
  }
  const auto& plugin = access_.user.exec;
  if (!plugin) return from_files_;

  if (plugin_.joinable()) {
    if (!finished_) return nullptr;
    FinishPlugin();
  }
  if (from_plugin_ && clock_() < plugin_valid_until_) return from_plugin_;
  if (clock_() < failed_until_) return Fail(failure_);
  StartPlugin(*plugin, ready);
  return nullptr;
}

bool Credentials::Renew(const Current& refused) {
  if (refused != (access_.user.exec ? from_plugin_ : from_files_)) return true;
  if (auto user = reload_ ? reload_() : std::nullopt) access_.user = std::move(*user);
  if (const auto read = ReadFiles(); !read) log::Debug(Cat(access_.origin, ": ", read.error()));
  if (!access_.user.exec) return refused != from_files_;
  if (clock_() < next_renewal_) return false;
  next_renewal_ = clock_() + kRenewalPause;
  from_plugin_ = nullptr;
  return true;
}

void Credentials::StartPlugin(const ExecPlugin& plugin, const std::function<void()>& ready) {
  log::Debug(Cat("running exec plugin ", plugin.command));
  Cluster cluster = access_.cluster;
  cluster.authority = {.data = from_files_->authority};
  finished_ = false;
  plugin_ = std::jthread([=, this, base = *from_files_](const std::stop_token& stop) mutable {
    outcome_ =
        RunExecPlugin(plugin, cluster, kPluginDeadline, stop)
            .and_then([&](const ExecCredential& given) -> Result<Issued> {
              base.token = given.token;
              base.certificate = given.certificate;
              base.key = given.key;
              auto identity = Checked(base);
              if (!identity) {
                return Fail("exec plugin ", plugin.command, ": ", identity.error());
              }
              const Duration life = given.expiry ? *given.expiry - WallNow() : Duration::max();
              // If the credential has expired on arrival, a clock is wrong. It is used for a
              // minute, and the server decides.
              return Issued{*identity, clock_() + (life > 0s ? Duration(life + 100ms) : kMinute)};
            });
    finished_ = true;
    ready();
  });
}

void Credentials::FinishPlugin() {
  plugin_.join();
  if (outcome_) {
    from_plugin_ = std::make_shared<Identity>(std::move(outcome_->identity));
    plugin_valid_until_ = outcome_->until;
    failure_pause_ = 0s;
  } else {
    failure_ = outcome_.error();
    failure_pause_ = std::clamp(2 * failure_pause_, kSecond, kLongestFailurePause);
    failed_until_ = clock_() + failure_pause_;
  }
}

}  // namespace vitals::kube
