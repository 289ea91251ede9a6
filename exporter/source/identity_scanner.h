#pragma once

#include <array>
#include <string>
#include <string_view>

namespace vitals {

// Extracts the apiVersion, kind and name of an object that is past a limit, and so is not parsed.
class IdentityScanner {
 public:
  // Scans the next piece of the object's JSON, in constant memory.
  void Scan(std::string_view piece);

  std::string Json() const;

 private:
  void EndString();
  void Offer(bool in_metadata, std::string_view key, std::string_view json_string);

  std::array<std::string, 8> values_;
  std::string string_;  // the one being scanned, with its quotes
  std::string top_key_;
  std::string key_;
  size_t depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
  bool after_colon_ = false;
};

}  // namespace vitals
