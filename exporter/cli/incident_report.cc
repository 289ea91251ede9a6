#include "exporter/cli/incident_report.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

#include "exporter/cli/answer.h"
#include "exporter/cli/text_table.h"

namespace vitals {
namespace {

// A longer run of changes with the same kind, state and reason is folded into one line.
constexpr size_t kLongestRun = 5;
constexpr size_t kLongestTimeline = 200;

// Escapes cluster text, so that it cannot become markup, a link or a mention. Entities are used
// where Markdown dialects disagree on backslashes.
std::string AsMarkdown(std::string_view text) {
  return absl::StrReplaceAll(Printable(text), {{"&", "&amp;"},
                                               {"<", "&lt;"},
                                               {">", "&gt;"},
                                               {"|", "&#124;"},
                                               {"~", "&#126;"},
                                               {"$", "&#36;"},
                                               {"\\", "\\\\"},
                                               {"`", "\\`"},
                                               {"*", "\\*"},
                                               {"_", "\\_"},
                                               {"[", "\\["},
                                               {"]", "\\]"},
                                               {"#", "\\#"},
                                               {"{", "\\{"},
                                               // GitHub finds links and mentions after it resolves
                                               // entities, so an empty comment splits them.
                                               {"://", ":<!---->//"},
                                               {"www.", "www<!---->."},
                                               {"@", "@<!---->"}});
}

void PrintSection(std::string_view title, const std::vector<Strings>& rows, std::ostream& out) {
  if (!title.empty()) out << "\n## " << title << '\n';
  out << '\n';
  TextTable table(rows.front());
  for (Strings row : std::span(rows).subspan(1)) {
    for (std::string& cell : row) cell = AsMarkdown(cell);
    table.Add(row);
  }
  table.PrintMarkdown(out);
}

// An entry about the daemon itself, such as a time when it did not run, has the kind "*".
std::string NameOf(const Field& object) {
  return object["kind"].TextOr() == "*" ? "kube-vitals" : TitleOf(object);
}

std::vector<Strings> Summary(const Field& incident) {
  std::vector<Strings> rows = {{"Incident", AsMarkdown(incident["id"].TextOr())},
                               {"Cluster", TextOf(incident, "cluster")},
                               {"Severity", TextOf(incident, "severity")},
                               {"Start", TimeOf(incident, "start")},
                               {"End", TimeOf(incident, "end")},
                               {"Length", LengthOf(incident)},
                               {"Reasons", Join(TextsOf(incident["reasons"]), ", ")},
                               {"Message", TextOf(incident, "message")},
                               {"Labels", Join(LabelsOf(incident), ", ")}};
  rows.erase(std::remove_if(rows.begin() + 1, rows.end(), [](auto& row) { return row[1].empty(); }),
             rows.end());
  return rows;
}

// Incidents are kept longer than changes. Where the changes are gone, the incident's own start and
// end fill the timeline.
std::vector<Strings> TimelineRows(const Field& incident, std::vector<Field> changes) {
  std::ranges::reverse(changes);
  const std::string root = NameOf(incident);
  const std::string state = TextOf(incident, "state");
  std::vector<Strings> rows = {{"Time", "Object", "State", "Reason", "Message"}};
  const auto has_line = [&](bool of_failure) {
    return std::ranges::any_of(changes, [&](const Field& one) {
      return NameOf(one) == root && (one["state"].TextOr() == state) == of_failure;
    });
  };
  if (!has_line(true)) {
    rows.push_back({TimeOf(incident, "start"), root, state, TextOf(incident, "reason"),
                    TextOf(incident, "message")});
  }
  for (auto first = changes.begin(); first != changes.end();) {
    const auto end = std::find_if(first + 1, changes.end(), [&](const Field& other) {
      return NameOf(*first) == root || NameOf(other) == root ||
             std::ranges::any_of(Strings{"kind", "state", "reason"}, [&](const std::string& key) {
               return other[key].TextOr() != (*first)[key].TextOr();
             });
    });
    const auto run = static_cast<size_t>(end - first);
    for (const Field& one : std::span(first, run > kLongestRun ? 1 : run)) {
      rows.push_back({TimeOf(one, "time"), NameOf(one), TextOf(one, "state"), TextOf(one, "reason"),
                      TextOf(one, "message")});
    }
    if (run > kLongestRun)
      rows.back()[1] += Cat(" and ", run - 1, " more, until ", TextOf(end[-1], "time"));
    first = end;
  }
  if (incident["end"] && !has_line(false)) {
    rows.push_back({TimeOf(incident, "end"), root, "", TextOf(incident, "endReason"), ""});
  }
  if (rows.size() > kLongestTimeline) {
    const size_t left_out = rows.size() - kLongestTimeline;
    const auto gap =
        rows.erase(rows.begin() + kLongestTimeline / 2, rows.end() - kLongestTimeline / 2);
    rows.insert(gap, {"…", Count(left_out, "line") + " left out", "", "", ""});
  }
  return rows;
}

}  // namespace

std::string TimeOf(const Field& item, const std::string& key) {
  return Cat(item[key + "IsBound"].AsBool() == true ? "by " : "", item[key].TextOr());
}

std::string LengthOf(const Field& incident) {
  const auto start = incident["start"].AsTime();
  const auto end = incident["end"].AsTime();
  return start && end ? FormatDuration(*end - *start) : "open";
}

void PrintIncidentReport(const Field& incident, const Field& history, std::ostream& out) {
  out << "# " << AsMarkdown(Cat(NameOf(incident), ": ", incident["reason"].TextOr())) << '\n';
  PrintSection("", Summary(incident), out);

  std::vector<Strings> evidence = {{"Object", "Reason", "Detail"}};
  for (const Field& one : incident["evidence"].Items()) {
    evidence.push_back({NameOf(one), TextOf(one, "reason"), TextOf(one, "detail")});
  }
  if (evidence.size() > 1) PrintSection("Evidence", evidence, out);

  PrintSection("Timeline", TimelineRows(incident, history["changes"].Items()), out);
  if (const auto cut = history["completeSince"].AsText()) {
    out << "\nSome changes up to " << AsMarkdown(*cut) << " are no longer kept.\n";
  }

  const size_t total = incident["affectedTotal"].AsExactUnsigned().value_or(0);
  std::vector<Strings> victims = {{"Object", "State", "Reason", "From", "Until", "Labels"}};
  for (const Field& one : incident["affected"].Items()) {
    victims.push_back({NameOf(one), TextOf(one, "state"), TextOf(one, "reason"),
                       TextOf(one, "start"), TextOf(one, "end"), Join(LabelsOf(one), ", ")});
  }
  if (total > 0) PrintSection(Cat("Affected: ", Count(total, "object")), victims, out);
  if (total >= victims.size())
    out << '\n' << total + 1 - victims.size() << " more are not listed.\n";
}

}  // namespace vitals
