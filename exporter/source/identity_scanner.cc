#include "exporter/source/identity_scanner.h"

#include "base/result.h"

namespace vitals {
namespace {

// A watch event has a `type`, and a page of a list a `continue`.
constexpr std::array<std::string_view, 8> kKeys = {
    "apiVersion", "kind", "type", "name", "namespace", "uid", "resourceVersion", "continue"};
constexpr size_t kTopKeys = 3;
constexpr size_t kLongestValue = 4096;

}  // namespace

void IdentityScanner::Offer(bool in_metadata, std::string_view key, std::string_view json_string) {
  if (json_string.size() > kLongestValue) return;
  for (size_t i = 0; i < kKeys.size(); ++i) {
    if (kKeys[i] == key && in_metadata == (i >= kTopKeys)) values_[i] = json_string;
  }
}

void IdentityScanner::Scan(std::string_view piece) {
  for (const char c : piece) {
    if (in_string_ && string_.size() <= kLongestValue) string_ += c;
    if (escaped_ || c == '\\') {
      escaped_ = !escaped_;
    } else if (c == '"') {
      in_string_ = !in_string_;
      if (!in_string_) EndString();
      string_ = '"';
    } else if (!in_string_ && c > ' ') {
      after_colon_ = c == ':';
      if (c == '{' || c == '[') ++depth_;
      if (c == '}' || c == ']') --depth_;
    }
  }
}

void IdentityScanner::EndString() {
  if (!after_colon_) {
    (depth_ == 1 ? top_key_ : key_) = string_.substr(1, string_.size() - 2);
  } else if (depth_ == 1) {
    Offer(false, top_key_, string_);
  } else if (depth_ == 2 && top_key_ == "metadata") {
    Offer(true, key_, string_);
  }
  after_colon_ = false;
}

std::string IdentityScanner::Json() const {
  std::string top;
  std::string metadata;
  for (size_t i = 0; i < kKeys.size(); ++i) {
    if (!values_[i].empty())
      (i < kTopKeys ? top : metadata) += Cat("\"", kKeys[i], "\":", values_[i], ",");
  }
  if (!metadata.empty()) metadata.pop_back();
  return Cat("{", top, "\"metadata\":{", metadata, "}}");
}

}  // namespace vitals
