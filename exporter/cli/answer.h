#pragma once

#include <array>
#include <map>
#include <memory>
#include <ostream>
#include <string>

#include "collectors/api/field.h"
#include "exporter/serve/health_query.h"

// Reads the API's JSON, for the commands that print it.
namespace vitals {

inline constexpr const char* kNotOurAnswer = "the answer is not one of kube-vitals";

// A JSON answer of the API, from a daemon or from this process.
class ApiAnswer {
 public:
  // `text` must be an object with a number `total`, and a list under the key `list`.
  static Result<ApiAnswer> Parse(std::string text, std::string_view list);

  const Field& root() const { return root_; }
  const Field& items() const { return items_; }
  size_t total() const { return total_; }
  // Prints the text as it came, but escapes characters that could control a terminal.
  void Print(std::ostream& out) const;

 private:
  std::string text_;
  std::unique_ptr<Document> document_ = std::make_unique<Document>();
  Field root_;
  Field items_;
  size_t total_ = 0;
};

// An item is an object, a source, a change or an incident of an answer.
std::string TextOf(const Field& item, std::string_view key);
Strings TextsOf(const Field& list);
Strings LabelsOf(const Field& item);  // each as KEY=VALUE
Health StateOf(const Field& item);
size_t RankOf(const Field& item);
Severity SeverityOf(const Field& item);

using ItemKey = std::array<std::string_view, 5>;  // cluster, group, kind, namespace and name
ItemKey KeyOf(const Field& item);

// Both return "Kind namespace/name".
std::string Title(std::string_view kind, std::string_view ns, std::string_view name);
std::string TitleOf(const Field& item);

// A state that this version does not know counts as the worst.
Freshness FreshnessOf(const Field& source);
// Returns what HealthSelection::Lacks() said of the source.
bool IsLacking(const Field& source);

// The JSON text of some members of a map. An empty text leaves the member out.
using Members = std::map<std::string_view, std::string>;
// Writes a value back as JSON. `changed` replaces members of a map, or adds them at its end.
std::string JsonOf(const Field& value, Members changed = {});

}  // namespace vitals
