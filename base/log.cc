#include "base/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <atomic>

#include "base/text.h"

namespace vitals::log {
namespace {

spdlog::logger MakeLogger(const std::string& pattern) {
  spdlog::logger logger("", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger.set_pattern(pattern, spdlog::pattern_time_type::utc);
  logger.set_level(spdlog::level::debug);
  return logger;
}

std::atomic<Level> least_level = Level::kInfo;
std::atomic<Format> line_format = Format::kText;

void Write(Level level, spdlog::level::level_enum as, std::string_view message) {
  static spdlog::logger text = MakeLogger("%Y-%m-%dT%H:%M:%S.%eZ %l: %v");
  static spdlog::logger json =
      MakeLogger(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})");
  if (level < least_level) return;
  if (line_format == Format::kJson) {
    json.log(as, spdlog::string_view_t(JsonString(message)));
  } else {
    text.log(as, spdlog::string_view_t(Printable(message)));
  }
}

}  // namespace

void Configure(Level level, Format format) {
  least_level = level;
  line_format = format;
}

void Debug(std::string_view message) { Write(Level::kDebug, spdlog::level::debug, message); }
void Info(std::string_view message) { Write(Level::kInfo, spdlog::level::info, message); }
void Warn(std::string_view message) { Write(Level::kWarn, spdlog::level::warn, message); }
void Error(std::string_view message) { Write(Level::kError, spdlog::level::err, message); }

}  // namespace vitals::log
