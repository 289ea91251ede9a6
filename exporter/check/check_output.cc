#include "exporter/check/check_output.h"

#include <absl/strings/str_replace.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <sstream>

#include "base/log.h"
#include "exporter/check/check_table.h"
#include "exporter/cli/answer.h"

namespace vitals {
namespace {

// Strings are quoted as in JSON, so that YAML cannot read one as a number or a boolean. Label keys
// are quoted too, since they come from the cluster.
void PrintYaml(const Field& value, const std::string& first, const std::string& indent,
               std::ostream& out, bool own_keys = true) {
  const bool is_map = value.type() == Field::Type::kMap;
  const std::string* lead = &first;
  for (Field::Cursor child(value); child.Next(); lead = &indent) {
    const Field& inner = child.value();
    const std::string key = own_keys ? Cat(child.key()) : JsonString(child.key());
    const std::string head = *lead + (is_map ? Printable(key) + ":" : "-");
    const bool nests = inner.type() == Field::Type::kMap || inner.type() == Field::Type::kList;
    if (!nests || inner.Size() == 0) {
      // YAML takes these two characters only as escapes.
      out << absl::StrReplaceAll(Cat(head, " ", JsonOf(inner), "\n"),
                                 {{"\uFFFE", "\\uFFFE"}, {"\uFFFF", "\\uFFFF"}});
    } else if (is_map) {
      out << head << '\n';
      PrintYaml(inner, indent + "  ", indent + "  ", out, key != "labels");
    } else {
      PrintYaml(inner, head + " ", indent + "  ", out);
    }
  }
}

// Prints a line for each object, with none folded under its root, for -o wide and --no-headers.
void PrintFlat(const CheckView& view, bool wide, bool headings, std::ostream& out) {
  if (view.shown == 0) return;
  Strings omitted = wide ? Strings() : Strings{"GROUP", "CAUSE", "LABELS"};
  if (!view.clusters) omitted.emplace_back("CLUSTER");
  TextTable table({"STATE", "CLUSTER", "KIND", "NAMESPACE", "NAME", "REASON", "FOR", "SEVERITY",
                   "GROUP", "CAUSE", "LABELS", "MESSAGE"},
                  {.omitted = omitted, .headings = headings, .dashes = true});
  const bool colour = WantsColour();
  for (size_t index = 0; index < view.shown; ++index) {
    CheckView::Object object = view.object(index);
    std::ranges::replace(object.cause, ' ', '/');
    table.Add({Cat(Name(object.state)), object.cluster, object.kind, object.ns, object.name,
               object.reason, object.lasted ? FormatDuration(*object.lasted) : "",
               Cat(object.state == Health::kDegraded ? Name(object.severity) : ""), object.group,
               object.cause, Join(object.labels, ","), object.message},
              colour ? ColourOf(object.state) : nullptr);
  }
  table.PrintAligned(out);
}

void PrintNames(const CheckView& view, std::ostream& out) {
  for (size_t index = 0; index < view.shown; ++index) {
    const CheckView::Object object = view.object(index);
    out << Printable(Cat(Resource{object.group, "", Lower(object.kind)}.Name(), "/", object.name))
        << '\n';
  }
}

// On a terminal, healthy objects are left out unless the user has chosen which objects to see.
bool WantsOnlyProblems(const CommandLine& line) {
  const auto given = [&](const char* filter) { return line.filters.contains(filter); };
  return isatty(STDOUT_FILENO) != 0 && !line.all_objects && line.manifests.empty() &&
         std::ranges::none_of(std::array{"kind", "name", "state", "limit"}, given);
}

}  // namespace

void PrintCheck(const CommandLine& line, const CheckView& view,
                const std::function<void(std::ostream&)>& print_json) {
  if (line.quiet) return;
  if (line.output == "json") return print_json(std::cout);
  if (line.output == "yaml") {
    std::ostringstream json;
    print_json(json);
    const auto answer = ApiAnswer::Parse(std::move(json).str(), "objects");
    return answer ? PrintYaml(answer->root(), "", "", std::cout) : log::Error(answer.error());
  }
  if (line.output == "name" || line.no_headers) {
    if (line.output == "name") {
      PrintNames(view, std::cout);
    } else {
      PrintFlat(view, line.output == "wide", false, std::cout);
    }
    // These formats have no summary, so stderr says if the list is empty or incomplete.
    if (view.unread.empty() && view.unmatched.empty() && view.Selected() > 0) return;
    PrintUnread(view, std::cerr, false);
    return PrintSummary(view, std::cerr, false);
  }
  const bool colour = WantsColour();
  PrintUnread(view, std::cout, colour);
  if (line.output == "wide") {
    PrintFlat(view, true, true, std::cout);
    if (view.shown > 0) std::cout << '\n';
  } else if (WantsOnlyProblems(line)) {
    return PrintProblems(view, std::cout, colour);
  } else {
    PrintObjects(view, std::cout, colour);
  }
  PrintSummary(view, std::cout, colour);
}

}  // namespace vitals
