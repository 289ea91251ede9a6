#pragma once

#include <functional>
#include <list>
#include <map>
#include <optional>

#include "base/time.h"

namespace vitals::kube {

// Divides a thread's time fairly: of the shares that have work waiting, the one that has had the
// least time goes next. Time that a share does not use goes to the others, and is not saved up.
class Scheduler {
 public:
  class Job;

  // The jobs of one share take turns. A share must outlive its jobs.
  class Share {
    friend Scheduler;
    Duration used_ = 0s;
    std::list<Job*> waiting_;
    std::multimap<Duration, Share*>::iterator place_;  // valid while a job waits
  };

  class Job {
   public:
    // `work` takes at least one step, stops soon after `until`, and returns whether more is left.
    // It must not touch any job.
    Job(Scheduler& scheduler, Share& share, std::function<bool(SteadyTime until)> work)
        : scheduler_(scheduler), share_(share), work_(std::move(work)) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { Withdraw(); }

    void Queue();
    void Withdraw();

   private:
    friend Scheduler;
    Scheduler& scheduler_;
    Share& share_;
    const std::function<bool(SteadyTime)> work_;
    std::optional<std::list<Job*>::iterator> place_;
  };

  // Works for a few milliseconds, so that the caller can look for new work and come back.
  void Run(const SteadyClock& clock);
  bool idle() const { return queue_.empty(); }

 private:
  std::multimap<Duration, Share*> queue_;  // by the time used
  Duration least_used_ = 0s;  // the least time that a share had used when Run() last began
};

}  // namespace vitals::kube
