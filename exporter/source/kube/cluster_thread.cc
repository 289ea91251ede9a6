#include "exporter/source/kube/cluster_thread.h"

#include "exporter/source/kube/connect.h"

namespace vitals::kube {
namespace {

// While a cluster is lost its kubeconfig is read again this often: someone may have logged in anew.
constexpr Duration kReconnectEvery = kMinute;
constexpr Duration kConnectEvery = 5s;
// Waking costs more than an event does, so under churn events are left to gather for this long.
constexpr Duration kGathering = 0.025s;

bool SameServer(ClusterConfig a, const ClusterConfig& b) {
  a.scope = b.scope;
  return a == b;
}

}  // namespace

ClusterThread::ClusterThread(Store& store, ClusterSettings settings,
                             std::unique_ptr<Transport> transport)
    : to_wake_(transport.get()),
      transport_(std::move(transport)),
      cluster_(settings.cluster),
      reader_(store, std::move(settings), std::random_device()()),
      thread_([this] { Run(); }) {}

ClusterThread::~ClusterThread() {
  {
    const MutexLock lock(mutex_);
    stopping_ = true;
    Wake();
  }
  thread_.join();
}

void ClusterThread::Reconfigure(ClusterSettings settings) {
  const MutexLock lock(mutex_);
  next_settings_ = std::move(settings);
  Wake();
}

void ClusterThread::Wake() {
  woken_.notify_one();
  if (to_wake_ != nullptr) to_wake_->Wake();
}

void ClusterThread::Pause(Duration span) {
  const MutexLock lock(mutex_);
  woken_.wait_for(mutex_, span, [this]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    return stopping_ || next_settings_.has_value();
  });
}

bool ClusterThread::TakeOrders() {
  MutexLock lock(mutex_);
  if (stopping_) return false;
  auto settings = std::exchange(next_settings_, std::nullopt);
  lock.Unlock();
  if (settings) {
    const bool elsewhere = !SameServer(cluster_, settings->cluster);
    // A user who reloads while access is refused may just have mended the kubeconfig.
    const bool reconnect = elsewhere || reader_.lost() || reader_.forbidden();
    cluster_ = settings->cluster;
    reader_.Reconfigure(std::move(*settings));
    if (reconnect) Reconnect(elsewhere);
  }
  return true;
}

void ClusterThread::Reconnect(bool elsewhere) {
  const bool renewal = transport_ && !elsewhere;
  ClusterConfig cluster = cluster_;
  // `kubectl config use-context` must not swap a lost cluster for a healthy one.
  if (renewal) cluster.context = transport_->Context();
  auto connected = Connect(cluster);
  next_connect_ = SteadyNow() + (connected || renewal ? kReconnectEvery : kConnectEvery);
  if (!connected && renewal) return;  // the kubeconfig is gone, or was a pipe: keep what it said

  std::unique_ptr<Transport> transport;
  if (connected) {
    transport = std::move(*connected);
    reader_.Use(*transport);
  } else {
    reader_.Disconnect(connected.error());
  }
  const MutexLock lock(mutex_);
  std::swap(transport_, transport);
  to_wake_ = transport_.get();
}

void ClusterThread::Run() {
  transport_ ? reader_.Use(*transport_) : Reconnect();
  bool undrained = false;
  while (TakeOrders()) {
    if (!reader_.lost()) {
      next_connect_ = SteadyNow() + kReconnectEvery;
    } else if (SteadyNow() >= next_connect_) {
      Reconnect();
    }
    const size_t events_before = reader_.context().events;
    const Duration wait = reader_.Tick();
    if (!transport_) {
      Pause(kConnectEvery);
      continue;
    }
    const bool had_events = reader_.context().events != events_before;
    const bool drained = std::exchange(undrained, had_events) && !had_events;
    if (drained && wait > 0s && reader_.context().limiter.idle()) {
      Pause(kGathering);
    } else {
      transport_->Poll(undrained ? 0s : wait);
    }
  }
}

}  // namespace vitals::kube
