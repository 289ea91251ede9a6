#pragma once

#include <map>
#include <memory>
#include <string>

#include "exporter/source/files/dump.h"

namespace vitals {

// The files, folders, archives and "-" that a user hands over.
struct DumpFiles {
  using Piped = std::map<std::string, std::shared_ptr<const std::string>>;

  // Of the pipes that it reads, it leaves the small ones in `kept`, if that is not null.
  void Read(Document& document, const DumpHandlers& handlers, Piped* kept = nullptr) const;
  static constexpr size_t kSmallPipeBytes = size_t{8} << 20;

  // Takes the text of each pipe into memory, so that Read() can be called again.
  Result<> HoldPipes();

  Strings paths;
  Piped piped;                // by path
  bool by_name_only = false;  // as in DumpSearch
};

// Whether it can be read only once.
bool IsPipe(const std::string& path);

// Logs one line, for DumpHandlers::passed_over.
void NotePassedOver(const Strings& files, std::string_view why);

}  // namespace vitals
