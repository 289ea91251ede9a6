// Runs tests/cases/ as `kube-vitals test` does, and checks what a file of cases cannot say.

#include <algorithm>
#include <map>
#include <sstream>

#include "base/files.h"
#include "collectors/builtin/builtin.h"
#include "exporter/explain/cases/runner.h"
#include "support/catch.h"
#include "support/fleet.h"

namespace vitals {
namespace {

using yaml::Node;

constexpr WallTime kNow = FromUnixSeconds(1768478400);
constexpr const char* kCases = VITALS_SOURCE_DIR "/tests/cases";

// The base object of each kind whose cases are marked `complete`, by kind.
std::map<std::string, Node> Bases() {
  std::map<std::string, Node> bases;
  const Strings files = ListDataFiles(Cat(kCases, "/kinds")).value();
  for (const std::string& file : files) {
    Mistakes mistakes;
    for (const cases::Suite& suite : cases::ReadCaseFile(file, {}, mistakes)) {
      if (suite.complete) bases.emplace(suite.base["kind"].text, suite.base);
    }
  }
  return bases;
}

// What the report holds that nobody has declared.
Strings Undeclared(const std::vector<const Reason*>& reasons, const Families& families,
                   const Report& report) {
  Strings found;
  for (const Report::Finding& finding : report.findings()) {
    const auto same = [&](const Reason* reason) {
      return reason->name == finding.reason->name && reason->state == finding.reason->state;
    };
    if (std::ranges::none_of(reasons, same)) {
      found.emplace_back(finding.reason->name);
    }
  }
  for (const Report::Sample& sample : report.samples()) {
    Strings labels;
    for (uint32_t i = 0; i < sample.label_count; ++i) {
      labels.emplace_back(report.label(sample.first_label + i).name);
    }
    const auto declared = [&](const auto& name) {
      return sample.family->configured || Contains(sample.family->labels, name);
    };
    if (!std::ranges::count(families, sample.family) || !std::ranges::all_of(labels, declared)) {
      found.push_back(Cat(sample.family->name, "{", Join(labels, ","), "}"));
    }
  }
  return found;
}

void CheckOutcome(const cases::Step& step, const cases::Outcome& outcome) {
  INFO(step.place);
  std::vector<const Reason*> reasons = CommonReasons();
  for (const Schema::Step& author : outcome.schema->steps) {
    reasons.insert(reasons.end(), author.collector->reasons.begin(),
                   author.collector->reasons.end());
  }
  CHECK_THAT(Undeclared(reasons, outcome.schema->families, outcome.report),
             Catch::Equals(Strings()));
  std::string shown = outcome.judged.at(cases::kIt).message;
  CHECK(shown.find_first_of("{}") == std::string::npos);
  for (const auto& family : outcome.series) {
    for (const cases::Series& series : family.second) shown += series.Spelling();
  }
  CHECK_THAT(shown, !Catch::Contains("CANARY"));
}

// Calls `visit` with each value below `node` in turn replaced by each of `others`.
void Corrupt(Node& node, const std::vector<Node>& others, const std::function<void()>& visit) {
  for (Node& child : node.children) {
    if (child.key == "apiVersion") continue;
    const Node original = child;
    for (const Node& other : others) {
      child = other;
      child.key = original.key;
      visit();
    }
    child = original;
    Corrupt(child, others, visit);
  }
}

TEST_CASE("every case holds, shows no secret and gives nothing undeclared") {
  const char* const arguments[] = {"kube-vitals", "test", kCases};
  const auto line = std::get<CommandLine>(ParseCommandLine(std::size(arguments), arguments));
  std::ostringstream out;
  cases::Runner runner(line, out, CheckOutcome);
  runner.Run(kCases);
  const bool passed = runner.Finish();
  INFO(out.str());
  CHECK(passed);
}

TEST_CASE("each built-in kind has complete cases, in which deletion outranks all else") {
  auto bases = Bases();
  for (const auto& kind : BuiltInKinds()) {
    const std::string& name = kind->selector.named().kind;
    INFO(name);
    REQUIRE(bases.contains(name));
    cases::LayOver(bases[name],
                   *yaml::Parse("metadata: {deletionTimestamp: '2026-01-15T11:59:00Z'}", ""));
    testing::Fleet fleet({.built_in = {kind}});
    fleet.Put(yaml::ToJson(bases[name]), kNow);
    CHECK(fleet.Verdicts(kNow).at(0).reason == "Deleting");
  }
}

TEST_CASE("whatever a field holds, there is a verdict and nothing undeclared") {
  const auto bases = Bases();
  const Node others = *yaml::Parse(R"([null, false, -1, 1e300, "", x, [], [1], {}])", "");
  Document document;
  for (const auto& kind : BuiltInKinds()) {
    const Collector& collector = kind->collectors.front();
    Resource served = kind->selector.named();
    Node object = bases.at(served.kind);
    served.version = object["apiVersion"].text.substr(served.group.size() + 1);
    Corrupt(object, others.children, [&] {
      INFO(yaml::ToJson(object));
      Report report(served, {});
      report.BeginObject(kNow);
      collector.collect(document.Parse(yaml::ToJson(object)).value(), report);
      REQUIRE_THAT(Undeclared(collector.reasons, collector.families, report),
                   Catch::Equals(Strings()));
      REQUIRE(std::ranges::count(report.findings(), Report::Finding::When::kNow,
                                 &Report::Finding::when) > 0);
    });
  }
}

}  // namespace
}  // namespace vitals
