#include "targets.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "base/log.h"
#include "collectors/builtin/builtin.h"
#include "collectors/conventions/conventions.h"
#include "collectors/declarative/declarative.h"
#include "collectors/vpn/interval.h"
#include "config/loader.h"
#include "exporter/source/files/dump.h"
#include "exporter/source/json_splitter.h"
#include "exporter/source/kube/client/kubeconfig.h"
#include "support/fleet.h"

namespace vitals::fuzz {
namespace {

constexpr WallTime kNow = FromUnixSeconds(1768478400);  // 2026-01-15T12:00:00Z, as in the examples

// Each piece is a copy, so that the sanitizer sees a read past its end or after its time.
void InPieces(std::string_view text, size_t size,
              const std::function<bool(std::string_view)>& take) {
  for (size_t at = 0; at < text.size(); at += size) {
    const std::string_view part = text.substr(at, size);
    const std::vector<char> piece(part.begin(), part.end());
    if (!take({piece.data(), piece.size()})) return;
  }
}

void ReadPieces(std::string_view text, size_t size, Document& document,
                const DumpHandlers& handlers) {
  const auto source = [&](const std::function<bool(std::string_view)>& take) {
    InPieces(text, size, take);
    return Result<>();
  };
  ReadDump("dump", source, document, handlers);
}

void Times(std::string_view input) {
  for (const auto duration : {ParseDuration(input), vpn::ParseInterval(input)}) {
    if (!duration) continue;
    Require(std::isfinite(duration->count()) && *duration >= 0s,
            "a duration is finite and not negative");
    Require(ParseDuration(FormatDuration(*duration)).has_value(), "a printed duration can be read");
  }
  if (const auto time = ParseTime(input)) {
    const auto again = ParseTime(FormatTime(*time));
    Require(again.has_value(), "a printed time can be read");
    const double seconds = UnixSeconds(*time);
    Require(seconds < 0 || seconds > 2e11 || again == FromUnixSeconds(std::floor(seconds)),
            "a printed time is the same second");
  }
}

void Events(std::string_view input) {
  for (const auto shape : {JsonSplitter::Shape::kEvents, JsonSplitter::Shape::kLists}) {
    const auto split = [&](size_t size) {
      static Document document;
      Strings seen;
      const auto note = [&](const RawObject& raw) {
        const Field parsed = document.Parse(raw.json).value_or(Field());
        seen.push_back(Cat(raw.line, raw.json, raw.excess, parsed["metadata"]["name"].TextOr()));
      };
      JsonSplitter splitter(shape, {note, note}, /*count_lines=*/true);
      InPieces(input, size,
               [&](std::string_view piece) { return splitter.Feed(piece).has_value(); });
      seen.push_back(Cat(splitter.line(), splitter.AtBoundary() ? "" : " cut short"));
      return seen;
    };
    // Single bytes never take the path that reads a word at a time.
    const Strings bytewise = split(1);
    Require(split(input.size()) == bytewise && split(19) == bytewise, "cuts make no difference");
  }
}

void ConfigFile(std::string_view input) {
  ConfigLoader loader;
  loader.Declare(BuiltInKinds());
  const LoadedConfig loaded = loader.LoadText(input, "config");
  for (const Mistake& mistake : loaded.mistakes) {
    Require(mistake.message.starts_with("config:"), "a mistake names its file");
    Require(Printable(mistake.message) == mistake.message, "a mistake is safe for a terminal");
  }
  Require(!loaded.config.clusters.empty(), "there is a cluster");
  Require(!loaded.mistakes.empty() || loaded.config.shard.index < loaded.config.shard.total,
          "the shard exists");
  if (const auto tree = yaml::Parse(input, "config")) {
    static Document document;
    Require(document.Parse(yaml::ToJson(*tree)).has_value(), "YAML becomes valid JSON");
  }
}

void KubeconfigFile(std::string_view input) {
  const auto kubeconfig = kube::ParseKubeconfig(input, "kubeconfig");
  const auto access = kubeconfig.and_then([](const auto& parsed) { return parsed.Select(""); });
  Require(access || access.error().starts_with("kubeconfig"), "an error names its file");
  if (!access) return;
  for (const auto& [name, value] : access->user.impersonation) {
    Require(Cat(name, value).find_first_of("\r\n") == std::string::npos, "a header is one line");
  }
}

void Dump(std::string_view input) {
  const auto read = [&](size_t size) {
    static Document document;
    Strings names;
    const auto object = [&](const Field& found, std::string_view) {
      names.emplace_back(found["metadata"]["name"].TextOr());
      Require(!names.back().empty() && found["kind"].AsText() && found["apiVersion"].AsText(),
              "an object has a name, a kind and an apiVersion");
    };
    const auto problem = [](const std::string& message) {
      Require(message.starts_with("dump:"), "a problem names its file");
      Require(Printable(message) == message, "a problem is safe for a terminal");
    };
    ReadPieces(input, size, document, {object, problem});
    return names;
  };
  Require(read(input.size()) == read(13), "cuts make no difference");
}

void CheckExposition(const std::string& text) {
  Require(!FindBadUtf8(text), "a scrape is UTF-8");
  std::set<std::string> seen;
  for (const std::string& line : Split(text, '\n')) {
    Require(line.starts_with('#') || seen.insert(line.substr(0, line.rfind(' '))).second,
            "no series comes twice");
  }
}

// The input is YAML documents. The first may be a config in kube-state-metrics' format.
void Collect(std::string_view input) {
  log::Configure(log::Level::kError, log::Format::kText);
  testing::Fleet fleet(
      {.configured = declarative::Compile(input.substr(0, input.find("\n---")), "config").kinds,
       .built_in = BuiltInKinds(),
       .watched = {Conventions(KindSelector::OfPattern("*"))},
       .known = KnownKinds()});
  const auto documents = yaml::ParseAll(input, "objects", yaml::RepeatedKeys::kLastWins);
  if (!documents) return;
  for (const yaml::Node& object : *documents) {
    // A source hands over nothing that lacks these.
    if (object["kind"].IsScalar() && object["metadata"]["name"].IsScalar())
      fleet.Put(yaml::ToJson(object), kNow);
  }
  for (const WallTime now : {kNow, kNow + kDay}) {
    CheckExposition(fleet.Metrics(now));
    for (const auto& verdict : fleet.Verdicts(now)) {
      Require(!FindBadUtf8(verdict.message), "a verdict's message is UTF-8");
    }
  }
}

}  // namespace

void Require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

const std::map<std::string, Target>& Targets() {
  static const std::map<std::string, Target> kTargets = {{"times", Times},
                                                         {"events", Events},
                                                         {"config", ConfigFile},
                                                         {"kubeconfig", KubeconfigFile},
                                                         {"dump", Dump},
                                                         {"collectors", Collect},
                                                         {"expression", Expression}};
  return kTargets;
}

}  // namespace vitals::fuzz
