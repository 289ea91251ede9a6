#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "exporter/source/files/byte_stream.h"

namespace vitals {

enum class Packing { kNone, kGzip, kOtherCompression, kTar, kZip, kUnsupported };

// PackingOf() needs this many bytes from the start of a file.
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
  // A visitor returns false to stop the reading.
  using Visitor = std::function<bool(const ArchiveEntry& entry, ByteStream& bytes)>;

  // Compressed streams that were joined by `cat` are read as one. Each checksum is tested when it
  // is reached.
  ByteSource Decompress(Packing packing, ByteStream& packed);

  // These two visit each file and symbolic link. After an error, the rest is not read.
  Result<> ReadTar(ByteStream& tar, const Visitor& visit);
  // A zip file's index is at its end, so the file must be seekable. It is opened as `path`, or held
  // in memory if `path` is empty.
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
