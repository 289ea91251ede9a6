#include "exporter/series/verdict_series.h"

#include <algorithm>
#include <cmath>

#include "exporter/collect/label_text.h"
#include "exporter/series/incident_series.h"
#include "exporter/series/own_families.h"

namespace vitals {
namespace {

const Gauge kHealth{
    "health", "The object's verdict; always 1.", {"group", "kind", "state", "reason"}};
const Gauge kHealthSince{"health_since_timestamp_seconds",
                         "Time at which the verdict began, or was first seen.",
                         {"group", "kind"}};

}  // namespace

const Families& VerdictFamilies() {
  static const Families kAll = [] {
    Families all = Families::Of(kHealth, kHealthSince);
    for (const TroubleFamily& one : TroubleFamilies()) all.Add(one.family);
    return all;
  }();
  return kAll;
}

// The rows of one page that this shard serves.
struct VerdictSeries::Walk {
  const Snapshot::Source& source;
  const Snapshot::Part& part;
  const Table::Page& page;

  template <typename Visitor>
  void ForEach(Visitor visit) const {
    const auto fetch = [](const Entry& entry) {
      entry.record.Prefetch();
      __builtin_prefetch(entry.judgement.get());
    };
    page.ForEach(fetch, [&](const Entry& entry) {
      if (entry.IsRow() && entry.record.header().in_shard) visit(Row(source, part, entry));
    });
  }
};

bool VerdictSeries::HasTrouble(const Walk& walk) {
  const auto [known, is_new] = troubled_.try_emplace(&walk.page);
  if (is_new) {
    known->second = std::ranges::any_of(walk.page.entries, [](const Entry& entry) {
      return entry.judgement && (entry.judgement->memory.incidents > 0 ||
                                 entry.judgement->explicable || entry.judgement->silent);
    });
  }
  return known->second;
}

void VerdictSeries::Write(const Family& family, const Snapshot::Source& source,
                          const Snapshot::Part& part, const Table::Page& page, SeriesSink& sink) {
  const Walk walk{source, part, page};
  if (&family != &kHealth && &family != &kHealthSince && !HasTrouble(walk)) return;
  const std::string kind = KindLabels(source);
  if (&family == &kHealth) {
    std::string labels;
    // Neighbours mostly have the same verdict, which is then spelled once.
    std::pair<Health, std::string_view> last;
    std::string spelled;
    walk.ForEach([&](const Row& row) {
      if (const std::pair next(row.state, row.reason); spelled.empty() || next != last) {
        last = next;
        spelled.clear();
        AppendLabel(spelled, "reason", row.reason);
        AppendLabel(spelled, "state", Name(row.state));
      }
      const std::string_view before =
          row.labels().empty() ? kind : labels.assign(kind).append(row.labels());
      sink.Add({before, row.identity(), spelled}, 1);
    });
  } else if (&family == &kHealthSince) {
    walk.ForEach([&](const Row& row) {
      sink.Add({kind, row.identity()}, std::floor(UnixSeconds(row.since)));
    });
  } else {
    const auto is_it = [&](const TroubleFamily& one) { return &one.family == &family; };
    const auto write = std::ranges::find_if(TroubleFamilies(), is_it)->write;
    walk.ForEach([&](const Row& row) {
      write(row, [&](std::string_view labels, double value) {
        sink.Add({kind, row.identity(), labels}, value);
      });
    });
  }
}

}  // namespace vitals
