#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "exporter/source/files/dump.h"

namespace vitals {

// Finds the texts that may hold objects: in a file, in a folder, and in all that is packed in them.
// A file that may hold objects but is not read is reported to `problem` or `passed_over`.
struct DumpSearch {
  // If `piped` is not null, it is searched in place of the content of `path`.
  void Run(const std::string& path, const std::string* piped = nullptr) const;

  // Receives each text, and returns false to end the search. An archive's files are named
  // "PATH/ENTRY".
  std::function<bool(const std::string& file, const TextSource& text, Origin origin)> found;
  std::function<void(const std::string& message)> problem = [](auto&&...) {};
  // `why` continues the sentence "passed over 2 files".
  std::function<void(const std::string& file, std::string_view why)> passed_over = [](auto&&...) {};
  // If true, only files named as YAML or JSON are read. Otherwise so is any file that starts with
  // an object.
  bool by_name_only = false;
  // Receives all bytes that are read from a pipe, so that the caller can keep them.
  std::function<void(std::string_view)> taken_from_pipe = [](auto&&...) {};
};

}  // namespace vitals
