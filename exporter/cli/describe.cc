#include <iostream>
#include <map>
#include <set>
#include <utility>

#include "base/json_object.h"
#include "collectors/builtin/builtin.h"
#include "collectors/declarative/gauges.h"
#include "collectors/declarative/keys.h"
#include "config/schema.h"
#include "exporter/cli/commands.h"
#include "exporter/cli/text_table.h"
#include "exporter/series/own_families.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals {
namespace {

// One entry of a description, both as JSON and as the cells of a table.
struct Line {
  JsonObject json;
  Strings cells;
};

struct Section {
  std::string title;
  std::string remark;
  std::vector<Line> rows;
};

class Writer {
 public:
  explicit Writer(std::string format) : format_(std::move(format)) {}

  std::string Code(std::string_view text) const {
    return format_ == "markdown" ? Cat("`", text, "`") : std::string(text);
  }

  std::string CodeList(Strings words) const {
    for (std::string& word : words) word = Code(word);
    return Join(words, ", ");
  }

  int Print(const Strings& headings, const std::vector<Section>& sections) const {
    Strings jsons;
    for (const Section& section : sections) {
      if (section.rows.empty()) continue;
      TextTable table(headings);
      for (const Line& row : section.rows) {
        table.Add(row.cells);
        jsons.push_back(row.json.Close());
      }
      if (format_ == "markdown") {
        std::cout << "### " << section.title << "\n\n"
                  << section.remark << (section.remark.empty() ? "" : "\n\n");
        table.PrintMarkdown(std::cout);
        std::cout << '\n';
      } else if (format_ == "table") {
        std::cout << Printable(section.title) << '\n';
        table.PrintAligned(std::cout);
        std::cout << '\n';
      }
    }
    if (format_ == "json") std::cout << "[\n" << Join(jsons, ",\n") << "\n]\n";
    return 0;
  }

 private:
  std::string format_;
};

// Returns an empty section for each kind. All --watch patterns share one, since the same
// conventions judge them.
std::vector<std::pair<Section, const Kind*>> SectionsOf(const Planner& planner) {
  std::vector<std::pair<Section, const Kind*>> sections;
  for (const Kinds* kinds : {&planner.configured, &planner.built_in}) {
    for (const auto& kind : *kinds) {
      const Resource& named = kind->selector.named();
      sections.emplace_back(Section{Cat(named.kind, " (", named.group, ")"),
                                    kind->on_by_default ? "" : "Off by default."},
                            kind.get());
    }
  }
  if (!planner.watched.empty()) {
    sections.emplace_back(Section{"Kinds named by --watch"}, planner.watched.front().get());
  }
  return sections;
}

Line MetricRow(const Writer& writer, const telemetry::Description& metric,
               const std::string& states = "") {
  Line row{.cells = {writer.Code(metric.name), metric.type, writer.CodeList(metric.labels),
                     metric.help + states}};
  row.json.Text("name", metric.name).Text("type", metric.type).Text("help", metric.help);
  row.json.Raw("labels", JsonStrings(metric.labels));
  return row;
}

Line FamilyRow(const Writer& writer, const Family& family) {
  Strings labels;
  if (family.identity != Identity::kNone) labels.emplace_back("namespace");
  if (family.identity == Identity::kObject) labels.emplace_back("name");
  labels.insert(labels.end(), family.labels.begin(), family.labels.end());
  if (!family.state_label.empty()) labels.push_back(family.state_label);
  Line row = MetricRow(
      writer,
      {family.name, family.type == Family::Type::kEntries ? "counter" : "gauge", family.help,
       labels},
      family.states.empty() ? "" : Cat(" A series each for ", writer.CodeList(family.states), "."));
  if (!family.states.empty()) row.json.Raw("states", JsonStrings(family.states));
  return row;
}

Line ReasonRow(const Writer& writer, const Kind& kind, const Reason& reason) {
  const Resource& resource = kind.selector.named();
  const auto own = kind.advice.find(reason.name);
  const std::string advice(own != kind.advice.end() ? own->second : reason.advice);
  Line row{.cells = {StateAndSeverity(reason.state, reason.severity), writer.Code(reason.name),
                     std::string(reason.when), advice}};
  row.json.Text("group", resource.group)
      .Text("kind", resource.kind)
      .Text("state", Name(reason.state));
  if (reason.state == Health::kDegraded) row.json.Text("severity", Name(reason.severity));
  row.json.Text("reason", reason.name).Text("when", reason.when).Text("advice", advice);
  return row;
}

}  // namespace

