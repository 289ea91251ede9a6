#include "exporter/source/files/dump.h"

#include <optional>
#include <utility>

#include "exporter/source/files/json_dump.h"
#include "exporter/source/files/yaml_dump.h"

namespace vitals {
namespace {

constexpr size_t npos = std::string_view::npos;
// This much of a line is enough to tell what it is; the rest of a longer one is passed on unseen.
constexpr size_t kLineStart = 4096;

bool IsDocumentMarker(std::string_view line) {
  return (line.starts_with("---") || line.starts_with("...")) && Trim(line.substr(3, 1)).empty();
}

// Turns CRLF, and a lone CR, into LF.
class LineEnds {
 public:
  // The result is valid until the next call.
  std::string_view Unify(std::string_view piece) {
    if (!after_return_ && piece.find('\r') == npos) return piece;
    unified_.clear();
    for (const char c : piece) {
      if (!std::exchange(after_return_, c == '\r') || c != '\n') unified_ += c == '\r' ? '\n' : c;
    }
    return unified_;
  }

 private:
  std::string unified_;
  bool after_return_ = false;
};

// Cuts a file into documents, and reads each as JSON or as YAML.
class Documents {
 public:
  explicit Documents(ObjectReader& objects) : objects_(objects) {}

  void Feed(std::string_view piece) {
    while (!piece.empty()) {
      if (json_ && held_.empty() && !mid_line_) FeedPlainJson(piece);
      const size_t end = piece.find('\n');
      const std::string_view part = piece.substr(0, end == npos ? npos : end + 1);
      piece.remove_prefix(part.size());
      if (mid_line_) {
        Continue(part);
      } else if (end == npos && held_.size() + part.size() < kLineStart) {
        held_ += part;
        return;
      } else if (held_.empty()) {
        Line(part);
      } else {
        Line(std::exchange(held_, {}).append(part));
      }
      mid_line_ = end == npos;
      if (!mid_line_) ++line_;
    }
  }

  void End() {
    Line(held_);
    EndDocument();
  }

 private:
  // The fast path: feeds the JSON reader, in one call, all the leading lines that cannot start a
  // document marker, a comment, a log or a BOM.
  void FeedPlainJson(std::string_view& piece) {
    size_t size = 0;
    while (size < piece.size() && std::string_view("-.#=\xEF").find(piece[size]) == npos) {
      const size_t end = piece.find('\n', size);
      if (end == npos) break;
      size = end + 1;
      ++line_;
    }
    json_->Feed(piece.substr(0, size));
    piece.remove_prefix(size);
  }

  // `kubectl cluster-info dump` prints pods' logs between its lists. A log may lack its last line
  // break, so its END marker can stand in the middle of a line.
  bool SkipsLog(std::string_view text) {
    if (!in_log_ && text.starts_with("==== START logs for container ") && !mid_line_) {
      EndDocument();
      in_log_ = true;
    }
    if (!in_log_) return false;
    in_log_ = text.find("==== END logs for container ") == npos;
    return true;
  }

  void Line(std::string_view text) {
    if (SkipsLog(text)) return;
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);  // a BOM, where files were joined
    if (IsDocumentMarker(text)) {
      EndDocument();
      text.remove_prefix(3);
    }
    in_comment_ = false;
    if (yaml_) return yaml_->Line(text, line_);
    const bool started = json_ || !opening_.empty();
    in_comment_ =
        started ? text.starts_with('#') : Trim(text).starts_with('#') || text.starts_with('%');
    if (in_comment_) {
      if (started) Add("\n");
    } else if (started || !Trim(text).empty()) {
      if (!started) first_line_ = line_;
      Add(text);
    }
  }

  void Continue(std::string_view text) {
    if (SkipsLog(text)) return;
    if (yaml_) return yaml_->Continue(text);
    if (opening_.empty() && !json_) first_line_ = line_;
    if (!in_comment_) Add(text);
  }

  // JSON and YAML's flow style open alike. What follows the brackets tells them apart.
  void Add(std::string_view text) {
    if (json_) return json_->Feed(text);
    opening_ += text;
    const size_t telling = opening_.find_first_not_of(" \t\r\n{[");
    if (telling == npos && opening_.size() < kLineStart) return;
    const bool bracketed = opening_.find_first_of("{[") < telling;
    Start(bracketed &&
          (telling == npos || std::string_view("\"}]").find(opening_[telling]) != npos));
  }

  void Start(bool is_json) {
    const std::string opening = std::exchange(opening_, {});
    if (is_json) {
      json_.emplace(objects_, first_line_).Feed(opening);
    } else {
      yaml_.emplace(objects_).Line(opening, first_line_);
    }
  }

  void EndDocument() {
    if (!opening_.empty()) Start(true);
    if (json_) json_->End();
    if (yaml_) yaml_->End();
    json_.reset();
    yaml_.reset();
  }

  ObjectReader& objects_;
  std::optional<JsonDump> json_;
  std::optional<YamlDump> yaml_;
  std::string opening_;  // the start of a document whose format is not yet known
  std::string held_;     // the start of a line whose rest is in the next piece
  int line_ = 1;
  int first_line_ = 1;
  bool mid_line_ = false;
  bool in_comment_ = false;
  bool in_log_ = false;
};

}  // namespace

std::string ShownName(const std::string& file) { return file == "-" ? "stdin" : file; }

Resource ResourceOf(const Field& object) {
  const std::string_view api_version = object["apiVersion"].TextOr();
  const std::string kind(object["kind"].TextOr());
  return {.group = std::string(ApiGroup(api_version)),
          .kind = kind,
          .plural = GuessPlural(kind),
          .version = std::string(api_version.substr(api_version.find('/') + 1))};
}

bool ReadDump(const std::string& file, const TextSource& source, Document& document,
              const DumpHandlers& handlers, Origin origin) {
  ObjectReader objects(file, document, handlers, origin);
  Documents documents(objects);
  LineEnds line_ends;
  bool blank = true;
  const auto read = source([&](std::string_view piece) {
    blank = blank && Trim(piece).empty();
    documents.Feed(line_ends.Unify(piece));
    return true;
  });
  documents.End();
  if (!read) objects.Problem(read.error());
  return objects.EndFile(blank);
}

}  // namespace vitals
