#include "exporter/source/files/dump_search.h"

#include <re2/re2.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <optional>

#include "base/folder.h"
#include "base/handle.h"
#include "exporter/source/files/archive.h"

namespace vitals {
namespace {

// A file whose name does not tell what it holds is judged by this much of it.
constexpr size_t kSampleBytes = size_t{256} << 10;

// The extensions that compressors add to a file's name.
constexpr const char* kCompressed = R"((\.(gz|bz2|xz|zst|lz4|lzma|lz|z|br|sz)))";

// A dump has this key at the start of a line. A log that quotes an object has it further in.
constexpr const char* kApiVersionKey = R"([-\s\[{]*("kind": ?"\w*List", ?)?"?apiVersion"? ?:)";

// A file on disk, or what was unpacked from one.
struct Candidate {
  std::string path;
  Origin origin = Origin::kFound;
  bool hidden = false;
  size_t size = 0;       // if known
  size_t packings = 0;   // how many archives and compressions enclose it
  bool reopens = false;  // it is a regular file on disk
  bool decompressed = false;
  // The file's own name, in lower case.
  std::string name = Lower(std::string_view(path).substr(path.rfind('/') + 1));

  std::string Shown() const { return ShownName(path); }

  bool IsNamedAs(const RE2& pattern) const { return RE2::PartialMatch(name, pattern); }
  bool IsNamedAsData() const {
    static const RE2 kData(Cat(R"(\.(ya?ml|json))", kCompressed, "*$"));
    return IsNamedAs(kData);
  }
  bool IsNamedAsArchive() const {
    static const RE2 kArchive(Cat(R"(\.(tar|tgz|tbz2?|txz|tzst|zip|7z|rar))", kCompressed, "*$"));
    return IsNamedAs(kArchive);
  }
  bool IsNamedAsCompressed() const {
    static const RE2 kPacked(Cat(kCompressed, "$"));
    return IsNamedAs(kPacked);
  }
  bool IsExpected() const {
    return origin == Origin::kNamed || IsNamedAsData() || IsNamedAsArchive();
  }
  // Hidden files, backups and templates are not read, since they could replace the current object.
  bool IsSetAside() const {
    static const RE2 kCopy(R"(~$|\.(bak|old|orig)$|\.(ya?ml|json)\W)");
    static const RE2 kText(Cat(R"(\.(txt|log|out))", kCompressed, "*$"));
    return hidden || (!IsExpected() && IsNamedAs(kCopy) && !IsNamedAs(kText));
  }
};

ByteSource BytesOf(std::string_view text) {
  return [text](char* buffer, size_t size) mutable -> Result<size_t> {
    const size_t filled = text.copy(buffer, size);
    text.remove_prefix(filled);
    return filled;
  };
}

// Returns the start of a file as text, or nothing if that does not mention an apiVersion.
std::string SampleOf(ByteStream& bytes) {
  std::string sample;
  const auto read =
      StreamText("", kSampleBytes, BytesOf(bytes.Head(kSampleBytes)), [&](std::string_view piece) {
        sample += piece;
        return true;
      });
  return read && sample.find("apiVersion") != std::string::npos ? sample : "";
}

bool HasApiVersion(const std::string& sample) {
  static const RE2 kInAnyLine(Cat("(?m)^", kApiVersionKey), RE2::Latin1);
  return RE2::PartialMatch(sample, kInAnyLine);
}

// A damaged object counts too, so that the file is read and the damage is reported.
bool StartsWithObject(const std::string& sample) {
  static const RE2 kAtStart(Cat("^", kApiVersionKey), RE2::Latin1);
  if (RE2::PartialMatch(sample, kAtStart)) return true;
  if (!Trim(sample).starts_with('{') && !sample.starts_with("[{") && !HasApiVersion(sample))
    return false;
  std::optional<bool> first;
  const auto text = [&](const auto& take) {
    constexpr size_t kPieceBytes = 1024;
    for (size_t at = 0; at < sample.size() && !first; at += kPieceBytes) {
      take(std::string_view(sample).substr(at, kPieceBytes));
    }
    return Result<>();
  };
  Document document;
  ReadDump("", text, document,
           {.object = [&](const Field&, std::string_view) { first = first.value_or(true); },
            .problem = [&](const std::string&) { first = first.value_or(false); }});
  return first.value_or(false);
}

bool HasHiddenPart(const std::string& name) {
  return name.starts_with('.') || name.find("/.") != std::string::npos;
}

// Searches one file on disk, with all that is packed in it. Its functions return false once the
// search is to end.
class FileSearch {
 public:
  explicit FileSearch(const DumpSearch& search) : search_(search) {}

  bool Open(Candidate file) {
    std::error_code unknown;
    file.reopens = file.path != "-" && std::filesystem::is_regular_file(file.path, unknown);
    if (file.reopens) file.size = std::filesystem::file_size(file.path, unknown);
    if (file.hidden && !file.IsExpected()) return true;
    if (!file.reopens && (file.hidden || !file.IsExpected())) return true;  // a pipe could block
    const auto cause = [] { return Fail(std::generic_category().message(errno)); };
    const Handle<FILE, fclose> opened(file.path == "-" ? nullptr : fopen(file.path.c_str(), "rbe"));
    FILE* stream = file.path == "-" ? stdin : opened.get();
    const auto unopened = cause();
    ByteStream bytes([&](char* buffer, size_t size) -> Result<size_t> {
      if (stream == nullptr) return unopened;
      const size_t filled = fread(buffer, 1, size, stream);
      if (filled == 0 && ferror(stream) != 0) return cause();
      if (!file.reopens) search_.taken_from_pipe({buffer, filled});
      return filled;
    });
    return Search(file, bytes);
  }

