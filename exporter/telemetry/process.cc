#include "exporter/telemetry/process.h"

#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>

namespace vitals::telemetry {
namespace {

const time_t kStarted = time(nullptr);

prometheus::MetricFamily Single(const char* name, const char* help, double value) {
  const bool counter = std::string_view(name).ends_with("_total");
  prometheus::ClientMetric metric;
  (counter ? metric.counter.value : metric.gauge.value) = value;
  return {name,
          help,
          counter ? prometheus::MetricType::Counter : prometheus::MetricType::Gauge,
          {metric}};
}

}  // namespace

std::vector<prometheus::MetricFamily> CollectProcess() {
  double virtual_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/self/statm") >> virtual_pages >> resident_pages;
  const auto page = static_cast<double>(sysconf(_SC_PAGESIZE));

  std::error_code unlisted;
  const auto open =
      std::distance(std::filesystem::directory_iterator("/proc/self/fd", unlisted), {});
  rlimit descriptors{};
  getrlimit(RLIMIT_NOFILE, &descriptors);

  return {
      Single("process_cpu_seconds_total", "User and system CPU time used.",
             static_cast<double>(clock()) / CLOCKS_PER_SEC),
      Single("process_max_fds", "Limit on open file descriptors.",
             static_cast<double>(descriptors.rlim_cur)),
      Single("process_open_fds", "Open file descriptors.", static_cast<double>(open)),
      Single("process_resident_memory_bytes", "Resident memory.", resident_pages * page),
      Single("process_start_time_seconds", "Time at which the process started.",
             static_cast<double>(kStarted)),
      Single("process_virtual_memory_bytes", "Virtual memory.", virtual_pages * page),
  };
}

}  // namespace vitals::telemetry
