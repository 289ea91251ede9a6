#include "exporter/cli/command_line.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include "base/environment.h"
#include "base/version.h"
#include "collectors/builtin/builtin.h"
#include "config/setting.h"
#include "exporter/cli/completion.h"
#include "exporter/cli/flags.h"
#include "exporter/cli/ksm_flags.h"
#include "exporter/cli/selection.h"

namespace vitals {
namespace {

constexpr std::string_view kUsage =
    R"(kube-vitals: Prometheus exporter and health daemon for Kubernetes custom resources

Usage: kube-vitals [COMMAND] [FLAGS]
       kubectl vitals [COMMAND] [FLAGS]    The same, but the default command is check

Commands:
  serve             Serve /metrics, /api/v1/health and the status page (the default)
  metrics           Read once and print the metrics
  check [KIND[/NAME]...]
                    Read once and print the verdicts, worst first. Exit 2: something is
                    degraded; 3: unknown, unreadable or nothing found; 1: progressing; else 0
  why KIND/NAME     Print an object's causes, pods, Events and operator as a tree, and the
                    command to run next. The exit codes are check's
  history [KIND[/NAME]]
                    Print the changes of verdict, newest first, from --state-dir or --server
  incidents [KIND[/NAME]]
                    Print the incidents in the same way, each with what it affected
  describe metrics  List the metric families
  describe reasons  List the reasons that a verdict can have
  describe catalog  List the operators and kinds that are known
  describe evidence
                    List the kinds of Kubernetes itself that are read, and why
  describe rbac     Print the least rights that the config needs
  describe config   Print the JSON Schema of the config file
  validate          Check the config, with no cluster
  eval EXPRESSION   Print the value of a CEL expression for each object, as JSON
  explain KIND/NAME Show each rule in order, what it read, and which decided
  test PATH...      Run files of cases against the config; exit 1 if any fails
)";

constexpr std::string_view kExamples = R"(Examples:
  kube-vitals --listen :8080
  kube-vitals check --context prod --state degraded
  kube-vitals check --watch '*.toolkit.fluxcd.io'
  kubectl vitals certificates -n shop -o wide
  kube-vitals why certificate/shop-tls -n shop
  kube-vitals check -f app.yaml --wait 5m
  kube-vitals check --from support-bundle.tar.gz --now auto
  kube-vitals incidents --server http://127.0.0.1:8080 --since 12h
  kubectl get widgets -A -o yaml | kube-vitals metrics --watch widgets.example.com --from -
  kube-vitals describe rbac --config kube-vitals.yaml | kubectl apply -f -
)";

constexpr Flag kGeneralFlags[] = {
    {"--config", "FILE", "Settings in YAML; flags win over them"},
    {"--state-dir", "DIR", "Keep incidents and history here, from one run to the next", "stateDir"},
    {"--log-level", "LEVEL", "debug, info (default), warn or error", "log.level"},
    {"--log-format", "FORMAT", "text (default) or json", "log.format"},
    {"-h,--help", "", "Print this help"},
    {"--version", "", "Print the version"},
};

constexpr Flag kSourceFlags[] = {
    {"--kubeconfig", "FILE", "Default: as kubectl finds it, else the pod's service account",
     "kubeconfig"},
    {"--context", "NAME", "Default: the kubeconfig's current one", "context"},
    {"--service-account-dir", "DIR", "Where a pod's token and CA are mounted", "serviceAccountDir"},
    {"--poll-interval", "DURATION", "List this often, in place of watching", "pollInterval"},
    {"--from", "PATH", "Read dumped objects from a file, folder, archive or -; repeats", "", true},
    {"--now", "TIME", "Fix the clock: 2026-01-15T12:00:00Z, or auto for when a dump was taken"},
};

