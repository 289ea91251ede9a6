#include "exporter/source/json_splitter.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/limits.h"
#include "exporter/source/identity_scanner.h"
#include "exporter/source/json_value_end.h"

namespace vitals {
namespace {

bool IsSpace(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

}  // namespace

// An object's text so far or, once it is past a limit, only its identity.
class Gathered {
 public:
  void Start(int line) {
    constexpr size_t kWorthKeeping = size_t{1} << 20;
    if (text_.capacity() > kWorthKeeping) std::string().swap(text_);
    text_.clear();
    identity_.reset();
    excess_.clear();
    line_ = line;
  }

  void Add(std::string_view part, bool too_deep = false) {
    if (!identity_ && Fits(part) && !too_deep) {
      text_ += part;
      return;
    }
    if (!identity_) {
      identity_.emplace().Scan(std::exchange(text_, {}));
      excess_ = LargerThan(limits::kObjectBytes);
    }
    if (too_deep) excess_ = Cat("nested deeper than ", limits::kNesting, " levels");
    identity_->Scan(part);
  }

  RawObject Finish(std::string_view last, bool too_deep = false) {
    if (!identity_ && text_.empty() && Fits(last) && !too_deep) return {last, {}, line_};
    Add(last, too_deep);
    if (identity_) text_ = identity_->Json();
    return {text_, excess_, line_};
  }

  std::string Closed(std::string_view last) const {
    return identity_ ? identity_->Json() : Cat(text_, last);
  }

 private:
  bool Fits(std::string_view part) const {
    return text_.size() + part.size() <= limits::kObjectBytes;
  }

  std::string text_;
  std::optional<IdentityScanner> identity_;
  std::string excess_;
  int line_ = 0;
};

class JsonSplitter::Scanner {
 public:
  Scanner(Shape shape, Handlers handlers, bool count_lines)
      : shape_(shape), handlers_(std::move(handlers)), line_(count_lines ? 1 : 0) {}

  Result<bool> FeedOne(std::string_view& piece) {
    ended_one_ = false;
    while (!piece.empty() && error_.empty() && !ended_one_) {
      const size_t used = reading_ == Reading::kNothing ? Punctuation(piece[0]) : Value(piece);
      if (line_ > 0) line_ += static_cast<int>(std::count(piece.data(), piece.data() + used, '\n'));
      piece.remove_prefix(used);
    }
    if (!error_.empty()) return Fail(error_);
    return ended_one_;
  }

  bool AtBoundary() const { return place_ == Place::kTop; }
  int line() const { return line_; }
  std::string Head() const { return place_ == Place::kItems ? envelope_.Closed("}") : "{}"; }

 private:
  enum class Place { kTop, kBeforeKey, kBeforeColon, kBeforeValue, kItems, kTopItems };
  enum class Reading { kNothing, kKey, kMember, kItem };

  // Each of the next functions returns how many bytes it used.

  size_t Punctuation(char c) {
    if (IsSpace(c)) return 1;
    switch (place_) {
      case Place::kTop:
        return AtTop(c);
      case Place::kBeforeKey:
        return BeforeKey(c);
      case Place::kBeforeColon:
        if (c != ':') return Refuse("a key lacks its colon");
        return Keep(":", Place::kBeforeValue);
      case Place::kBeforeValue:
        return BeforeValue(c);
      case Place::kItems:
      case Place::kTopItems:
        break;
    }
    if (c == ']' && place_ == Place::kTopItems && handlers_.array_end) handlers_.array_end();
    if (c == ']') place_ = place_ == Place::kItems ? Place::kBeforeKey : Place::kTop;
    if (c == '}') return Refuse("a list is closed with }");
    return c == ']' || c == ',' ? 1 : Begin(Reading::kItem, c);
  }

  size_t AtTop(char c) {
    if (c == '[' && shape_ == Shape::kLists) {
      place_ = Place::kTopItems;
      return 1;
    }
    if (c != '{') return Refuse("expected an object");
    envelope_.Start(line_);
    return Keep("{", Place::kBeforeKey);
  }

  size_t BeforeKey(char c) {
    if (c == ',') return Keep(",", Place::kBeforeKey);
    if (c == '}') {
      place_ = Place::kTop;
      const RawObject envelope = envelope_.Finish("}");
      if (handlers_.envelope) handlers_.envelope(envelope);
      ended_one_ = shape_ == Shape::kEvents;
      return 1;
    }
    if (c != '"') return Refuse("expected a key in double quotes");
    key_.clear();
    place_ = Place::kBeforeColon;
    return Begin(Reading::kKey, c);
  }

  size_t BeforeValue(char c) {
    if (c == ',' || c == '}' || c == ']') return Refuse("a key lacks its value");
    if (shape_ == Shape::kLists && c == '[' && key_ == R"("items")")
      return Keep("[]", Place::kItems);
    place_ = Place::kBeforeKey;
    if (shape_ == Shape::kLists || key_ != R"("object")") return Begin(Reading::kMember, c);
    envelope_.Add("{}");
    return Begin(Reading::kItem, c);
  }

  size_t Keep(std::string_view text, Place next) {
    envelope_.Add(text);
    place_ = next;
    return 1;
  }

  size_t Begin(Reading reading, char first) {
    reading_ = reading;
    end_ = JsonValueEnd(first, limits::kNesting - (reading == Reading::kItem ? 0 : 1));
    if (reading == Reading::kItem) item_.Start(line_);
    return 0;
  }

  size_t Value(std::string_view text) {
    constexpr size_t kLongestKey = 16;  // enough for "items" and "object"
    const bool ended = end_.Find(text);
    if (reading_ != Reading::kItem) {
      if (reading_ == Reading::kKey) key_ += text.substr(0, kLongestKey - key_.size());
      envelope_.Add(text, end_.too_deep());
    } else if (!ended) {
      item_.Add(text, end_.too_deep());
    } else if (handlers_.item) {
      handlers_.item(item_.Finish(text, end_.too_deep()));
      ended_one_ = shape_ == Shape::kLists;
    }
    if (ended) reading_ = Reading::kNothing;
    return text.size();
  }

  size_t Refuse(std::string_view cause) {
    error_ = Cat("not valid JSON: ", cause);
    return 0;
  }

  const Shape shape_;
  const Handlers handlers_;
  int line_;  // 0: not counted
  Place place_ = Place::kTop;
  Reading reading_ = Reading::kNothing;
  JsonValueEnd end_;
  std::string key_;
  Gathered envelope_;
  Gathered item_;
  std::string error_;
  bool ended_one_ = false;
};

JsonSplitter::JsonSplitter(Shape shape, Handlers handlers, bool count_lines)
    : scanner_(std::make_unique<Scanner>(shape, std::move(handlers), count_lines)) {}
JsonSplitter::~JsonSplitter() = default;

Result<> JsonSplitter::Feed(std::string_view piece) {
  do {
    if (const auto fed = FeedOne(piece); !fed) return Fail(fed.error());
  } while (!piece.empty());
  return {};
}

Result<bool> JsonSplitter::FeedOne(std::string_view& piece) { return scanner_->FeedOne(piece); }
bool JsonSplitter::AtBoundary() const { return scanner_->AtBoundary(); }
int JsonSplitter::line() const { return scanner_->line(); }
std::string JsonSplitter::Head() const { return scanner_->Head(); }

}  // namespace vitals
