#include "exporter/source/kube/client/curl_transport.h"

#include <algorithm>
#include <cstring>
#include <map>

#include "base/log.h"
#include "exporter/source/kube/client/curl_loop.h"
#include "exporter/source/kube/client/descriptor_share.h"
#include "exporter/source/kube/client/exchange.h"
#include "exporter/source/kube/client/multiplexer.h"

namespace vitals::kube {
namespace {

constexpr int kUnauthorized = 401;

// Watches share HTTP/2 connections where they can. Any other request has an HTTP/1.1 connection to
// itself while it runs, so that one that hangs holds up nothing else.
//
// Handlers run inside libcurl's callbacks, where no handle may be added or removed. So starting,
// pausing and abandoning only take note, and Poll() does the rest once libcurl has returned.
class CurlTransport : public Transport {
 public:
  CurlTransport(Route route, std::unique_ptr<Credentials> credentials)
      : route_(std::move(route)), credentials_(std::move(credentials)) {}

  bool ok() const { return loop_.ok(); }

  std::unique_ptr<Transfer> Start(Request request, Handlers handlers) override {
    auto pending =
        std::make_shared<PendingRequest>(PendingRequest{std::move(request), std::move(handlers)});
    waiting_.push_back(pending);
    return std::make_unique<Ticket>(*this, std::move(pending));
  }

  void Poll(Duration timeout) override {
    polling_ = true;
    const bool answered = SendWaiting();
    ApplyPauses();
    const Duration until_due = multiplexer_.Flush() - SteadyNow();
    // The API server writes a list 4 kB at a time, and waking for each costs more than reading it.
    if (std::exchange(midway_, false) && timeout > 0s) loop_.Gather();
    loop_.Run(answered ? 0s : std::min(timeout, until_due));
    FinishEnded();
    polling_ = false;
    DropAbandoned();
  }

  void Wake() override { loop_.Wake(); }
  bool Multiplexes() const override { return multiplexer_.proven(); }
  std::string Server() const override { return route_.server; }
  std::string Fingerprint() const override { return route_.server + route_.authority; }
  std::string Context() const override { return route_.context; }

 private:
  using PendingRequests = std::vector<std::shared_ptr<PendingRequest>>;

  struct Sent {
    std::shared_ptr<PendingRequest> pending;
    std::unique_ptr<Exchange> exchange;
    DescriptorShare share;
  };

  class Ticket : public Transfer {
   public:
    Ticket(CurlTransport& transport, std::shared_ptr<PendingRequest> pending)
        : transport_(transport), pending_(std::move(pending)) {}
    ~Ticket() override { transport_.Abandon(std::move(pending_)); }

    void SetPaused(bool paused) override {
      if (std::exchange(pending_->paused, paused) != paused)
        transport_.toggled_.push_back(pending_);
    }

   private:
    CurlTransport& transport_;
    std::shared_ptr<PendingRequest> pending_;
  };

  void Abandon(std::shared_ptr<PendingRequest> pending) {
    if (std::exchange(pending->over, true)) return;
    abandoned_.push_back(std::move(pending));
    if (!polling_) DropAbandoned();
  }

  void DropAbandoned() {
    for (const auto& pending : std::exchange(abandoned_, {})) {
      if (!Withdraw(pending.get()).exchange) multiplexer_.Cancel(*pending);
    }
  }

  void ApplyPauses() {
    for (const auto& pending : std::exchange(toggled_, {})) {
      if (const auto sent = sent_.find(pending.get()); sent != sent_.end()) {
        curl_easy_pause(sent->second.exchange->easy(),
                        pending->paused ? CURLPAUSE_RECV : CURLPAUSE_CONT);
      } else if (!pending->paused) {
        multiplexer_.Resume(*pending);
      }
    }
  }

  Sent Withdraw(const PendingRequest* pending) {
    auto entry = sent_.extract(pending);
    if (!entry) return {};
    curl_multi_remove_handle(loop_.multi(), entry.mapped().exchange->easy());
    return std::move(entry.mapped());
  }

