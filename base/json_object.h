#pragma once

#include <string>
#include <string_view>

#include "base/result.h"
#include "base/text.h"

namespace vitals {

// Writes a JSON object as text, with no tree in between, its keys in the order given.
class JsonObject {
 public:
  JsonObject& Raw(std::string_view key, std::string_view json) {
    text_.append(text_.size() > 1 ? "," : "").append(JsonString(key)).append(":").append(json);
    return *this;
  }
  JsonObject& Text(std::string_view key, std::string_view value) {
    return Raw(key, JsonString(value));
  }

  std::string Close() const { return text_ + "}"; }
  // The text so far, without the closing brace, for a caller that streams further members.
  const std::string& Open() const { return text_; }

 private:
  std::string text_ = "{";
};

inline std::string JsonList(const Strings& jsons) { return Cat("[", Join(jsons, ","), "]"); }

inline std::string JsonStrings(Strings texts) {
  for (std::string& text : texts) text = JsonString(text);
  return JsonList(texts);
}

}  // namespace vitals
