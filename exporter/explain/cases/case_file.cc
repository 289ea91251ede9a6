#include "exporter/explain/cases/case_file.h"

#include <algorithm>

#include "base/files.h"
#include "base/json_object.h"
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

const Strings kExpectations = {"is", "opens", "says", "samples", "gives", "unreadable"};
const Strings kSuiteKeys = {"base", "cases", "now", "config", "resources", "complete"};
// The keys of the config file that a suite may set: those that bear on a verdict or a series.
const Strings kSettings = {
    "customResourceState", "watch",    "collectors", "thresholds", "versions",        "labels",
    "namespaceLabels",     "discover", "ignore",     "overrides",  "operatorMessages"};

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

std::string ReadOpening(Reader& in, const Node& node) {
  const Strings words = Split(in.Text(node), ' ');
  const auto severity = words.size() == 2 ? ParseSeverity(words[0]) : std::nullopt;
  if (severity) return Cat(Name(*severity), " ", words[1]);
  in.Error(node, "\"opens\" must be a severity and a reason, as in \"critical Expired\"");
  return "";
}

// The last version of each object of a case, by its key.
using Cast = std::map<std::string, Node>;

// An expectation is either a map from objects' keys to values, or one value for the case's own
// object. This returns both forms as keyed nodes.
std::vector<Node> ByKey(Reader& in, Node node, const Cast& cast) {
  if (node.IsNull()) return {};
  if (!node.IsMap()) {
    node.key = kIt;
    return {node};
  }
  for (const Node& one : node.children) {
    if (!cast.contains(one.key))
      in.Error(one, Cat("no object so far has the key ", Quoted(one.key)));
  }
  return node.children;
}

void ReadExpectations(Reader& in, const Node& node, const Cast& cast, Step& step) {
  for (const std::string& key : kExpectations) {
    if (Has(node, key) && node[key].IsNull()) in.Error(node, Cat(Quoted(key), " has no value"));
  }
  for (const Node& one : ByKey(in, node["is"], cast)) step.verdicts[one.key] = ReadVerdict(in, one);
  for (const Node& one : ByKey(in, node["opens"], cast)) {
    for (const Node& opening : one.IsList() ? one.children : std::vector{one}) {
      step.opens[one.key].push_back(ReadOpening(in, opening));
    }
  }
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

Node Unwritten(const std::string& name) {
  return *yaml::Parse(Cat("metadata: {namespace: here, name: ", JsonString(name),
                          ", uid: ", JsonString(name == kIt ? "u" : name), "}"),
                      "");
}

void ReadWrite(Reader& in, const std::string& key, const Node& patch, Cast& cast, Step& step) {
  const bool deletes = patch.text == "deleted";
  const auto [last, is_new] = cast.try_emplace(key, Unwritten(key));
  Node& object = last->second;
  if (is_new) object.children.push_back(cast.at(kIt)["apiVersion"]);
  if (!deletes) Patch(object, patch, step.time, in);
  step.writes.push_back({key, object, deletes});
}

// `start` is the time at which the case begins, from which "at" counts.
Step ReadStep(Reader& in, const Node& node, const Case& so_far, WallTime start, Cast& cast) {
  const WallTime last = so_far.steps.empty() ? start : so_far.steps.back().time;
  Step step{.place = in.Place(node), .time = last};
  if (const auto at = in.Length(node["at"])) step.time = start + *at;
  if (step.time < last) in.Error(node["at"], "\"at\" must not be before the last step's");
  if (so_far.steps.empty() || !node["object"].IsNull())
    ReadWrite(in, kIt, node["object"], cast, step);
  for (const Node& other : in.Members(node["with"])) ReadWrite(in, other.key, other, cast, step);
  for (const Write& write : step.writes) {
    const std::string& api_version = write.object["apiVersion"].text;
    const bool has_group = api_version == "v1" || api_version.find('/') != std::string::npos;
    if (write.key == kIt && (write.object["kind"].text.empty() || !has_group)) {
      in.Error(node, "the object needs a kind and an apiVersion with a group, here or in \"base\"");
    } else if (write.object["kind"].text.empty()) {
      in.Error(node, Cat("the object ", Quoted(write.key), " needs a kind"));
    }
  }
  if (!so_far.is_story && Has(node, "opens")) {
    in.Error(node["opens"], "\"opens\" is for a story; write \"story\" in place of \"case\"");
  }
  ReadExpectations(in, node, cast, step);
  return step;
}

Case ReadCase(Reader& in, const Node& node, const Node& base, WallTime start,
              const Node& resources) {
  const bool is_story = Has(node, "story");
  Case read{.name = in.Text(node[is_story ? "story" : "case"]),
            .resources = Has(node, "resources") ? node["resources"] : resources,
            .config_errors = in.Integer(node["configErrors"], 0, kMostConfigErrors).value_or(0),
            .is_story = is_story};
  Cast cast{{kIt, base}};
  read.steps.push_back(ReadStep(in, node, read, start, cast));
  for (const Node& later : in.Items(node["then"])) {
    if (!in.Map(later, "a step", Plus({"object", "with", "at"}, kExpectations))) continue;
    read.steps.push_back(ReadStep(in, later, read, start, cast));
  }
  const auto expects = [](const Step& step) {
    return !step.verdicts.empty() || step.message || !step.samples.empty() ||
           !step.families.empty() || !step.unreadable.empty();
  };
  if (!is_story && std::ranges::none_of(read.steps, expects)) {
    in.Error(node, Cat("the case expects nothing; give one of ", Join(kExpectations, ", ")));
  }
  return read;
}

// `node` is the base object itself, or the name of a file that holds it.
Node ReadBase(Reader& in, const Node& node, WallTime now) {
  Node base = Unwritten(kIt);
  if (!node.IsScalar()) {
    Patch(base, node, now, in);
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
  const WallTime start = in.Time(root["now"]).value_or(now);
  suite.base = ReadBase(in, root["base"], start);
  for (const Node& child : root.children) {
    if (Contains(kSettings, child.key)) suite.settings.children.push_back(child);
  }
  const auto listed = in.Items(root["cases"]);
  if (in.errors() > errors) return suite;
  if (listed.empty()) in.Error(root, "\"cases\" lists none");

  const Strings keys =
      Plus({"case", "story", "object", "with", "at", "then", "resources", "configErrors"},
           kExpectations);
  const size_t base_bytes = yaml::ToJson(suite.base).size();
  for (const Node& node : listed) {
    if (!in.Map(node, "a case", keys)) continue;
    bytes += (base_bytes + yaml::ToJson(node).size()) * (1 + node["then"].children.size());
    if (bytes > kMostBytes) {
      in.Error(node,
               Cat("the objects of all steps pass ", kMostBytes >> 20, " MiB; split the file"));
      break;
    }
    suite.cases.push_back(ReadCase(in, node, suite.base, start, root["resources"]));
  }
  return suite;
}

}  // namespace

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
