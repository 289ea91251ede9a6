#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/limits.h"
#include "base/result.h"
#include "base/text.h"

namespace vitals {

// Passes a file ("-" is stdin) to `take` piece by piece, as UTF-8: a BOM is dropped and UTF-16 is
// converted. `take` returns false to stop early. Errors name the file.
Result<> StreamTextFile(const std::string& path, size_t max_bytes,
                        const std::function<bool(std::string_view)>& take);
// StreamTextFile() for any source of bytes. `read` fills the buffer and returns how many bytes it
// wrote, which is less than `size` only at the end.
using ByteSource = std::function<Result<size_t>(char* buffer, size_t size)>;
Result<> StreamText(const std::string& name, size_t max_bytes, const ByteSource& read,
                    const std::function<bool(std::string_view)>& take);
// The error that both functions return for input of more than `max_bytes`.
Result<> TooLarge(const std::string& name, size_t max_bytes);
// Reads a whole file, decoded as by StreamTextFile().
Result<std::string> ReadTextFile(const std::string& path, size_t max_bytes = limits::kConfigBytes);

// Whether the name ends in .yaml, .yml or .json, in any letter case.
bool IsDataFile(const std::string& path);
// Returns `path` itself if it is a file, and for a folder its data files at any depth, sorted.
// Names that start with a dot are skipped, so a mounted ConfigMap gives each file once.
Result<Strings> ListDataFiles(const std::string& path);

// Resolves a relative `path` against the folder that holds `file`. An empty path stays empty.
std::string PathBeside(const std::string& file, const std::string& path);

}  // namespace vitals