  bool Search(const Candidate& file, ByteStream& bytes) {
    const std::string_view head = bytes.Head(kPackingShowsIn);
    Packing packing = PackingOf(head);
    if (file.IsSetAside()) {
      if (packing != Packing::kNone || HasApiVersion(SampleOf(bytes))) {
        search_.passed_over(file.path, "with a hidden name, or that of a backup or template");
      }
      return true;
    }
    // An empty or very old tar file has no magic number, and a zip file can start with a program.
    if (packing == Packing::kNone && file.IsNamedAsArchive() &&
        head.find('\0') != std::string_view::npos) {
      packing = file.name.ends_with(".zip") ? Packing::kZip : Packing::kTar;
    }
    if (packing == Packing::kNone) return SearchText(file, bytes);
    if (packing == Packing::kUnsupported) {
      Unreadable(file, "only tar, zip, gzip, bzip2, xz and zstd are read; unpack it first");
    } else if (const auto unpacked = Unpack(file, packing, bytes); !unpacked) {
      search_.problem(Cat(file.Shown(), ": ", unpacked.error()));
    }
    return goes_on_;
  }

 private:
  Result<> Unpack(const Candidate& file, Packing packing, ByteStream& bytes) {
    if (file.packings == limits::kPackings) {
      return Fail("is packed deeper than the limit of ", limits::kPackings, " levels");
    }
    const auto visit = std::bind_front(&FileSearch::SearchEntry, this, std::cref(file));
    if (packing == Packing::kTar) return archives_.ReadTar(bytes, visit);
    if (packing == Packing::kZip) {
      return archives_.ReadZip(bytes, file.reopens ? file.path : "", visit);
    }
    ByteStream inner(archives_.Decompress(packing, bytes));
    Search({.path = file.path,
            .origin = file.origin,
            .packings = file.packings + 1,
            .decompressed = true},
           inner);
    return {};
  }

  bool SearchEntry(const Candidate& archive, const ArchiveEntry& entry, ByteStream& bytes) {
    const Candidate file{.path = Cat(archive.Shown(), "/", entry.name),
                         .hidden = HasHiddenPart(entry.name),
                         .size = entry.size,
                         .packings = archive.packings + 1};
    if (!file.IsExpected() && (file.hidden || entry.is_link)) return true;
    if (!entry.is_link) return Search(file, bytes);
    search_.passed_over(file.path, "that an archive only links to");
    return true;
  }

  // Judges by the content, for a file whose name does not say that it is YAML or JSON.
  bool HoldsObjects(const Candidate& file, ByteStream& bytes) const {
    const std::string sample = SampleOf(bytes);
    if (!sample.empty() && !search_.by_name_only && StartsWithObject(sample)) return true;
    if (!bytes.error().empty()) {
      Unreadable(file, bytes.error());
    } else if (HasApiVersion(sample)) {
      search_.passed_over(file.path, "with an apiVersion, but not named .yaml, .yml or .json");
    }
    return false;
  }

  bool SearchText(const Candidate& file, ByteStream& bytes) {
    if (!file.IsExpected() && !HoldsObjects(file, bytes)) return true;
    const auto text = [&](const auto& take) {
      if (file.size > limits::kDumpBytes) return TooLarge(file.Shown(), limits::kDumpBytes);
      return StreamText(file.Shown(), limits::kDumpBytes,
                        std::bind_front(&ByteStream::Read, &bytes), take);
    };
    // A file that is not packed as its name says, such as an error page saved as .tar.gz, must be
    // reported. So it is treated as if the user had named it.
    const bool misnamed =
        file.IsNamedAsArchive() || (file.IsNamedAsCompressed() && !file.decompressed);
    goes_on_ = search_.found(file.path, text, misnamed ? Origin::kNamed : file.origin);
    return goes_on_;
  }

  // Only a file that should hold objects is a problem. A truncated log, or a private key that may
  // not be opened, does not make a dump incomplete.
  void Unreadable(const Candidate& file, std::string_view cause) const {
    static const RE2 kLog(R"(\.log\b)");
    if (file.IsExpected() || (file.IsNamedAsCompressed() && !file.IsNamedAs(kLog))) {
      search_.problem(Cat(file.Shown(), ": ", cause));
    } else {
      search_.passed_over(file.path, "that could not be read");
    }
  }

  const DumpSearch& search_;
  ArchiveReader archives_;
  bool goes_on_ = true;
};

}  // namespace

void DumpSearch::Run(const std::string& path, const std::string* piped) const {
  std::error_code unknown;
  if (piped != nullptr) {
    ByteStream bytes(BytesOf(*piped));
    FileSearch(*this).Search({path, Origin::kNamed}, bytes);
  } else if (path == "-" || !std::filesystem::is_directory(path, unknown)) {
    FileSearch(*this).Open({path, Origin::kNamed});
  } else {
    const FolderListing listing = ListFolder(path, Hidden::kList);
    std::ranges::for_each(listing.problems, problem);
    for (const FolderListing::File& file : listing.files) {
      if (!FileSearch(*this).Open({.path = file.path, .hidden = file.hidden})) return;
    }
  }
}

}  // namespace vitals
