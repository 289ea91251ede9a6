#include "exporter/source/kube/client/exec_plugin.h"

#include <absl/strings/escaping.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

#include "base/descriptor.h"
#include "base/json_object.h"
#include "base/log.h"
#include "base/yaml.h"
#include "exporter/source/kube/client/plugin_masks.h"

namespace vitals::kube {
namespace {

constexpr size_t kOutputBytes = size_t{1} << 20;
constexpr Duration kSlow = 5s;
// Stderr is logged after a pause, so that no secret is cut in two before it is masked.
constexpr Duration kPause = 50ms;
constexpr int kTickMilliseconds = 20;

std::string ClusterInfo(const Cluster& cluster) {
  JsonObject json;
  json.Text("server", cluster.server);
  const auto add = [&](const char* key, const std::string& text) {
    if (!text.empty()) json.Text(key, text);
  };
  add("tls-server-name", cluster.tls_server_name);
  add("certificate-authority-data", absl::Base64Escape(cluster.authority.data));
  add("proxy-url", cluster.proxy_url);
  if (cluster.insecure) json.Raw("insecure-skip-tls-verify", "true");
  if (cluster.disable_compression) json.Raw("disable-compression", "true");
  return json.Raw("config", cluster.exec_config.empty() ? "null" : cluster.exec_config).Close();
}

std::string ExecInfo(const ExecPlugin& plugin, const Cluster& cluster) {
  JsonObject spec;
  spec.Raw("interactive", "false");
  if (plugin.provide_cluster_info) spec.Raw("cluster", ClusterInfo(cluster));
  JsonObject json;
  json.Text("kind", "ExecCredential").Text("apiVersion", plugin.api_version);
  return json.Raw("spec", spec.Close()).Close();
}

Strings PluginEnvironment(const ExecPlugin& plugin, const Cluster& cluster) {
  Strings variables;
  for (char** variable = environ; *variable; ++variable) variables.emplace_back(*variable);
  const auto set = [&](const std::string& name, const std::string& value) {
    std::erase_if(variables, [&](const std::string& old) { return old.starts_with(name + "="); });
    variables.push_back(Cat(name, "=", value));
  };
  for (const auto& [name, value] : plugin.env) set(name, value);
  set("KUBERNETES_EXEC_INFO", ExecInfo(plugin, cluster));
  return variables;
}

std::vector<char*> Pointers(Strings& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  for (size_t i = 0; i < texts.size(); ++i) pointers[i] = texts[i].data();
  return pointers;
}

// One of the plugin's outputs.
struct Capture {
  Capture() {
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0) fcntl(ends[0], F_SETFL, O_NONBLOCK);
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }

  void Drain() {
    std::array<char, 4096> buffer{};
    while (reader && text.size() <= kOutputBytes) {
      const ssize_t size = read(reader.get(), buffer.data(), buffer.size());
      if (size == 0) reader = Descriptor();
      if (size <= 0) return;
      text.append(buffer.data(), size);
    }
  }

