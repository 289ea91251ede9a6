#include "exporter/state/filter.h"

#include <absl/strings/escaping.h>

#include <algorithm>

#include "base/result.h"
#include "collectors/api/kind_selector.h"

namespace vitals::state {
namespace {

// The text is written in hex, so that none of it can be taken for SQL.
std::string Literal(std::string_view text) {
  return Cat("CAST(x'", absl::BytesToHexString(Piece(text)), "' AS TEXT)");
}

template <typename Test>
bool AnyOrEmpty(const Strings& values, Test test) {
  return values.empty() || std::ranges::any_of(values, test);
}

// There are few kinds, so the filter is tested on each here, and SQL gets the matching IDs.
class KindFilter {
 public:
  KindFilter(const Filter& filter, Sqlite& db, KindTable& kinds)
      : filter_(filter), kinds_(kinds.All()) {
    Statement select(db, "SELECT id, api_group, operator FROM kinds WHERE operator <> ''");
    while (select.Step()) {
      declared_[select.Integer(0)] = select.Text(2);
      of_group_.emplace(select.Text(1), select.Text(2));
    }
  }

  template <typename Test>
  std::string Where(Test test) const {
    Strings ids;
    for (const auto& [id, kind] : kinds_) {
      if (test(id, kind)) ids.push_back(Cat(id));
    }
    return Cat("kind IN (", Join(ids, ","), ")");
  }

  bool Is(int64_t id, const KindId& kind) const {
    const Resource resource{kind.group, kind.kind,
                            kind.plural.empty() ? GuessPlural(kind.kind) : kind.plural};
    return AnyOrEmpty(filter_.clusters, [&](const auto& name) { return name == kind.cluster; }) &&
           AnyOrEmpty(filter_.groups, [&](const auto& name) { return name == kind.group; }) &&
           AnyOrEmpty(filter_.kinds, [&](const auto& name) { return IsCalled(resource, name); }) &&
           AnyOrEmpty(filter_.operators, [&](const auto& name) { return name == Operator(id); });
  }

  // Whether a source that could not be read may have hidden objects that the filter asks for.
  bool MayHide(int64_t id, const KindId& kind) const {
    const KindSelector selector({kind.group, kind.kind, kind.plural});
    // With no group, the source is the exporter itself, a file or a whole cluster.
    const bool of_all = kind.group.empty();
    if (!of_all && selector.NamesOneKind()) return Is(id, kind);
    const auto in_cluster = [&](const auto& name) {
      return name == kind.cluster || (of_all && kind.cluster.empty());
    };
    const auto in_group = [&](const auto& name) { return of_all || selector.MayMatchGroup(name); };
    const auto called = [&](const auto& name) { return of_all || selector.MayBeCalled(name); };
    return AnyOrEmpty(filter_.clusters, in_cluster) && AnyOrEmpty(filter_.groups, in_group) &&
           AnyOrEmpty(filter_.kinds, called);
  }

  // This matches as HealthQuery::Finds() does, so a word may be KIND/NAME or KIND/NAMESPACE/NAME.
  std::string HasWord(const std::string& word) const {
    const auto in_kind = [&](int64_t id, const KindId& kind) {
      const std::string text =
          Cat(kind.cluster, " ", kind.group, " ", Operator(id), " ", kind.kind);
      return Lower(text).find(word) != std::string::npos;
    };
    std::string anywhere =
        Cat(Where(in_kind), " OR instr(lower(namespace || '/' || name || ' ' || reason), ",
            Literal(word), ")");
    const size_t slash = word.find('/');
    if (slash == std::string::npos) return anywhere;
    const auto leads = [&](int64_t /*id*/, const KindId& kind) {
      return Lower(kind.kind).ends_with(word.substr(0, slash));
    };
    return Cat(anywhere, " OR ", Where(leads),
               " AND instr(lower(' ' || name || ' ' || namespace || '/' || name), ",
               Literal(" " + word.substr(slash + 1)), ")");
  }

 private:
  // This follows Operators::Of(), with the names that were stored.
  const std::string& Operator(int64_t id) const {
    if (const auto own = declared_.find(id); own != declared_.end()) return own->second;
    const std::string& group = kinds_.at(id).group;
    const auto shared = of_group_.find(group);
    return shared != of_group_.end() ? shared->second : group;
  }

  const Filter& filter_;
  const std::map<int64_t, KindId>& kinds_;
  std::map<int64_t, std::string> declared_;
  std::map<std::string, std::string> of_group_;
};

// An absent label counts as empty. A substring search is exact, because JSON escapes the quotes
// within keys and values.
std::string HasOneOf(const std::string& key, const Strings& values) {
  const std::string start = JsonString(key) + ":";
  Strings terms;
  for (const std::string& value : values) {
    terms.push_back(Cat("instr(labels, ", Literal(start + JsonString(value)), ")"));
    if (value.empty()) terms.push_back(Cat("NOT instr(labels, ", Literal(start), ")"));
  }
  return Join(terms, " OR ");
}

}  // namespace

std::string IsOneOf(std::string_view expression, const Strings& texts) {
  Strings literals;
  for (const std::string& text : texts) literals.push_back(Literal(text));
  return texts.empty() ? kAlways : Cat(expression, " IN (", Join(literals, ","), ")");
}

std::string AllOf(Strings conditions) {
  std::erase(conditions, kAlways);
  return conditions.empty() ? kAlways : Cat("(", Join(conditions, ") AND ("), ")");
}

std::string ConditionOf(const Filter& filter, Sqlite& db, KindTable& kinds) {
  const KindFilter by_kind(filter, db, kinds);
  Strings of_object = {IsOneOf("name", filter.names), IsOneOf("namespace", filter.namespaces)};
  std::string of_source = kAlways;
  if (!filter.clusters.empty() || !filter.groups.empty() || !filter.kinds.empty() ||
      !filter.operators.empty()) {
    of_object.push_back(by_kind.Where(std::bind_front(&KindFilter::Is, &by_kind)));
    of_source = by_kind.Where(std::bind_front(&KindFilter::MayHide, &by_kind));
  }
  for (const auto& [key, values] : filter.labels) of_object.push_back(HasOneOf(key, values));

  Strings all;
  if (const std::string object = AllOf(of_object); object != kAlways) {
    all.push_back(Cat("uid <> 0 AND ", object, " OR uid = 0 AND ", of_source));
  }
  for (const std::string& word : filter.words) all.push_back(by_kind.HasWord(word));
  return AllOf(all);
}

}  // namespace vitals::state
