#include "exporter/cli/command_line.h"

#include <cstdlib>

#include "support/catch.h"
#include "support/scratch.h"

namespace vitals {
namespace {

CommandLine Parse(std::vector<const char*> words) {
  words.insert(words.begin(), "kube-vitals");
  return std::get<CommandLine>(ParseCommandLine(static_cast<int>(words.size()), words.data()));
}

Config Load(std::vector<const char*> words) {
  const LoadedConfig loaded = Parse(std::move(words)).load();
  for (const Mistake& mistake : loaded.mistakes) FAIL_CHECK(mistake.message);
  return loaded.config;
}

TEST_CASE("Flags stand before or after the command") {
  CHECK(Parse({}).command == Command::kServe);
  CHECK(Parse({"describe", "--all", "rbac"}).command == Command::kDescribeRbac);
  CHECK(Parse({"describe", "rbac"}).output == "yaml");
  CHECK(Parse({"--context", "check", "metrics"}).command == Command::kMetrics);
  const CommandLine line = Parse({"-o=JSON", "--state", "Degraded", "check", "--state=notreported",
                                  "-n", "a", "--wait", "5m", "--from", "-", "--from", "a,b"});
  CHECK(line.command == Command::kCheck);
  CHECK(line.output == "json");
  CHECK(line.wait == 5min);
  CHECK(line.filters ==
        std::map<std::string, std::string>{{"namespace", "a"}, {"state", "degraded,notReported"}});
  CHECK(line.load().config.from == Strings{"-", "a,b"});
}

TEST_CASE("A short switch takes a value after an equals sign, as in kubectl") {
  const CommandLine line = Parse({"check", "-A=false", "-q=false", "-n=a"});
  CHECK_FALSE(line.quiet);
  CHECK(line.filters == std::map<std::string, std::string>{{"namespace", "a"}});
  CHECK(Parse({"check", "-q=true"}).quiet);
}

TEST_CASE("--pod wins over --shard, and warns if they differ") {
  CHECK(Load({"--pod=ksm-2", "--shard=2", "--total-shards=3"}).shard == Shard{2, 3});
  const LoadedConfig loaded = Parse({"--pod=ksm-2", "--shard=0", "--total-shards=3"}).load();
  CHECK(loaded.config.shard == Shard{2, 3});
  REQUIRE(loaded.mistakes.size() == 1);
  CHECK(loaded.mistakes[0].warning);
  CHECK_THAT(loaded.mistakes[0].message, Catch::Contains("--shard is ignored"));
}

TEST_CASE("Flags win over the file") {
  const Scratch scratch;
  const std::string file = scratch.Write(
      "file.yaml",
      "namespaces: [a]\nselector: x=y\nlabels: [team]\ncollectors: {Mask: false, Hoprd: false}");
  const Config config = Load({"--config", file.c_str(), "--namespaces=b,c", "--namespaces", "d",
                              "--selector=", "--enable", "mask"});
  CHECK(config.clusters.at(0).scope == Scope{{"b", "c", "d"}, {}, ""});
  CHECK(config.labels == Strings{"team"});
  CHECK(config.collectors ==
        std::map<std::string, bool>{{"masks.vpn.beebs.dev", true}, {"hoprds.hoprnet.org", false}});
}

TEST_CASE("kube-state-metrics' own flags bring its addresses") {
  const auto addresses = [](std::vector<const char*> words) {
    const Config config = Load(std::move(words));
    const auto& second = config.telemetry_listen;
    return Cat(config.listen.host, " ", config.listen.port,
               second ? Cat(" ", second->host, " ", second->port) : "");
  };
  const Scratch scratch;
  const std::string file = scratch.Write("file.yaml", "listen: 127.0.0.1:7");
  setenv("KUBE_VITALS_LISTEN", "0.0.0.0:1", 1);
  CHECK(addresses({"--shard=1", "--total-shards=2", "--namespaces=a", "--kubeconfig=k"}) ==
        "0.0.0.0 1");
  CHECK(addresses({"--listen", "localhost:2"}) == "localhost 2");
  CHECK(addresses({"--custom-resource-state-only"}) == ":: 8080 :: 8081");
  CHECK(addresses({"--host=127.0.0.1", "--port=3", "--telemetry-port=4"}) == "127.0.0.1 3 :: 4");
  CHECK(addresses({"-v=2", "--listen=:5"}) == ":: 5");
  CHECK(addresses({"--v=2", "--config", file.c_str()}) == "127.0.0.1 7");
  unsetenv("KUBE_VITALS_LISTEN");
  CHECK(addresses({}) == "127.0.0.1 8080");
}

TEST_CASE("A kube-state-metrics Deployment's arguments work as they are") {
  const Scratch scratch;
  const std::string web = scratch.Write(
      "web.yaml", "tls_server_config: {cert_file: c.pem, key_file: /k.pem, min_version: TLS12}");
  const Config config =
      Load({"--resources=", "--custom-resource-state-only=true", "--resources", "pods",
            "--custom-resource-state-config-file=a", "--custom-resource-state-config-file", "b",
            "--pod=ksm-2", "--pod-namespace=x", "--total-shards=3", "--auth-filter=false",
            "--namespaces-denylist=c", "--metric-denylist=d,e", "--enable-gzip-encoding",
            "--apiserver=https://127.0.0.1:1", "-v", "4", "--tls-config", web.c_str()});
  CHECK_FALSE(config.built_in_defaults);
  CHECK_FALSE(config.auth.kubernetes);
  CHECK(config.custom_resource_files == Strings{"a", "b"});
  CHECK(config.shard == Shard{2, 3});
  CHECK(config.clusters.at(0).scope.exclude_namespaces == Strings{"c"});
  CHECK(config.clusters.at(0).server == "https://127.0.0.1:1");
  CHECK(config.metric_denylist == Strings{"d", "e"});
  CHECK(config.log_level == log::Level::kDebug);
  CHECK(config.tls == TlsConfig{scratch.Path("c.pem"), "/k.pem"});

  const Config inline_wins = Load(
      {"--custom-resource-state-config-file=a", "--custom-resource-state-config", "---\nb: c="});
  CHECK(inline_wins.custom_resource_text == "---\nb: c=");
  CHECK(inline_wins.custom_resource_files.empty());
}

TEST_CASE("A web config's guard that cannot be honoured is an error") {
  const Scratch scratch;
  const std::string web = scratch.Write(
      "web.yaml",
      "basic_auth_users: {a: b}\ntls_server_config:\n  cert_file: c\n  key_file: k\n  "
      "client_auth_type: RequireAndVerifyClientCert");
  const Mistakes mistakes = Parse({"--tls-config", web.c_str()}).load().mistakes;
  REQUIRE(mistakes.size() == 2);
  CHECK_THAT(mistakes[0].message, Catch::Contains(":1: basic_auth_users: passwords are not"));
  CHECK_THAT(mistakes[1].message, Catch::Contains(":5: tls_server_config.client_auth_type"));
}

}  // namespace
}  // namespace vitals
