#include "exporter/explain/cases/case_file.h"

#include <algorithm>

#include "base/files.h"
#include "base/typed_reader.h"
#include "collectors/api/health.h"
#include "config/loader.h"

namespace vitals::cases {
namespace {

using yaml::Node;
using Reader = yaml::TypedReader;

constexpr WallTime kDefaultNow = FromUnixSeconds(1768478400);  // 2026-01-15T12:00:00Z
constexpr int kMostConfigErrors = 1000;
// Each step holds the whole object, so a large base would otherwise multiply without bound.
constexpr size_t kMostBytes = size_t{64} << 20;

const Strings kExpectations = {"is", "says", "samples", "gives", "unreadable"};
const Strings kSuiteKeys = {"base", "cases", "now", "config", "resources", "complete"};
// Those of the config file that bear on one object's verdict and series.
const Strings kSettings = {"customResourceState",
                           "watch",
                           "collectors",
                           "thresholds",
                           "versions",
                           "labels",
                           "discover",
                           "ignore",
                           "overrides",
                           "operatorMessages"};

Strings Plus(Strings keys, const Strings& more) {
  keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

bool Has(const Node& map, std::string_view key) {
  return map.IsMap() && std::ranges::count(map.children, key, &Node::key) > 0;
}

std::string ReadVerdict(Reader& in, const Node& node) {
  Strings words = Split(in.Text(node), ' ');
  Strings states = {"none"};
  for (const Health state : kHealthStates) states.emplace_back(Name(state));
  if (words.empty() || words.size() > 2) {
    in.Error(node, "\"is\" must be a state and a reason, as in \"degraded NotReady\"");
    return "";
  }
  const Node state{.type = Node::Type::kScalar, .line = node.line, .text = words.front()};
  words.front() = states[in.Choice(state, states).value_or(0)];
  return Join(words, " ");
}

void ReadExpectations(Reader& in, const Node& node, Step& step) {
  for (const std::string& key : kExpectations) {
    if (Has(node, key) && node[key].IsNull()) in.Error(node, Cat(Quoted(key), " has no value"));
  }
  if (!node["is"].IsNull()) step.verdict = ReadVerdict(in, node["is"]);
  if (!node["says"].IsNull()) step.message = Trim(in.Text(node["says"]));
  for (const Node& sample : in.Members(node["samples"])) {
    const auto expected = ExpectedSample::Parse(sample.key, in.Text(sample));
    expected ? step.samples.push_back(*expected) : in.Error(sample, expected.error());
  }
  for (const Node& family : in.Members(node["gives"])) {
    const auto expected = ExpectedFamily::Parse(family.key, in.Texts(family));
    expected ? step.families.push_back(*expected) : in.Error(family, expected.error());
  }
  step.unreadable = in.Texts(node["unreadable"]);
}

// `step` is the one before, or the start of the case.
Step ReadStep(Reader& in, const Node& node, const Step& before, WallTime start) {
  Step step{.place = in.Place(node), .time = before.time, .object = before.object};
  if (const auto at = in.Length(node["at"])) step.time = start + *at;
  if (step.time < before.time) in.Error(node["at"], "\"at\" must not be before the last step's");
  step.written = node["object"].IsMap();
  if (!in.Members(node["object"]).empty()) LayOver(step.object, node["object"]);
  if (step.object["apiVersion"].text.find('/') == std::string::npos ||
      step.object["kind"].text.empty()) {
    in.Error(node, "the object needs a kind and an apiVersion with a group, here or in \"base\"");
  }
  ReadExpectations(in, node, step);
  return step;
}

Case ReadCase(Reader& in, const Node& node, const Step& start, const Node& resources) {
  Case read{.name = in.Text(node["case"]),
            .resources = Has(node, "resources") ? node["resources"] : resources,
            .config_errors = in.Integer(node["configErrors"], 0, kMostConfigErrors).value_or(0)};
  read.steps.push_back(ReadStep(in, node, start, start.time));
  read.steps.back().written = true;
  for (const Node& later : in.Items(node["then"])) {
    if (!in.Map(later, "a step", Plus({"object", "at"}, kExpectations))) continue;
    read.steps.push_back(ReadStep(in, later, read.steps.back(), start.time));
  }
  const auto expects = [](const Step& step) {
    return step.verdict || step.message || !step.samples.empty() || !step.families.empty() ||
           !step.unreadable.empty();
  };
  if (std::ranges::none_of(read.steps, expects)) {
    in.Error(node, Cat("the case expects nothing; give one of ", Join(kExpectations, ", ")));
  }
  return read;
}

// The object itself, or the name of a file that holds it.
Node ReadBase(Reader& in, const Node& node) {
  Node base = *yaml::Parse("metadata: {name: it, namespace: here, uid: u}", "");
  if (!node.IsScalar()) {
    if (!in.Members(node).empty()) LayOver(base, node);
    return base;
  }
  const std::string file = in.Path(node);
  const auto dump =
      ReadTextFile(file).and_then([&](const std::string& text) { return yaml::Parse(text, file); });
  if (!dump) {
    in.Error(node, dump.error());
  } else if (const Node& items = (*dump)["items"]; !items.IsList()) {
    return *dump;
  } else if (items.children.size() == 1) {
    return items.children.front();
  } else {
    in.Error(node, Cat(file, " must hold one object, not ", items.children.size()));
  }
  return base;
}

Suite ReadSuite(Reader& in, const Node& root, WallTime now, size_t& bytes) {
  Suite suite{.file = in.file(), .place = in.Place(root), .settings = {.type = Node::Type::kMap}};
  const size_t errors = in.errors();
  in.RefuseUnknownKeys(true);
  if (!in.Map(root, "a file of cases", Plus(kSuiteKeys, kSettings))) return suite;
  suite.config_file = in.Path(root["config"]);
  suite.complete = in.Bool(root["complete"]).value_or(false);
  suite.base = ReadBase(in, root["base"]);
  for (const Node& child : root.children) {
    if (Contains(kSettings, child.key)) suite.settings.children.push_back(child);
  }
  const Step start{.time = in.Time(root["now"]).value_or(now), .object = suite.base};
  const auto listed = in.Items(root["cases"]);
  if (in.errors() > errors) return suite;
  if (listed.empty()) in.Error(root, "\"cases\" lists none");

  const Strings keys =
      Plus({"case", "object", "at", "then", "resources", "configErrors"}, kExpectations);
  const size_t base_bytes = yaml::ToJson(suite.base).size();
  for (const Node& node : listed) {
    if (!in.Map(node, "a case", keys)) continue;
    bytes += (base_bytes + yaml::ToJson(node).size()) * (1 + node["then"].children.size());
    if (bytes > kMostBytes) {
      in.Error(node,
               Cat("the objects of all steps pass ", kMostBytes >> 20, " MiB; split the file"));
      break;
    }
    suite.cases.push_back(ReadCase(in, node, start, root["resources"]));
  }
  return suite;
}

}  // namespace

void LayOver(Node& base, const Node& patch) {
  if (!base.IsMap() || !patch.IsMap() || patch.children.empty()) {
    base = patch;
    return;
  }
  for (const Node& entry : patch.children) {
    const auto old = std::ranges::find(base.children, entry.key, &Node::key);
    if (old == base.children.end()) {
      base.children.push_back(entry);
    } else {
      LayOver(*old, entry);
    }
  }
}

std::vector<Suite> ReadCaseFile(const std::string& file, std::optional<WallTime> now,
                                Mistakes& mistakes) {
  const auto documents = ReadTextFile(file).and_then(
      [&](const std::string& text) { return yaml::ParseAll(text, file); });
  if (!documents) {
    mistakes.push_back({documents.error()});
    return {};
  }
  const auto is_suite = [](const Node& root) { return Has(root, "cases") || Has(root, "base"); };
  if (std::ranges::none_of(*documents, is_suite)) return {};
  Reader in(file, mistakes);
  std::vector<Suite> suites;
  size_t bytes = 0;
  for (const Node& root : *documents) {
    suites.push_back(ReadSuite(in, root, now.value_or(kDefaultNow), bytes));
  }
  return suites;
}

}  // namespace vitals::cases
