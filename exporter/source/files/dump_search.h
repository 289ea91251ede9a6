#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "exporter/source/files/dump.h"

namespace vitals {

// Finds the texts that may hold objects: in a file, in a folder, and in all that is packed in them.
// What it leaves unread, though that may hold one, goes to `problem` or `passed_over`.
struct DumpSearch {
  // `piped`, if not null, stands for the content of `path`.
  void Run(const std::string& path, const std::string* piped = nullptr) const;

  // An archive's files are named "PATH/ENTRY". It gives false to end the search.
  std::function<bool(const std::string& file, const TextSource& text, Origin origin)> found;
  std::function<void(const std::string& message)> problem = [](auto&&...) {};
  // `why` goes on from "passed over 2 files".
  std::function<void(const std::string& file, std::string_view why)> passed_over = [](auto&&...) {};
  // Otherwise a file of any name is read if it starts with an object.
  bool by_name_only = false;
  // Is shown all bytes that cannot be read again.
  std::function<void(std::string_view)> taken_from_pipe = [](auto&&...) {};
};

}  // namespace vitals
