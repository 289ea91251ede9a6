#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "collectors/api/family.h"
#include "collectors/api/health.h"
#include "collectors/api/resource.h"
#include "collectors/api/threshold.h"

namespace vitals {

struct Label {
  std::string_view name;
  std::string_view value;
};

// A sample's own labels, in any order, each name once. The Report copies them.
struct Labels : std::span<const Label> {
  Labels() = default;
  Labels(std::initializer_list<Label> list) : span(list.begin(), list.size()) {}
  Labels(const std::vector<Label>& list) : span(list) {}
};

// All that collectors say of one object: samples, and findings in the order of a verdict table.
// The first finding that holds when the store is read is the verdict.
class Report {
 public:
  Report(Resource resource, ThresholdValues thresholds);

  // The kind and version being read, with no wildcards.
  const Resource& resource() const { return resource_; }
  Duration threshold(const Threshold& threshold) const;
  // A time after this is in the future, whatever the skew between clocks, and proves nothing.
  WallTime horizon() const { return horizon_; }

  // An empty optional gives no sample. Of two equal series the first is kept. A family that exceeds
  // a limit on series or labels loses its samples of this object, and other families keep theirs.
  void Set(const Family& family, std::optional<double> value, Labels labels = {});
  void Set(const Family& family, std::optional<WallTime> time, Labels labels = {});
  void Set(const Family& family, std::optional<Duration> duration, Labels labels = {});
  void Set(const Moment& moment, std::optional<WallTime> time, Labels labels = {});
  // Adds a sample of 0, which any real sample of the same series replaces.
  void SetFiller(const Family& family, Labels labels = {});
  // A state that is not listed sets the catch-all to 1. A family from a config has no catch-all,
  // and gives all zeros. Returns whether the state is listed.
  bool SetState(const Family& family, std::string_view state, Labels labels = {});
  // The next two need the judge's memory, which has room for one phase and one counter per object.
  void SetPhase(const Phases& phases, std::string_view phase);
  // Call it for every version of the object, also while `inside` is false.
  void CountEntries(const Entries& counter, bool inside);

  void Is(const Reason& reason, Seen seen = {});
  // Holds from `deadline` on.
  void After(WallTime deadline, const Reason& reason, Seen seen = {});
  // Holds once `beat` is older than `limit`. When polling, that is tested at the time of the poll.
  // {age} counts from the beat. An object can have only one heartbeat.
  void Heartbeat(WallTime beat, Duration limit, const Reason& reason);
  // Holds once it has been reported for `span` without a break, with the same reason and `key`. The
  // span and {age} count from the first report, or from `seen.moment` if that is earlier.
  void HeldFor(Duration span, const Reason& reason, Seen seen = {}, std::string_view key = {});
  // Holds only if no finding of any collector does, earlier or later.
  void Otherwise(const Reason& reason, Seen seen = {});
  // Says that the collector cannot judge the object; it must report nothing after this. The finding
  // holds unless a later collector finds the object degraded.
  void Undecided(const Reason& reason, Seen seen = {});
  // Go omits a field that is 0 or false, which looks the same as a field that the operator never
  // writes. So a collector marks an object (marks.h) while the field is there, and a finding from
  // IfMarked() holds only for an object that has ever had one of the given marks.
  void Mark(uint8_t mark) { marks_ |= mark; }
  void IfMarked(uint8_t mark, const Reason& reason, Seen seen = {});
  // Reports the time of the last success. An incident ends when this changes, even if the healthy
  // state itself was never seen.
  void LastSuccess(WallTime time) { last_success_ = time; }

  // Counts a problem under `what` (a field's path or a metric's name), and logs it once with
  // `cause`, which must not quote the value. A Field of the wrong type is counted without this
  // call. `quiet` logs at debug level.
  void Unreadable(std::string what, std::string cause, bool quiet = false);

  // Takes back the family's samples of this object, and counts that as unreadable.
  void Drop(const Family& family, std::string cause);
  // Whether the family has passed a limit, so that more samples are of no use.
  bool Dropped(const Family& family) const;

  // The rest is for the lifecycle, the plan and the store.

  struct Sample {
    const Family* family;
    double value;  // for kStates the index of the state, or -1
    uint32_t first_label;
    uint32_t label_count;
    bool filler;
  };
  struct Finding {
    enum class When : uint8_t {
      kNow,
      kAfter,
      kHeartbeat,
      kHeld,
      kOtherwise,
      kUndecided,
      kIfMarked
    };
    When when;
    const Reason* reason;
    Seen seen;
    WallTime from;     // kAfter
    Duration span{};   // kHeartbeat and kHeld
    std::string key;   // kHeld
    uint8_t mark = 0;  // if not 0, it is left out unless the object has had this mark
  };
  struct Complaint {
    std::string what;
    std::string cause;
    bool quiet;
  };

  const std::vector<Sample>& samples() const { return samples_; }
  Label label(size_t index) const;
  const std::vector<Finding>& findings() const { return findings_; }
  std::vector<Finding>& findings() { return findings_; }
  const std::vector<Complaint>& complaints() const { return complaints_; }
  uint8_t marks() const { return marks_; }
  std::optional<WallTime> last_success() const { return last_success_; }

  Severity max_severity() const {
    return overriding_ != nullptr ? overriding_->max_severity : Severity::kCritical;
  }

  // Until this time the object is suspended, whatever the findings say. WallTime::max() means until
  // the object changes.
  std::optional<WallTime> ignored_until() const { return ignored_until_; }
  void IgnoreUntil(WallTime time) {
    ignored_until_ = std::max(time, ignored_until_.value_or(time));
  }
  bool bad_ignore_until() const { return bad_ignore_until_; }
  void NoteBadIgnoreUntil() { bad_ignore_until_ = true; }

  // Clears the report, for the next object, which arrived at `now`. `overriding` may be null.
  void BeginObject(WallTime now, const ThresholdOverride* overriding = nullptr);
  // Resets the limits on series and labels, which apply to each collector alone.
  void BeginCollector();
  // Takes back all that was reported since BeginCollector().
  void DiscardCollector();

 private:
  struct StoredLabel {
    size_t offset;
    size_t name_size;
    size_t value_size;
  };

  struct Cost {
    size_t series = 0;
    size_t label_bytes = 0;

    void operator+=(const Cost& more) {
      series += more.series;
      label_bytes += more.label_bytes;
    }
  };

  void Add(const Family& family, double value, Labels labels, bool filler);
  Cost CostOf(const Sample& sample) const;
  void DropCostliest(size_t Cost::*measure, std::string cause);

  Resource resource_;
  ThresholdValues thresholds_;
  const ThresholdOverride* overriding_ = nullptr;
  WallTime horizon_ = WallTime::max();
  std::vector<Sample> samples_;
  std::vector<StoredLabel> labels_;
  std::string label_text_;
  std::vector<Finding> findings_;
  std::vector<Complaint> complaints_;
  uint8_t marks_ = 0;
  std::optional<WallTime> last_success_;
  std::optional<WallTime> ignored_until_;
  bool bad_ignore_until_ = false;

  // The state of the collector that is running.
  size_t first_sample_ = 0;
  size_t first_finding_ = 0;
  Cost cost_;
  std::vector<const Family*> dropped_;
};

}  // namespace vitals
