#pragma once

#include <cstdint>
#include <string_view>

// What one version of a CustomResourceDefinition says of its objects' status. Each is noted as a
// kAbout, with the word as its kind and the version as its name.
namespace vitals {

inline constexpr std::string_view kNoStatusSubresource = "subresource";
inline constexpr std::string_view kNoHealthInSchema = "health";
inline constexpr std::string_view kReadyCountInSchema = "count";
inline constexpr std::string_view kAnyStatusInSchema = "any";

// Marks, as in Report::Mark(), for an object that has never been seen with a ready count. The
// conventions set the first where it counts its pods. The judge sets the second, by the CRD.
inline constexpr uint8_t kCountsItsPods = 8;
inline constexpr uint8_t kShouldCountReady = 16;

}  // namespace vitals