constexpr Flag kScopeFlags[] = {
    {"--namespaces", "A,B", "Only these namespaces", "namespaces", true},
    {"--exclude-namespaces", "A,B", "Every namespace but these", "excludeNamespaces", true},
    {"-l,--selector", "SELECTOR", "Only objects with these labels: team=a,tier!=db", "selector"},
    {"--enable", "KIND,GROUP", "Switch built-in collectors on", "", true},
    {"--disable", "KIND,GROUP", "Switch built-in collectors off", "", true},
    {"--watch", "RESOURCE.GROUP", "Also judge this kind, by its conditions; * matches; repeats",
     "watch", true},
    {"--discover", "", "Judge every custom kind, even with --watch; require the catalog's kinds",
     "discover"},
    {"--no-discover", "", "Read only the built-in collectors and the kinds that are named",
     "discover"},
    {"--ignore", "RESOURCE.GROUP", "Leave this kind out; * matches; repeats", "ignore", true},
    {"--custom-resource-state", "PATH", "A file or folder in kube-state-metrics' format; repeats",
     "customResourceState", true},
    {"--labels", "KEY,KEY", "Kubernetes labels to export on kube_vitals_health", "labels", true},
    {"--namespace-labels", "KEY,KEY", "As --labels, but also from each object's Namespace",
     "namespaceLabels", true},
    {"--operator-messages", "", "Show operators' own messages, which can quote a spec",
     "operatorMessages"},
    {"--no-workloads", "", "Read no pods, workloads, Leases or Events", "workloads"},
    {"--shard", "N", "Serve the series of this shard, counting from 0", "shard"},
    {"--total-shards", "N", "How many shards there are", "totalShards"},
};

constexpr Flag kServeFlags[] = {
    {"--listen", "HOST:PORT", "Default: $KUBE_VITALS_LISTEN, else 127.0.0.1:8080", "listen"},
    {"--tls-cert-file", "FILE", "Serve HTTPS with this certificate", "tls.certFile"},
    {"--tls-key-file", "FILE", "The private key of that certificate", "tls.keyFile"},
    {"--auth-token-file", "FILE", "Require this bearer token, except for the probes",
     "auth.tokenFile"},
    {"--auth-kubernetes", "", "Have the cluster check each reader's token and rights",
     "auth.kubernetes"},
};

constexpr Flag kFilterFlags[] = {
    {"--state", "A,B", "degraded, unknown, progressing, suspended, healthy, notReported", "", true},
    {"--kind", "A,B", "Only objects of these kinds", "", true},
    {"--group", "A,B", "Only these API groups", "", true},
    {"--cluster", "A,B", "Only these of the config's clusters", "", true},
    {"-n,--namespace", "A,B", "Only these namespaces", "", true},
    {"-A,--all-namespaces", "", "Every namespace, which is the default"},
    {"--name", "A,B", "Only objects with these names", "", true},
    {"--label", "KEY=VALUE", "Only objects with this exported label; repeats", "", true},
    {"--operator", "A,B", "Only the kinds of these operators", "", true},
    {"--team", "A,B", "Short for --label team=A,team=B", "", true},
    {"--limit", "N", "Show at most this many"},
};

constexpr Flag kHistoryFlags[] = {
    {"--since", "TIME", "Only from this time on, or from this long ago"},
    {"--until", "TIME", "Only up to this time, or up to this long ago"},
    {"--severity", "A,B", "incidents: only critical, warning or info ones", "", true},
    {"--id", "ID", "incidents: only this one"},
};

constexpr Flag kOutputFlags[] = {
    {"-o,--output", "FORMAT", "table, json, and for some commands wide, name, yaml or markdown"},
    {"--no-headers", "", "check: only a line for each object"},
    {"-q,--quiet", "", "check: print nothing on stdout"},
    {"-f,--filename", "PATH", "check: only what this manifest, folder or - names; repeats", "",
     true},
    {"--wait", "DURATION", "check: wait at most this long for the exit code to become 0"},
    {"--status-wait", "DURATION", "check -f: how long to wait for a new status; 30s by default"},
    {"--server", "URL", "Ask this daemon, with --auth-token-file; repeats", "", true},
    {"--server-ca-file", "FILE", "The CA of that daemon's certificate, if it is a private one"},
    {"--push", "URL", "check, metrics: also send the metrics to this Pushgateway"},
    {"--all", "", "check: list healthy objects too; describe: include what is switched off"},
};

std::array<FlagGroup, 8> FlagGroups() {
  return {{{"General", kGeneralFlags},
           {"Where to read", kSourceFlags},
           {"What to read", kScopeFlags},
           {"Serving", kServeFlags},
           {"Filters for check, history and incidents", kFilterFlags},
           {"Filters for history and incidents", kHistoryFlags},
           {"Output", kOutputFlags},
           ksm::Flags()}};
}

