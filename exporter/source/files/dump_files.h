#pragma once

#include <map>
#include <memory>
#include <string>

#include "exporter/source/files/dump.h"

namespace vitals {

// The files, folders, archives and "-" that a user hands over.
struct DumpFiles {
  using Piped = std::map<std::string, std::shared_ptr<const std::string>>;

  // If `kept` is not null, it receives a copy of each pipe of up to kSmallPipeBytes, so that the
  // caller can read those again.
  void Read(Document& document, const DumpHandlers& handlers, Piped* kept = nullptr) const;
  static constexpr size_t kSmallPipeBytes = size_t{8} << 20;

  // Takes the text of each pipe into memory, so that Read() can be called again.
  Result<> HoldPipes();

  Strings paths;
  Piped piped;                // by path
  bool by_name_only = false;  // as in DumpSearch
};

// Whether the path can be read only once, as stdin, a FIFO or a device can.
bool IsPipe(const std::string& path);

// A handler for DumpHandlers::passed_over, which logs one warning for all the files.
void NotePassedOver(const Strings& files, std::string_view why);

}  // namespace vitals
