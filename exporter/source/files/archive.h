#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "exporter/source/files/byte_stream.h"

namespace vitals {

enum class Packing { kNone, kGzip, kOtherCompression, kTar, kZip, kUnsupported };

// A file's packing shows within this many bytes.
inline constexpr size_t kPackingShowsIn = 512;
Packing PackingOf(std::string_view head);

struct ArchiveEntry {
  std::string name;  // relative, and with no ".." in it
  size_t size = 0;   // as its header claims
  bool is_link = false;
};

// Unpacks one file and all that is packed within it, under one set of limits. It writes nothing to
// disk. Its errors give the cause, and leave it to the caller to name the file.
class ArchiveReader {
 public:
  // Gives false to stop.
  using Visitor = std::function<bool(const ArchiveEntry& entry, ByteStream& bytes)>;

  // Streams that were joined by `cat` give one. Checksums are tested as they are reached.
  ByteSource Decompress(Packing packing, ByteStream& packed);

  // These visit files and symbolic links. After an error, the rest is not read.
  Result<> ReadTar(ByteStream& tar, const Visitor& visit);
  // A zip file's index is at its end, so it is held in memory unless it can be opened as `path`.
  Result<> ReadZip(ByteStream& zip, const std::string& path, const Visitor& visit);

 private:
  class Libarchive;

  Result<> ReadEntries(Libarchive& reader, const Visitor& visit);
  Result<> WithinLimits() const;

  size_t entries_ = 0;
  size_t entry_bytes_ = 0;
  size_t decompressed_bytes_ = 0;
  size_t held_bytes_ = 0;
};

}  // namespace vitals
