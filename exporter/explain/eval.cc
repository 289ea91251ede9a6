#include <re2/re2.h>

#include <iostream>
#include <map>

#include "collectors/api/trace.h"
#include "collectors/conventions/conventions.h"
#include "collectors/expression/print.h"
#include "collectors/expression/program.h"
#include "exporter/cli/commands.h"
#include "exporter/explain/inspect.h"

namespace vitals {
namespace {

using expression::Program;

Result<std::string> Evaluate(const Program& program, const Field& object,
                             WallTime horizon = WallTime::max()) {
  expression::Evaluator evaluator(object, {horizon});
  return evaluator.Run(program).and_then(expression::ToJson);
}

// Whether the expression names `self` or reads a field, perhaps through a function such as
// isTrue().
bool NeedsObject(const Program& program) {
  static const RE2 kString(R"re('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")re");
  static const RE2 kSelf(R"((?:^|[^\w.])self\b)");
  std::string code = program.source();
  RE2::GlobalReplace(&code, kString, "");
  Document document;
  const Field empty = *document.Parse("{}");
  Trace trace(empty);
  expression::Evaluator(empty).Evaluate(program);
  return !trace.Finish().front().reads.empty() || RE2::PartialMatch(code, kSelf);
}

bool Print(const Result<std::string>& value, const std::string& place = "") {
  if (value) std::cout << *value << '\n';
  if (!value) Refuse(Cat(place, value.error()));
  return value.has_value();
}

}  // namespace

int Eval(const CommandLine& line, Setup setup) {
  // A config refuses expressions that can only be mistakes. `eval` warns of them, and then follows
  // CEL's own rules, under which `x || true` is true.
  const auto strict = Program::Compile(line.operands.front());
  const auto program = strict ? strict : Program::Compile(line.operands.front(), {.strict = false});
  if (!strict) {
    const expression::CompileError& error = strict.error();
    const std::string cause =
        Cat("line ", error.line, ", column ", error.column, ": ", error.message);
    if (!program || (!NeedsObject(*program) && !Evaluate(*program, {}))) return Refuse(cause);
    std::cerr << "warning: a config would refuse it: " << Printable(cause) << '\n';
  }
  const bool dump = !setup.config.from.empty();
  const bool alone = !NeedsObject(*program) && line.filters.empty();
  if (alone && !dump) return Print(Evaluate(*program, {})) ? 0 : kExitFailure;

  const auto query = HealthQuery::Parse(line.filters);
  if (!query) return Refuse(query.error());
  Strings patterns = dump ? Strings{"*.*"} : Strings();
  for (const std::string& kind : query->kinds) patterns.push_back(PatternOfKind(kind));
  for (const std::string& group : query->kinds.empty() ? query->groups : Strings()) {
    patterns.push_back(Cat("*.", group));
  }
  for (const std::string& pattern : patterns)
    setup.planner.watched.push_back(Conventions(KindSelector::OfPattern(pattern)));

  const WallTime now = setup.config.now.value_or(WallNow());
  std::map<ObjectKey, Result<std::string>> values;
  const auto inspection = Inspect(std::move(setup), *query, [&](const Inspected& seen) {
    const Report report = BeginReport(seen.schema, seen.object, now);
    values[seen.id] = seen.excess.empty()
                          ? Evaluate(*program, seen.object.Hiding(seen.hidden), report.horizon())
                          : Fail("not read: ", seen.excess);
  });
  if (!inspection) return Refuse(inspection.error());

  bool well = inspection->unread.empty();
  for (const ObjectKey& id : inspection->objects) {
    well = Print(values[id], Cat(Describe(id), ": ")) && well;
  }
  for (const std::string& problem : inspection->unread) Refuse(problem);
  if (values.empty() && well) {
    well = Print(alone ? Evaluate(*program, {})
                       : Fail("there is no custom object to evaluate it on",
                              dump ? "" : "; name a kind with --kind"));
  }
  return well ? 0 : kExitFailure;
}

}  // namespace vitals
