#include "exporter/source/files/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>
#include <utility>

#include "base/handle.h"

namespace vitals {
namespace {

constexpr size_t kBlockBytes = size_t{64} << 10;
constexpr size_t kLongestName = 1024;
constexpr size_t kTarRecordBytes = 512;
constexpr size_t kZipEndBytes = 22;
constexpr std::string_view kZipEntryMagic = "PK\3\4";
constexpr std::string_view kZipEndMagic = "PK\5\6";
constexpr const char* kCutShort = "it is cut short";

using Block = std::array<char, kBlockBytes>;

// libarchive's own gzip filter tests no checksum.
class Gunzip {
 public:
  explicit Gunzip(ByteStream& packed) : packed_(packed) {
    constexpr int kExpectGzip = 16;
    inflateInit2(&stream_, MAX_WBITS + kExpectGzip);
  }
  Gunzip(const Gunzip&) = delete;
  Gunzip& operator=(const Gunzip&) = delete;
  ~Gunzip() { inflateEnd(&stream_); }

  Result<size_t> Read(char* buffer, size_t size) {
    stream_.next_out = reinterpret_cast<Bytef*>(buffer);
    stream_.avail_out = size;
    while (stream_.avail_out == size) {
      if (status_ != Z_OK && status_ != Z_STREAM_END) {
        return Fail("it is damaged: ", stream_.msg != nullptr ? stream_.msg : zError(status_));
      }
      if (stream_.avail_in == 0) {
        auto filled = packed_.Read(block_.data(), block_.size());
        if (!filled || (*filled == 0 && status_ == Z_STREAM_END)) return filled;
        if (*filled == 0) return Fail(kCutShort);
        stream_.next_in = reinterpret_cast<Bytef*>(block_.data());
        stream_.avail_in = *filled;
      }
      if (status_ == Z_STREAM_END && *stream_.next_in == 0) {  // tar pads what it writes to a pipe
        ++stream_.next_in;
        --stream_.avail_in;
        continue;
      }
      if (status_ == Z_STREAM_END) inflateReset(&stream_);
      status_ = inflate(&stream_, Z_NO_FLUSH);
    }
    return size - stream_.avail_out;
  }

 private:
  ByteStream& packed_;
  z_stream stream_{};
  int status_ = Z_OK;
  Block block_;
};

std::string NameOf(archive_entry* entry, size_t number) {
  const char* name = archive_entry_pathname(entry);
  if (name == nullptr) return Cat("(entry ", number, ")");
  return (std::filesystem::path("/") / CutAt(name, kLongestName))
      .lexically_normal()
      .relative_path();
}

// Whether the file holds one zip archive and nothing else. libarchive reads one archive's index,
// and silently skips whatever was joined before or after it. `first_data` is the offset at which it
// found the data of the first entry.
bool IsOneZip(std::string_view head, std::string_view tail, size_t first_data) {
  constexpr size_t kHeaderBytes = 30;
  const auto length = [](std::string_view record, size_t at) -> size_t {
    if (record.size() < at + 2) return 0;
    return static_cast<uint8_t>(record[at]) | (static_cast<uint8_t>(record[at + 1]) << 8);
  };
  const size_t name_and_extras = length(head, 26) + length(head, 28);
  if (head.starts_with(kZipEntryMagic) && first_data > kHeaderBytes + name_and_extras) return false;
  tail.remove_prefix(std::min(tail.size(), tail.rfind(kZipEndMagic)));
  const size_t comment = length(tail, 20);
  return tail.find_first_not_of('\0', kZipEndBytes + comment) == std::string_view::npos;
}

std::string TailOf(const std::string& path) {
  std::ifstream file(path, std::ios::ate);
  std::string tail(std::clamp<int64_t>(file.tellg(), 0, kBlockBytes), '\0');
  file.seekg(-std::ssize(tail), std::ios::end).read(tail.data(), std::ssize(tail));
  return tail;
}

}  // namespace

class ArchiveReader::Libarchive {
 public:
  archive* get() const { return handle_.get(); }

  Result<> Open(ByteStream& packed) {
    packed_ = &packed;
    const auto pull = [](archive*, void* self, const void** block) -> la_ssize_t {
      auto& reader = *static_cast<Libarchive*>(self);
      *block = reader.block_->data();
      const auto filled = reader.packed_->Read(reader.block_->data(), kBlockBytes);
      return filled ? static_cast<la_ssize_t>(*filled) : ARCHIVE_FATAL;
    };
    return Check(archive_read_open(get(), this, nullptr, pull, nullptr));
  }

