#include "exporter/serve/http.h"

#include <curl/curl.h>
#include <netinet/in.h>

#include <atomic>
#include <random>
#include <thread>

#include "base/descriptor.h"
#include "base/handle.h"
#include "exporter/serve/http/body.h"
#include "exporter/serve/http/connection_limiter.h"
#include "support/catch.h"

namespace vitals::http {
namespace {

using Catch::Contains;

struct Reply {
  CURLcode code = CURLE_OK;
  long status = 0;
  long new_connections = 0;
  std::string headers;
  std::string body;  // inflated
};

// A client that keeps its connection open between requests.
class Client {
 public:
  Reply Fetch(const std::string& url, const char* encoding = nullptr, const char* method = "GET") {
    Reply reply;
    curl_write_callback append = [](char* data, size_t, size_t size, void* out) {
      static_cast<std::string*>(out)->append(data, size);
      return size;
    };
    CURL* easy = easy_.get();
    curl_easy_setopt(easy, CURLOPT_URL, url.c_str());
    curl_easy_setopt(easy, CURLOPT_PROXY, "");
    curl_easy_setopt(easy, CURLOPT_TIMEOUT, 60L);
    curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(easy, CURLOPT_NOBODY, long{std::string_view(method) == "HEAD"});
    curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, encoding);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, append);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &reply.body);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, &reply.headers);
    reply.code = curl_easy_perform(easy);
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &reply.status);
    curl_easy_getinfo(easy, CURLINFO_NUM_CONNECTS, &reply.new_connections);
    return reply;
  }

 private:
  Handle<CURL, curl_easy_cleanup> easy_{curl_easy_init()};
};

std::unique_ptr<Server> Serve(Handler handler, const std::string& host = "127.0.0.1") {
  auto server = Server::Start({host, 0}, {}, std::move(handler));
  if (!server) FAIL(server.error());
  return std::move(*server);
}

int Port(const Server& server) {
  return std::stoi(server.Url().substr(server.Url().rfind(':') + 1));
}

