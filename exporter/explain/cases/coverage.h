#pragma once

#include <map>
#include <set>
#include <string>

#include "exporter/plan/planner.h"

namespace vitals::cases {

// Which of a kind's reasons and families no case has shown, over all the files of a run.
class Coverage {
 public:
  // Asks for all that the kind's foremost authors declare. `place` is where that was asked.
  void Require(const Schema& schema, const Planner& planner, const std::string& place);
  void Note(const Schema& schema, const Reason& reason);
  void Note(const Schema& schema, const Family& family);

  // One line for each.
  Strings Gaps() const;

 private:
  struct OfKind {
    std::string place;
    Strings required;
    std::set<std::string> shown;
  };

  OfKind& Of(const Schema& schema);

  std::map<std::string, OfKind> kinds_;
};

}  // namespace vitals::cases
