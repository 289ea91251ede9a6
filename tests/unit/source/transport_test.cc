#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <csignal>
#include <semaphore>

#include "base/descriptor.h"
#include "base/files.h"
#include "exporter/source/kube/client/curl_transport.h"
#include "exporter/source/kube/client/exec_plugin.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace vitals::kube {
namespace {

using Catch::Contains;

constexpr const char* kV1 = "client.authentication.k8s.io/v1";
constexpr Duration kPatience = 30s;

ExecPlugin Shell(const std::string& script) {
  return {.api_version = kV1, .command = "/bin/sh", .args = {"-c", script}};
}

// Shell that prints a credential; variables in `status` are expanded.
std::string Print(std::string_view status) {
  return Cat("cat <<EOF\n", R"({"kind":"ExecCredential","apiVersion":")", kV1, R"(","status":{)",
             status, "}}\nEOF\n");
}

// A plugin whose token is the number of times that it has run.
ExecPlugin Counter(const Scratch& scratch, std::string_view more_status = "") {
  const std::string runs = scratch.Path("runs");
  return Shell(
      Cat("echo >>", runs, "\n", Print(Cat(R"("token":"$(wc -l <)", runs, ")\"", more_status))));
}

std::unique_ptr<Credentials> Load(const User& user, const SteadyClock& clock = SteadyNow,
                                  const Credentials::Reload& reload = {}) {
  auto credentials = Credentials::Load({.user = user}, reload, clock);
  if (!credentials) FAIL(credentials.error());
  return std::move(*credentials);
}

Result<Credentials::Current> Await(Credentials& credentials) {
  const auto ready = std::make_shared<std::binary_semaphore>(0);
  auto current = credentials.Get([ready] { ready->release(); });
  if (!current || *current) return current;
  ready->acquire();
  return credentials.Get([] {});
}

std::string Token(Credentials& credentials) {
  const auto current = Await(credentials);
  return current ? (*current)->token : current.error();
}

TEST_CASE("a token file is read again each minute, and a failed read keeps the last token") {
  const Scratch scratch;
  SteadyTime now;
  const auto credentials =
      Load({.token = {.file = scratch.Path("token"), .data = "inline"}}, [&] { return now; });
  CHECK(Token(*credentials) == "inline");
  scratch.Write("token", "\xEF\xBB\xBFrotated\r\n");
  CHECK(Token(*credentials) == "inline");
  for (const char* next : {"", "two\nlines", ""}) {
    now += kMinute;
    CHECK(Token(*credentials) == "rotated");
    scratch.Write("token", next);
  }
}

TEST_CASE("a refused token is looked up again in the kubeconfig") {
  User user{.token = {.data = "old"}};
  const auto credentials = Load(user, SteadyNow, [&] { return user; });
  CHECK_FALSE(credentials->Renew(*Await(*credentials)));
  user.token.data = "new";
  CHECK(credentials->Renew(*Await(*credentials)));
  CHECK(Token(*credentials) == "new");
}

TEST_CASE("credentials that cannot work are refused at the start") {
  const auto error = [](const Access& access) {
    const auto loaded = Credentials::Load(access, {});
    return loaded ? "" : loaded.error();
  };
  CHECK_THAT(error({.user = {.token = {.data = "a\nb"}}}), Contains("line break"));
  CHECK_THAT(error({.user = {.token = {.file = "/missing/token"}}}), Contains("/missing/token"));
  CHECK_THAT(error({.cluster = {.authority = {.data = "x"}}}), Contains("certificate-authority"));
  CHECK_THAT(error({.user = {.certificate = {.data = "x"}}}), Contains("client-certificate"));
}

TEST_CASE("a plugin's token is kept until it expires or is refused") {
  const Scratch scratch;
  std::atomic<SteadyTime> now;
  const auto expiry = Cat(R"(,"expirationTimestamp":")", FormatTime(WallNow() + kHour), "\"");
  const auto credentials = Load({.exec = Counter(scratch, expiry)}, [&] { return now.load(); });
  CHECK(Token(*credentials) == "1");
  now = SteadyTime(50min);
  CHECK(Token(*credentials) == "1");
  now = SteadyTime(61min);
  CHECK(Token(*credentials) == "2");

  const auto refused = *Await(*credentials);
  CHECK(credentials->Renew(refused));
  CHECK(Token(*credentials) == "3");
  CHECK(credentials->Renew(refused));                     // by another request, sent before
  CHECK_FALSE(credentials->Renew(*Await(*credentials)));  // too soon to run it again
  CHECK(Token(*credentials) == "3");
}

