#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vitals {

using Strings = std::vector<std::string>;

// The offset of the first byte that is not UTF-8.
std::optional<size_t> FindBadUtf8(std::string_view text);
// Replaces each byte that is not UTF-8 with U+FFFD.
std::string RepairUtf8(std::string_view text);
// Makes text safe for one line of a terminal or log, by escaping control and direction characters.
std::string Printable(std::string_view text);
// The longest prefix of at most `bytes` that does not split a character.
std::string_view CutAt(std::string_view text, size_t bytes);
// Like CutAt(), but text that was cut ends in an ellipsis.
std::string Shorten(std::string_view text, size_t bytes);
// A JSON string, with its quotes.
std::string JsonString(std::string_view text);

std::string Lower(std::string_view text);
bool SameIgnoringCase(std::string_view a, std::string_view b);
std::string_view Trim(std::string_view text);
// Trims the text, and puts one space in place of each run of white space and line breaks.
std::string CollapseSpace(std::string_view text);
// Returns "CrashLoopBackOff (exit code 1)", or the reason alone if `detail` is empty.
std::string WithDetail(std::string_view reason, std::string_view detail);
// Trims the parts and leaves out the empty ones.
Strings Split(std::string_view text, char separator);
std::string Join(const Strings& parts, std::string_view separator);
// "1 error", "2 errors".
std::string Count(size_t number, std::string_view noun);
// Returns "FIRST (and 2 more, in the log)" for `total` problems that were all logged.
std::string FirstOf(const std::string& first, size_t total);
// "a, b, c and 7 more".
std::string JoinFirst(const Strings& items, size_t most);
bool Contains(const Strings& list, std::string_view text);
size_t EditDistance(std::string_view a, std::string_view b);
// The choice that takes the fewest edits to reach, in any letter case; empty if there is none.
std::string Nearest(std::string_view text, const Strings& choices);

}  // namespace vitals
