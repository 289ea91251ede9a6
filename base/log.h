#pragma once

#include <string_view>

// One line per call, on stderr, from any thread. Control characters are spelled out. Never pass a
// raw object, a response body or a parser's quotation of either: they hold secrets.
namespace vitals::log {

enum class Level { kDebug, kInfo, kWarn, kError };
enum class Format { kText, kJson };

void Configure(Level level, Format format);

void Debug(std::string_view message);
void Info(std::string_view message);
void Warn(std::string_view message);
void Error(std::string_view message);

}  // namespace vitals::log
