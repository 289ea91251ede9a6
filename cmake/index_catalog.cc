// index-catalog OUTPUT FILE... writes a row {NUMBER_OF_THE_FILE, "GROUP"} for each API group that a
// file of the catalog has entries for. The build runs it.

#include <fstream>
#include <iostream>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "base/yaml.h"

int main(int argc, char** argv) {
  using namespace vitals;
  std::string rows;
  for (int i = 2; i < argc; ++i) {
    const auto root = ReadTextFile(argv[i]).and_then(
        [&](const std::string& text) { return yaml::Parse(text, argv[i]); });
    if (!root) {
      std::cerr << root.error() << '\n';
      return 1;
    }
    std::set<std::string> groups;
    for (const yaml::Node& entry : (*root)["spec"]["resources"].children) {
      groups.insert(entry["groupVersionKind"]["group"].text);
    }
    for (const std::string& group : groups)
      rows += Cat("{", i - 2, ", ", JsonString(group), "},\n");
  }
  return argc > 2 && (std::ofstream(argv[1]) << rows).flush() ? 0 : 1;
}
