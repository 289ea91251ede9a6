#include "exporter/store/judging.h"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/result.h"
#include "collectors/api/lifecycle.h"
#include "exporter/store/shard.h"

namespace vitals {
namespace {

using Finding = Record::Finding;
using When = Report::Finding::When;

constexpr size_t kLongestDetail = 400;
// A change that is noticed after a longer silence may have happened at any time in it.
constexpr Duration kLongestExactGap = 1min;

bool AfterGap(const Sighting& sighting) {
  return !sighting.last_look || sighting.now - *sighting.last_look > kLongestExactGap;
}

// A beat counts from when it was first seen, if its own date is later. One that is dated past the
// horizon counts only if the last one was too, and differs: then the operator's clock is ahead.
std::optional<WallTime> BelievedBeat(WallTime beat, const Sighting& sighting, WallTime horizon) {
  const WallTime last = sighting.earlier != nullptr ? sighting.earlier->header().beat : WallTime();
  if (sighting.earlier != nullptr && beat == last) {
    for (const Finding& finding : sighting.earlier->findings()) {
      if (finding.kind == Finding::kHeartbeat) return finding.moment;
      if (finding.reason == &kFutureHeartbeat) return std::nullopt;
    }
  } else if (last > horizon) {
    return std::min(beat, sighting.now);
  }
  if (beat > horizon) return std::nullopt;
  return std::min(beat, sighting.now);
}

class FindingsBuilder {
 public:
  FindingsBuilder(const Report& report, const Sighting& sighting, Record::Parts& parts,
                  const Memory& memory)
      : report_(report), sighting_(sighting), parts_(parts), memory_(memory) {}

  // Returns the holds that go on.
  std::forward_list<Memory::Hold> Build() {
    // The marks are kept as a hold whose key is their bits.
    uint64_t marks = report_.marks();
    for (const Memory::Hold& hold : memory_.holds) marks |= hold.key <= UINT8_MAX ? hold.key : 0;
    if (marks != 0) holds_.push_front({marks});
    for (const Report::Finding& reported : report_.findings()) {
      if ((reported.mark & ~marks) == 0) Add(reported);
    }
    if (report_.ignored_until() > sighting_.now) SetAside(*report_.ignored_until());
    return std::move(holds_);
  }

 private:
  void Add(const Report::Finding& reported) {
    std::optional<WallTime> moment = reported.seen.moment;
    if (moment > report_.horizon() && reported.when != When::kAfter) moment.reset();
    Finding finding{.reason = reported.reason, .holds_from = Finding::kAlways};
    std::string_view detail = reported.seen.detail;
    std::string dated;

    if (reported.when == When::kAfter) {
      finding.holds_from = reported.from;
    } else if (reported.when == When::kHeld) {
      const Memory::Hold hold = Hold(reported, moment);
      moment = hold.since;
      finding.holds_from = hold.since + reported.span;
      finding.start_is_bound = hold.since_is_bound;
    } else if (reported.when == When::kHeartbeat) {
      parts_.header.beat = *reported.seen.moment;
      moment = BelievedBeat(parts_.header.beat, sighting_, report_.horizon());

      if (moment) {
        finding.kind = Finding::kHeartbeat;
        finding.holds_from = *moment + reported.span;
      } else {
        finding.reason = &kFutureHeartbeat;
        detail = dated = FormatTime(parts_.header.beat);
      }
    }
    // Past a finding that always holds, only the clocks of the others matter. A panel can show
    // those that run for one part of the object.
    if (decided_ && reported.key.empty()) return;
    decided_ = decided_ || finding.holds_from == Finding::kAlways;
    finding.moment = moment.value_or(WallTime());
    finding.has_moment = moment.has_value();
    finding.detail = parts_.AddText(Shorten(detail, kLongestDetail));
    parts_.findings.push_back(finding);
  }

  // Puts off each finding, and lets a twin that only tells of it hold in the meantime.
  void SetAside(WallTime until) {
    const size_t count = parts_.findings.size();
    for (size_t i = 0; i < count; ++i) {
      Finding twin = parts_.findings[i];
      parts_.findings[i].holds_from = std::max(twin.holds_from, until);
      const Reason& hidden = *std::exchange(twin.reason, &kIgnored);
      const std::string detail = parts_.text.substr(twin.detail.offset, twin.detail.size);
      twin.detail = parts_.AddText(
          Cat(FormatTime(until), ", and otherwise ", Name(hidden.state), " (", hidden.name,
              "): ", absl::StrReplaceAll(Piece(hidden.sentence), {{"{detail}", detail}})));
      parts_.findings.push_back(twin);
    }
  }

