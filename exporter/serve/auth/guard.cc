#include "exporter/serve/auth/guard.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <openssl/crypto.h>

#include <algorithm>

#include "base/files.h"
#include "base/log.h"
#include "base/mutex.h"
#include "exporter/serve/auth/reviewer.h"
#include "exporter/source/kube/connect.h"

namespace vitals {
namespace {

constexpr size_t kTokenBytes = size_t{32} << 10;
constexpr Duration kRereadEvery = 1s;
constexpr int kReviewsAtOnce = 4;

bool IsToken(std::string_view text) {
  return !text.empty() && text.size() <= kTokenBytes &&
         std::ranges::all_of(text, absl::ascii_isprint);
}

// A bearer token, or the password of Basic authentication, which is all that a browser can send.
std::string OfferedToken(std::string_view authorization) {
  const size_t space = authorization.find(' ');
  if (space == std::string_view::npos) return "";
  const std::string scheme = Lower(authorization.substr(0, space));
  const std::string_view value = Trim(authorization.substr(space));
  if (scheme == "bearer") return std::string(value);
  std::string login;
  if (scheme != "basic" || !absl::Base64Unescape(Piece(value), &login)) return "";
  const size_t colon = login.find(':');
  return colon == std::string::npos ? "" : std::string(Trim(login.substr(colon + 1)));
}

// Admits the token in a file, which is read again as it rotates. It is thread-safe.
class TokenFile {
 public:
  explicit TokenFile(std::string path) : path_(std::move(path)), digest_(Read()) {}

  Result<std::string> Current() {
    const MutexLock lock(mutex_);
    if (SteadyNow() >= read_at_ + kRereadEvery) {
      auto digest = Read();
      if (!digest && digest != digest_) log::Warn(Cat("refusing requests: ", digest.error()));
      digest_ = std::move(digest);
      read_at_ = SteadyNow();
    }
    return digest_;
  }

  Admission Admit(const std::string& token) {
    const auto expected = Current();
    if (!expected) return Admission::kCannotAsk;
    // Digests are compared, so that the time taken does not even give away the token's length.
    const bool same = CRYPTO_memcmp(Digest(token).data(), expected->data(), expected->size()) == 0;
    return same ? Admission::kAllowed : Admission::kUnknownToken;
  }

 private:
  Result<std::string> Read() const { return ReadToken(path_).map(Digest); }

  const std::string path_;
  Mutex mutex_;
  Result<std::string> digest_ ABSL_GUARDED_BY(mutex_);
  SteadyTime read_at_ ABSL_GUARDED_BY(mutex_) = SteadyNow();
};

std::optional<http::Response> Refusal(Admission admission) {
  switch (admission) {
    case Admission::kAllowed:
      return std::nullopt;
    case Admission::kUnknownToken:
      return http::Response{
          .status = 401,
          .body = "Send a valid token, as a bearer token or as the password of any user name.\n",
          // Only Basic is offered: Chromium shows no login dialog if Bearer is listed too, and
          // programs send their token without a challenge.
          .headers = {{"WWW-Authenticate", R"(Basic realm="kube-vitals")"}}};
    case Admission::kForbidden:
      return http::Response{
          .status = 403,
          .body = "This token's user needs the right to get the non-resource URL /metrics.\n"};
    case Admission::kCannotAsk:
      break;
  }
  return http::Response{.status = 503,
                        .body = "Tokens cannot be checked now; the log says why.\n",
                        .headers = {{"Retry-After", "1"}}};
}

}  // namespace

Result<std::string> ReadToken(const std::string& path) {
  const auto text = ReadTextFile(path);
  if (!text) return Fail(text.error());
  if (!IsToken(Trim(*text))) return Fail(path, " must hold a token: one line of ASCII");
  return std::string(Trim(*text));
}

Result<Guard> MakeGuard(const AuthConfig& auth, const ClusterConfig& cluster) {
  std::shared_ptr<TokenFile> file;
  if (!auth.token_file.empty()) {
    file = std::make_shared<TokenFile>(auth.token_file);
    if (const auto token = file->Current(); !token) return Fail(token.error());
  }
  std::shared_ptr<Reviewer> reviewer;
  if (auth.kubernetes) {
    Reviewer::Transports transports;
    for (int i = 0; i < kReviewsAtOnce; ++i) {
      auto transport = kube::Connect(cluster);
      if (!transport) return Fail("cannot check tokens with Kubernetes: ", transport.error());
      transports.push_back(std::move(*transport));
    }
    reviewer = std::make_shared<Reviewer>(std::move(transports));
  }

  return [file, reviewer](const http::Request& request) -> std::optional<http::Response> {
    if (!file && !reviewer) return std::nullopt;
    const std::string token = OfferedToken(request.authorization);
    Admission admission = Admission::kUnknownToken;
    if (IsToken(token)) {
      if (file) admission = file->Admit(token);
      if (reviewer && admission != Admission::kAllowed) {
        admission = reviewer->Review(token, request.abandoned);
      }
    }
    return Refusal(admission);
  };
}

}  // namespace vitals