struct CommandSpec {
  std::string name;
  Command command;
  Strings flags;        // the filter and output flags that it takes, beside --output
  Strings outputs;      // the default first
  std::string operand;  // for messages: what must follow it
  size_t most_operands = 0;

  bool ReadsHistory() const {
    return command == Command::kHistory || command == Command::kIncidents;
  }
};

const CommandSpec kCommands[] = {
    {"serve", Command::kServe},
    {"metrics", Command::kMetrics, {"--push"}},
    {"check",
     Command::kCheck,
     {"--server", "--server-ca-file", "--filename", "--wait", "--status-wait", "--push", "--all",
      "--no-headers", "--quiet"},
     {"table", "wide", "name", "json", "yaml"},
     "",
     SIZE_MAX},
    {"why",
     Command::kWhy,
     {"--server", "--server-ca-file", "--group", "--cluster", "--namespace", "--all-namespaces"},
     {"tree", "json"},
     "KIND/NAME",
     2},
    {"history",
     Command::kHistory,
     {"--server", "--server-ca-file", "--since", "--until"},
     {"table", "json"},
     "",
     1},
    {"incidents",
     Command::kIncidents,
     {"--server", "--server-ca-file", "--since", "--until", "--severity", "--id"},
     {"table", "json", "markdown"},
     "",
     1},
    {"describe metrics", Command::kDescribeMetrics, {"--all"}, {"table", "json", "markdown"}},
    {"describe reasons", Command::kDescribeReasons, {"--all"}, {"table", "json", "markdown"}},
    {"describe evidence", Command::kDescribeEvidence, {}, {"table", "json", "markdown"}},
    {"describe catalog", Command::kDescribeCatalog, {"--all"}, {"table", "json", "markdown"}},
    {"describe rbac", Command::kDescribeRbac, {"--all"}, {"yaml", "json"}},
    {"describe config", Command::kDescribeConfig, {}, {"json"}},
    {"validate", Command::kValidate},
    {"eval",
     Command::kEval,
     {"--kind", "--group", "--cluster", "--namespace", "--name"},
     {},
     "an expression, in quotes",
     1},
    {"explain", Command::kExplain, {"--group", "--cluster", "--namespace"}, {}, "KIND/NAME", 1},
    {"test", Command::kTest, {}, {}, "a file or a folder of cases", SIZE_MAX},
};

bool BeginsWithCommand(const Strings& words) {
  return !words.empty() && std::ranges::any_of(kCommands, [&](const CommandSpec& spec) {
    return Split(spec.name, ' ').front() == words.front();
  });
}

Result<const CommandSpec*> FindCommand(const Strings& words) {
  const std::string typed = words.empty() ? "serve" : Join(words, " ");
  Strings names;
  for (const CommandSpec& spec : kCommands) {
    if (typed == spec.name && !spec.operand.empty()) return Fail(typed, " needs ", spec.operand);
    if (typed == spec.name) return &spec;
    if (spec.most_operands > 0 && !words.empty() && words.front() == spec.name) {
      if (words.size() - 1 <= spec.most_operands) return &spec;
      return Fail(spec.name, " takes one word", spec.operand.empty() ? "" : ": ", spec.operand);
    }
    if (typed.starts_with(Cat(spec.name, " "))) {
      return Fail("unexpected ", Quoted(typed.substr(spec.name.size() + 1)), " after ", spec.name,
                  "; a file needs a flag before it, such as --config or --from");
    }
    names.push_back(spec.name);
  }
  if (typed == "describe")
    return Fail("describe what? metrics, reasons, catalog, evidence, rbac or config");
  return Fail("unknown command ", Quoted(typed), Suggestion(typed, names));
}

// A daemon or a state folder already holds its data, so flags that say what to read from a cluster
// cannot apply. They are refused, because ignoring them would mislead.
Result<> RefuseReadingFlags(const CommandSpec& spec, const GivenFlags& given) {
  const bool asks = given.contains("--server");
  if (given.contains("--server-ca-file") && !asks) return Fail("--server-ca-file needs --server");
  if (!asks && !spec.ReadsHistory()) return {};
  Strings taken = {"--config", "--log-level", "--log-format",     "--output",
                   "--wait",   "--server",    "--server-ca-file", "--auth-token-file"};
  taken.insert(taken.end(), {"--all", "--no-headers", "--quiet"});
  for (const Flag& flag : kFilterFlags) taken.push_back(flag.Name());
  for (const Flag& flag : kHistoryFlags) taken.push_back(flag.Name());
  if (!asks) taken.insert(taken.end(), {"--state-dir", "--now"});
  for (const auto& [name, values] : given) {
    if (Contains(taken, name)) continue;
    return Fail(spec.name, asks ? " --server" : "", " does not take ", name,
                name == "--namespaces" ? "; use --namespace" : "");
  }
  return {};
}

