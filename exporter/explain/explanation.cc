#include "exporter/explain/explanation.h"

#include <algorithm>

#include "exporter/explain/explain_reads.h"

namespace vitals {
namespace {

using When = Report::Finding::When;

std::string Title(const Reason& reason) {
  return Cat(StateAndSeverity(reason.state, reason.severity), " ", reason.name, ": ", reason.when);
}

std::string Author(const Schema::Step& step, const Planner& planner, bool has_parts) {
  const std::string what = step.collector->Judges() ? "Rules" : "Metrics";
  if (step.policy && !IsPolicy(step.kind->selector.named()))
    return Cat("Rules of the HealthPolicy ", step.policy->name);
  if (std::ranges::count(planner.configured, step.kind) > 0) {
    return Cat(what, " of the config's entry for ", step.kind->selector.Spelling());
  }
  if (std::ranges::count(planner.watched, step.kind) > 0) return "Conventions";
  return has_parts ? Cat(what, " of the catalog") : "The built-in collector";
}

std::string SamplesOf(const Family& family, const Report& report) {
  const auto samples = std::ranges::count(report.samples(), &family, &Report::Sample::family);
  const auto complaint =
      std::ranges::find(report.complaints(), family.name, &Report::Complaint::what);
  return Cat(samples == 0 ? "no sample" : Count(static_cast<size_t>(samples), "sample"),
             complaint == report.complaints().end() ? "" : Cat("; ", complaint->cause));
}

}  // namespace

Explanation::Explanation(const Inspected& seen, const Planner& planner, WallTime now) : now_(now) {
  if (!seen.excess.empty()) return;
  Report report = BeginReport(seen.schema, seen.object, now);
  Trace trace(seen.object, &report);
  seen.schema.Collect(seen.object, report);
  const std::vector<Trace::Part> parts = trace.Finish();

  const ReadDescriber describer(seen.object, seen.hidden);
  Section lifecycle{"Lifecycle, for every kind"};
  int rule = 0;
  for (size_t i = 1; i < parts.size(); ++i) {
    const Trace::Part& part = parts[i];
    if (std::holds_alternative<const Collector*>(part.subject)) {
      const auto* next = i + 1 < parts.size() ? &parts[i + 1].subject : nullptr;
      AddCollector(seen, planner, part,
                   next != nullptr && (std::holds_alternative<const Reason*>(*next) ||
                                       std::holds_alternative<const Family*>(*next)));
      rule = 0;
    } else if (const auto* reason = std::get_if<const Reason*>(&part.subject)) {
      Row row{.findings = part.findings, .only_if_decisive = *reason == nullptr};
      row.title = *reason == nullptr ? "If no rule holds" : Cat(++rule, ". ", Title(**reason));
      if (part.findings.empty()) row.outcome = "no";
      if (*reason != nullptr) row.reads = describer.OfConfigured(part, (*reason)->when);
      sections_.back().rows.push_back(std::move(row));
    } else if (const auto* family = std::get_if<const Family*>(&part.subject)) {
      sections_.back().rows.push_back(
          {(*family)->name, describer.OfConfigured(part, ""), {}, SamplesOf(**family, report)});
    } else {
      // The lifecycle's steps run from the lowest precedence to the highest, and are shown in
      // reverse.
      lifecycle.rows.insert(lifecycle.rows.begin(), {Cat(std::get<std::string_view>(part.subject)),
                                                     describer.OfBuiltIn(part), part.findings,
                                                     part.findings.empty() ? "no" : ""});
    }
  }
  if (!lifecycle.rows.empty()) sections_.insert(sections_.begin(), std::move(lifecycle));
}

void Explanation::AddCollector(const Inspected& seen, const Planner& planner,
                               const Trace::Part& part, bool has_parts) {
  const Collector* collector = std::get<const Collector*>(part.subject);
  const Schema::Step& step =
      *std::ranges::find(seen.schema.steps, collector, &Schema::Step::collector);
  Section& section = sections_.emplace_back(Section{Author(step, planner, has_parts)});
  if (!step.HoldsIn(std::get<3>(seen.id))) {
    section.reads = {Cat("not used: the policy is for the namespace ", step.policy->ns)};
    return;
  }
  const auto& selector = step.kind->only_labelled;
  if (selector && !selector->Matches(seen.object["metadata"]["labels"])) {
    section.reads = {"not used: the object's labels do not match the entry's labelSelector"};
    return;
  }
  if (has_parts) return;
  section.reads = ReadDescriber(seen.object, seen.hidden).OfBuiltIn(part);

  std::vector<const Reason*> reasons;
  if (step.unused.empty()) reasons = collector->reasons;
  for (const Report::Finding& finding : part.findings) {
    if (std::ranges::count(reasons, finding.reason) == 0) reasons.push_back(finding.reason);
  }
  for (const Reason* reason : reasons) {
    Row& row = section.rows.emplace_back(Row{Title(*reason), {}, part.findings});
    std::erase_if(row.findings, [&](const auto& finding) { return finding.reason != reason; });
  }
}

std::string Explanation::Outcome(const Report::Finding& finding, bool decides) const {
  const auto moment = finding.seen.moment;
  std::optional<WallTime> from;
  if (finding.when == When::kAfter) from = finding.from;
  if (finding.when == When::kHeartbeat || finding.when == When::kHeld) {
    from = std::min(moment.value_or(now_), now_) + finding.span;
  }
  const std::string verdict = Cat(Name(finding.reason->state), " ", finding.reason->name);
  // This detail is safe to print: it quotes the config, and never the object.
  const std::string cause = finding.when == When::kUndecided && !finding.seen.detail.empty()
                                ? Cat(" (", finding.seen.detail, ")")
                                : "";
  if (decides)
    return Cat("DECIDES: ", verdict,
               from && *from <= now_ ? Cat(", since ", FormatTime(*from)) : "", cause);
  if (finding.mark != 0) return Cat("only if it had, or should have, the missing field: ", verdict);
  if (from > now_) {
    return Cat("not yet: ", verdict, " from ", FormatTime(*from));
  }
  return Cat("outranked: ", verdict, cause);
}

void Explanation::Print(const Reason* decisive, std::ostream& out) const {
  const auto print = [&](size_t indent, const std::string& line) {
    out << std::string(indent, ' ') << Printable(line) << '\n';
  };
  for (const Section& section : sections_) {
    out << '\n';
    print(0, section.title);
    for (const std::string& read : section.reads) print(4, read);
    for (const Row& row : section.rows) {
      Strings outcomes;
      if (!row.outcome.empty()) outcomes.push_back(row.outcome);
      const bool undecided = decisive != nullptr;
      for (const Report::Finding& finding : row.findings) {
        const bool decides = finding.reason == decisive;
        if (decides) decisive = nullptr;
        outcomes.push_back(Outcome(finding, decides));
      }
      const bool decides = undecided && decisive == nullptr;
      if (row.only_if_decisive && !decides) continue;
      print(0, Cat(decides ? "* " : "  ", row.title));
      for (const std::string& read : row.reads) print(6, read);
      for (const std::string& outcome : outcomes) print(6, Cat("=> ", outcome));
    }
  }
  if (decisive == nullptr) return;
  out << '\n';
  print(0, "The judge, which also sees other objects");
  print(0, Cat("* ", Title(*decisive)));
  print(6, Cat("=> DECIDES: ", Name(decisive->state), " ", decisive->name));
}

}  // namespace vitals
