#include "base/files.h"

#include <iconv.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "base/folder.h"
#include "base/handle.h"

namespace vitals {
namespace {

namespace fs = std::filesystem;

constexpr size_t kPieceBytes = size_t{256} << 10;

std::string Cause() { return std::generic_category().message(errno); }

// Windows PowerShell saves redirected output as UTF-16.
class Utf16Decoder {
 public:
  Utf16Decoder() : converter_(iconv_open("UTF-8", "UTF-16")) {}

  std::optional<std::string> Decode(std::string_view piece) {
    pending_ += piece;
    std::string out(pending_.size() * 2, '\0');
    char* from = pending_.data();
    char* to = out.data();
    size_t unread = pending_.size();
    size_t room = out.size();
    const bool stopped = iconv(converter_.get(), &from, &unread, &to, &room) == size_t(-1);
    if (stopped && errno != EINVAL) return std::nullopt;
    pending_.erase(0, pending_.size() - unread);
    out.resize(out.size() - room);
    return out;
  }

 private:
  Handle<void, iconv_close> converter_;
  std::string pending_;  // the first bytes of a character that is split between two pieces
};

}  // namespace

Result<> TooLarge(const std::string& name, size_t max_bytes) {
  return Fail(name, ": larger than the limit of ", max_bytes >> 20, " MiB");
}

Result<> StreamText(const std::string& name, size_t max_bytes, const ByteSource& read,
                    const std::function<bool(std::string_view)>& take) {
  std::optional<Utf16Decoder> utf16;
  const auto buffer = std::make_unique_for_overwrite<char[]>(kPieceBytes);
  for (size_t total = 0;;) {
    const auto size = read(buffer.get(), kPieceBytes);
    if (!size) return Fail(name, ": ", size.error());
    if (*size == 0) return {};
    std::string_view piece(buffer.get(), *size);
    if (total == 0) {
      if (piece.starts_with("\xEF\xBB\xBF")) piece.remove_prefix(3);
      if (piece.starts_with("\xFF\xFE") || piece.starts_with("\xFE\xFF")) utf16.emplace();
    }
    total += *size;
    if (total > max_bytes) return TooLarge(name, max_bytes);
    std::optional<std::string> decoded;
    if (utf16) {
      decoded = utf16->Decode(piece);
      if (!decoded) return Fail(name, ": starts as UTF-16 but is not; save it as UTF-8");
      piece = *decoded;
    }
    if (!take(piece)) return {};
  }
}

Result<> StreamTextFile(const std::string& path, size_t max_bytes,
                        const std::function<bool(std::string_view)>& take) {
  const bool piped = path == "-";
  const std::string name = piped ? "stdin" : path;
  const Handle<FILE, fclose> opened(piped ? nullptr : fopen(path.c_str(), "rbe"));
  FILE* file = piped ? stdin : opened.get();
  if (file == nullptr) return Fail(name, ": ", Cause());
  std::error_code no_size;
  if (fs::file_size(path, no_size) > max_bytes && !no_size) return TooLarge(name, max_bytes);

  const auto read = [&](char* buffer, size_t size) -> Result<size_t> {
    const size_t filled = fread(buffer, 1, size, file);
    if (filled == 0 && ferror(file) != 0) return Fail(Cause());
    return filled;
  };
  return StreamText(name, max_bytes, read, take);
}

Result<std::string> ReadTextFile(const std::string& path, size_t max_bytes) {
  std::string text;
  const auto read = StreamTextFile(path, max_bytes, [&](std::string_view piece) {
    text += piece;
    return true;
  });
  if (!read) return Fail(read.error());
  return text;
}

bool IsDataFile(const std::string& path) {
  return Contains({".yaml", ".yml", ".json"}, Lower(fs::path(path).extension().string()));
}

Result<Strings> ListDataFiles(const std::string& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return Strings{path};
  const FolderListing listing = ListFolder(path, Hidden::kSkip);
  if (!listing.problems.empty()) return Fail(listing.problems.front());
  Strings files;
  for (const FolderListing::File& file : listing.files) {
    if (IsDataFile(file.path)) files.push_back(file.path);
  }
  return files;
}

std::string PathBeside(const std::string& file, const std::string& path) {
  return path.empty() ? path : (fs::path(file).parent_path() / path).string();
}

}  // namespace vitals