  Descriptor reader;
  Descriptor writer;
  std::string text;
};

// The plugin runs in a session of its own, so that it has no terminal and its children can be
// killed with it.
Result<pid_t> Spawn(const ExecPlugin& plugin, Strings environment, Capture& out, Capture& err) {
  // Its input is a pipe that has ended, since a bare root has no /dev/null.
  const Descriptor in = Capture().reader;
  if (!in || !out.writer || !err.writer) return Fail("cannot be run: ", std::strerror(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out.writer.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err.writer.get(), STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  Strings arguments = plugin.args;
  arguments.insert(arguments.begin(), plugin.command);
  pid_t pid = 0;
  const int error = posix_spawnp(&pid, plugin.command.c_str(), &actions, &attributes,
                                 Pointers(arguments).data(), Pointers(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  out.writer = Descriptor();
  err.writer = Descriptor();
  if (error == 0) return pid;
  const std::string hint = error == ENOENT ? Join(Split(plugin.install_hint, '\n'), " ") : "";
  return Fail("cannot be run: ", std::strerror(error), hint.empty() ? "" : ". ", hint);
}

void LogStderr(const ExecPlugin& plugin, std::string& text) {
  if (text.empty()) return;
  const std::string said = Join(Split(MaskSecrets(plugin, text), '\n'), " ");
  if (!said.empty()) log::Warn(Cat("exec plugin ", plugin.command, " says: ", Shorten(said, 2000)));
  text.clear();
}

Result<> Await(pid_t pid, const ExecPlugin& plugin, Capture& out, Capture& err, Duration deadline,
               const std::stop_token& stop) {
  const SteadyTime start = SteadyNow();
  SteadyTime last_said = start;
  bool called_slow = false;
  std::string cause;
  while (cause.empty()) {
    // Only the exit counts, not the end of the output: a child of the plugin may keep the pipes
    // open.
    int status = 0;
    const bool ended = waitpid(pid, &status, WNOHANG) != 0;
    out.Drain();
    const size_t said = err.text.size();
    err.Drain();
    if (err.text.size() > said) last_said = SteadyNow();
    if (ended && WIFSIGNALED(status)) return Fail("was killed by signal ", WTERMSIG(status));
    if (ended && status != 0) return Fail("failed with exit code ", WEXITSTATUS(status));
    if (ended) return {};

    const Duration elapsed = SteadyNow() - start;
    if (elapsed > kSlow && !std::exchange(called_slow, true)) {
      log::Warn(Cat("exec plugin ", plugin.command, " is slow; requests are waiting for it"));
    }
    // A slow plugin may be asking for a login, so its stderr is logged before it ends.
    if (called_slow && SteadyNow() - last_said > kPause) LogStderr(plugin, err.text);
    std::array<pollfd, 2> pipes{{{out.reader.get(), POLLIN}, {err.reader.get(), POLLIN}}};
    if (stop.stop_requested()) {
      cause = "was stopped";
    } else if (elapsed > deadline) {
      cause = Cat("did not finish in ", FormatDuration(deadline), "; is it waiting for a login?");
    } else if (std::max(out.text.size(), err.text.size()) > kOutputBytes) {
      cause = "printed more than 1 MiB";
    } else {
      poll(pipes.data(), pipes.size(), kTickMilliseconds);
    }
  }
  kill(-pid, SIGKILL);
  waitpid(pid, nullptr, 0);
  return Fail(cause);
}

}  // namespace

Result<ExecCredential> ParseExecCredential(std::string_view text, const std::string& api_version) {
  const auto root = yaml::Parse(text, "stdout", yaml::RepeatedKeys::kLastWins);
  if (!root || (*root)["kind"].text != "ExecCredential") {
    return Fail("did not print an ExecCredential in JSON or YAML");
  }
  if ((*root)["apiVersion"].text != api_version) {
    return Fail("did not answer in ", api_version, ", the apiVersion that the kubeconfig names");
  }
  const yaml::Node& status = (*root)["status"];
  const auto read = [&](const char* key) { return status[key].IsScalar() ? status[key].text : ""; };
  ExecCredential credential{.token = read("token"),
                            .certificate = read("clientCertificateData"),
                            .key = read("clientKeyData"),
                            .expiry = ParseTime(read("expirationTimestamp"))};
  if (credential.certificate.empty() != credential.key.empty()) {
    return Fail("gave only one of clientCertificateData and clientKeyData");
  }
  if (credential.token.empty() && credential.certificate.empty()) {
    return Fail("gave neither a token nor a client certificate");
  }
  if (!status["expirationTimestamp"].IsNull() && !credential.expiry) {
    return Fail("gave an expirationTimestamp that is not RFC 3339");
  }
  return credential;
}

Result<ExecCredential> RunExecPlugin(const ExecPlugin& plugin, const Cluster& cluster,
                                     Duration deadline, const std::stop_token& stop) {
  Capture out;
  Capture err;
  auto credential =
      Spawn(plugin, PluginEnvironment(plugin, cluster), out, err)
          .and_then([&](pid_t pid) { return Await(pid, plugin, out, err, deadline, stop); })
          .and_then([&] { return ParseExecCredential(out.text, plugin.api_version); });
  if (credential) return credential;
  if (!stop.stop_requested()) LogStderr(plugin, err.text);
  return Fail("exec plugin ", plugin.command, " ", credential.error());
}

}  // namespace vitals::kube
