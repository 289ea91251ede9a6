#include "exporter/judge/findings.h"

#include <algorithm>

#include "base/hash.h"
#include "collectors/api/lifecycle.h"

namespace vitals {
namespace {

uint64_t HoldKey(const Reason& reason, std::string_view key) {
  return StableHash(key, StableHash("/", StableHash(reason.name)));
}

}  // namespace

Finding Finding::Stored(const Record& record, uint32_t row) {
  const Record::StoredFinding& stored = record.findings()[row];
  return {.reason = stored.reason,
          .detail = record.Text({stored.offset, stored.detail_size}),
          .moment = stored.has_moment ? std::optional(stored.moment) : std::nullopt,
          .row = row};
}

Findings::Findings(const Record& record, const Judgement& earlier, const Sighting& sighting)
    : earlier_(earlier), sighting_(sighting) {
  for (const Record::StoredFinding& stored : record.findings()) {
    if (stored.mark != 0 && (stored.mark & (earlier.memory.marks | record.header().marks)) == 0)
      continue;
    Finding finding = Finding::Stored(record, &stored - record.findings().data());
    if (stored.when == Record::StoredFinding::kAfter) {
      finding.from = FromUnixSeconds(stored.limit);
    } else if (stored.when == Record::StoredFinding::kHeld) {
      const uint32_t key = stored.offset + stored.detail_size;
      finding =
          HeldAsRecorded(Duration(stored.limit), finding, record.Text({key, stored.key_size}));
    } else if (stored.when != Record::StoredFinding::kNow) {
      finding = Heartbeat(stored, finding);
    }
    rows.push_back(finding);
  }
}

Finding Findings::Held(Duration span, Finding finding, std::string_view key) {
  Memory::Hold hold{HoldKey(*finding.reason, key), finding.moment.value_or(sighting_.now()),
                    !finding.moment && sighting_.AfterGap()};
  const auto& before = earlier_.memory.holds;
  auto earlier = std::ranges::find(before, hold.key, &Memory::Hold::key);
  // A start in the future means that the clock went back, and either reading may be the wrong one.
  // The first start is kept, and a second hold counts until that time comes.
  if (earlier != before.end() && earlier->since > sighting_.now()) {
    holds.push_front(*earlier);
    earlier = std::ranges::find(before, ++hold.key, &Memory::Hold::key);
  }
  if (earlier != before.end() && earlier->since <= hold.since) hold = *earlier;
  holds.push_front(hold);
  finding.moment = hold.since;
  finding.from = hold.since + span;
  finding.from_is_bound = hold.since_is_bound;
  finding.row.reset();
  return finding;
}

// A condition's lastTransitionTime does not change during a pause, or when planned work goes wrong.
// So a finding that is new after either counts from now, and not from that time.
Finding Findings::HeldAsRecorded(Duration span, Finding finding, std::string_view key) {
  const Memory& memory = earlier_.memory;
  const Verdict& verdict = memory.verdict;
  const std::string_view was = verdict.reason.view();
  const bool paused = verdict.state == Health::kSuspended && was != kIgnored.name;
  const bool working = verdict.state == Health::kProgressing && was != kNoStatus.name &&
                       std::ranges::count(memory.holds, finding.moment, &Memory::Hold::since) > 0;
  const auto has = [&](uint64_t hash) {
    return std::ranges::count(memory.holds, hash, &Memory::Hold::key) > 0;
  };
  const std::string undated = Cat(key, "/undated");
  if (has(HoldKey(*finding.reason, undated)) ||
      ((paused || working) && finding.moment && !has(HoldKey(*finding.reason, key)))) {
    finding.moment.reset();
    return Held(span, finding, undated);
  }
  return Held(span, finding, key);
}

void Findings::Remember(std::string_view name, WallTime time) {
  holds.push_front({StableHash(name), time});
}

std::optional<WallTime> Findings::Recall(std::string_view name) const {
  const auto& before = earlier_.memory.holds;
  const auto found = std::ranges::find(before, StableHash(name), &Memory::Hold::key);
  return found != before.end() ? std::optional(found->since) : std::nullopt;
}

// A heartbeat dated in the future counts from when it was first seen. Beyond the allowed skew it
// counts only if the last one was too and has since changed: the operator is alive, with a fast
// clock.
Finding Findings::Heartbeat(const Record::StoredFinding& stored, Finding finding) {
  const auto last = earlier_.particulars ? earlier_.particulars->beat : std::nullopt;
  if (last && last->dated == stored.moment) {
    beat = last;
  } else if (stored.moment > sighting_.now()) {
    beat = {stored.moment, stored.when == Record::StoredFinding::kFutureHeartbeat};
    if (!beat->past_horizon || (last && last->past_horizon)) beat->believed = sighting_.now();
  }
  if (beat && !beat->believed) return {&kFutureHeartbeat, Keep(FormatTime(stored.moment))};
  if (beat) {
    finding.moment = beat->believed;
    finding.row.reset();
  }
  finding.from = *finding.moment + Duration(stored.limit);
  finding.heartbeat = true;
  return finding;
}

const Finding& Findings::Decisive() const {
  const Finding* decisive = nullptr;
  for (const Finding& finding : rows) {
    if (!finding.Holds(sighting_.time)) continue;
    if (decisive == nullptr || Outweighs(*finding.reason, *decisive->reason)) decisive = &finding;
  }
  return *decisive;
}

void Findings::Add(const std::vector<Finding>& added) {
  const Finding& own = Decisive();
  rows.insert(own.reason->state == Health::kDegraded ? rows.end() : &own, added.begin(),
              added.end());
}

Due Findings::NextDue() const {
  const Finding& decisive = Decisive();
  Due next = due;
  for (const Finding& finding : rows) {
    if (finding.Holds(sighting_.time)) continue;
    if (finding.heartbeat) {
      next.Add({.heartbeat = finding.from});
    } else if (&finding < &decisive || Outweighs(*finding.reason, *decisive.reason)) {
      next.Add({.deadline = finding.from});
    }
  }
  return next;
}

const Reason& StandingReason(const Record& record) {
  for (const Record::StoredFinding& stored : record.findings()) {
    if (stored.when == Record::StoredFinding::kNow && stored.mark == 0) return *stored.reason;
  }
  return kNotReported;
}

bool IsBeingDeleted(const Record& record) { return &StandingReason(record) == &kDeleting; }

std::optional<WallTime> EndOfFailedRun(const Record& record) {
  const auto rows = record.findings();
  const auto past = std::ranges::find(rows, &kPastFailure, &Record::StoredFinding::reason);
  return past != rows.end() && past->has_moment ? std::optional(past->moment) : std::nullopt;
}

}  // namespace vitals
