#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "exporter/judge/table.h"
#include "exporter/plan/schema.h"
#include "exporter/store/source_status.h"

namespace vitals {

class Row;

// The store at one moment. It never changes, and holding it delays no writer.
struct Snapshot {
  // The objects of one list: a kind in one version and namespace.
  struct Part {
    void Share(Table& table);

    std::shared_ptr<const Schema> schema;
    Table::View pages;
    size_t size = 0;
    size_t rows = 0;  // how many of the objects have a verdict
    EvaluationTime time;
    WallTime now;
  };

  struct Source : SourceStatus {
    std::optional<ObjectName> root;  // the dead webhook that keeps it from being listed
    std::vector<Part> parts;         // the lists that are complete or have remembered incidents

    size_t Objects() const;
    // Visits the Row of each object that has a verdict.
    template <typename Visitor>
    void ForEachRow(Visitor visit) const;
  };

  WallTime now;
  std::vector<Source> sources;                // by cluster, group and kind
  std::vector<SourceStatus> unread_evidence;  // evidence that cannot be read; not among `sources`

  // Whether the first attempt to list each kind has ended.
  bool Settled() const;
  // The kinds of evidence that cannot be read, as PLURAL.GROUP, each once.
  Strings Unchecked() const;
  // As in kubectl, a name that is one kind's own is not taken as another kind's short name.
  void PreferOwnNames(const Strings& names);
  // Returns the names, plus KIND.GROUP for each that is a kind's short name.
  Strings SpellOut(const Strings& names) &&;

  template <typename Visitor>
  void ForEachRow(Visitor visit) const {
    for (const Source& source : sources) source.ForEachRow(visit);
  }
  std::optional<Row> Find(std::string_view cluster, const ObjectName& name) const;
};

// What the judge has decided of one object, as every reader shows it. It points into a snapshot.
class Row {
 public:
  Row(const Snapshot::Source& in_source, const Snapshot::Part& in_part, const Entry& of);

  // Visits the rows of one page.
  template <typename Visitor>
  static void ForEach(const Snapshot::Source& source, const Snapshot::Part& part,
                      const Table::Page& page, Visitor visit) {
    const auto fetch = [](const Entry& one) {
      __builtin_prefetch(one.judgement.get());
      __builtin_prefetch(&one.record.header());
    };
    page.ForEach(fetch, [&](const Entry& one) {
      if (one.IsRow()) visit(Row(source, part, one));
    });
  }

  const Record& record() const { return entry->record; }
  const Judgement& judgement() const { return *entry->judgement; }
  std::string_view ns() const { return record().key().ns; }
  std::string_view name() const { return record().shown_name(); }
  // Its name and namespace, as label text. Only a row of this shard has them.
  std::string_view identity() const { return record().Text(record().header().identity); }
  // The routing labels, as label text.
  std::string_view labels() const { return judgement().labels.view(); }

  // The open incident; null unless it is degraded.
  const Incident* incident() const {
    return state == Health::kDegraded ? judgement().memory.incident.get() : nullptr;
  }
  // Null unless another object explains it.
  const ObjectName* root() const { return particulars() ? particulars()->root.get() : nullptr; }
  // How many objects it explains, as a root.
  size_t affected() const { return particulars() ? particulars()->affected : 0; }
  std::span<const Evidence> evidence() const {
    return particulars() ? particulars()->evidence : std::span<const Evidence>();
  }
  // Whether the object is unhealthy or progressing, so that its operator's words may explain it.
  bool explicable() const { return !out_of_sight && judgement().explicable; }

  // Replaces the judge's verdict in this row only. The reason's sentence may use {age}.
  void ShowAs(const Reason& other, WallTime from);

  // The reason of the finding that holds now, which during an incident may not be the verdict's.
  const Reason& Seen() const;
  std::string Message() const;
  // The advice of the first of the kind's authors that has any for this reason, or else the
  // reason's own. It may be empty. KIND, NAMESPACE and NAME in it are filled in.
  std::string Advice() const;
  // The operator's own reason or message; empty unless it is explicable().
  std::string_view OperatorSays(Note::Type what) const {
    return explicable() ? NoteText(record().notes(), what) : "";
  }
  // The routing labels, under their Kubernetes keys.
  std::map<std::string, std::string> Labels() const;

  const Snapshot::Source* source;
  const Snapshot::Part* part;
  const Entry* entry;

  Health state;
  std::string_view reason;
  WallTime since;
  bool since_is_bound;  // the verdict held at `since`, and may have begun earlier
  bool not_reported;
  bool out_of_sight;  // its kind cannot be read, and it was not degraded: it is SourceStale

 private:
  const Particulars* particulars() const {
    return out_of_sight ? nullptr : judgement().particulars.get();
  }

  const Reason* shown_as_ = nullptr;
};

inline Row::Row(const Snapshot::Source& in_source, const Snapshot::Part& in_part, const Entry& of)
    : source(&in_source), part(&in_part), entry(&of) {
  const Verdict& verdict = judgement().memory.verdict;
  out_of_sight = part->time.blind && verdict.state != Health::kDegraded;
  state = verdict.state;
  reason = verdict.reason.view();
  since = verdict.since;
  since_is_bound = verdict.since_is_bound;
  not_reported = judgement().not_reported;
  if (out_of_sight) ShowAs(kSourceStale, part->time.deadlines);
  // The verdict was given while the clock ran ahead.
  if (since > part->now) {
    since = part->now;
    since_is_bound = true;
  }
}

template <typename Visitor>
void Snapshot::Source::ForEachRow(Visitor visit) const {
  for (const Part& part : parts) {
    if (part.rows == 0) continue;
    for (const auto& page : part.pages) Row::ForEach(*this, part, *page, std::ref(visit));
  }
}

}  // namespace vitals