// With -f, only the manifest's objects are read. That partial view must not be pushed or stored as
// if it were the whole cluster, and no other flag may narrow it.
Result<> CheckGateFlags(const GivenFlags& given) {
  if (!given.contains("--filename")) {
    return given.contains("--status-wait") ? Fail("--status-wait needs -f") : Result<>();
  }
  for (const char* name : {"--push", "--state-dir", "--selector", "--exclude-namespaces", "--shard",
                           "--total-shards"}) {
    if (given.contains(name)) return Fail("check -f does not take ", name);
  }
  if (Contains(given.All("--filename"), "")) return Fail("-f needs a file, a folder or -");
  if (Contains(given.All("--filename"), "-") && Contains(given.All("--from"), "-")) {
    return Fail("-f and --from cannot both read stdin");
  }
  if (Split(Join(given.All("--namespace"), ","), ',').size() > 1) {
    return Fail("with -f, --namespace is the one namespace of the objects that name none");
  }
  return {};
}

Result<> CheckFlagsOfCommand(const CommandSpec& spec, const GivenFlags& given) {
  for (const Flag& flag : kFilterFlags) {
    const std::string name = flag.Name();
    if (!given.contains(name) || spec.command == Command::kCheck || spec.ReadsHistory() ||
        Contains(spec.flags, name))
      continue;
    return Fail(name, " is a filter of check", name == "--namespace" ? "; use --namespaces" : "");
  }
  for (const auto flags : {std::span<const Flag>(kOutputFlags), {kHistoryFlags}}) {
    for (const Flag& flag : flags) {
      const std::string name = flag.Name();
      const bool suits = name == "--output" ? !spec.outputs.empty() : Contains(spec.flags, name);
      if (given.contains(name) && !suits) return Fail(spec.name, " does not take ", name);
    }
  }
  if (Contains(given.All("--from"), "")) return Fail("--from needs a file, a folder or -");
  return CheckGateFlags(given).and_then([&] { return RefuseReadingFlags(spec, given); });
}

Strings StateNames() {
  Strings names = {"notReported"};
  for (const Health state : kHealthStates) names.emplace_back(Name(state));
  return names;
}

// Reads the flags that have no key in the config file.
void ReadOtherFlags(const CommandSpec& spec, const GivenFlags& given, CommandLine& line,
                    Mistakes& mistakes) {
  const auto read = [&](const std::string& flag, const auto& take) {
    if (!given.contains(flag)) return;
    const yaml::Node node = FlagValue(given.Last(flag));
    take(Setting(node, flag, "", mistakes));
  };
  if (!spec.outputs.empty()) line.output = spec.outputs.front();
  read("--output",
       [&](const Setting& s) { line.output = spec.outputs[s.Choice(spec.outputs).value_or(0)]; });
  read("--wait", [&](const Setting& s) { s.ReadDuration(line.wait.emplace(), 0s); });
  read("--status-wait", [&](const Setting& s) { s.ReadDuration(line.status_wait, 0s); });
  const auto read_url = [](std::string& url, const Setting& s) {
    s.Read(url);
    if (!url.starts_with("http://") && !url.starts_with("https://")) {
      s.Refuse("expected a URL that starts with http:// or https://");
    }
  };
  read("--push", std::bind_front(read_url, std::ref(line.push_url)));
  for (const std::string& url : given.All("--server")) {
    if (Contains(line.server_urls, url)) continue;
    const yaml::Node node = FlagValue(url);
    read_url(line.server_urls.emplace_back(), Setting(node, "--server", "", mistakes));
  }
  line.server_ca_file = given.Last("--server-ca-file");
  for (const Flag& flag : kHistoryFlags) {
    const std::string name = flag.Name();
    if (!given.contains(name)) continue;
    const std::string& value = line.filters[name.substr(2)] =
        flag.repeats ? Join(given.All(name), ",") : given.Last(name);
    if (flag.value != "TIME" || ParseDuration(value) || ParseTime(value)) continue;
    read(name, [](const Setting& s) {
      s.Refuse("expected a duration such as 12h, or a time such as 2026-01-15T12:00:00Z");
    });
  }
  line.manifests = given.All("--filename");
  line.now_from_dumps = SameIgnoringCase(given.Last("--now"), "auto");
  (spec.command == Command::kCheck ? line.all_objects : line.all_collectors) = given.IsOn("--all");
  line.quiet = given.IsOn("--quiet");
  line.no_headers = given.IsOn("--no-headers");

  for (const Flag& flag : kFilterFlags) {
    const std::string name = flag.Name();
    if (given.contains(name)) line.filters[name.substr(2)] = Join(given.All(name), ",");
  }
  read("--limit", [&](const Setting& s) {
    int limit = 0;
    s.ReadInteger(limit, 0, INT32_MAX);
    line.filters["limit"] = Cat(limit);
  });
  if (!given.contains("--state")) return;
  const Strings choices = StateNames();
  Strings states = Split(line.filters["state"], ',');
  for (std::string& state : states) {
    const yaml::Node node = FlagValue(state);
    state = choices[Setting(node, "--state", "", mistakes).Choice(choices).value_or(0)];
  }
  line.filters["state"] = Join(states, ",");
}

