#include "exporter/explain/cases/runner.h"

#include <algorithm>
#include <filesystem>

#include "base/files.h"
#include "collectors/declarative/declarative.h"
#include "exporter/series/own_families.h"

namespace vitals::cases {
namespace {

using yaml::Node;

// A misspelt family must not pass for one that has no series.
Result<std::vector<Series>> SeriesOf(const std::string& family, const Outcome& outcome) {
  Families families = outcome.schema->families;
  families.Add(OwnFamilies());
  Strings names;
  for (const Family* declared : families) names.push_back(declared->name);
  const std::string name = Contains(names, family) ? family : Cat("kube_vitals_", family);
  if (!Contains(names, name)) {
    return Fail("the kind has no metric ", Quoted(family), Suggestion(family, names));
  }
  const auto found = outcome.series.find(name);
  return found == outcome.series.end() ? std::vector<Series>() : found->second;
}

// Every configured series has these three, so `gives` does not spell them out.
std::vector<Series> WithoutKindLabels(std::vector<Series> all, const Resource& resource) {
  const LabelMap of_kind = {{"customresource_group", resource.group},
                            {"customresource_kind", resource.kind},
                            {"customresource_version", resource.version}};
  for (Series& series : all) {
    std::erase_if(series.labels,
                  [&](const auto& label) { return std::ranges::count(of_kind, label) > 0; });
  }
  return all;
}

// A case can expect an unreadable field by its name alone, or with its cause.
void CompareUnreadable(Strings expected, const Report& report, Strings& lines) {
  Strings seen;
  for (const Report::Complaint& complaint : report.complaints()) {
    const std::string whole = Cat(complaint.what, ": ", complaint.cause);
    if (Contains(seen, whole)) continue;
    seen.push_back(whole);
    if (std::erase(expected, whole) + std::erase(expected, complaint.what) == 0) {
      lines.push_back(Cat("unreadable: did not expect ", whole));
    }
  }
  for (const std::string& what : expected) lines.push_back(Cat("unreadable: expected ", what));
}

std::string OfKey(const std::string& key) { return key == kIt ? "" : Cat(" for ", key); }

void CompareOpenings(std::map<std::string, Strings> expected, const Outcome& outcome,
                     Strings& lines) {
  for (const Outcome::Opening& opening : outcome.openings) {
    Strings& left = expected[opening.key];
    if (!left.empty() && left.front() == opening.told) {
      left.erase(left.begin());
      continue;
    }
    lines.push_back(Cat("opens: did not expect ", opening.told, OfKey(opening.key), " at ",
                        FormatTime(opening.time), ": ", opening.message));
  }
  for (const auto& [key, left] : expected) {
    for (const std::string& told : left) lines.push_back(Cat("opens: expected ", told, OfKey(key)));
  }
}

Strings Differences(const Case& one, const Step& step, const Outcome& outcome) {
  Strings lines;
  for (const auto& [key, verdict] : step.verdicts) {
    const Outcome::Judged& got = outcome.judged.at(key);
    if (Cat(got.verdict, " ").starts_with(Cat(verdict, " "))) continue;
    lines.push_back(Cat("is: expected ", verdict, OfKey(key)));
    lines.push_back(
        Cat("         got ", got.verdict, got.message.empty() ? "" : ": ", got.message));
  }
  if (one.is_story) CompareOpenings(step.opens, outcome, lines);
  if (const std::string& said = outcome.judged.at(kIt).message;
      step.message && *step.message != said) {
    lines.push_back(Cat("says: expected ", *step.message));
    lines.push_back(Cat("           got ", said));
  }
  const auto add = [&](const Strings& more) {
    lines.insert(lines.end(), more.begin(), more.end());
  };
  for (const ExpectedSample& sample : step.samples) {
    const auto found = SeriesOf(sample.family, outcome);
    add(found ? sample.Differences(*found) : Strings{found.error()});
  }
  for (const ExpectedFamily& family : step.families) {
    const auto found = SeriesOf(family.family, outcome);
    add(found ? family.Differences(WithoutKindLabels(*found, outcome.schema->resource))
              : Strings{found.error()});
  }
  CompareUnreadable(step.unreadable, outcome.report, lines);
  return lines;
}

// Adds a case's own entries, which take precedence over those of any config file.
void AddResources(const Node& resources, const std::string& file, Planner& planner,
                  Mistakes& mistakes) {
  if (resources.IsNull()) return;
  auto compiled =
      declarative::CompileEntries(resources, file, std::bind_front(&Planner::Known, &planner));
  const Kinds later = std::exchange(planner.configured, {});
  for (const auto& kind : compiled.kinds) planner.Add(kind);
  planner.configured.insert(planner.configured.end(), later.begin(), later.end());
  mistakes.insert(mistakes.end(), compiled.mistakes.begin(), compiled.mistakes.end());
}

Strings CompareErrors(const Mistakes& mistakes, size_t expected) {
  Strings lines;
  for (const Mistake& mistake : mistakes) {
    if (!mistake.warning) lines.push_back(Cat("  ", mistake.message));
  }
  if (lines.size() == expected) return {};
  const std::string found = Count(lines.size(), "error");
  lines.insert(lines.begin(),
               Cat("the config has ", found, expected == 0 ? "" : Cat(", not ", expected)));
  return lines;
}

}  // namespace

void Runner::Problem(const std::string& message) {
  ++problems_;
  out_ << "ERROR " << Printable(message) << '\n';
}

void Runner::Run(const std::string& path) {
  const auto files = path == "-" ? Strings{path} : ListDataFiles(path);
  if (!files) return Problem(files.error());
  const auto now = line_.load().config.now;
  size_t with_cases = 0;
  for (const std::string& file : *files) {
    Mistakes mistakes;
    const std::vector<Suite> suites = ReadCaseFile(file, now, mistakes);
    for (const Mistake& mistake : mistakes) Problem(mistake.message);
    if (suites.empty() && mistakes.empty()) {
      if (file != path) out_ << "skipped " << Printable(file) << ": it has no cases\n";
      continue;
    }
    ++with_cases;
    if (!mistakes.empty()) continue;
    for (const Suite& suite : suites) RunSuite(suite);
  }
  if (with_cases == 0) Problem(Cat(path, ": there are no cases; they are listed under \"cases\""));
}

void Runner::RunSuite(const Suite& suite) {
  CommandLine line = line_;
  line.load = [&] { return line_.load_with(suite.config_file, {suite.file, suite.settings}); };
  SetupLoader loader(line);
  const auto setup = loader.Load();
  for (const Mistake& mistake : loader.mistakes()) {
    if (mistake.warning) out_ << "warning: " << Printable(mistake.message) << '\n';
    if (!mistake.warning && !setup) Problem(mistake.message);
  }
  if (!setup) return;
  for (const Case& one : suite.cases) RunCase(one, suite, *setup, loader.mistakes());
}

void Runner::RunCase(const Case& one, const Suite& suite, Setup setup, Mistakes mistakes) {
  // A case's own entries switch discovery off by default, as any custom resource config does.
  if (!one.resources.IsNull() && !setup.config.discover && setup.config.Discovers())
    setup.planner.watched.clear();
  AddResources(one.resources, suite.file, setup.planner, mistakes);
  Bench bench(one, setup, coverage_);
  bool passed = true;
  const auto report = [&](const Step& step, const Strings& lines) {
    if (lines.empty()) return;
    passed = false;
    out_ << Printable(Cat("FAIL ", step.place, one.name.empty() ? "" : ": ", one.name, " (at ",
                          FormatTime(step.time), ")"))
         << '\n';
    for (const std::string& line : lines) out_ << "  " << Printable(line) << '\n';
  };
  report(one.steps.front(), CompareErrors(mistakes, static_cast<size_t>(one.config_errors)));
  for (const Step& step : one.steps) {
    const auto outcome = bench.Take(step);
    report(step, outcome ? Differences(one, step, *outcome) : Strings{outcome.error()});
    if (!outcome) break;
    if (suite.complete) coverage_.Require(*outcome->schema, setup.planner, suite.place);
    if (observer_) observer_(step, *outcome);
  }
  ++(passed ? passed_ : failed_);
}

bool Runner::Finish() {
  for (const std::string& gap : coverage_.Gaps()) Problem(gap);
  out_ << Count(passed_ + failed_, "case") << ": " << passed_ << " passed, " << failed_ << " failed"
       << (problems_ > 0 ? Cat("; ", Count(problems_, "error")) : "") << ".\n";
  return passed_ > 0 && failed_ == 0 && problems_ == 0;
}

}  // namespace vitals::cases