  // Returns null after the last entry.
  Result<archive_entry*> Next() {
    // libarchive drops a name that the thread's locale cannot spell.
    static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(kUtf8);
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(get(), &entry);
    uselocale(before);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return Fail(Cause());
    if (first_data_ == 0) {
      // A zip file stores a link's target as the entry's data, which has been consumed already.
      const char* link = archive_entry_symlink(entry);
      first_data_ = Consumed() - (link != nullptr ? strlen(link) : 0);
    }
    return entry;
  }

  Result<size_t> Read(char* buffer, size_t size) {
    const auto filled = archive_read_data(get(), buffer, size);
    return Check(filled).map([&] { return static_cast<size_t>(filled); });
  }

  // How many of the packed bytes libarchive has read.
  size_t Consumed() const { return archive_filter_bytes(get(), -1); }

  size_t first_data() const { return first_data_; }

  Result<> Check(la_ssize_t status) const { return status >= 0 ? Result<>() : Fail(Cause()); }

 private:
  std::string Cause() const {
    if (packed_ != nullptr && !packed_->error().empty()) return packed_->error();
    const char* cause = archive_error_string(get());
    return Cat("cannot be unpacked; is it cut short or damaged? ",
               Shorten(Trim(cause != nullptr ? cause : ""), 200));
  }

