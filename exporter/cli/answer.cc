#include "exporter/cli/answer.h"

#include <algorithm>
#include <charconv>

#include "base/json_object.h"

namespace vitals {

Result<ApiAnswer> ApiAnswer::Parse(std::string text, std::string_view list) {
  ApiAnswer answer;
  answer.text_ = std::move(text);
  answer.root_ = answer.document_->Parse(answer.text_, SIZE_MAX).value_or(Field()).Quiet();
  answer.items_ = answer.root_[list];
  const auto total = answer.root_["total"].AsExactUnsigned();
  if (!total || answer.items_.type() != Field::Type::kList) return Fail(kNotOurAnswer);
  answer.total_ = *total;
  return answer;
}

// Only bytes from 0x7F up need escaping, and those are always inside a string. Valid JSON has no
// ASCII control characters but white space, of which only the carriage return can do harm.
void ApiAnswer::Print(std::ostream& out) const {
  const auto plain = [](char c) { return static_cast<unsigned char>(c) < 0x7F; };
  std::string piece;
  for (auto at = text_.begin(); at != text_.end();) {
    const auto other = std::find_if_not(at, text_.end(), plain);
    piece.assign(at, other);
    std::erase(piece, '\r');
    at = std::find_if(other, text_.end(), plain);
    const std::string escaped = JsonString({other, at});
    out << piece << std::string_view(escaped).substr(1, escaped.size() - 2);
  }
}

std::string TextOf(const Field& item, std::string_view key) { return Cat(item[key].TextOr()); }

Strings TextsOf(const Field& list) {
  Strings texts;
  for (const Field& item : list.Items()) texts.emplace_back(item.TextOr());
  return texts;
}

Strings LabelsOf(const Field& item) {
  Strings labels;
  for (const auto& [key, value] : item["labels"].Members()) {
    labels.push_back(Cat(key, "=", value.TextOr()));
  }
  return labels;
}

Health StateOf(const Field& item) {
  return ParseHealth(item["state"].TextOr()).value_or(Health::kUnknown);
}

size_t RankOf(const Field& item) {
  const Health state = StateOf(item);
  const bool not_reported =
      state == kNotReported.state && item["reason"].TextOr() == kNotReported.name;
  return not_reported ? kNotReportedRank : static_cast<size_t>(state);
}

Severity SeverityOf(const Field& item) {
  return ParseSeverity(item["severity"].TextOr()).value_or(Severity::kWarning);
}

ItemKey KeyOf(const Field& item) {
  return {item["cluster"].TextOr(), item["group"].TextOr(), item["kind"].TextOr(),
          item["namespace"].TextOr(), item["name"].TextOr()};
}

std::string Title(std::string_view kind, std::string_view ns, std::string_view name) {
  return Cat(kind, name.empty() ? "" : " ", ns, ns.empty() ? "" : "/", name);
}

std::string TitleOf(const Field& item) {
  return Title(item["kind"].TextOr(), item["namespace"].TextOr(), item["name"].TextOr());
}

Freshness FreshnessOf(const Field& source) {
  for (auto state = Freshness::kAbsent; state != Freshness::kForbidden;
       state = static_cast<Freshness>(static_cast<int>(state) - 1)) {
    if (Name(state) == source["state"].TextOr()) return state;
  }
  return Freshness::kForbidden;
}

bool IsLacking(const Field& source) {
  return source["needed"].AsBool().value_or(FreshnessOf(source) < Freshness::kLive);
}

std::string JsonOf(const Field& value, Members changed) {
  if (value.type() == Field::Type::kMap) {
    JsonObject json;
    for (const auto& [key, member] : value.Members()) {
      const auto replacement = changed.extract(key);
      const std::string text = replacement ? replacement.mapped() : JsonOf(member);
      if (!text.empty()) json.Raw(key, text);
    }
    for (const auto& [key, text] : changed) {
      if (!text.empty()) json.Raw(key, text);
    }
    return json.Close();
  }
  if (value.type() == Field::Type::kList) {
    Strings items;
    for (const Field& item : value.Items()) items.push_back(JsonOf(item));
    return JsonList(items);
  }
  if (const auto text = value.AsText()) return JsonString(*text);
  if (const auto flag = value.AsBool()) return *flag ? "true" : "false";
  if (const auto whole = value.AsExactInteger()) return Cat(*whole);
  const auto number = value.AsNumber();
  if (!number) return "null";
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), *number).ptr};
}

}  // namespace vitals
