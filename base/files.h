#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/limits.h"
#include "base/result.h"
#include "base/text.h"

namespace vitals {

// Hands over a file ("-" is stdin) piece by piece as UTF-8: a BOM is dropped and UTF-16 converted.
// `take` returns false to stop early. Errors name the file.
Result<> StreamTextFile(const std::string& path, size_t max_bytes,
                        const std::function<bool(std::string_view)>& take);
// The same, whole.
Result<std::string> ReadTextFile(const std::string& path, size_t max_bytes = limits::kConfigBytes);

// A file itself, or a folder's .yaml, .yml and .json files at any depth and in any letter case,
// sorted. Names that start with a dot are skipped, so a mounted ConfigMap gives each file once.
Result<Strings> ListDataFiles(const std::string& path);

// `path`, taken from the folder that holds `file` unless it is absolute or empty.
std::string PathBeside(const std::string& file, const std::string& path);

}  // namespace vitals
