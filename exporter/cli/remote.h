#pragma once

#include "collectors/api/field.h"
#include "exporter/cli/setup.h"
#include "exporter/store/source_status.h"

namespace vitals {

// A JSON answer of the API, from a daemon or from this process.
class ApiAnswer {
 public:
  // It must be an object with a number `total` and a list of this name.
  static Result<ApiAnswer> Parse(std::string text, std::string_view list);

  const Field& root() const { return root_; }
  const Field& items() const { return items_; }
  size_t total() const { return total_; }
  // As it came, except that characters which could steer a terminal are escaped.
  void Print(std::ostream& out) const;

 private:
  std::string text_;
  std::unique_ptr<Document> document_ = std::make_unique<Document>();
  Field root_;
  Field items_;
  size_t total_ = 0;
};

using Filters = std::map<std::string, std::string>;

struct Reply {
  std::string server;  // its URL, less any password
  Result<ApiAnswer> answer;
};

// Asks each daemon that --server names, all at once. All that matches is fetched unless `filters`
// have a limit. Of several daemons, `state` and `limit` are left for the merge to apply.
std::vector<Reply> AskDaemons(const CommandLine& line, const Config& config,
                              const std::string& path, Filters filters, std::string_view list,
                              const std::function<Result<>(const ApiAnswer&)>& check = nullptr);

// Logs the error of each that has one, and gives false if there was any.
bool AllAnswered(const std::vector<Reply>& replies);

inline constexpr const char* kNotOurAnswer = "the answer is not one of kube-vitals";

// Of one of an answer's `sources`. A state that is not known here counts as the worst.
Freshness FreshnessOf(const Field& source);
// HealthReport::Lacks(), as the answer tells it.
bool IsLacking(const Field& source);

}  // namespace vitals
