#include "collectors/declarative/declarative.h"

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <map>
#include <random>

#include "base/files.h"
#include "base/yaml.h"
#include "collectors/builtin/builtin.h"
#include "collectors/conventions/conventions.h"
#include "collectors/declarative/value.h"
#include "support/catch.h"
#include "support/fleet.h"

namespace vitals::declarative {
namespace {

using testing::Fleet;
using yaml::Node;

constexpr WallTime kNow = FromUnixSeconds(1768478400);  // 2026-01-15T12:00:00Z

std::string ReadData(std::string_view name) {
  return ReadTextFile(Cat(VITALS_SOURCE_DIR, "/tests/unit/declarative/", name)).value();
}

Kinds KnownForAny(const KindSelector&) { return KnownKinds(); }

Node Yaml(std::string_view text) { return yaml::Parse(text, "test").value(); }

// Lays `more` over `base`, map into map.
Node Merged(Node base, const Node& more) {
  if (!base.IsMap() || !more.IsMap()) return more.IsNull() ? base : more;
  for (const Node& child : more.children) {
    const auto found = std::find_if(base.children.begin(), base.children.end(),
                                    [&](const Node& own) { return own.key == child.key; });
    if (found == base.children.end()) {
      base.children.push_back(child);
    } else {
      *found = Merged(*found, child);
    }
  }
  return base;
}

std::string Object(const Node& fields) {
  return yaml::ToJson(
      Merged(Yaml("{apiVersion: example.com/v1, kind: Queue, metadata: {name: x}}"), fields));
}

Kinds Entry(const Node& keys) {
  const Node entry =
      Merged(Yaml("{groupVersionKind: {group: example.com}, metricNamePrefix: ''}"), keys);
  const Compiled compiled =
      Compile(Cat("spec: {resources: [", yaml::ToJson(entry), "]}"), "test", KnownForAny);
  REQUIRE(compiled.kinds.size() == 1);
  return compiled.kinds;
}

// An entry with one metric, whose block is `gauge`, `info` or `stateSet`. `metric` and `entry` add
// keys at those levels.
Kinds EntryOf(const Node& test) {
  const char* type = test["gauge"].IsMap() ? "gauge" : test["info"].IsMap() ? "info" : "stateSet";
  const Node metric = Merged(
      Yaml(Cat("{name: m, each: {type: ", type, ", ", type, ": ", yaml::ToJson(test[type]), "}}")),
      test["metric"]);
  return Entry(Merged(Yaml(Cat("{metrics: [", yaml::ToJson(metric), "]}")), test["entry"]));
}

TEST_CASE("heldFor runs on under an earlier rule, and starts anew after a break") {
  Fleet fleet({Entry(Yaml(R"(health:
    - {path: [spec, paused], equals: true, state: suspended, reason: Paused}
    - {path: [status, phase], equals: Pending, heldFor: 10m, state: degraded, reason: Stuck}
    - {path: [status, phase], equals: Running, state: healthy, reason: Running}
    - {state: progressing, reason: Busy})"))});
  const auto put = [&](Duration after, std::string_view fields) {
    fleet.Put(Object(Yaml(fields)), kNow + after);
  };
  const auto reason = [&](Duration after) { return fleet.Verdicts(kNow + after).at(0).reason; };

  put(0s, "{spec: {paused: true}, status: {phase: Pending}}");
  put(300s, "{status: {phase: Pending}}");
  CHECK(reason(599s) == "Busy");
  CHECK(reason(600s) == "Stuck");
  CHECK(fleet.Verdicts(kNow + 660s).at(0).message == "status.phase is Pending, for 11m.");
  put(700s, "{status: {phase: Running}}");
  put(701s, "{status: {phase: Pending}}");
  CHECK(reason(1300s) == "Busy");
  CHECK(reason(1301s) == "Stuck");
}

TEST_CASE("Health rules come before conventions, which judge what the rules leave") {
  const Kinds entries =
      Entry(Yaml("health: [{path: [spec, full], equals: true, state: degraded, reason: Full}]"));
  Fleet fleet(
      {.configured = entries, .watched = {Conventions(KindSelector::OfPattern("*.example.com"))}});
  fleet.Put(Object(Yaml("{spec: {full: true}, status: {phase: Ready}}")), kNow);
  CHECK(fleet.Verdicts(kNow).at(0).reason == "Full");
  fleet.Put(Object(Yaml("{status: {phase: Ready}}")), kNow);
  CHECK(fleet.Verdicts(kNow).at(0).reason == "PhaseReady");
}

TEST_CASE("Each line of mistakes.yaml draws its message, and costs no more than it must") {
  const std::string text = ReadData("mistakes.yaml");
  const Compiled compiled = Compile(text, "team.yaml", KnownForAny);
  std::multimap<int, std::string> drawn;
  for (const Mistake& mistake : compiled.mistakes) {
    REQUIRE_THAT(mistake.message, Catch::StartsWith("team.yaml:"));
    drawn.emplace(std::stoi(Split(mistake.message, ':')[1]),
                  Cat(mistake.warning ? "warning" : "error", " ", mistake.message));
  }
  int number = 0;
  for (const absl::string_view piece : absl::StrSplit(text, '\n')) {
    const std::string line(piece);
    const size_t comment = line.find("  # ");
    INFO(++number << ": " << line);
    REQUIRE(drawn.count(number) == (comment == std::string::npos ? 0 : 1));
    if (comment == std::string::npos) continue;
    const size_t colon = line.find(": ", comment);
    CHECK_THAT(drawn.find(number)->second,
               Catch::StartsWith(line.substr(comment + 4, colon - comment - 4)) &&
                   Catch::Contains(line.substr(colon + 2)));
  }

  Strings names;
  for (const auto& kind : compiled.kinds) {
    for (const Family* family : kind->collectors.at(0).families) names.push_back(family->name);
  }
  CHECK(compiled.parsed);
  CHECK(names == Strings{"ok_secret", "ok_plain", "ok_typo", "ok_kind", "ok_dots", "ok_empty"});
}

TEST_CASE("A file with no entries to be found is not taken for an empty config") {
  const char* text = GENERATE("", "# nothing", "[a]", "spec: [", "spec: {}", "listen: ':80'");
  const Compiled compiled = Compile(text, "team.yaml");
  CHECK(!compiled.parsed);
  REQUIRE(!compiled.mistakes.empty());
  CHECK(!compiled.mistakes.back().warning);
  CHECK_THAT(compiled.mistakes.back().message, Catch::StartsWith("team.yaml:"));
  CHECK(Compile("spec: {resources: []}", "team.yaml").parsed);
}

TEST_CASE("A family is called distinct only if nothing can replace the object's identity") {
  const auto [keys, expected] = GENERATE(table<const char*, Distinct>({
      {"{gauge: {}}", Distinct::kAlways},
      {"{gauge: {labelFromKey: k, labelsFromPath: {'label_*': []}}}", Distinct::kAlways},
      {"{gauge: {}, metric: {labelsFromPath: {'*': [metadata, labels]}}}", Distinct::kAlways},
      {"{gauge: {labelsFromPath: {ns: [ns]}}}", Distinct::kIfClusterScoped},
      {"{gauge: {}, metric: {labelsFromPath: {ns: [spec, ns]}}}", Distinct::kIfClusterScoped},
      {"{gauge: {labelFromKey: the.name}}", Distinct::kNotKnown},
      {"{gauge: {labelsFromPath: {'the*': []}}}", Distinct::kNotKnown},
      {"{info: {labelsFromPath: {'*': []}}}", Distinct::kNotKnown},
      {"{stateSet: {labelName: the_name, list: [a]}}", Distinct::kNotKnown},
      {"{gauge: {}, metric: {labelsFromPath: {the_name: [spec, name]}}}", Distinct::kNotKnown},
  }));
  CAPTURE(keys);
  const Node identity =
      Yaml("entry: {labelsFromPath: {the-name: [metadata, name], ns: [metadata, namespace]}}");
  CHECK(EntryOf(Merged(identity, Yaml(keys)))[0]->collectors.at(0).families.at(0)->distinct ==
        expected);
}

TEST_CASE("The fingerprint follows an entry's spelling, and not its layout") {
  const auto fingerprint = [](std::string_view gap, std::string_view state) {
    const std::string text =
        Cat("spec: {resources: [{groupVersionKind: {group: example.com},", gap,
            "metrics: [{name: m, each: {type: StateSet, stateSet: {labelName: s, list: [", state,
            "]}}}]}]}");
    return Compile(text, "test").kinds.at(0)->fingerprint;
  };
  CHECK(fingerprint(" ", "True") == fingerprint("  # why\n  ", "True"));
  CHECK(fingerprint(" ", "True") != fingerprint(" ", "true"));
}

TEST_CASE("A quantity is the double nearest to its exact amount") {
  const std::pair<const char*, int> suffixes[] = {{"n", -9}, {"u", -6}, {"m", -3}, {"%", -2},
                                                  {"", 0},   {"k", 3},  {"M", 6},  {"G", 9}};
  std::mt19937 random(6);
  for (int i = 0; i < 2000; ++i) {
    const auto& [suffix, exponent] = suffixes[random() % std::size(suffixes)];
    const auto digits = random() % 1'000'000;
    const std::string text = Cat(digits / 10, ".", digits % 10, suffix);
    // Both operands are exact, so one operation rounds correctly.
    const double scale = std::pow(10.0, std::abs(exponent - 1));
    const auto whole = static_cast<double>(digits);
    CAPTURE(text);
    REQUIRE(ParseValue(text) == (exponent > 0 ? whole * scale : whole / scale));
  }
}

}  // namespace
}  // namespace vitals::declarative
