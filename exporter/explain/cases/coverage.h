#pragma once

#include <map>
#include <set>
#include <string>

#include "exporter/plan/planner.h"

namespace vitals::cases {

// Which of a kind's reasons and families no case has shown, over all the files of a run.
class Coverage {
 public:
  // Requires a case for each reason and family of the kind. Only the collectors that take
  // precedence count: the config's, else the built-in or catalog ones, else the conventions.
  // `place` is where the suite asks for that.
  void Require(const Schema& schema, const Planner& planner, const std::string& place);
  void Note(const Schema& schema, const Reason& reason);
  void Note(const Schema& schema, const Family& family);

  // Returns a line for each reason or family that is required and has no case.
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
