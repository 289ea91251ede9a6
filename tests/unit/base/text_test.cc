#include "base/text.h"

#include "base/files.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace vitals {
namespace {

using namespace std::string_literals;

TEST_CASE("text cannot steer a terminal or leave a JSON string") {
  CHECK(Printable("a\x1b[2J\r\nb\0"s) == "a\\x1b[2J\\x0d\\nb\\x00");
  CHECK(Printable("\xC2\x9B"
                  "1m \xE2\x80\xAE\xE2\x80\xAC") == "\\x9b1m \\u202e\\u202c");
  CHECK(Printable("µs \xFF") == "µs \uFFFD");
  CHECK(JsonString("\"a\\\n\0µ\xC3"s) == "\"\\\"a\\\\\\u000a\\u0000µ\uFFFD\"");
}

TEST_CASE("text is cut between characters") {
  CHECK(CutAt("aµb", 2) == "a");
  CHECK(CutAt("aµb", 3) == "aµ");
  CHECK(Shorten("µµµµ", 8) == "µµµµ");
  CHECK(Shorten("µµµµ", 6) == "µ…");
}

TEST_CASE("the nearest choice ignores letter case") {
  const Strings keys = {"listen", "namespaces", "pollInterval"};
  CHECK(Nearest("POLL_INTERVAL", keys) == "pollInterval");
  CHECK(Nearest("namespace", keys) == "namespaces");
  CHECK(Nearest("anything", {}).empty());
}

TEST_CASE("a file reads the same in every encoding") {
  const Scratch scratch;
  CHECK(ReadTextFile(scratch.Write("bom", "\xEF\xBB\xBFµ\n")) == "µ\n");
  CHECK(ReadTextFile(scratch.Write("little", "\xFF\xFE\xB5\0\n\0"s)) == "µ\n");
  CHECK(ReadTextFile(scratch.Write("big", "\xFE\xFF\0\xB5\0\n"s)) == "µ\n");

  // Surrogate pairs, so that one straddles two reads.
  std::string wide = "\xFF\xFE";
  std::string narrow;
  for (int i = 0; i < 70'000; ++i) {
    wide += "\x3D\xD8\x01\xDE";
    narrow += "\U0001F601";
  }
  CHECK((ReadTextFile(scratch.Write("long", wide)) == narrow));
}

TEST_CASE("a file that cannot be read is named with the cause") {
  const Scratch scratch;
  const std::string large = scratch.Write("in/large", std::string((1 << 20) + 1, 'x'));
  CHECK(ReadTextFile(large, 1 << 20).error() == large + ": larger than the limit of 1 MiB");
  CHECK(ReadTextFile(scratch.Path("in")).error() == scratch.Path("in") + ": Is a directory");
  CHECK(ReadTextFile(scratch.Path("no")).error() ==
        scratch.Path("no") + ": No such file or directory");
}

TEST_CASE("a folder gives its data files once each") {
  const Scratch scratch;
  for (const char* name : {"b.YML", "a/c.json", "notes.txt", "..data/b.YML", ".swap.yaml"}) {
    scratch.Write(Cat("in/", name), "");
  }
  CHECK(ListDataFiles(scratch.Path("in")) ==
        Strings{scratch.Path("in/a/c.json"), scratch.Path("in/b.YML")});
}

TEST_CASE("a link to a folder is followed, and a loop of links gives no file twice") {
  const Scratch scratch;
  // This is how the kubelet mounts a ConfigMap whose item has a path with a folder in it.
  scratch.Write("in/..2026_01_15/team/a.yaml", "");
  scratch.Write("elsewhere/b.yaml", "");
  scratch.Write("beside.yaml", "");
  const std::pair<const char*, const char*> links[] = {
      {"in/..data", "..2026_01_15"}, {"in/team", "..data/team"},  {"in/shared", "../elsewhere"},
      {"in/twin", "../elsewhere"},   {"elsewhere/back", "../in"}, {"in/up", ".."}};
  for (const auto& [link, target] : links) {
    std::filesystem::create_directory_symlink(target, scratch.Path(link));
  }
  CHECK(ListDataFiles(scratch.Path("in")) ==
        Strings{scratch.Path("in/shared/b.yaml"), scratch.Path("in/team/a.yaml")});
}

}  // namespace
}  // namespace vitals