TEST_CASE("a plugin that fails is given a pause") {
  const Scratch scratch;
  std::atomic<SteadyTime> now;
  const auto credentials = Load({.exec = Shell(Cat("echo >>", scratch.Path("runs"), "; exit 3"))},
                                [&] { return now.load(); });
  for (const auto time : {0ms, 500ms, 1000ms, 2500ms}) {
    now = SteadyTime(time);
    CHECK(Token(*credentials) == "exec plugin /bin/sh failed with exit code 3");
  }
  CHECK(ReadTextFile(scratch.Path("runs")) == "\n\n");
}

TEST_CASE("a plugin is told its variables and the cluster, and has no input") {
  const Scratch scratch;
  ExecPlugin plugin = Shell(Cat(R"(printf %s "$KUBERNETES_EXEC_INFO" >)", scratch.Path("info"),
                                "\nread -r line && exit 1\n", Print(R"("token":"$WHO")")));
  plugin.env = {{"WHO", "first"}, {"WHO", "last"}};
  plugin.provide_cluster_info = true;
  const Cluster cluster{.server = "https://a", .authority = {.data = "hi"}, .exec_config = "[1]"};
  CHECK(RunExecPlugin(plugin, cluster, kPatience, {}).value_or(ExecCredential{}).token == "last");
  CHECK(
      ReadTextFile(scratch.Path("info")) ==
      Cat(R"({"kind":"ExecCredential","apiVersion":")", kV1, R"(","spec":{"interactive":false,)",
          R"("cluster":{"server":"https://a","certificate-authority-data":"aGk=","config":[1]}}})"));
}

TEST_CASE("a plugin's failure is named, and its output is not quoted") {
  const std::vector<std::pair<ExecPlugin, std::string>> cases = {
      {{.command = "/missing/login", .install_hint = "Install\nit."}, "directory. Install it."},
      {Shell("echo CANARY"), "did not print an ExecCredential"},
      {Shell("yes CANARY"), "printed more than 1 MiB"},
      {Shell("kill -9 $$"), "killed by signal 9"},
      {Shell(R"(echo '{"kind":"ExecCredential","apiVersion":"CANARY"}')"), "did not answer in"},
      {Shell(Print("")), "neither a token nor"},
      {Shell(Print(R"("clientKeyData":"CANARY")")), "only one of"},
      {Shell(Print(R"("token":"t","expirationTimestamp":"CANARY")")), "not RFC 3339"},
  };
  for (const auto& [plugin, expected] : cases) {
    const auto result = RunExecPlugin(plugin, {}, kPatience, {});
    CHECK_THAT(result ? "" : result.error(), Contains(expected) && !Contains("CANARY"));
  }
  const auto hung = RunExecPlugin(Shell("sleep 600"), {}, 100ms, {});
  CHECK_THAT(hung ? "" : hung.error(), Contains("did not finish"));
}

// A transport, and its server played by the test's own thread.
class Loopback {
 public:
  explicit Loopback(const User& user = {}) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    REQUIRE(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
    listen(listener.get(), SOMAXCONN);
    getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
    const std::string url = Cat("http://127.0.0.1:", ntohs(address.sin_port));
    transport = *MakeCurlTransport({.server = url, .base_url = url}, Load(user));
  }

  void PollUntil(const std::function<bool()>& condition) const {
    const SteadyTime deadline = SteadyNow() + kPatience;
    while (!condition() && SteadyNow() < deadline) transport->Poll(10ms);
    REQUIRE(condition());
  }

  Descriptor Accept() const {
    AwaitInput(listener);
    return Descriptor(accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
  }

  // Empty once the transport has closed the connection.
  std::string Receive(const Descriptor& peer) const {
    AwaitInput(peer);
    std::string text(4096, '\0');
    text.resize(std::max<ssize_t>(read(peer.get(), text.data(), text.size()), 0));
    return text;
  }

  // Returns the request that it answered.
  std::string Reply(const Descriptor& peer, std::string_view reply) const {
    std::string request = Receive(peer);
    send(peer.get(), reply.data(), reply.size(), MSG_NOSIGNAL);
    return request;
  }

  void Start(Request request = {.path = "/a"}) {
    response_.reset();
    transfer_ = transport->Start(std::move(request),
                                 {.accepted = [this] { body += "<accepted>"; },
                                  .data = [this](std::string_view data) { body += data; },
                                  .done = [this](const Response& ended) { response_ = ended; }});
  }

  void SetPaused(bool paused) { transfer_->SetPaused(paused); }

  Response Finish() {
    PollUntil([this] { return response_.has_value(); });
    return response_.value_or(Response{});
  }

  Descriptor listener{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  std::unique_ptr<Transport> transport;
  std::string body;

 private:
  void AwaitInput(const Descriptor& fd) const {
    pollfd wanted{fd.get(), POLLIN};
    PollUntil([&] { return poll(&wanted, 1, 0) > 0; });
  }

  std::unique_ptr<Transfer> transfer_;
  std::optional<Response> response_;
};

constexpr const char* kOk = "HTTP/1.1 200 OK\r\nETag: \"e\"\r\nContent-Length: 2\r\n\r\nok";
constexpr const char* kUnauthorized = "HTTP/1.1 401 No\r\nContent-Length: 2\r\n\r\nno";
constexpr const char* kEndless =
    "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n1\r\nb\r\n";

TEST_CASE("a connection is reused") {
  Loopback link({.token = {.data = "t"}});
  link.Start({.path = "/a?b=c", .if_none_match = "\"old\""});
  const Descriptor peer = link.Accept();
  CHECK_THAT(link.Reply(peer, kOk),
             Contains("GET /a?b=c HTTP/1.1\r\n") && Contains("Authorization: Bearer t\r\n") &&
                 Contains("If-None-Match: \"old\"\r\n") && Contains("User-Agent: kube-vitals/") &&
                 !Contains("Accept-Encoding"));
  CHECK(link.Finish().etag == "\"e\"");
  CHECK(link.body == "<accepted>ok");

  link.Start({.path = "/b", .body = "{}"});
  CHECK_THAT(link.Reply(peer, kOk), Catch::StartsWith("POST /b") && Catch::EndsWith("\r\n\r\n{}"));
  CHECK(link.Finish().status == 200);
}

TEST_CASE("an error's body is kept apart and cut short") {
  Loopback link;
  link.Start();
  const Descriptor peer = link.Accept();
  link.Reply(peer, "HTTP/1.1 429 Busy\r\nRetry-After: 7\r\n\r\n" + std::string(70'000, 'x'));
  const Response response = link.Finish();
  CHECK(response.status == 429);
  CHECK(response.error.empty());
  CHECK(response.retry_after == 7s);
  CHECK(response.error_body.size() == 65536);
  CHECK(link.body.empty());
}

TEST_CASE("a broken exchange is an error, whatever its status") {
  Loopback link;
  link.Start();
  link.Reply(link.Accept(), kEndless);
  CHECK_THAT(link.Finish().error, Contains("closed before the answer was complete"));

  shutdown(link.listener.get(), SHUT_RDWR);
  link.Start();
  CHECK(link.Finish().error ==
        Cat("cannot connect to ", link.transport->Server(), ": Connection refused"));
}

TEST_CASE("a paused transfer is not read, and loses nothing") {
  Loopback link;
  link.Start();
  const Descriptor peer = link.Accept();
  link.Reply(peer, kEndless);
  link.PollUntil([&] { return link.body == "<accepted>ab"; });
  link.SetPaused(true);
  const std::string_view rest = "1\r\nc\r\n0\r\n\r\n";
  send(peer.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
  for (int poll = 0; poll < 3; ++poll) link.transport->Poll(10ms);
  CHECK(link.body == "<accepted>ab");
  link.SetPaused(false);
  CHECK(link.Finish().error.empty());
  CHECK(link.body == "<accepted>abc");
}

TEST_CASE("a handler may abandon its own transfer and start another") {
  Loopback link;
  std::string seen;
  std::unique_ptr<Transfer> watch;
  watch = link.transport->Start({.path = "/watch"},
                                {.data =
                                     [&](std::string_view data) {
                                       watch = nullptr;
                                       seen += data;
                                       link.Start();
                                     },
                                 .done = [&](const Response&) { seen += "<done>"; }});
  const Descriptor peer = link.Accept();
  link.Reply(peer, kEndless);
  CHECK(link.Receive(peer).empty());
  link.Reply(link.Accept(), kOk);
  CHECK(link.Finish().status == 200);
  CHECK(seen == "a");
}

TEST_CASE("a 401 is retried once, with fresh credentials") {
  const Scratch scratch;
  Loopback link({.exec = Counter(scratch)});
  link.Start();
  const Descriptor peer = link.Accept();
  CHECK_THAT(link.Reply(peer, kUnauthorized), Contains("Bearer 1\r\n"));
  CHECK_THAT(link.Reply(peer, kUnauthorized), Contains("Bearer 2\r\n"));
  CHECK(link.Finish().error_body == "no");
}

TEST_CASE("a request fails unsent when no credentials can be had") {
  Loopback link({.exec = Shell("exit 1")});
  link.Start();
  CHECK(link.Finish().credentials_failed);
}

TEST_CASE("a hung plugin blocks no Poll and dies with its transport") {
  const Scratch scratch;
  const std::string file = scratch.Path("pid");
  {
    Loopback link({.exec = Shell(Cat("echo $$ >", file, "; sleep 600"))});
    link.Start();
    link.PollUntil([&] { return ReadTextFile(file).value_or("").ends_with('\n'); });
    link.transport->Wake();
    link.transport->Poll(kHour);
  }
  CHECK(kill(std::stoi(*ReadTextFile(file)), 0) == -1);
}

}  // namespace
}  // namespace vitals::kube
