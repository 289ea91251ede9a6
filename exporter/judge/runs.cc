#include "exporter/judge/runs.h"

#include <algorithm>

#include "base/hash.h"
#include "collectors/api/cron.h"

namespace vitals {
namespace {

// The names under which a schedule watches its runs, and a failed run watches for a success.
Id RunsOf(Id series) { return StableHash("runs", series); }
Id SuccessesOf(Id series) { return StableHash("successes", series); }

// None unless the run is in progress and records its start.
std::optional<WallTime> DeadlineOfRun(const Record& record) {
  if (StandingReason(record).state != Health::kProgressing || IsBeingDeleted(record))
    return std::nullopt;
  const auto rows = record.findings();
  const auto limit = std::ranges::find_if(rows, [](const Record::StoredFinding& row) {
    return row.when == Record::StoredFinding::kHeld && row.has_moment;
  });
  return limit != rows.end() ? std::optional(limit->moment + Duration(limit->limit)) : std::nullopt;
}

// When the schedule took effect: at its creation, the end of a pause or the last edit of its cron
// expressions, as far as those were seen.
WallTime InForceSince(const Note& schedule, const Record& record, const Memory& memory,
                      Findings& findings) {
  std::string name = "in force";
  ForEachNote(record.notes(), Note::Type::kCron,
              [&](const Note& cron) { name += cron.other.name; });
  const bool from_creation = memory.verdict.reason.empty() && schedule.seconds > 0;
  const WallTime since =
      std::min(findings.Recall(name).value_or(from_creation ? FromUnixSeconds(schedule.seconds)
                                                            : findings.now()),
               findings.now());
  findings.Remember(name, since);
  return since;
}

std::optional<WallTime> BackupDue(const Record& schedule, WallTime last) {
  std::optional<WallTime> due;
  ForEachNote(schedule.notes(), Note::Type::kCron, [&](const Note& note) {
    const auto cron = Cron::Parse(note.other.name, note.other.kind == kWithSeconds);
    if (const auto end = cron ? cron->NextEnd(last) : std::nullopt) {
      due = std::min(due.value_or(WallTime::max()), *end + Duration(note.seconds));
    }
  });
  return due;
}

}  // namespace

std::optional<Runs::Run> Runs::RunOf(const JudgedKind& kind, const Record* record) {
  const auto note =
      record != nullptr ? FirstNote(record->notes(), Note::Type::kRunOf) : std::nullopt;
  if (!note || record->findings().empty()) return std::nullopt;
  const auto run = [&](Outcome outcome, WallTime time) {
    return Run{NameHash(note->other), outcome, time, NameHash(kind.id, record->key())};
  };
  if (const WallTime success = record->header().last_success; success != WallTime()) {
    return run(Outcome::kSucceeded, success);
  }
  if (const auto end = EndOfFailedRun(*record)) return run(Outcome::kFailed, *end);
  if (const auto deadline = DeadlineOfRun(*record)) return run(Outcome::kRunning, *deadline);
  return std::nullopt;
}

void Runs::Replace(const JudgedKind& kind, const Record* before, const Record* after) {
  const auto old_run = RunOf(kind, before);
  const auto new_run = RunOf(kind, after);
  if (old_run && old_run != new_run && runs_.erase(*old_run) > 0)
    index_.TouchReadersOf(RunsOf(old_run->series));
  if (!new_run || !runs_.insert(*new_run).second) return;
  index_.TouchReadersOf(RunsOf(new_run->series));
  if (new_run->outcome == Outcome::kSucceeded) index_.TouchReadersOf(SuccessesOf(new_run->series));
}

const Runs::Run* Runs::FirstAfter(Id series, Outcome outcome, WallTime time, int skip) const {
  for (auto run = runs_.upper_bound({series, outcome, time, ~Id()});
       run != runs_.end() && run->series == series && run->outcome == outcome; ++run) {
    if (skip-- == 0) return &*run;
  }
  return nullptr;
}

WallTime Runs::LastSuccess(Id series) const {
  const auto after = runs_.upper_bound({series, Outcome::kSucceeded, WallTime::max()});
  if (after == runs_.begin()) return {};
  const Run& last = *std::prev(after);
  return last.series == series && last.outcome == Outcome::kSucceeded ? last.time : WallTime();
}

void Runs::Weigh(Surroundings& around, Findings& findings, Memory& memory) const {
  const std::string_view notes = around.self.record().notes();
  if (const auto series = FirstNote(notes, Note::Type::kRunOf)) {
    WeighRun(*series, around, findings, memory);
  } else if (const auto schedule = FirstNote(notes, Note::Type::kSchedule)) {
    WeighSchedule(*schedule, around, findings, memory);
  }
}

void Runs::WeighRun(const Note& series, Surroundings& around, Findings& findings,
                    Memory& memory) const {
  const auto ended = EndOfFailedRun(around.self.record());
  if (!ended || findings.Decisive().reason->state != Health::kDegraded) return;
  const Id id = NameHash(series.other);
  if (memory.last_success <= *ended) {
    const Run* success = FirstAfter(id, Outcome::kSucceeded, *ended);
    if (success == nullptr) return around.Add(Relation::kReads, SuccessesOf(id));
    memory.last_success = success->time;
  }
  std::ranges::find(findings.rows, &kPastFailure, &Finding::reason)->from =
      std::min(memory.last_success, findings.now());
  findings.remark += " A later run has succeeded.";
}

void Runs::WeighSchedule(const Note& schedule, Surroundings& around, Findings& findings,
                         Memory& memory) const {
  const Record& record = around.self.record();
  if (findings.Decisive().reason->state == Health::kSuspended || IsBeingDeleted(record)) return;
  const Id series = around.self.id();
  around.Add(Relation::kReads, RunsOf(series));
  memory.last_success = std::max(memory.last_success, LastSuccess(series));
  const WallTime start =
      std::max(memory.last_success, InForceSince(schedule, record, memory, findings));
  // While the runs cannot be listed, they neither open an incident nor end one.
  const bool sees_all = around.WholeList(schedule.other) != nullptr;
  const bool overdue = memory.verdict.state == Health::kDegraded &&
                       memory.verdict.reason.view() == kBackupOverdue.name;

  std::vector<Finding> found;
  if (const auto due = sees_all || overdue ? BackupDue(record, start) : std::nullopt) {
    // A run in progress gets until its deadline. If several are, the earliest deadline counts.
    const Run* running = overdue ? nullptr : FirstAfter(series, Outcome::kRunning, WallTime::min());
    found.push_back({&kBackupOverdue, findings.Keep(FormatTime(*due)), start,
                     running != nullptr ? std::max(*due, running->time) : *due});
  }
  if (const auto since = FailingSince(series, start, sees_all, findings)) {
    found.push_back({.reason = &kRunsFailing, .moment = since});
  }
  findings.Add(found);
}

// Many schedules keep only their newest failed run, so the first failure is kept in memory.
std::optional<WallTime> Runs::FailingSince(Id series, WallTime start, bool sees_all,
                                           Findings& findings) const {
  constexpr std::string_view kFirst = "first failure";
  constexpr std::string_view kAgain = "failed again";
  auto first = findings.Recall(kFirst);
  if (first <= start) first.reset();
  bool again = first && findings.Recall(kAgain);
  if (const Run* run = FirstAfter(series, Outcome::kFailed, start);
      run != nullptr && sees_all && !again) {
    // A run's end time can change after it reports its failure, and it must not then count twice.
    const std::string same_run = Cat("failure of ", run->id);
    const bool follows = first && run->time > *first && !findings.Recall(same_run);
    again = follows || FirstAfter(series, Outcome::kFailed, start, 1) != nullptr;
    if (!follows) first = run->time;
    if (!again) findings.Remember(same_run, run->time);
  }
  if (first) findings.Remember(kFirst, *first);
  if (!again) return std::nullopt;
  findings.Remember(kAgain, start);
  return first;
}

}  // namespace vitals