// Sends `text` and never reads.
Descriptor Loiter(const Server& server, std::string_view text) {
  Descriptor fd(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_in address{AF_INET, htons(Port(server)), {htonl(INADDR_LOOPBACK)}};
  REQUIRE(connect(fd.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
  send(fd.get(), text.data(), text.size(), MSG_NOSIGNAL);
  return fd;
}

// Returns false on a timeout. It asserts nothing itself, since Catch2 allows that on one thread
// only.
[[nodiscard]] bool Await(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

BodyStream StreamOf(const Strings& parts) {
  return [parts, next = size_t{0}](std::string& out) mutable {
    out += parts.at(next);
    return ++next < parts.size();
  };
}

TEST_CASE("Accept-Encoding is read with its weights") {
  for (const char* header :
       {"gzip", "GZip", "br, gzip;q=0.5", "x-gzip", "*", "*;q=0, gzip ; Q=1"}) {
    CAPTURE(header);
    CHECK(AcceptsGzip(header));
  }
  for (const char* header :
       {"", ";", "identity", "gzip;q=0", "gzip; q=0.0, *", "gzipped", "*;q=0"}) {
    CAPTURE(header);
    CHECK_FALSE(AcceptsGzip(header));
  }
}

TEST_CASE("any body arrives whole, plain or gzipped, on one connection") {
  std::mt19937 random(1);
  std::vector<Strings> bodies = {{""}, {"", "", "x", ""}};
  while (bodies.size() < 30) {
    const unsigned alphabet = random() % 2 ? 3 : 256;  // the latter does not compress
    for (std::string& part : bodies.emplace_back(1 + random() % 8)) {
      part.resize(random() % (1U << random() % 19));
      for (char& byte : part) byte = static_cast<char>(random() % alphabet);
    }
  }
  const auto server = Serve([&](const Request& request) {
    const Strings& parts = bodies.at(std::stoi(request.query.at("body")));
    return request.path == "/stream" ? Response{.stream = StreamOf(parts)}
                                     : Response{.body = Join(parts, "")};
  });
  Client client;
  long connections = 0;
  for (size_t i = 0; i < bodies.size(); ++i) {
    for (const std::string path : {"/stream", "/whole"}) {
      for (const char* encoding : {"gzip", "identity"}) {
        CAPTURE(i, path, encoding);
        const Reply reply = client.Fetch(Cat(server->Url(), path, "?body=", i), encoding);
        CHECK(reply.code == CURLE_OK);
        CHECK((reply.body == Join(bodies[i], "")));
        const bool worth_it = path == "/stream" || reply.body.size() >= 1024;
        CHECK((reply.headers.find("Content-Encoding: gzip") != std::string::npos) ==
              (encoding[0] == 'g' && worth_it));
        connections += reply.new_connections;
      }
    }
  }
  CHECK(connections == 1);
}

TEST_CASE("a request's path and query are decoded") {
  const auto server = Serve([](const Request& request) {
    std::string text = request.path;
    for (const auto& [key, value] : request.query) text += Cat("|", key, "=", value);
    return Response{.status = 418, .body = text, .headers = {{"X-Own", "yes"}}};
  });
  const Reply reply = Client().Fetch(server->Url() + "/a%20b?k=1&q=x+%26y&k=2,3&flag");
  CHECK(reply.status == 418);
  CHECK(reply.body == "/a b|flag=|k=1,2,3|q=x &y");
  CHECK_THAT(reply.headers, Contains("X-Own: yes") && Contains("Content-Type: text/plain"));
}

TEST_CASE("HEAD renders no body, and other methods are refused") {
  std::atomic<int> rendered = 0;
  const auto server = Serve([&](const Request&) {
    return Response{.stream = [&](std::string& out) {
      out = Cat(++rendered);
      return false;
    }};
  });
  Client client;
  CHECK(client.Fetch(server->Url(), "gzip", "HEAD").status == 200);
  CHECK(client.Fetch(server->Url()).body == "1");
  CHECK_THAT(client.Fetch(server->Url(), nullptr, "POST").headers,
             Contains(" 405 ") && Contains("Allow: GET, HEAD"));
}

TEST_CASE("a response that fails never looks complete") {
  const auto server = Serve([](const Request& request) {
    if (request.path == "/early") throw std::bad_alloc();
    return Response{.stream = [](std::string&) -> bool { throw std::bad_alloc(); }};
  });
  CHECK(Client().Fetch(server->Url() + "/early").status == 500);
  CHECK(Client().Fetch(server->Url() + "/late").code != CURLE_OK);
}

TEST_CASE("a port that is taken is named, and :: also takes IPv4") {
  const auto server = Serve([](const Request&) { return Response{}; }, "::");
  const std::string address = Cat("127.0.0.1:", Port(*server));
  CHECK(Client().Fetch("http://" + address).status == 200);
  const auto second = Server::Start({"127.0.0.1", Port(*server)}, {}, {});
  CHECK_THAT(second ? "" : second.error(), Contains(address) && Contains("already in use"));
}

TEST_CASE("clients that idle, trickle or never read lock nobody out and pin few streams") {
  const auto snapshot = std::make_shared<std::string>(size_t{32} << 10, 'x');
  std::atomic<size_t> asked = 0;
  const auto server = Serve([&](const Request& request) {
    if (request.path == "/probe") return Response{.body = "ok"};
    if (request.path == "/scrape") return Response{.stream = StreamOf(Strings(100, *snapshot))};
    Response endless{.stream = [snapshot](std::string& out) {
      out += *snapshot;
      return true;
    }};
    ++asked;
    return endless;
  });

  std::vector<Descriptor> loiterers;
  for (size_t round = 1; round <= 120; ++round) {
    for (const char* text : {"", "GET / HTTP/1.1\r\nX-", "GET / HTTP/1.1\r\nHost: a\r\n\r\n"}) {
      loiterers.push_back(Loiter(*server, text));
    }
    REQUIRE(Await([&] { return asked >= round; }));
  }
  CHECK(Client().Fetch(server->Url() + "/probe").body == "ok");
  const auto few_pinned = [&] {
    return snapshot.use_count() - 1 <= long{ConnectionLimiter::kTurns};
  };
  CHECK(Await(few_pinned));

  const Reply scrape = Client().Fetch(server->Url() + "/scrape");
  CHECK(scrape.status == 200);
  CHECK(scrape.body.size() == 100 * snapshot->size());
}

TEST_CASE("more scrapers than there are turns all get their answer") {
  std::atomic<size_t> asked = 0;
  constexpr size_t kScrapers = 2 * ConnectionLimiter::kTurns;
  const auto server = Serve([&](const Request&) {
    ++asked;
    return Response{.stream = [&](std::string& out) {
      out = Await([&] { return asked >= kScrapers; }) ? "all" : "not all have asked";
      return false;
    }};
  });
  std::vector<Client> clients(kScrapers);
  Strings bodies(kScrapers);
  std::vector<std::jthread> threads(kScrapers);
  for (size_t i = 0; i < kScrapers; ++i) {
    threads[i] = std::jthread([&, i] { bodies[i] = clients[i].Fetch(server->Url()).body; });
  }
  threads.clear();
  CHECK(bodies == Strings(kScrapers, "all"));
}

TEST_CASE("a handler that waits delays no other, and learns when the server stops") {
  std::atomic<bool> waiting = false;
  std::atomic<bool> told = false;
  auto server = Serve([&](const Request& request) {
    if (request.path == "/wait") {
      waiting = true;
      told = Await(request.abandoned);
    }
    return Response{};
  });
  const Descriptor waiter = Loiter(*server, "GET /wait HTTP/1.1\r\nHost: a\r\n\r\n");
  REQUIRE(Await([&] { return waiting.load(); }));
  CHECK(Client().Fetch(server->Url()).status == 200);
  CHECK_FALSE(told);
  server = nullptr;
  CHECK(told);
}

}  // namespace
}  // namespace vitals::http
