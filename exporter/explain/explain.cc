#include <algorithm>
#include <iostream>
#include <map>

#include "collectors/conventions/conventions.h"
#include "exporter/cli/commands.h"
#include "exporter/cli/selection.h"
#include "exporter/explain/explanation.h"

namespace vitals {
namespace {

constexpr size_t kMostExplained = 20;

// Calls `visit` with the id and the row, if any, of each object that `query` may select.
template <typename Visitor>
void ForEachObject(const Snapshot& snapshot, const HealthQuery& query, Visitor visit) {
  for (const Snapshot::Source& source : snapshot.sources) {
    if (!query.Selects(source)) continue;
    for (const Snapshot::Part& part : source.parts) {
      if (!part.schema->primary) continue;
      for (const auto& page : part.pages) {
        for (const Entry& entry : page->entries) {
          visit(ObjectKey{source.cluster, source.group(), source.kind(), entry.record.key().ns,
                          entry.record.shown_name()},
                entry.judgement ? std::optional(Row(source, part, entry)) : std::nullopt);
        }
      }
    }
  }
}

std::string NotFound(const std::string& asked, const Snapshot& snapshot, const HealthQuery& query) {
  Strings names;
  ForEachObject(snapshot, query, [&](const ObjectKey& id, const auto&...) {
    if (names.size() < 10'000) names.push_back(std::get<4>(id));
  });
  const std::string& name = query.names.front();
  if (Contains(names, name)) return Cat(asked, " is in another namespace");
  if (!names.empty()) return Cat("there is no ", asked, Suggestion(name, names));
  return Cat("no object of the kind ", Quoted(query.kinds.front()),
             " was read; --watch adds a kind, and --enable switches a built-in one on");
}

struct Explained {
  std::string api_version;
  bool unread;  // the config as it stands does not read its kind
  Explanation explanation;
};

void PrintExplained(const ObjectKey& id, const Explained& explained, const std::optional<Row>& row,
                    WallTime now) {
  const auto print = [](const std::string& line) { std::cout << Printable(line) << '\n'; };
  print(Cat(Describe(id), " (", explained.api_version, ") at ", FormatTime(now)));
  if (row) {
    print(Cat(Name(row->state), " ", row->reason, ": ", row->Message()));
    if (row->incident() != nullptr) print(Cat("Severity: ", Name(row->incident()->severity)));
    if (const std::string advice = row->Advice(); !advice.empty()) print("What to do: " + advice);
  } else {
    print("No verdict: no rule judges it.");
  }
  if (explained.unread) print("Nothing reads this kind yet. This is what --watch would say.");
  explained.explanation.Print(row ? &row->Seen() : nullptr, std::cout);
}

// A broken HealthPolicy in the object's namespace is worth naming: its rules may be missing from
// the explanation, or be those of its last good version.
void PrintBrokenPolicies(const Inspection& inspection) {
  inspection.snapshot.ForEachRow([&](const Row& row) {
    const auto is_beside = [&](const ObjectKey& id) {
      const auto& [cluster, group, kind, ns, name] = id;
      return cluster == row.source->cluster && ns == row.ns() && group != kPolicyGroup;
    };
    if (!row.part->schema->reads_policies || row.state != Health::kDegraded ||
        std::ranges::none_of(inspection.objects, is_beside)) {
      return;
    }
    std::cout << '\n'
              << Printable(Cat(kPolicyKind, " ", row.ns(), "/", row.name(),
                               " is degraded: ", row.Message()))
              << '\n';
  });
}

}  // namespace

int Explain(const CommandLine& line, Setup setup) {
  const std::string& asked = line.operands.front();
  const auto query = FiltersOfOneObject(line).and_then(HealthQuery::Parse);
  if (!query) return Refuse(query.error(), kExitUsage);

  // If no config describes the kind, the conventions are added, to show what --watch would say.
  // Beside a config's rules they would change the verdict.
  const std::string& kind = query->kinds.front();
  const auto added = Conventions(KindSelector::OfPattern(PatternOfKind(kind)));
  const auto may_read = [&](const auto& entry) { return entry->selector.MayBeCalled(kind); };
  if (std::ranges::none_of(setup.planner.configured, may_read))
    setup.planner.watched.push_back(added);

  const WallTime now = setup.config.now.value_or(WallNow());
  std::map<ObjectKey, Explained> explained;
  const auto inspection = Inspect(setup, *query, [&](const Inspected& seen) {
    if (explained.size() >= kMostExplained && !explained.contains(seen.id)) return;
    const Resource& resource = seen.schema.resource;
    explained.insert_or_assign(
        seen.id, Explained{Cat(resource.group, resource.group.empty() ? "" : "/", resource.version),
                           std::ranges::count(seen.schema.steps, added, &Schema::Step::kind) > 0,
                           Explanation(seen, setup.planner, now)});
  });
  if (!inspection) return Refuse(inspection.error());

  const char* gap = "";
  ForEachObject(inspection->snapshot, *query, [&](const ObjectKey& id, const auto& row) {
    const auto found = explained.find(id);
    if (found == explained.end()) return;
    std::cout << std::exchange(gap, "\n\n");
    PrintExplained(id, found->second, row, now);
  });
  PrintBrokenPolicies(*inspection);
  if (inspection->objects.size() > explained.size()) {
    std::cout << "\n"
              << inspection->objects.size() - explained.size()
              << " more have this name; choose with --namespace.\n";
  }
  for (const std::string& problem : inspection->unread) Refuse(problem);
  if (!inspection->unread.empty()) return kExitFailure;
  return explained.empty() ? Refuse(NotFound(asked, inspection->snapshot, *query)) : 0;
}

}  // namespace vitals
