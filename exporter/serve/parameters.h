#pragma once

#include <map>
#include <string>

#include "base/result.h"
#include "base/text.h"

namespace vitals {

// A request's query parameters. The commands' filters have the same names and values.
using Parameters = std::map<std::string, std::string>;

// Reads parameters by name, and keeps the first error.
class ParameterReader {
 public:
  // A parameter that is not among `known` is an error. Otherwise a misspelt filter would widen the
  // selection, and a misspelt `strict` would pass for good health.
  ParameterReader(const Parameters& given, const Strings& known);

  bool Has(const std::string& name) const { return given_.contains(name); }
  // Returns an empty string if the parameter is absent.
  std::string Text(const std::string& name) const { return Has(name) ? given_.at(name) : ""; }
  // Leaves `number` as it is if the parameter is absent or empty.
  void Read(const std::string& name, size_t& number);
  // A name without a value, as in ?strict, means true.
  void Read(const std::string& name, bool& flag);

  void Refuse(std::string error);

  // Returns the first error, or else `parsed`.
  template <typename Query>
  Result<Query> Finish(Query parsed) const {
    if (!error_.empty()) return Fail(error_);
    return parsed;
  }

 private:
  const Parameters& given_;
  std::string error_;
};

}  // namespace vitals
