// With libFuzzer: fuzzes the target that FUZZ_TARGET names. Without: replays the whole corpus.

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "targets.h"

#ifdef VITALS_LIBFUZZER

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const vitals::fuzz::Target target = [] {
    // scripts/fuzz limits CPU time, which libFuzzer does not count. It ends cleanly on SIGUSR1.
    std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
    const char* name = std::getenv("FUZZ_TARGET");
    return vitals::fuzz::Targets().at(name != nullptr ? name : "");
  }();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}

#else

int main() {  // NOLINT(bugprone-exception-escape): a missing folder fails the test
  const std::filesystem::path corpus = VITALS_SOURCE_DIR "/tests/fuzz/corpus";
  for (const auto& [name, target] : vitals::fuzz::Targets()) {
    for (const auto& file : std::filesystem::directory_iterator(corpus / name)) {
      std::fprintf(stderr, "%s\n", file.path().c_str());
      std::ifstream stream(file.path(), std::ios::binary);
      target(std::string(std::istreambuf_iterator<char>(stream), {}));
    }
  }
}

#endif
