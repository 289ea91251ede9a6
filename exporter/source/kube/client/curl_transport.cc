#include "exporter/source/kube/client/curl_transport.h"

#include <cstring>
#include <map>

#include "base/log.h"
#include "exporter/source/kube/client/curl_loop.h"
#include "exporter/source/kube/client/exchange.h"

namespace vitals::kube {
namespace {

constexpr int kUnauthorized = 401;

// Handlers run inside libcurl's callbacks, where no handle may be added or removed. So starting and
// abandoning only take note, and Poll() does the rest once libcurl has returned.
class CurlTransport : public Transport {
 public:
  CurlTransport(Route route, std::unique_ptr<Credentials> credentials)
      : route_(std::move(route)), credentials_(std::move(credentials)) {}

  bool ok() const { return loop_.ok(); }

  std::unique_ptr<Transfer> Start(Request request, Handlers handlers) override {
    auto errand = std::make_shared<Errand>(Errand{std::move(request), std::move(handlers)});
    waiting_.push_back(errand);
    return std::make_unique<Ticket>(*this, std::move(errand));
  }

  void Poll(Seconds timeout) override {
    polling_ = true;
    const bool answered = SendWaiting();
    loop_.Run(answered ? 0 : timeout);
    FinishEnded();
    polling_ = false;
    DropAbandoned();
  }

  void Wake() override { loop_.Wake(); }
  void Reconnect() override { pool_ = nullptr; }
  std::string Server() const override { return route_.server; }
  std::string Context() const override { return route_.context; }

 private:
  using Errands = std::vector<std::shared_ptr<Errand>>;

  struct Sent {
    std::shared_ptr<Errand> errand;
    std::unique_ptr<Exchange> exchange;
  };

  class Ticket : public Transfer {
   public:
    Ticket(CurlTransport& transport, std::shared_ptr<Errand> errand)
        : transport_(transport), errand_(std::move(errand)) {}
    ~Ticket() override { transport_.Abandon(std::move(errand_)); }

   private:
    CurlTransport& transport_;
    std::shared_ptr<Errand> errand_;
  };

  void Abandon(std::shared_ptr<Errand> errand) {
    if (std::exchange(errand->over, true)) return;
    abandoned_.push_back(std::move(errand));
    if (!polling_) DropAbandoned();
  }

  void DropAbandoned() {
    for (const auto& errand : std::exchange(abandoned_, {})) {
      std::erase(waiting_, errand);
      Withdraw(errand.get());
    }
  }

  Sent Withdraw(const Errand* errand) {
    auto entry = sent_.extract(errand);
    if (!entry) return {};
    curl_multi_remove_handle(loop_.multi(), entry.mapped().exchange->easy());
    return std::move(entry.mapped());
  }

  static void Answer(Errand& errand, const Response& response) {
    if (!std::exchange(errand.over, true) && errand.handlers.done) errand.handlers.done(response);
  }

  // Returns whether any errand has ended already.
  bool SendWaiting() {
    if (waiting_.empty()) return false;
    const auto identity = credentials_->Get([this] { Wake(); });
    if (identity && !*identity) return false;
    bool answered = false;
    for (const auto& errand : std::exchange(waiting_, {})) {
      if (errand->over) continue;
      const auto sent =
          identity.and_then([&](const auto& current) { return Send(errand, current); });
      if (sent) continue;
      Answer(*errand, {.error = sent.error(), .credentials_failed = !identity});
      answered = true;
    }
    return answered;
  }

  Result<> Send(const std::shared_ptr<Errand>& errand, const Credentials::Current& identity) {
    // A connection stays whoever its certificate said it was.
    if (!pool_ || identity->certificate != pool_certificate_) {
      pool_ = MakePool();
      pool_certificate_ = identity->certificate;
    }
    auto exchange = std::make_unique<Exchange>(*errand, route_, identity, pool_);
    if (const CURLMcode code = curl_multi_add_handle(loop_.multi(), exchange->easy())) {
      return Fail("cannot start a request: ", curl_multi_strerror(code));
    }
    sent_[errand.get()] = {errand, std::move(exchange)};
    return {};
  }

  void FinishEnded() {
    int left = 0;
    while (const CURLMsg* message = curl_multi_info_read(loop_.multi(), &left)) {
      const CURLcode code = message->data.result;
      Errand* key = nullptr;
      curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &key);
      const auto [errand, exchange] = Withdraw(key);
      if (errand->over) continue;
      const Response response = exchange->Finish(code);
      if (response.status == kUnauthorized && !std::exchange(errand->retried, true) &&
          credentials_->Renew(exchange->identity())) {
        waiting_.push_back(errand);
      } else {
        Answer(*errand, response);
      }
    }
  }

  const Route route_;
  CurlLoop loop_;
  const std::unique_ptr<Credentials> credentials_;  // after the loop, which its thread wakes
  Pool pool_;
  std::string pool_certificate_;
  Errands waiting_;
  Errands abandoned_;
  std::map<const Errand*, Sent> sent_;
  bool polling_ = false;
};

}  // namespace

Result<std::unique_ptr<Transport>> MakeCurlTransport(Route route,
                                                     std::unique_ptr<Credentials> credentials) {
  auto transport = std::make_unique<CurlTransport>(std::move(route), std::move(credentials));
  if (!transport->ok()) return Fail("cannot set up libcurl: ", std::strerror(errno));
  static const std::string kLibraries = curl_version();  // each call writes to one shared buffer
  log::Debug(Cat("reaching ", transport->Server(), " with ", kLibraries));
  return transport;
}

}  // namespace vitals::kube