int DescribeMetrics(const CommandLine& line, const Setup& setup) {
  const Writer writer(line.output);
  std::vector<Section> sections{{"Every kind"}};
  for (const Family* family : OwnFamilies())
    sections.back().rows.push_back(FamilyRow(writer, *family));

  std::set<const Family*> described;
  const auto add = [&](const auto& families, Section& section) {
    for (const Family* family : families) {
      if (setup.scrape.wanted(family->name) && described.insert(family).second) {
        section.rows.push_back(FamilyRow(writer, *family));
      }
    }
  };
  for (auto& [section, kind] : SectionsOf(setup.planner)) {
    for (const Collector& collector : kind->collectors) add(collector.families, section);
    sections.push_back(std::move(section));
  }
  if (!setup.planner.watched.empty()) {
    add(declarative::GaugeFamilies(), sections.emplace_back(Section{"Kinds of the catalog"}));
  }
  Section& own = sections.emplace_back(Section{"The exporter itself"});
  for (const auto& metric : telemetry::Describe()) own.rows.push_back(MetricRow(writer, metric));
  return writer.Print({"Metric", "Type", "Labels", "Meaning"}, sections);
}

int DescribeConfig() {
  ConfigLoader loader;
  loader.Declare(BuiltInKinds());
  std::cout << ConfigSchema(loader, declarative::PolicySpecSchema()) << '\n';
  return 0;
}

int DescribeCatalog(const CommandLine& line, const Setup& setup) {
  const Writer writer(line.output);
  std::map<std::string, Kinds> by_operator;
  for (const auto& entry : setup.planner.Catalog(KindSelector::OfCustomKinds())) {
    by_operator[Lower(entry->of_operator->name)].push_back(entry);
  }
  Section section{"Operators"};
  for (const auto& [key, entries] : by_operator) {
    Strings names;
    Strings jsons;
    for (const auto& entry : entries) {
      const Resource& named = entry->selector.named();
      const std::string name =
          entry->selector.NamesOneKind() ? named.kind : writer.Code(entry->selector.Spelling());
      if (!Contains(names, name)) names.push_back(name);
      JsonObject json;
      json.Text("group", named.group).Text("kind", named.kind).Text("plural", named.plural);
      jsons.push_back(json.Raw("namespaced", named.namespaced ? "true" : "false").Close());
    }
    const Operator& of = *entries.front()->of_operator;
    Line& row = section.rows.emplace_back(Line{.cells = {of.name, of.version, Join(names, ", ")}});
    row.json.Text("operator", of.name).Text("version", of.version).Text("source", of.source);
    row.json.Raw("kinds", JsonList(jsons));
  }
  return writer.Print({"Operator", "Version read", "Kinds"}, {section});
}

int DescribeEvidence(const CommandLine& line, const Setup& setup) {
  const Writer writer(line.output);
  Section section{"Kinds that are read as evidence"};
  for (const EvidenceKind* kind : setup.planner.evidence) {
    const Resource& named = kind->resource;
    Line& row = section.rows.emplace_back(
        Line{.cells = {named.kind, Cat(kind->tells), Cat(kind->exposed)}});
    row.json.Text("group", named.group).Text("kind", named.kind).Text("plural", named.plural);
    row.json.Raw("namespaced", named.namespaced ? "true" : "false");
  }
  return writer.Print({"Kind", "What it tells", "What listing it exposes"}, {section});
}

int DescribeReasons(const CommandLine& line, const Setup& setup) {
  const Writer writer(line.output);
  std::vector<Section> sections{{"Every kind"}};
  for (const Reason* reason : CommonReasons()) {
    sections.back().rows.push_back(ReasonRow(writer, {}, *reason));
  }
  for (auto& [section, kind] : SectionsOf(setup.planner)) {
    for (const Collector& collector : kind->collectors) {
      for (const Reason* reason : collector.reasons) {
        section.rows.push_back(ReasonRow(writer, *kind, *reason));
      }
    }
    sections.push_back(std::move(section));
  }
  return writer.Print({"State", "Reason", "When", "What to do"}, sections);
}

}  // namespace vitals
