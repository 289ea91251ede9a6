#include "exporter/check/check_view.h"

#include <numeric>

namespace vitals {
namespace {

// Rounds both times to the second, as the API does, so that --server prints the same durations.
Duration Between(WallTime since, WallTime now) {
  using std::chrono::floor;
  return floor<std::chrono::seconds>(now) - floor<std::chrono::seconds>(since);
}

std::string WithOperatorMessage(const std::string& ours, std::string_view theirs) {
  return theirs.empty() ? ours : Cat(ours, " The operator says: ", theirs);
}

CheckView::Object ObjectOf(const Field& json, WallTime now) {
  const auto since = json["since"].AsTime();
  const bool exact = since && json["sinceFirstSeen"].AsBool() == false;
  return {.rank = RankOf(json),
          .state = StateOf(json),
          .cluster = TextOf(json, "cluster"),
          .kind = TextOf(json, "kind"),
          .ns = TextOf(json, "namespace"),
          .name = TextOf(json, "name"),
          .reason = TextOf(json, "reason"),
          .lasted = exact ? std::optional(Between(*since, now)) : std::nullopt,
          .message = WithOperatorMessage(TextOf(json, "message"), json["operatorMessage"].TextOr()),
          .group = TextOf(json, "group"),
          .cause = TitleOf(json["cause"]),
          .cause_group = TextOf(json["cause"], "group"),
          .affected = json["affected"].AsExactUnsigned().value_or(0),
          .severity = SeverityOf(json),
          .of_operator = TextOf(json, "operator"),
          .labels = LabelsOf(json)};
}

}  // namespace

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
    return {.rank = RankOf(row),
            .state = row.state,
            .cluster = row.source->cluster,
            .kind = row.source->kind(),
            .ns = Cat(row.ns()),
            .name = Cat(row.name()),
            .reason = Cat(row.reason),
            .lasted = row.since_is_bound ? std::nullopt
                                         : std::optional(Between(row.since, report.snapshot.now)),
            .message =
                WithOperatorMessage(row.Message(), row.OperatorSays(Note::Type::kOperatorMessage)),
            .group = Cat(row.source->group()),
            .cause = root == nullptr ? "" : Title(root->kind, root->ns, root->name),
            .cause_group = root == nullptr ? "" : root->group,
            .affected = row.affected(),
            .severity = row.incident() != nullptr ? row.incident()->severity : Severity::kWarning,
            .of_operator = Cat(report.operators.Of(row)),
            .labels = std::move(labels)};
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
  view.unmatched = TextsOf(root["unmatched"]);
  std::map<std::pair<std::string, std::string>, std::string> operators;
  for (const Field& source : root["sources"].Items()) {
    if (source["operator"])
      operators[{TextOf(source, "group"), TextOf(source, "kind")}] = TextOf(source, "operator");
    view.Add({TextOf(source, "cluster"), TextOf(source, "kind"), FreshnessOf(source),
              TextOf(source, "message"), TextOf(source, "resource")},
             IsLacking(source));
  }
  view.shown = answer.items().Size();
  view.object = [objects = answer.items().Items(), now = *now, operators](size_t index) {
    Object object = ObjectOf(objects[index], now);
    const auto named = operators.find({object.group, object.kind});
    if (object.of_operator.empty())
      object.of_operator = named != operators.end() ? named->second : object.group;
    return object;
  };
  return view;
}

}  // namespace vitals
