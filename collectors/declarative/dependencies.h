#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "collectors/api/notes.h"
#include "collectors/api/report.h"
#include "collectors/declarative/expressions.h"

namespace vitals::declarative {

// An entry's `dependsOn` and `runOf`, which name the objects that the entry's objects refer to.
class Dependencies {
 public:
  Dependencies(const yaml::Node& entry, Reader& reader, const Strings& hidden);

  bool HasCauses() const { return !causes_.empty(); }
  void NoteCauses(const Field& object, Notes& notes, Report& report) const;
  bool HasSeries() const { return series_.has_value(); }
  void NoteSeries(const Field& object, Notes& notes, Report& report) const;

 private:
  struct Item {
    static std::optional<Item> Compile(const yaml::Node& node, const Strings& keys, Reader& reader,
                                       const Strings& hidden);
    // Calls `visit` with each reference. Failures are counted as unreadable under `key`.
    void ForEach(const Field& object, const char* key, Report& report,
                 const std::function<void(Reference)>& visit) const;

    // Defaults for a reference that has no group or kind. An empty group means the object's own.
    std::string group;
    std::string kind;
    expression::Program ref;
    std::string reasons;  // as in a Note
  };

  std::vector<Item> causes_;
  std::optional<Item> series_;
};

}  // namespace vitals::declarative
