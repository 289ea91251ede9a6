#include "collectors/conventions/vocabulary.h"

#include <unordered_map>

namespace vitals::conventions {
namespace vocabulary {

using enum Tone;
using enum Sense::Use;

// Each row has a list of words, their tone, their tone when negated, and their use. A word in -ing
// that can name a steady state (Replicating, Archiving) is never busy, because busy turns degraded
// at the deadline.
constexpr Sense kRows[] = {
    {"not no non never cannot cant without nothing none isnt doesnt", kNone, kNone, kNegation},

    {"fail fails failed failing failure failures err error errors errored erroring erroneous "
     "exception fatal panic fault faulted faulty broken bad wrong corrupt corrupted crash crashed "
     "crashing crashloop backoff oom oomkilled killed evicted died lost degraded unhealthy "
     "impaired critical stalled stuck hung deadlock deadlocked blocked terminal unrecoverable "
     "irrecoverable abort aborted abnormal unsuccessful unable problem problems outage invalid "
     "illegal incorrect malformed misconfigured misconfiguration incompatible inconsistent "
     "mismatch mismatched conflict conflicts conflicted conflicting alreadyexists duplicate "
     "denied rejected refused declined forbidden revoked violation violations violated timeout "
     "timedout expired exceeded exhausted insufficient pressure toomany unschedulable "
     "unresponsive inaccessible unsatisfiable unresolvable orphaned splitbrain rolledback "
     "outofmemory irreconcilable inadmissible rollbackcomplete rollbacksucceeded contextcanceled "
     "cannotrun",
     kFailure, kGood, kPlain},
    {"red down dead fallback offline disconnected", kFailure, kGood, kAlone},

    {"missing absent gone", kMissing, kGood, kPlain},
    {"found exist exists present matching", kNone, kMissing, kPlain},
    {"warn warning warnings partial partially incomplete outof outdated stale drifted unstable",
     kLacking, kGood, kPlain},

    {"wait waiting awaiting await pending being yet queued enqueued requeued until", kBusy, kNone,
     kWait},
    {"progress progressing inprogress ongoing underway reconciling creating provisioning "
     "initializing initialising initiating installing starting launching booting bootstrapping "
     "deploying updating upgrading downgrading configuring reconfiguring modifying changing "
     "applying patching scaling resizing expanding shrinking growing restarting rebooting "
     "recreating redeploying reloading rolling rotating renewing issuing requesting ordering "
     "signing generating building compiling preparing planning scheduling allocating assigning "
     "binding attaching detaching mounting connecting reconnecting joining leaving registering "
     "adopting importing exporting cloning copying transferring uploading downloading pulling "
     "pushing fetching loading unpacking populating seeding migrating moving restoring "
     "recovering repairing healing remediating rebuilding rebalancing resharding resyncing "
     "syncing synchronizing promoting demoting switching electing validating verifying checking "
     "testing evaluating analyzing resolving discovering processing programming publishing "
     "finalizing finalising finishing completing activating enabling disabling resuming "
     "retrying pausing suspending stopping hibernating draining cancelling canceling "
     "terminating deleting removing destroying uninstalling deprovisioning decommissioning "
     "cleaning replacing adding executing converging warming submitting submitted "
     "settingup backingup startingup shuttingdown scalingup scalingdown scalingout scalingin "
     "rollingout rollingback rollingupdate rollingupgrade rollingrestart failingover "
     "changed newgeneration",
     kBusy, kNone, kPlain},
    {"new init initial initiated requested setup startup provision install create update upgrade "
     "deploy reconcile restart retry working initialization initialize bootstrap switchover "
     "failover yellow",
     kBusy, kNone, kAlone},

    {"paused suspended stopped halted hibernated hibernation sleeping asleep frozen shutdown "
     "poweredoff onhold cancelled canceled deactivated tozero",
     kPaused, kNone, kPlain},
    {"disabled skipped inactive", kPaused, kNone, kOption},
    {"pause suspend off maintenance terminated deleted archived superseded retired", kPaused, kNone,
     kAlone},

    {"unknown inconclusive", kUnsure, kNone, kPlain},

    {"ready available healthy ok okay good normal nominal operational online stable steady synced "
     "synchronized insync todate connected live alive serving listening watching streaming "
     "functional met satisfied resolved recovered matches consistent atlatest",
     kGood, kLacking, kPlain},
    // Negating one of these is a failure: NotAccepted.
    {"valid allowed permitted authorized authenticated accepted admitted compliant compatible "
     "reachable accessible",
     kGood, kFailure, kPlain},
    // Negating one of these means "not yet": NotCreated.
    {"created provisioned initialized initialised installed deployed applied established bound "
     "attached mounted issued signed approved generated programmed registered published updated "
     "upgraded promoted released loaded imported restored allocated assigned validated verified "
     "processed reconciled enforced built joined",
     kGood, kBusy, kPlain},
    {"scheduled observed launched", kNone, kBusy, kPlain},
    {"green up idle standby current inuse", kGood, kLacking, kAlone},
    {"enabled active configured", kGood, kLacking, kOption},
    {"required needed applicable supported defined specified used", kNone, kLacking, kOption},
    {"running", kRunning, kLacking, kPlain},
    {"started", kRunning, kBusy, kPlain},
    {"succeeded success successful successfully passed", kDone, kFailure, kPlain},
    {"complete completed finished done", kDone, kBusy, kPlain},
    // These contain a good or bad word, but say nothing about health.
    {"updateavailable updatesavailable upgradeavailable versionavailable failuredomain "
     "failuredomains faultinjection faulttolerance",
     kNone, kNone, kPlain},

    {"pod pods replica replicas endpoint endpoints deployment deployments statefulset stateful "
     "daemonset replicaset workload workloads container containers instances members dependency "
     "dependencies child children",
     kNone, kNone, kPart},
};

}  // namespace vocabulary

const Sense* FindSense(std::string_view word) {
  static const auto* const senses = [] {
    auto* all = new std::unordered_map<std::string_view, Sense>;
    for (Sense sense : vocabulary::kRows) {
      for (std::string_view list = sense.word; !(sense.word = TakeWord(list)).empty();) {
        all->emplace(sense.word, sense);
      }
    }
    return all;
  }();
  const auto found = senses->find(word);
  return found == senses->end() ? nullptr : &found->second;
}

}  // namespace vitals::conventions
