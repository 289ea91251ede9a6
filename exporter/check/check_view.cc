#include "exporter/check/check_view.h"

#include <numeric>

namespace vitals {
namespace {

// As the API tells times: to the second.
Duration Between(WallTime since, WallTime now) {
  using std::chrono::floor;
  return floor<std::chrono::seconds>(now) - floor<std::chrono::seconds>(since);
}

std::string Text(const Field& field) { return std::string(field.TextOr()); }

std::string WithOperatorMessage(const std::string& ours, std::string_view theirs) {
  return theirs.empty() ? ours : Cat(ours, " The operator says: ", theirs);
}

CheckView::Object ObjectOf(const Field& json, WallTime now) {
  const Health state = ParseHealth(json["state"].TextOr()).value_or(Health::kUnknown);
  const auto since = json["since"].AsTime();
  const bool exact = since && !json["sinceFirstSeen"].AsBool().value_or(true);
  const Field cause = json["cause"];
  Strings labels;
  for (const auto& [key, value] : json["labels"].Members()) {
    labels.push_back(Cat(key, "=", value.TextOr()));
  }
  return {RankOf(state, json["reason"].TextOr()),
          state,
          Text(json["cluster"]),
          Text(json["kind"]),
          Text(json["namespace"]),
          Text(json["name"]),
          Text(json["reason"]),
          exact ? std::optional(Between(*since, now)) : std::nullopt,
          WithOperatorMessage(Text(json["message"]), json["operatorMessage"].TextOr()),
          Text(json["group"]),
          cause ? CheckView::Title(cause["kind"].TextOr(), cause["namespace"].TextOr(),
                                   cause["name"].TextOr())
                : "",
          Text(cause["group"]),
          json["affected"].AsExactUnsigned().value_or(0),
          ParseSeverity(json["severity"].TextOr()).value_or(Severity::kWarning),
          Text(json["group"]),  // until its source names an operator
          std::move(labels)};
}

}  // namespace

std::string CheckView::Title(std::string_view kind, std::string_view ns, std::string_view name) {
  return Cat(kind, " ", ns, ns.empty() ? "" : "/", name);
}

size_t CheckView::Selected() const {
  return std::accumulate(counts.begin(), counts.end(), size_t{0});
}

void CheckView::Add(Source source, bool lacking) {
  clusters = clusters || !source.cluster.empty();
  if (source.state == Freshness::kNotCovered)
    (lacking ? not_covered : left_out).insert(source.resource);
  if (lacking || source.state < Freshness::kNotCovered) unread.push_back(std::move(source));
}

CheckView CheckView::Of(const HealthReport& report) {
  CheckView view{report.state, report.counts, report.unmatched};
  for (const Snapshot::Source* source : report.sources) {
    view.Add({source->cluster, source->kind(), source->state, source->message,
              source->served() != nullptr ? source->served()->Name() : ""},
             report.Lacks(*source));
  }
  view.shown = report.page.size();
  view.object = [&report](size_t index) -> Object {
    const Row& row = report.page[index];
    const ObjectName* root = row.root();
    Strings labels;
    for (const auto& [key, value] : report.LabelsOf(row)) labels.push_back(Cat(key, "=", value));
    return {
        RankOf(row),
        row.state,
        row.source->cluster,
        row.source->kind(),
        std::string(row.ns()),
        std::string(row.name()),
        std::string(row.reason),
        row.since_is_bound ? std::nullopt : std::optional(Between(row.since, report.snapshot.now)),
        WithOperatorMessage(row.Message(), row.OperatorSays(Note::Type::kOperatorMessage)),
        std::string(row.source->group()),
        root == nullptr ? "" : Title(root->kind, root->ns, root->name),
        root == nullptr ? "" : root->group,
        row.affected(),
        row.incident() != nullptr ? row.incident()->severity : Severity::kWarning,
        Cat(report.operators.Of(*row.source)),
        std::move(labels)};
  };
  return view;
}

Result<CheckView> CheckView::Of(const ApiAnswer& answer) {
  const Field& root = answer.root();
  const auto state = ParseHealth(root["state"].TextOr());
  const auto now = root["now"].AsTime();
  if (!state || !now || root["sources"].type() != Field::Type::kList) return Fail(kNotOurAnswer);
  CheckView view{*state};
  for (size_t rank = 0; rank < kRanks; ++rank) {
    const auto count = root["counts"][RankName(rank)].AsExactUnsigned();
    if (!count) return Fail(kNotOurAnswer);
    view.counts[rank] = *count;
  }
  for (const Field& filter : root["unmatched"].Items()) view.unmatched.push_back(Text(filter));
  std::map<std::pair<std::string, std::string>, std::string> operators;
  for (const Field& source : root["sources"].Items()) {
    if (source["operator"])
      operators[{Text(source["group"]), Text(source["kind"])}] = Text(source["operator"]);
    view.Add({Text(source["cluster"]), Text(source["kind"]), FreshnessOf(source),
              Text(source["message"]), Text(source["resource"])},
             IsLacking(source));
  }
  view.shown = answer.items().Size();
  view.object = [objects = answer.items().Items(), now = *now, operators](size_t index) {
    Object object = ObjectOf(objects[index], now);
    const auto named = operators.find({object.group, object.kind});
    if (named != operators.end()) object.of_operator = named->second;
    return object;
  };
  return view;
}

}  // namespace vitals
