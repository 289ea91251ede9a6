#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "collectors/api/trace.h"
#include "exporter/explain/inspect.h"

namespace vitals {

// How one object was judged, step by step. It keeps only what is safe to print of the object.
class Explanation {
 public:
  Explanation(const Inspected& seen, const Planner& planner, WallTime now);

  // `decisive` is the reason of the finding that gave the verdict, if there is one.
  void Print(const Reason* decisive, std::ostream& out) const;

 private:
  // A rule, a row of a collector's verdict table, a step of the lifecycle or a metric.
  struct Row {
    std::string title;
    Strings reads;
    std::vector<Report::Finding> findings;
    std::string outcome;  // for a row without findings: "no", or a count of samples
    bool only_if_decisive = false;
  };
  struct Section {
    std::string title;
    Strings reads;
    std::vector<Row> rows;
  };

  void AddCollector(const Inspected& seen, const Planner& planner, const Trace::Part& part,
                    bool has_parts);
  std::string Outcome(const Report::Finding& finding, bool decides) const;

  WallTime now_;
  std::vector<Section> sections_;
};

}  // namespace vitals