std::vector<Override> Overrides(const GivenFlags& given) {
  std::vector<Override> overrides;
  const std::string listen = EnvironmentVariable("KUBE_VITALS_LISTEN");
  if (!listen.empty() && !given.contains("--listen") && !ksm::AnyGiven(given)) {
    overrides.push_back({"KUBE_VITALS_LISTEN", "listen", FlagValue(listen)});
  }
  for (const FlagGroup& group : FlagGroups()) {
    for (const Flag& flag : group.flags) {
      const std::string name = flag.Name();
      if (flag.key.empty() || !given.contains(name)) continue;
      Override added{name, std::string(flag.key), FlagValue(given.Last(name))};
      if (name.starts_with("--no-")) added.value = FlagValue(given.IsOn(name) ? "false" : "true");
      if (flag.repeats) {
        added.value = {.type = yaml::Node::Type::kList};
        // Two flags that set the same list, such as a flag and its alias, add up.
        for (const Override& earlier : overrides) {
          if (earlier.key == flag.key) added.value = earlier.value;
        }
        for (const std::string& text : given.All(name))
          added.value.children.push_back(FlagValue(text));
      }
      overrides.push_back(std::move(added));
    }
  }
  Override switched{"--enable or --disable", "collectors", {.type = yaml::Node::Type::kMap}};
  for (const auto& [flag, on] : {std::pair("--enable", "true"), std::pair("--disable", "false")}) {
    for (const std::string& name : Split(Join(given.All(flag), ","), ',')) {
      switched.value.children.emplace_back(FlagValue(on)).key = name;
    }
  }
  overrides.push_back(std::move(switched));
  return overrides;
}

Result<ConfigLoader> MakeLoader(Command command, const GivenFlags& given) {
  ConfigLoader loader{.overrides = Overrides(given),
                      .check_selectors = command == Command::kValidate || given.contains("--from")};
  loader.Declare(BuiltInKinds());
  // `why` shows operators' messages by default, even under a daemon's config, since its user could
  // read them with kubectl anyway.
  if (command == Command::kWhy && !given.contains("--operator-messages")) {
    loader.overrides.push_back({"why", "operatorMessages", FlagValue("true")});
  }
  loader.defaults.from = given.All("--from");
  if (SameIgnoringCase(given.Last("--now"), "auto")) {
    if (!given.contains("--from"))
      return Fail("--now auto takes the time from the files of --from");
  } else if (given.contains("--now")) {
    loader.defaults.now = ParseTime(given.Last("--now"));
    if (!loader.defaults.now) {
      return Fail("--now: expected an RFC 3339 time such as 2026-01-15T12:00:00Z, or auto, found ",
                  Quoted(given.Last("--now")));
    }
  }
  return ksm::Apply(given, loader).map([&] { return loader; });
}

