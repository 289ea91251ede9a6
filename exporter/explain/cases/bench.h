#pragma once

#include <map>
#include <string>

#include "exporter/cli/setup.h"
#include "exporter/explain/cases/case_file.h"
#include "exporter/explain/cases/coverage.h"
#include "exporter/source/files/file_source.h"

namespace vitals::cases {

// The result of one step. `schema` and `report` are those of the case's own object.
struct Outcome {
  struct Judged {
    std::string verdict = "none";  // "degraded Overdue"
    std::string message;
  };

  std::shared_ptr<const Schema> schema;
  Report report;
  std::map<std::string, std::vector<Series>> series;  // by family, of all objects
  std::map<std::string, Judged> judged;               // by key

  // An incident that would notify: it opened, became more severe or lost its root, and no root
  // explains it.
  struct Opening {
    std::string key;
    std::string told;  // "critical Expired"
    WallTime time;
    std::string message;
  };
  std::vector<Opening> openings;  // since the step before
};

// A store for the objects of a case, with a clock that the steps set.
class Bench {
 public:
  Bench(const Case& played, const Setup& setup, Coverage& coverage);

  Result<Outcome> Take(const Step& step);

 private:
  using Identity = std::array<std::string, 4>;  // group, kind, namespace and name

  Result<> Put(const Write& write, bool deletes);
  Result<> OpenLists();
  Result<Outcome> Collect(const yaml::Node& written);
  // Moves the clock to `time`, and stops at each deadline on the way.
  void RunUntil(WallTime time);
  // Takes a snapshot, and notes the new incidents and the next deadline.
  Snapshot Look();

  const Case& case_;
  const Setup& setup_;
  Coverage& coverage_;
  WallTime now_;
  Document document_;
  Store store_;
  FileSource source_;

  const yaml::Node* own_ = nullptr;  // the last version of the case's object
  std::map<std::string, Identity> identities_;
  std::map<Identity, std::string> keys_;
  WallTime next_due_ = WallTime::max();
  // For each object's key: the number of its last incident in `openings_`, and the worst severity
  // that this has had.
  std::map<std::string, std::pair<uint32_t, Severity>> told_;
  std::vector<Outcome::Opening> openings_;
};

}  // namespace vitals::cases