  size_t first_data_ = 0;
  ByteStream* packed_ = nullptr;
  std::unique_ptr<Block> block_ = std::make_unique_for_overwrite<Block>();
  Handle<archive, archive_read_free> handle_{archive_read_new()};
};

Packing PackingOf(std::string_view head) {
  const auto starts = [&](std::initializer_list<std::string_view> magics) {
    return std::ranges::any_of(magics, [&](auto magic) { return head.starts_with(magic); });
  };
  constexpr size_t kTarMagicAt = 257;
  const std::string_view tar_magic = head.substr(std::min(head.size(), kTarMagicAt), 7);
  if (tar_magic == "ustar  " || tar_magic.starts_with(std::string_view("ustar\0", 6))) {
    return Packing::kTar;
  }
  if (starts({"\x1F\x8B"})) return Packing::kGzip;
  if (starts({kZipEntryMagic, kZipEndMagic})) return Packing::kZip;
  // bzip2, xz, zstd, and pzstd's first frame
  if (starts({"BZh", "\3757zXZ", "\x28\xB5\x2F\xFD", "\x50\x2A\x4D\x18"})) {
    return Packing::kOtherCompression;
  }
  // 7-Zip, RAR, LZ4, compress and lzip
  if (starts({"7z\xBC\xAF", "Rar!\x1A", "\x04\x22\x4D\x18", "\x1F\x9D", "LZIP\1"})) {
    return Packing::kUnsupported;
  }
  return Packing::kNone;
}

Result<> ArchiveReader::WithinLimits() const {
  if (entries_ > limits::kArchiveEntries) {
    return Fail("the archive has more than the limit of ", limits::kArchiveEntries, " entries");
  }
  if (std::max(entry_bytes_, decompressed_bytes_) <= limits::kArchiveBytes) return {};
  return Fail("the archive unpacks to more than the limit of ", limits::kArchiveBytes >> 20,
              " MiB");
}

ByteSource ArchiveReader::Decompress(Packing packing, ByteStream& packed) {
  ByteSource read;
  if (packing == Packing::kGzip) {
    read = std::bind_front(&Gunzip::Read, std::make_shared<Gunzip>(packed));
  } else {
    const auto reader = std::make_shared<Libarchive>();
    archive_read_support_filter_bzip2(reader->get());
    archive_read_support_filter_xz(reader->get());
    archive_read_support_filter_zstd(reader->get());
    archive_read_support_format_raw(reader->get());
    archive_read_support_format_empty(reader->get());
    const auto entry = reader->Open(packed).and_then([&] { return reader->Next(); });
    read = [reader, entry, &packed](char* buffer, size_t size) -> Result<size_t> {
      if (!entry) return Fail(entry.error());
      // If the input is too short for libarchive to detect its compression, it applies no filter.
      if (archive_filter_count(reader->get()) < 2) return Fail(kCutShort);
      auto filled = *entry != nullptr ? reader->Read(buffer, size) : 0;
      if (filled != 0U) return filled;
      filled = packed.Read(buffer, size);
      if (filled && reader->Consumed() < packed.position())
        return Fail("other data follows its end");
      return filled;
    };
  }
  return [this, read = std::move(read)](char* buffer, size_t size) {
    return read(buffer, size).and_then([&](size_t filled) {
      decompressed_bytes_ += filled;
      return WithinLimits().map([&] { return filled; });
    });
  };
}

Result<> ArchiveReader::ReadEntries(Libarchive& reader, const Visitor& visit) {
  for (size_t number = 1;; ++number) {
    const auto next = reader.Next();
    if (!next) return Fail(next.error());
    if (*next == nullptr) return {};
    size_t counted = std::clamp<int64_t>(archive_entry_size(*next), 0, limits::kArchiveBytes + 1);
    const ArchiveEntry entry{NameOf(*next, number), counted,
                             archive_entry_filetype(*next) == AE_IFLNK};
    ++entries_;
    entry_bytes_ += counted;
    if (auto within = WithinLimits(); !within) return within;
    // A hard link is skipped, because its content is in the archive under another name.
    const bool is_file =
        archive_entry_filetype(*next) == AE_IFREG && archive_entry_hardlink(*next) == nullptr;
    if (!is_file && !entry.is_link) continue;

    // A header can understate the size, so the bytes that are really read count towards the limit.
    ByteStream bytes([&, total = size_t{0}](char* buffer, size_t size) mutable {
      return reader.Read(buffer, size).and_then([&](size_t filled) {
        total += filled;
        if (total > counted) entry_bytes_ += total - std::exchange(counted, total);
        return WithinLimits().map([&] { return filled; });
      });
    });
    if (!visit(entry, bytes)) return {};
    if (auto within = WithinLimits(); !within) return within;
  }
}

Result<> ArchiveReader::ReadTar(ByteStream& tar, const Visitor& visit) {
  Libarchive reader;
  archive_read_support_format_tar(reader.get());
  // This option also makes libarchive read to the last byte, so that the checksum of any
  // compression around the tar file is tested.
  archive_read_set_format_option(reader.get(), "tar", "read_concatenated_archives", "1");
  bool stopped = false;
  auto read = reader.Open(tar).and_then([&] {
    return ReadEntries(reader, [&](const ArchiveEntry& entry, ByteStream& bytes) {
      stopped = !visit(entry, bytes);
      return !stopped;
    });
  });
  if (!read || stopped) return read;
  if (!tar.error().empty()) return Fail(tar.error());
  // libarchive mistakes a file that is cut between two entries for a whole one. A whole one ends
  // with a record of zeros.
  const size_t after_entries = archive_read_header_position(reader.get());
  if (tar.position() < after_entries + kTarRecordBytes) return Fail(kCutShort);
  return {};
}

Result<> ArchiveReader::ReadZip(ByteStream& zip, const std::string& path, const Visitor& visit) {
  const std::string_view head = zip.Head(kPackingShowsIn);
  if (head.starts_with(kZipEndMagic) && head.size() == kZipEndBytes) return {};  // it has no entry
  std::string_view held;
  if (path.empty()) {
    const size_t room = limits::kHeldBytes - held_bytes_;
    for (size_t size = kBlockBytes; (held = zip.Head(size)).size() == size;) {
      if (size > room) {
        return Fail("a zip file in a pipe or an archive is larger than the limit of ",
                    limits::kHeldBytes >> 20, " MiB; unpack it first");
      }
      size = std::min(2 * size, room + 1);
    }
    if (!zip.error().empty()) return Fail(zip.error());
  }

  Libarchive reader;
  archive_read_support_format_zip_seekable(reader.get());
  auto read = reader.Check(
      path.empty() ? archive_read_open_memory(reader.get(), held.data(), held.size())
                   : archive_read_open_filename(reader.get(), path.c_str(), kBlockBytes));
  held_bytes_ += held.size();
  if (read) read = ReadEntries(reader, visit);
  held_bytes_ -= held.size();
  if (!read) return read;
  const std::string tail = path.empty() ? "" : TailOf(path);
  if (IsOneZip(zip.Head(kPackingShowsIn), path.empty() ? held : tail, reader.first_data()))
    return {};
  return Fail("a zip file is joined to other data, which is not read; give each file by itself");
}

}  // namespace vitals