  Memory::Hold Hold(const Report::Finding& reported, std::optional<WallTime> recorded_start) {
    Memory::Hold hold{HashUid(Cat(reported.reason->name, "/", reported.key)),
                      recorded_start.value_or(sighting_.now),
                      !recorded_start && AfterGap(sighting_)};
    const auto earlier = std::ranges::find(memory_.holds, hold.key, &Memory::Hold::key);
    if (earlier != memory_.holds.end() && earlier->since <= hold.since) hold = *earlier;
    holds_.push_front(hold);
    return hold;
  }

  const Report& report_;
  const Sighting& sighting_;
  Record::Parts& parts_;
  const Memory& memory_;
  std::forward_list<Memory::Hold> holds_;
  bool decided_ = false;
};

// When a finding began to hold, if the object tells.
std::optional<WallTime> RecordedStart(const Finding& finding, WallTime now) {
  if (finding.reason == &kIgnored) return std::nullopt;  // its times are those of what it hides
  if (finding.holds_from != Finding::kAlways) return finding.holds_from;
  if (finding.has_moment) return std::min(finding.moment, now);
  return std::nullopt;
}

}  // namespace

double RecallSample(const Report::Sample& sample, Memory& memory, WallTime now) {
  const Family& family = *sample.family;
  if (family.type == Family::Type::kEntries) {
    const bool inside = sample.value != 0;
    if (inside && !memory.inside) ++memory.entries;
    memory.inside = inside;
    return memory.entries;
  }
  if (family.type == Family::Type::kSince) {
    const std::string& phase = family.since_of->states[static_cast<size_t>(sample.value)];
    if (phase != memory.phase.view()) {
      memory.phase = Interned(phase);
      memory.phase_since = now;
    }
    return std::floor(UnixSeconds(memory.phase_since));
  }
  return sample.value;
}

void AddVerdict(const Report& report, const Sighting& sighting, Record::Parts& parts,
                Memory& memory) {
  const WallTime now = sighting.now;
  memory.holds = FindingsBuilder(report, sighting, parts, memory).Build();
  const size_t seen = FirstThatHolds(parts.findings, {now, now});

  const bool known = memory.reason != Interned();
  Verdict verdict = RecallVerdict(memory, parts, now);
  if (const auto success = report.last_success(); success && *success != memory.last_success) {
    memory.last_success = *success;
    if (verdict.state == Health::kDegraded) verdict.state = Health::kHealthy;
  }

  const Finding& finding = parts.findings[seen];
  const auto recorded = RecordedStart(finding, now);
  // Whatever the object says, another verdict was seen to hold until our last look.
  const WallTime earliest = std::min(sighting.last_look.value_or(memory.since), now);
  verdict.See(finding, known ? std::max(recorded.value_or(now), earliest) : recorded.value_or(now),
              recorded ? finding.start_is_bound != 0 : AfterGap(sighting));
  KeepVerdict(verdict, parts, memory);
}

Record PassDeadlines(Record record, const EvaluationTime& time, KindMemory& memories) {
  KindMemory::Update update(memories, record.header().uid);
  // A list that was given up has seen a later version, which the memory already tells of.
  if (update.earlier() == nullptr || !update.earlier()->record.SameAs(record)) return record;
  while (true) {
    const auto recorded = RecordedVerdict(record, time.deadlines);
    const Finding* due = recorded ? NextDue(record, *recorded, time) : nullptr;
    if (due == nullptr) return record;

    const auto index = static_cast<size_t>(due - record.findings().data());
    Record::Parts parts = record.Unpack();
    Memory memory = update.earlier()->memory;
    const WallTime passed = due->holds_from;
    Verdict verdict = RecallVerdict(memory, parts, passed);
    verdict.See(parts.findings[index], passed, due->start_is_bound);
    KeepVerdict(verdict, parts, memory);
    record = Record(parts);
    update.Commit(record, std::move(memory), passed);
  }
}

}  // namespace vitals