  static void Answer(PendingRequest& pending, const Response& response) {
    if (!std::exchange(pending.over, true) && pending.handlers.done)
      pending.handlers.done(response);
  }

  // Returns whether any request has ended already.
  bool SendWaiting() {
    std::erase_if(waiting_, [](const auto& pending) { return pending->over; });
    if (waiting_.empty()) return false;
    const auto identity = credentials_->Get([this] { Wake(); });
    const bool held = identity && !*identity;
    for (const auto& pending : PendingRequests(waiting_)) {
      const bool news = std::exchange(pending->held, held) != held;
      if (news && !pending->over && pending->handlers.held) pending->handlers.held(held);
    }
    if (held) return false;
    bool answered = false;
    for (const auto& pending : std::exchange(waiting_, {})) {
      if (pending->over) continue;
      const auto sent =
          identity.and_then([&](const auto& current) { return Send(pending, current); });
      if (sent) continue;
      Answer(*pending, {.error = sent.error(),
                        .credentials_failed = !identity,
                        .no_room = identity.has_value()});
      answered = true;
    }
    return answered;
  }

  Result<> Send(const std::shared_ptr<PendingRequest>& pending,
                const Credentials::Current& identity) {
    // A connection keeps the client certificate and CA of its handshake, so new ones need new
    // connections.
    if (!pool_identity_ || identity->certificate != pool_identity_->certificate ||
        identity->authority != pool_identity_->authority) {
      pool_identity_ = identity;
      pool_ = MakePool();
      roots_ = ParseRoots(identity->authority);
      multiplexer_.Renew(roots_);
    }
    pending->identity = identity;
    pending->response = {};
    if (pending->request.watch && multiplexer_.usable()) {
      multiplexer_.Start(pending);
      return {};
    }
    auto share = pending->request.watch ? TakeDescriptorShare() : DescriptorShare();
    if (!share) return Fail(share.error());
    auto exchange = std::make_unique<Exchange>(*pending, route_, roots_, pool_, midway_);
    if (const CURLMcode code = curl_multi_add_handle(loop_.multi(), exchange->easy())) {
      return Fail("cannot start a request: ", curl_multi_strerror(code));
    }
    sent_[pending.get()] = {pending, std::move(exchange), std::move(*share)};
    return {};
  }

  void FinishEnded() {
    int left = 0;
    while (const CURLMsg* message = curl_multi_info_read(loop_.multi(), &left)) {
      const CURLcode code = message->data.result;
      if (multiplexer_.OnConnected(message->easy_handle, code)) continue;
      PendingRequest* key = nullptr;
      curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &key);
      const Sent sent = Withdraw(key);
      sent.exchange->Finish(code);
      midway_ = false;
      Conclude(sent.pending);
    }
    for (const auto& [pending, resend] : multiplexer_.TakeEnded()) {
      if (resend) {
        waiting_.push_back(pending);
      } else {
        Conclude(pending);
      }
    }
  }

  void Conclude(const std::shared_ptr<PendingRequest>& pending) {
    if (pending->over) return;
    if (pending->response.status == kUnauthorized && !std::exchange(pending->renewed, true) &&
        credentials_->Renew(pending->identity)) {
      waiting_.push_back(pending);
    } else {
      Answer(*pending, pending->response);
    }
  }

  const Route route_;
  CurlLoop loop_;
  // Declared after the loop, because its plugin's thread wakes the loop until it is destroyed.
  const std::unique_ptr<Credentials> credentials_;
  Pool pool_;
  Roots roots_;
  Credentials::Current pool_identity_;
  Multiplexer multiplexer_{loop_, route_};
  PendingRequests waiting_;
  PendingRequests abandoned_;
  PendingRequests toggled_;  // paused or resumed since the last Poll()
  std::map<const PendingRequest*, Sent> sent_;
  bool polling_ = false;
  bool midway_ = false;  // the last Poll() read part of an answer, and finished none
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