Result<CommandLine> Interpret(const Arguments& arguments) {
  const GivenFlags& given = arguments.flags;
  const auto spec = FindCommand(arguments.words);
  if (!spec) return Fail(spec.error());
  if (const auto suit = CheckFlagsOfCommand(**spec, given); !suit) return Fail(suit.error());
  const auto loader = MakeLoader((*spec)->command, given);
  if (!loader) return Fail(loader.error());

  CommandLine line{.command = (*spec)->command, .config_file = given.Last("--config")};
  if ((*spec)->most_operands > 0)
    line.operands.assign(arguments.words.begin() + 1, arguments.words.end());
  Mistakes mistakes = loader->CheckOverrides();
  ReadOtherFlags(**spec, given, line, mistakes);
  Strings messages;
  for (const Mistake& mistake : mistakes) messages.push_back(mistake.message);
  if (!messages.empty()) return Fail(Join(messages, "\nkube-vitals: "));
  if (const auto selected = TranslateSelection(line); !selected) return Fail(selected.error());

  line.load_with = [loader = *loader, path = line.config_file, given](const std::string& file,
                                                                      InlineSettings settings) {
    ConfigLoader with = loader;
    with.inline_settings = std::move(settings);
    LoadedConfig loaded = with.Load(path.empty() ? file : path);
    ksm::Finish(given, loaded);
    return loaded;
  };
  line.load = [load = line.load_with] { return load("", {}); };
  return line;
}

Strings ChoicesOf(const CommandSpec& spec, const std::string& flag) {
  Strings choices;
  if (flag == "--output") return spec.outputs;
  if (flag == "--now") return {"auto"};
  if (flag == "--severity") return {"critical", "warning", "info"};
  if (flag == "--state") return StateNames();
  if (flag != "--enable" && flag != "--disable") return choices;
  for (const auto& kind : BuiltInKinds()) {
    choices.insert(choices.end(), {kind->selector.named().kind, kind->selector.named().group});
  }
  return choices;
}

std::string Completions(const Strings& typed) {
  const auto groups = FlagGroups();
  std::vector<CommandSyntax> commands;
  for (const CommandSpec& spec : kCommands) {
    const auto takes = [&spec](GivenFlags given, const std::string& flag) {
      given[flag].emplace_back("value");
      return CheckFlagsOfCommand(spec, given).has_value();
    };
    commands.push_back({spec.name, takes, std::bind_front(ChoicesOf, std::cref(spec))});
  }
  std::string lines;
  for (const std::string& word : Complete(typed, commands, groups)) lines += word + "\n";
  return lines;
}

int Print(const std::string& text) { return std::fputs(text.c_str(), stdout) < 0 ? 1 : 0; }

}  // namespace

std::variant<CommandLine, int> ParseCommandLine(int argc, const char* const* argv) {
  const Strings typed(argv + std::min(argc, 1), argv + argc);
  // The scripts in deploy/completion call this hidden command.
  if (!typed.empty() && typed.front() == "__complete") {
    return Print(Completions({typed.begin() + 1, typed.end()}));
  }
  auto arguments = ParseFlags(typed, FlagGroups());
  const auto asks_for = [&](const std::string& word) {
    return arguments && (arguments->flags.IsOn(Cat("--", word)) ||
                         (!arguments->words.empty() && arguments->words.front() == word));
  };
  if (asks_for("help")) return Print(Cat(kUsage, DescribeFlags(FlagGroups()), kExamples));
  if (asks_for("version")) return Print(Cat("kube-vitals ", Version(), "\n"));

  const bool is_plugin = argc > 0 && std::string_view(argv[0]).ends_with("kubectl-vitals");
  if (is_plugin && arguments && !BeginsWithCommand(arguments->words)) {
    arguments->words.insert(arguments->words.begin(), "check");
  }
  auto line = arguments.and_then(Interpret);
  if (line) return std::move(*line);
  std::fprintf(stderr, "kube-vitals: %s\nRun kube-vitals --help for the commands and flags.\n",
               line.error().c_str());
  // `check` and `why` exit with 3 on a usage error, because their 2 means that an object is
  // degraded.
  const Strings& words = arguments ? arguments->words : typed;
  return (is_plugin && !arguments) || Contains(words, "check") || Contains(words, "why") ? 3 : 2;
}

}  // namespace vitals
