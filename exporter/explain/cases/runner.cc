#include "exporter/explain/cases/runner.h"

#include <algorithm>
#include <filesystem>

#include "base/files.h"
#include "collectors/declarative/declarative.h"
#include "exporter/collect/label_text.h"
#include "exporter/series/own_families.h"
#include "exporter/source/files/dump.h"
#include "exporter/source/files/file_source.h"

namespace vitals::cases {
namespace {

using yaml::Node;

class SeriesCollector : public SeriesSink {
 public:
  explicit SeriesCollector(Outcome& outcome) : outcome_(outcome) {}

  void Begin(const Family& family) override { family_ = family.name; }
  void Add(const SeriesLabels& labels, double value) override {
    Series& series = outcome_.series[family_].emplace_back(Series{.value = value});
    for (auto& label : ParseLabels(labels.Joined())) {
      if (!label.second.empty()) series.labels.insert(std::move(label));
    }
  }

 private:
  Outcome& outcome_;
  std::string family_;
};

// A store for the one object of a case, with a clock that the steps set.
class Bench {
 public:
  Bench(const Setup& setup, Coverage& coverage)
      : setup_(setup),
        coverage_(coverage),
        store_({.wall = [this] { return now_; }}),
        source_(store_, setup.planner, OptionsOf(setup), {}) {}

  Result<Outcome> Take(const Step& step) {
    now_ = step.time;
    const std::string json = yaml::ToJson(step.object);
    auto object = document_.Parse(json);
    if (!object) return Fail("the object is ", object.error());
    auto outcome = Collect(*object);
    if (!outcome) return outcome;
    if (step.written) source_.Put(Arrival(document_, *object));
    source_.Publish();
    const Snapshot snapshot = store_.Read();
    if (auto read = ReadVerdict(snapshot, step, *outcome); !read) return Fail(read.error());
    SeriesCollector sink(*outcome);
    for (Scrape scrape(snapshot, {}); scrape.Next(sink);) {
    }
    return outcome;
  }

 private:
  static ReadOptions OptionsOf(const Setup& setup) {
    ReadOptions options = setup.OptionsOf({});
    options.shard = 0;
    options.total_shards = 1;
    return options;
  }

  // The store only counts what could not be read, so the collectors are also asked directly.
  Result<Outcome> Collect(const Field& object) {
    Resource resource = ResourceOf(object.Quiet());
    const std::string version = std::exchange(resource.version, "");
    const auto schemas = setup_.planner.Plan({resource, {version}}, OptionsOf(setup_));
    if (!schemas) return Fail(schemas.error());
    if (schemas->empty()) {
      return Fail("nothing reads ", resource.kind, ".", resource.group, "/", version,
                  "; add customResourceState, resources, watch or collectors to the file");
    }
    const Schema& schema = *schemas->front();
    Outcome outcome{schemas->front(), Report(schema.resource, schema.options.thresholds)};
    outcome.report.BeginObject(now_, schema.OverridesFor(object.Quiet()["metadata"]));
    schema.Collect(object, outcome.report);
    for (std::string& path : document_.TakeUnreadable(object)) {
      outcome.report.Unreadable(std::move(path), "it has the wrong type or form");
    }
    for (const Report::Sample& sample : outcome.report.samples()) {
      coverage_.Note(schema, *sample.family);
    }
    return outcome;
  }

  Result<> ReadVerdict(const Snapshot& snapshot, const Step& step, Outcome& outcome) {
    size_t objects = 0;
    for (const Snapshot::Source& source : snapshot.sources) objects += source.Objects();
    snapshot.ForEachRow([&](const Row& row) {
      outcome.verdict = Cat(Name(row.state), " ", row.reason);
      outcome.message = row.Message();
      if (step.verdict && row.Seen().name == row.reason)
        coverage_.Note(*outcome.schema, row.Seen());
    });
    if (objects > 1) return Fail("a step must not change the object's kind, namespace or name");
    return {};
  }

  const Setup& setup_;
  Coverage& coverage_;
  WallTime now_;
  Document document_;
  Store store_;
  FileSource source_;
};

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

// Each is expected by its name alone, or with its cause.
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

Strings Differences(const Step& step, const Outcome& outcome) {
  Strings lines;
  if (step.verdict && !Cat(outcome.verdict, " ").starts_with(Cat(*step.verdict, " "))) {
    lines.push_back(Cat("is: expected ", *step.verdict));
    lines.push_back(Cat("         got ", outcome.verdict, outcome.message.empty() ? "" : ": ",
                        outcome.message));
  }
  if (step.message && *step.message != outcome.message) {
    lines.push_back(Cat("says: expected ", *step.message));
    lines.push_back(Cat("           got ", outcome.message));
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

// The entries come before those of any file.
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
  AddResources(one.resources, suite.file, setup.planner, mistakes);
  Bench bench(setup, coverage_);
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
    report(step, outcome ? Differences(step, *outcome) : Strings{outcome.error()});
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
