#include "exporter/source/kube/scheduler.h"

#include <algorithm>
#include <utility>

namespace vitals::kube {

void Scheduler::Job::Queue() {
  if (place_) return;
  if (share_.waiting_.empty()) {
    share_.used_ = std::max(share_.used_, scheduler_.least_used_);
    share_.place_ = scheduler_.queue_.emplace(share_.used_, &share_);
  }
  place_ = share_.waiting_.insert(share_.waiting_.end(), this);
}

void Scheduler::Job::Withdraw() {
  if (!place_) return;
  share_.waiting_.erase(*place_);
  place_.reset();
  if (share_.waiting_.empty()) scheduler_.queue_.erase(share_.place_);
}

void Scheduler::Run(const SteadyClock& clock) {
  constexpr Duration kSlice = 10ms;
  if (idle()) return;
  least_used_ = queue_.begin()->first;
  SteadyTime now = clock();
  const SteadyTime until = now + kSlice;
  // A share that is far ahead waits for the next run: those just served may have more to read.
  while (!idle() && now < until && queue_.begin()->first <= least_used_ + kSlice) {
    Share& share = *queue_.begin()->second;
    Job& job = *share.waiting_.front();
    const bool more = job.work_(until);
    const SteadyTime started = std::exchange(now, clock());
    share.used_ += now - started;
    job.Withdraw();
    if (!share.waiting_.empty()) {
      queue_.erase(share.place_);
      share.place_ = queue_.emplace(share.used_, &share);
    }
    if (more) job.Queue();
  }
}

}  // namespace vitals::kube
