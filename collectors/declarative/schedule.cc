#include "collectors/declarative/schedule.h"

#include "collectors/api/allowance.h"
#include "collectors/api/costs.h"
#include "collectors/api/cron.h"
#include "collectors/api/lifecycle.h"
#include "collectors/declarative/keys.h"
#include "collectors/expression/containers.h"

namespace vitals::declarative {

using expression::Type;
using expression::Value;

std::optional<Schedule> Schedule::Compile(const yaml::Node& node, Reader& reader,
                                          const Strings& hidden) {
  const size_t errors = reader.errors();
  if (node.IsNull() || !reader.Map(node, "schedule", NamesOf(ScheduleKeys()))) {
    return std::nullopt;
  }
  Schedule schedule;
  schedule.runs_ = reader.Text(node["runs"]);
  if (node["runs"].IsNull())
    reader.Error(node, "the schedule must name the kind of its runs, as in \"runs: Backup\"");
  const auto results = Type::kString | Type::kList | Type::kOptional | Type::kNull;
  schedule.cron_ = CompileExpression(node["cron"], {.result = results}, reader, hidden);
  schedule.with_seconds_ = reader.Bool(node["seconds"]).value_or(false);
  schedule.least_grace_ = reader.Length(node["grace"]).value_or(0s);
  return reader.errors() == errors ? std::optional(std::move(schedule)) : std::nullopt;
}

void Schedule::TakeNotes(const Field& object, Notes& notes, Report& report) const {
  if (cron_ && !NoteCrons(*cron_, object, notes, report)) return;
  notes.Add({.type = Note::Type::kSchedule,
             .other = {report.resource().group, runs_, runs_, notes.ns()},
             .seconds = UnixSeconds(CreationTime(object).value_or(WallTime()))});
}

bool Schedule::NoteCrons(const expression::Program& cron, const Field& object, Notes& notes,
                         Report& report) const {
  const Costs::Charge charge("key", "schedule");
  expression::Evaluator evaluator(object, {report.horizon()});
  Value crons = evaluator.Evaluate(cron);
  if (Failed(cron, crons, "schedule.cron", report)) return false;
  bool any = false;
  const auto take = [&](Value one) {
    constexpr size_t kStepsPerCron = 1000;  // the judge must search for each one's next time
    if (!Allowance::Spend(kStepsPerCron)) return;
    if (IsAbsent(one) || (one.Is(Type::kString) && one.text().empty())) return;
    any = true;
    if (!one.Is(Type::kString) || !Cron::Parse(one.text(), with_seconds_)) {
      return report.Unreadable("schedule.cron",
                               "it is no cron expression, so no backup is due by it");
    }
    notes.Add({.type = Note::Type::kCron,
               .other = {.kind = with_seconds_ ? kWithSeconds : "", .name = one.text()},
               .seconds = std::max(report.threshold(kBackupGrace), least_grace_).count()});
  };
  if (IsAbsent(crons) || !crons.Is(Type::kList)) {
    take(crons);
  } else {
    for (expression::Walk walk(crons); walk.Next();) take(walk.value());
  }
  return any;
}

}  // namespace vitals::declarative
