#pragma once

#include "exporter/cli/answer.h"
#include "exporter/cli/command_line.h"

namespace vitals {

struct Reply {
  std::string server;  // its URL, without any password
  Result<ApiAnswer> answer;
};

// Asks all the daemons that --server names, in parallel. It fetches everything that matches, unless
// `filters` has a limit. With several daemons, `state` and `limit` are left for the merge to apply.
// An answer that `check` refuses counts as an error.
std::vector<Reply> AskDaemons(const CommandLine& line, const Config& config,
                              const std::string& path, Filters filters, std::string_view list,
                              const std::function<Result<>(const ApiAnswer&)>& check = nullptr);

// Logs the error of each failed reply, and returns false if there was one.
bool AllAnswered(const std::vector<Reply>& replies);

// Returns the root of each answer that came.
std::vector<Field> AnswersIn(const std::vector<Reply>& replies);

}  // namespace vitals
