#include <absl/strings/ascii.h>

#include <algorithm>
#include <cstring>

#include "collectors/expression/containers.h"
#include "collectors/expression/function.h"
#include "collectors/expression/utf8.h"

namespace vitals::expression {
namespace {

using enum Type;
using enum Style;

constexpr size_t kNowhere = std::string_view::npos;
constexpr char kOutside[] = "has an index outside the text";

// Wraps a function that makes one pass over its receiver, and spends the steps for that.
template <Value (*kRun)(const Call&)>
Value Scanning(const Call& call) {
  return call.context.SpendOn(call[0].text()) ? kRun(call) : call.context.Exhaustion();
}

// Unlike string_view::find, it takes linear time on any text.
size_t Find(std::string_view text, std::string_view part, size_t from = 0) {
  if (part.empty()) return from;
  if (part.size() > text.size() - from) return kNowhere;
  const void* found = memmem(text.data() + from, text.size() - from, part.data(), part.size());
  return found == nullptr ? kNowhere : static_cast<const char*>(found) - text.data();
}

Value IndexValue(std::string_view text, size_t offset) {
  if (offset == kNowhere) return Value::Int(-1);
  return Value::Int(static_cast<int64_t>(CountCharacters(text.substr(0, offset))));
}

// The offset that the argument at `position` names, or `otherwise` if the call has no such one.
std::optional<size_t> OffsetArgument(const Call& call, size_t position, size_t otherwise) {
  if (position >= call.size()) return otherwise;
  std::string_view rest = call[0].text();
  int64_t index = call[position].integer();
  for (; index > 0 && !rest.empty(); --index) rest.remove_prefix(FirstCharacter(rest).size());
  return index == 0 ? std::optional(call[0].text().size() - rest.size()) : std::nullopt;
}

Value Length(const Call& call) { return IndexValue(call[0].text(), call[0].text().size()); }

Value ContainsText(const Call& call) {
  return Value::Bool(Find(call[0].text(), call[1].text()) != kNowhere);
}

Value StartsWith(const Call& call) {
  return Value::Bool(call[0].text().starts_with(call[1].text()));
}

Value EndsWith(const Call& call) { return Value::Bool(call[0].text().ends_with(call[1].text())); }

Value CharAt(const Call& call) {
  const auto offset = OffsetArgument(call, 1, 0);
  if (!offset) return Value::Error(kOutside);
  return Value::String(FirstCharacter(call[0].text().substr(*offset)));
}

Value IndexOf(const Call& call) {
  const auto from = OffsetArgument(call, 2, 0);
  if (!from) return Value::Error(kOutside);
  return IndexValue(call[0].text(), Find(call[0].text(), call[1].text(), *from));
}

Value LastIndexOf(const Call& call) {
  const std::string_view text = call[0].text();
  const std::string_view part = call[1].text();
  const auto from = OffsetArgument(call, 2, text.size());
  if (!from) return Value::Error(kOutside);
  if (!call.context.Spend(text.size() / 8 * (1 + part.size() / Context::kBytesPerStep))) return {};
  return IndexValue(text, text.rfind(part, *from));
}

Value Substring(const Call& call) {
  const auto begin = OffsetArgument(call, 1, 0);
  const auto end = OffsetArgument(call, 2, call[0].text().size());
  if (!begin || !end) return Value::Error(kOutside);
  if (*end < *begin) return Value::Error("ends before it starts");
  return Value::String(call[0].text().substr(*begin, *end - *begin));
}

Value LowerAscii(const Call& call) {
  return call.context.Keep(absl::AsciiStrToLower(Piece(call[0].text())));
}

Value UpperAscii(const Call& call) {
  return call.context.Keep(absl::AsciiStrToUpper(Piece(call[0].text())));
}

Value TrimSpace(const Call& call) {
  // Unicode's White_Space.
  constexpr std::string_view kSpaces =
      " \t\n\v\f\r\u0085\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009"
      "\u200A\u2028\u2029\u202F\u205F\u3000";
  const std::string_view text = call[0].text();
  if (!call.context.Spend(text.size() / 2)) return {};
  size_t begin = kNowhere;
  size_t end = 0;
  for (size_t at = 0; at < text.size();) {
    const std::string_view character = FirstCharacter(text.substr(at));
    if (kSpaces.find(character) == kNowhere) {
      begin = std::min(begin, at);
      end = at + character.size();
    }
    at += character.size();
  }
  return Value::String(end == 0 ? "" : text.substr(begin, end - begin));
}

Value Reverse(const Call& call) {
  std::string_view rest = call[0].text();
  std::string reversed(rest.size(), ' ');
  while (!rest.empty()) {
    const std::string_view character = FirstCharacter(rest);
    rest.remove_prefix(character.size());
    character.copy(reversed.data() + rest.size(), character.size());
  }
  return call.context.Keep(reversed);
}

Value Quote(const Call& call) {
  constexpr std::string_view kMeant = "\a\b\f\n\r\t\v\\\"";
  constexpr std::string_view kWritten = "abfnrtv\\\"";
  std::string quoted = "\"";
  for (const char c : call[0].text()) {
    const size_t escape = kMeant.find(c);
    if (escape != kNowhere) quoted += '\\';
    quoted += escape != kNowhere ? kWritten[escape] : c;
  }
  return call.context.Keep(quoted + '"');
}

// The text between separators, with at most `cuts` cuts. An empty separator is found before each
// character and at the end.
Value Cut(std::string_view text, std::string_view separator, uint64_t cuts, Context& context) {
  const auto each_piece = [&](auto take) {
    size_t begin = 0;
    size_t from = 0;
    for (uint64_t made = 0; made < cuts && from <= text.size() && context.Spend(1); ++made) {
      const size_t found = Find(text, separator, from);
      if (found == kNowhere) break;
      take(text.substr(begin, found - begin));
      begin = from = found + separator.size();
      if (separator.empty()) from += std::max<size_t>(FirstCharacter(text.substr(from)).size(), 1);
    }
    take(text.substr(begin));
  };
  size_t count = 0;
  each_piece([&](std::string_view) { ++count; });
  ListBuilder pieces(count, context);
  each_piece([&](std::string_view piece) { pieces.Add(Value::String(piece)); });
  return pieces.Finish();
}

Value Glue(std::span<const Value> pieces, std::string_view separator, Context& context) {
  size_t size = pieces.empty() ? 0 : separator.size() * (pieces.size() - 1);
  for (const Value& piece : pieces) {
    if (piece.type() != kString) return Value::Mismatch({&piece, 1});
    size += piece.text().size();
  }
  char* const joined = context.Allocate<char>(size);
  if (joined == nullptr) return context.Exhaustion();
  char* next = joined;
  for (const Value& piece : pieces) {
    if (&piece != pieces.data()) next = std::copy(separator.begin(), separator.end(), next);
    next = std::copy_n(piece.text().data(), piece.text().size(), next);
  }
  return Value::String({joined, size});
}

// A negative count is no limit.
uint64_t CountArgument(const Call& call, size_t position) {
  const bool given = position < call.size() && call[position].integer() >= 0;
  return given ? call[position].integer() : UINT64_MAX;
}

Value SplitText(const Call& call) {
  const std::string_view text = call[0].text();
  const uint64_t most = CountArgument(call, 2);
  if (most == 0) return Value::List({});
  if (!call[1].text().empty()) return Cut(text, call[1].text(), most - 1, call.context);
  // An empty separator splits the text into characters, with no empty piece at either end.
  const Value pieces = Cut(text, "", std::min<uint64_t>(most, CountCharacters(text)), call.context);
  return pieces.items().empty() ? pieces : Value::List(pieces.items().subspan(1));
}

Value Replace(const Call& call) {
  const Value pieces = Cut(call[0].text(), call[1].text(), CountArgument(call, 3), call.context);
  return Glue(pieces.items(), call[2].text(), call.context);
}

Value JoinList(const Call& call) {
  return Glue(ItemsOf(call[0], call.context), call.size() > 1 ? call[1].text() : "", call.context);
}

constexpr Function kStringFunctions[] = {
    {"size", kEither, {kString}, kInt, Scanning<Length>},
    {"contains", kMethod, {kString, kString}, kBool, Scanning<ContainsText>},
    {"startsWith", kMethod, {kString, kString}, kBool, Scanning<StartsWith>},
    {"endsWith", kMethod, {kString, kString}, kBool, Scanning<EndsWith>},
    {"charAt", kMethod, {kString, kInt}, kString, Scanning<CharAt>},
    {"indexOf", kMethod, {kString, kString}, kInt, Scanning<IndexOf>},
    {"indexOf", kMethod, {kString, kString, kInt}, kInt, Scanning<IndexOf>},
    {"lastIndexOf", kMethod, {kString, kString}, kInt, Scanning<LastIndexOf>},
    {"lastIndexOf", kMethod, {kString, kString, kInt}, kInt, Scanning<LastIndexOf>},
    {"substring", kMethod, {kString, kInt}, kString, Scanning<Substring>},
    {"substring", kMethod, {kString, kInt, kInt}, kString, Scanning<Substring>},
    {"lowerAscii", kMethod, {kString}, kString, Scanning<LowerAscii>},
    {"upperAscii", kMethod, {kString}, kString, Scanning<UpperAscii>},
    {"trim", kMethod, {kString}, kString, TrimSpace},
    {"reverse", kMethod, {kString}, kString, Scanning<Reverse>},
    {"strings.quote", kGlobal, {kString}, kString, Scanning<Quote>},
    {"split", kMethod, {kString, kString}, kList, Scanning<SplitText>},
    {"split", kMethod, {kString, kString, kInt}, kList, Scanning<SplitText>},
    {"replace", kMethod, {kString, kString, kString}, kString, Scanning<Replace>},
    {"replace", kMethod, {kString, kString, kString, kInt}, kString, Scanning<Replace>},
    {"join", kMethod, {kList}, kString, JoinList},
    {"join", kMethod, {kList, kString}, kString, JoinList},
};

}  // namespace

std::span<const Function> StringFunctions() { return kStringFunctions; }

}  // namespace vitals::expression
