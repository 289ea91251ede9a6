#include "exporter/serve/why.h"

#include <algorithm>

#include "base/json_object.h"
#include "exporter/serve/health_json.h"
#include "exporter/serve/why_tree.h"

namespace vitals {
namespace {

constexpr size_t kNamesShown = 10;
constexpr size_t kAffectedShown = 3;

// Returns a line such as "CrashLoopBackOff, OOMKilled (exit code 137)".
std::string InOneLine(const std::vector<Evidence>& evidence) {
  Strings parts;
  for (size_t i = 0; i < evidence.size(); ++i) {
    const Evidence& one = evidence[i];
    const bool follows = i + 1 < evidence.size() && evidence[i + 1].detail == one.detail;
    std::string part = one.detail.empty() || follows ? one.reason
                       : one.is_count                ? one.detail
                                                     : WithDetail(one.reason, one.detail);
    if (!Contains(parts, part)) parts.push_back(std::move(part));
  }
  return Join(parts, ", ");
}

std::string NodeJson(const WhyNode& node) {
  JsonObject json;
  Strings quotes;
  if (node.row) {
    json = VerdictJson(*node.row);
    Strings words = {Cat(node.row->OperatorSays(Note::Type::kOperatorReason)),
                     Cat(node.row->OperatorSays(Note::Type::kOperatorMessage))};
    std::erase(words, "");
    if (!words.empty()) quotes.push_back(Join(words, ": "));
  } else {
    json.Text("kind", node.name.kind).Text("namespace", node.name.ns).Text("name", node.name.name);
    json.Text("reason", node.evidence.front().reason).Text("message", InOneLine(node.evidence));
  }
  for (const Evidence& one : node.evidence) {
    if (!one.message.empty() && !Contains(quotes, one.message)) quotes.push_back(one.message);
  }
  if (!node.relation.empty()) json.Text("relation", node.relation);
  if (!quotes.empty()) json.Raw("quotes", JsonStrings(quotes));
  Strings children;
  for (const WhyNode& child : node.children) children.push_back(NodeJson(child));
  return json.Raw("children", JsonList(children)).Close();
}

// Collects the failing workloads, pods and claims beneath a node, each parent before its children.
void CollectFaults(const WhyNode& node, std::string_view relation,
                   std::vector<const WhyNode*>& faults) {
  for (const WhyNode& child : node.children) {
    const std::string& kind = child.name.kind;
    if (child.relation != relation || kind == "Event" || kind == "Lease") continue;
    if (child.evidence.front().reason != "Available") faults.push_back(&child);
    CollectFaults(child, WhyNode::kEvidence, faults);
  }
}

// Returns the most useful command for those faults. It prefers a crashed container's log, then a
// claim, then a pod, and then a workload.
std::string CommandForFaults(const WhyNode& root, std::string_view relation,
                             const Kubectl& kubectl) {
  std::vector<const WhyNode*> faults;
  CollectFaults(root, relation, faults);
  if (faults.empty()) return "";
  const auto crashed = [](const WhyNode* one) { return one->evidence.front().container; };
  const WhyNode* best = std::ranges::min(faults, {}, [&](const WhyNode* one) {
    return std::tuple(crashed(one).empty(), one->name.kind != "PersistentVolumeClaim",
                      one->name.kind != "Pod");
  });
  if (crashed(best).empty()) return kubectl.On("describe", best->name);
  return kubectl.On("logs", best->name, {"-c", crashed(best), "--previous"});
}

std::string NextCommand(const WhyNode& root, const Contexts& contexts) {
  const Row& row = *root.row;
  const Kubectl kubectl(contexts, row.source->cluster);
  const bool is_evidence = row.part->schema->evidence != nullptr;
  if (is_evidence && FactsIn(row.record().notes()).gone) {
    return kubectl.Line({"get", Lower(root.name.kind)}, root.name.ns);
  }
  if (auto own = CommandForFaults(root, WhyNode::kEvidence, kubectl); !own.empty()) return own;
  if (is_evidence) return kubectl.On("describe", root.name);

  // If the operator has written no status, the object shows nothing, so the operator is the place
  // to look.
  const bool unanswered = row.incident() != nullptr
                              ? row.incident()->unobserved
                              : row.state == Health::kUnknown && !row.not_reported;
  const auto writer = std::ranges::find(root.children, WhyNode::kOperator, &WhyNode::relation);
  if (unanswered && writer != root.children.end() && writer->name.kind != "Lease") {
    const std::string failing = CommandForFaults(root, WhyNode::kOperator, kubectl);
    return failing.empty() ? kubectl.On("logs", writer->name, {"--tail=100"}) : failing;
  }
  return KubectlCommand(row, contexts);
}

std::string AffectedJson(const Snapshot& snapshot, const WhyNode& root) {
  Strings affected;
  snapshot.ForEachRow([&](const Row& row) {
    if (affected.size() < kAffectedShown && row.root() != nullptr && *row.root() == root.name &&
        row.source->cluster == root.row->source->cluster) {
      affected.push_back(VerdictJson(row).Close());
    }
  });
  return JsonList(affected);
}

void AddTree(const WhyTree& tree, const Snapshot& snapshot, const Contexts& contexts,
             JsonObject& json) {
  const WhyNode& root = tree.Root();
  JsonObject of_root = VerdictJson(*root.row);
  if (root.row->affected() > 0) {
    of_root.Raw("affected", Cat(root.row->affected())).Raw("among", AffectedJson(snapshot, root));
  }
  json.Raw("tree", NodeJson(tree.top)).Raw("root", of_root.Close());
  json.Raw("checked", JsonStrings(tree.checked)).Raw("unchecked", JsonStrings(tree.unchecked));
  json.Text("advice", root.row->Advice()).Text("command", NextCommand(root, contexts));
}

// Lists what the user may have meant: the objects that have this name, or have evidence of this
// name. If there are none, it lists the objects of the kind whose names are closest.
std::string CandidatesJson(const Snapshot& snapshot, const HealthQuery& query) {
  const std::string name = Lower(query.names.front());
  std::multimap<size_t, Row> nearest;
  for (const Snapshot::Source& source : snapshot.sources) {
    const bool of_kind = query.Selects(source);
    source.ForEachRow([&](const Row& row) {
      const bool named =
          row.name() == name || std::ranges::count(row.evidence(), name, &Evidence::name) > 0;
      if (!named && !of_kind) return;
      constexpr size_t kCompared = 64;
      nearest.emplace(
          named ? 0 : 1 + EditDistance(name.substr(0, kCompared), row.name().substr(0, kCompared)),
          row);
      if (nearest.size() > kNamesShown) nearest.erase(std::prev(nearest.end()));
    });
  }
  if (nearest.contains(0)) nearest.erase(nearest.upper_bound(0), nearest.end());
  Strings jsons;
  for (const auto& [distance, row] : nearest) jsons.push_back(VerdictJson(row).Close());
  return JsonList(jsons);
}

}  // namespace

Result<HealthQuery> ParseWhyQuery(const Parameters& parameters) {
  ParameterReader in(parameters, {"cluster", "group", "kind", "namespace", "name", "limit"});
  HealthQuery query = HealthQuery::Read(in);
  if (query.kinds.size() != 1 || query.names.size() != 1) in.Refuse("give one kind and one name");
  query.limit = std::max<size_t>(query.limit, 1);
  return in.Finish(std::move(query));
}

std::string WhyJson(const HealthReport& report, Store& store, const Contexts& contexts) {
  Strings objects;
  for (const Row& row : report.page) objects.push_back(VerdictJson(row).Close());
  JsonObject json;
  json.Text("state", Name(report.total == 1 ? report.state : Health::kUnknown));
  json.Text("now", FormatTime(report.snapshot.now)).Raw("total", Cat(report.total));
  json.Raw("sources", SourcesJson(report)).Raw("objects", JsonList(objects));
  if (report.total == 0) json.Raw("candidates", CandidatesJson(report.snapshot, report.query));
  if (report.total == 1) {
    AddTree(WhyTree(report.page.front(), report.snapshot, store), report.snapshot, contexts, json);
  }
  return json.Close() + "\n";
}

}  // namespace vitals
