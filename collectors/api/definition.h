#pragma once

#include <string_view>

// What one version of a CustomResourceDefinition says of its objects' status. Each is noted as a
// kAbout, with the word as its kind and the version as its name.
namespace vitals {

inline constexpr std::string_view kNoStatusSubresource = "subresource";
inline constexpr std::string_view kNoHealthInSchema = "health";
inline constexpr std::string_view kReadyCountInSchema = "count";
inline constexpr std::string_view kAnyStatusInSchema = "any";

}  // namespace vitals
