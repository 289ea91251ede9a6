#include "exporter/cli/commands.h"

#include <iostream>
#include <sstream>

#include "support/catch.h"
#include "support/scratch.h"

namespace vitals {
namespace {

// Runs the program, and returns what it wrote to stdout and stderr.
std::string OutputOf(std::vector<const char*> words) {
  words.insert(words.begin(), "kube-vitals");
  const std::ostringstream output;
  std::streambuf* const out = std::cout.rdbuf(output.rdbuf());
  std::streambuf* const err = std::cerr.rdbuf(output.rdbuf());
  Run(static_cast<int>(words.size()), words.data());
  std::cout.rdbuf(out);
  std::cerr.rdbuf(err);
  return output.str();
}

TEST_CASE("A kind of the core group is spelled without a group") {
  const Scratch scratch;
  const std::string dump = scratch.Write(
      "pods.yaml",
      "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: a}, status: {phase: Failed}}\n"
      "---\n"
      "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: b}, status: {phase: Failed}}\n");
  const std::string kubeconfig = scratch.Path("absent");
  const auto output_of = [&](const char* command) {
    return OutputOf({command, "pod/p", "--watch=pods", "--from", dump.c_str(), "--kubeconfig",
                     kubeconfig.c_str()});
  };
  CHECK_THAT(output_of("why"), Catch::Contains("  pod/p -n a "));
  CHECK_THAT(output_of("explain"), Catch::StartsWith("Pod a/p (v1) at "));
}

}  // namespace
}  // namespace vitals
