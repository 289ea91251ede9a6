#pragma once

#include <string_view>

// What a CustomResourceDefinition's schema says about the status of its objects. Each fact is
// stored as a kAbout note, with one of these words as its kind and the API version as its name.
namespace vitals {

inline constexpr std::string_view kNoStatusSubresource = "subresource";
inline constexpr std::string_view kNoHealthInSchema = "health";
inline constexpr std::string_view kReadyCountInSchema = "count";
inline constexpr std::string_view kAnyStatusInSchema = "any";

}  // namespace vitals
