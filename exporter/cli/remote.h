#pragma once

#include "exporter/cli/answer.h"
#include "exporter/cli/command_line.h"

namespace vitals {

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

// Returns the root of each answer that came.
std::vector<Field> AnswersIn(const std::vector<Reply>& replies);

}  // namespace vitals
