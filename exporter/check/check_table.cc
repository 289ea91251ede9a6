#include "exporter/check/check_table.h"

#include <algorithm>
#include <map>
#include <utility>

namespace vitals {
namespace {

Strings CountsByState(const RankCounts& counts) {
  Strings parts;
  for (size_t rank = 0; rank < kRanks; ++rank) {
    if (counts[rank] == 0) continue;
    parts.push_back(
        Cat(counts[rank], " ", rank == kNotReportedRank ? "not reported" : RankName(rank)));
  }
  return parts;
}

std::string Counts(const CheckView& view) {
  const Strings parts = CountsByState(view.counts);
  std::string text = parts.empty() ? "no objects found"
                                   : Cat(Count(view.Selected(), "object"), ": ", Join(parts, ", "));
  const size_t unread = view.unread.size();
  if (unread > 0) text += Cat("; ", Count(unread, "source"), " not read");
  if (const auto& kinds = view.not_covered; !kinds.empty()) {
    text += Printable(Cat("; not covered: ", JoinFirst({kinds.begin(), kinds.end()}, 8)));
  }
  if (!view.unmatched.empty()) {
    text += Cat("; nothing matches ", Printable(Join(view.unmatched, ", ")));
  }
  return text;
}

// A root cause and the objects that it explains, as indexes into the view.
struct Fold {
  std::optional<size_t> root;              // none if the filters leave it out
  Severity severity = Severity::kWarning;  // the root's
  std::vector<size_t> effects;
};

std::vector<Fold> FoldsOf(const CheckView& view) {
  std::map<std::array<std::string, 3>, Fold> by_root;
  for (size_t index = 0; index < view.shown; ++index) {
    const CheckView::Object object = view.object(index);
    if (!object.NeedsAttention()) break;
    if (!object.cause.empty()) {
      by_root[{object.cluster, object.cause_group, object.cause}].effects.push_back(index);
    } else if (object.affected > 0) {
      const std::string title = Title(object.kind, object.ns, object.name);
      Fold& fold = by_root[{object.cluster, object.group, title}];
      fold.root = index;
      fold.severity = object.severity;
    }
  }
  std::vector<Fold> folds;
  for (auto& [key, fold] : by_root) {
    if (fold.root) folds.push_back(std::move(fold));
  }
  std::ranges::stable_sort(folds, std::greater(),
                           [](const Fold& fold) { return fold.effects.size(); });
  std::ranges::stable_sort(folds, {}, &Fold::severity);
  return folds;
}

}  // namespace

// A lost cluster fails every kind with the same message, so those kinds share one line.
void PrintUnread(const CheckView& view, std::ostream& out, bool colour) {
  std::vector<std::pair<const CheckView::Source*, size_t>> causes;
  for (const CheckView::Source& source : view.unread) {
    const auto same = std::find_if(causes.begin(), causes.end(), [&](const auto& cause) {
      return cause.first->cluster == source.cluster && cause.first->message == source.message;
    });
    ++(same == causes.end() ? causes.emplace_back(&source, 0) : *same).second;
  }
  if (causes.empty()) return;
  TextTable table({"SOURCE", "KIND", "MESSAGE"});
  for (const auto& [source, kinds] : causes) {
    table.Add({std::string(Name(source->state)),
               Cat(source->cluster, source->cluster.empty() ? "" : ": ", source->kind,
                   kinds == 1 ? "" : Cat(" and ", kinds - 1, " more")),
               OrDash(source->message)},
              colour ? ColourOf(Health::kUnknown) : nullptr);
  }
  table.PrintAligned(out);
  out << '\n';
}

void PrintObjects(const CheckView& view, std::ostream& out, bool colour) {
  constexpr size_t kMostUnfolded = 5;
  constexpr std::string_view kBeneath = "  - ";
  if (view.shown == 0) return;
  Strings omitted;
  if (!view.clusters) omitted.emplace_back("CLUSTER");
  if (view.object(0).state != Health::kDegraded) omitted.emplace_back("SEVERITY");
  TextTable table(
      {"STATE", "CLUSTER", "KIND", "NAMESPACE", "NAME", "REASON", "FOR", "SEVERITY", "MESSAGE"},
      {.omitted = omitted});
  const auto add = [&](size_t index, bool beneath_root) {
    CheckView::Object object = view.object(index);
    if (object.affected > 0)
      object.message += Cat(" It affects ", Count(object.affected, "object"), ".");
    if (!beneath_root && !object.cause.empty())
      object.message += Cat(" Caused by ", object.cause, ".");
    const char* shade = object.rank == kNotReportedRank ? kFaint : ColourOf(object.state);
    table.Add(
        {Cat(beneath_root ? kBeneath : "", Name(object.state)), object.cluster, object.kind,
         OrDash(object.ns), object.name, object.reason,
         object.lasted ? FormatDuration(*object.lasted) : "-",
         OrDash(object.state == Health::kDegraded ? Name(object.severity) : ""), object.message},
        colour ? shade : nullptr);
  };

  std::vector<bool> folded(view.shown);
  const std::vector<Fold> folds = FoldsOf(view);
  for (const Fold& fold : folds) {
    folded[*fold.root] = true;
    for (const size_t effect : fold.effects) folded[effect] = true;
  }
  // The view is sorted by severity. Each root comes before the other objects of its severity.
  size_t next = 0;
  const auto add_worse_than = [&](std::optional<Severity> severity) {
    for (; next < view.shown; ++next) {
      if (folded[next]) continue;
      if (severity) {
        const CheckView::Object object = view.object(next);
        if (object.state != Health::kDegraded || object.severity >= *severity) return;
      }
      add(next, false);
    }
  };
  for (const Fold& fold : folds) {
    add_worse_than(fold.severity);
    add(*fold.root, false);
    for (size_t i = 0; i < std::min(fold.effects.size(), kMostUnfolded); ++i)
      add(fold.effects[i], true);
    if (fold.effects.size() <= kMostUnfolded) continue;
    table.Add({Cat(kBeneath, fold.effects.size() - kMostUnfolded, " more"), "", "", "", "", "", "",
               "", "To list them, give --kind or -o json."});
  }
  add_worse_than(std::nullopt);
  table.PrintAligned(out);
  out << '\n';
}

void PrintProblems(const CheckView& view, std::ostream& out, bool colour) {
  CheckView problems = view;
  problems.shown = 0;
  std::map<std::string, RankCounts> by_operator;
  for (size_t index = 0; index < view.shown; ++index) {
    const CheckView::Object object = view.object(index);
    ++by_operator[object.of_operator][object.rank];
    if (object.NeedsAttention()) ++problems.shown;
  }
  // The operators come first, so that the problems are still on the screen when the output ends.
  TextTable table({"STATE", "OPERATOR", "OBJECTS"});
  for (const auto& [name, counts] : by_operator) {
    const Health state = OverallState(counts, false);
    table.Add({Cat(Name(state)), OrDash(name), Join(CountsByState(counts), ", ")},
              colour ? ColourOf(state) : nullptr);
  }
  if (view.shown > 0) {
    table.PrintAligned(out);
    out << '\n';
  }
  PrintObjects(problems, out, colour);
  PrintSummary(view, out, colour);
  Strings hints;
  if (problems.shown > 0) hints.emplace_back("`why KIND/NAME` follows one to its root.");
  if (problems.shown < view.shown) hints.emplace_back("--all lists every object.");
  if (!hints.empty()) out << Join(hints, " ") << '\n';
}

void PrintSummary(const CheckView& view, std::ostream& out, bool colour) {
  out << Coloured(Cat(Name(view.state)), colour ? ColourOf(view.state) : nullptr) << " ("
      << Counts(view) << (view.shown < view.Selected() ? Cat("; ", view.shown, " shown") : "");
  if (const auto& kinds = view.left_out; !kinds.empty()) {
    out << "; " << Printable(LeftOutLine({kinds.begin(), kinds.end()}));
  }
  out << ")\n";
}

std::string WaitingFor(const CheckView& view) {
  std::string text = Counts(view);
  if (view.shown > 0) {
    const CheckView::Object worst = view.object(0);
    if (worst.NeedsAttention()) {
      text += Cat("; ", worst.kind, " ", worst.name, " is ", worst.reason);
    }
  }
  return Printable(text);
}

}  // namespace vitals
