#include <gnutls/abstract.h>
#include <microhttpd.h>

#include <array>
#include <optional>

#include "base/handle.h"
#include "base/log.h"
#include "exporter/serve/http.h"
#include "exporter/serve/http/body.h"
#include "exporter/serve/http/certificate.h"
#include "exporter/serve/http/connection_limiter.h"
#include "exporter/serve/http/listener.h"

namespace vitals::http {
namespace {

// Bounds a request's headers, and is the size of the chunks that a body is sent in.
constexpr size_t kConnectionBytes = size_t{128} << 10;
constexpr size_t kStackBytes = size_t{1} << 20;
constexpr unsigned kIdleSeconds = 90;
// This is above the limiter's bound, to leave room for connections that it has cut off and whose
// threads have not ended yet.
constexpr unsigned kConnectionLimit = 6 * ConnectionLimiter::kConnections;
constexpr size_t kSmallestGzipped = 1024;
constexpr size_t kLargeBodyBytes = size_t{64} << 10;
constexpr const char* kTlsPriorities = "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1";

struct Connection {
  ConnectionLimiter::Client& client;
  Certificate::Loaded certificate;
};

// A body on its way to a client.
struct Delivery {
  Body body;
  ConnectionLimiter::Client& client;

  static ssize_t Read(void* self, uint64_t, char* out, size_t size) {
    auto& delivery = *static_cast<Delivery*>(self);
    try {
      const size_t written = delivery.body.Read({out, size});
      delivery.client.Touch();
      return written > 0 ? static_cast<ssize_t>(written) : MHD_CONTENT_READER_END_OF_STREAM;
    } catch (const std::exception& error) {
      log::Error(Cat("a response was cut short: ", error.what()));
      return MHD_CONTENT_READER_END_WITH_ERROR;
    }
  }

  static void Free(void* self) { delete static_cast<Delivery*>(self); }
};

// Repeats that differ are joined with commas, empty ones too, since ?strict means something. The
// names of headers are put in lower case.
std::map<std::string, std::string> Values(MHD_Connection* connection, MHD_ValueKind kind) {
  std::map<std::string, std::string> values;
  const auto add = [](void* out, MHD_ValueKind of, const char* key, size_t key_size,
                      const char* value, size_t value_size) {
    const std::string name(key, key_size);
    const std::string text(value, value + value_size);
    const auto [kept, is_new] = static_cast<decltype(values)*>(out)->try_emplace(
        of == MHD_HEADER_KIND ? Lower(name) : name, text);
    if (kept->second != text) kept->second += "," + text;
    return MHD_YES;
  };
  MHD_get_connection_values_n(connection, kind, add, &values);
  return values;
}

MHD_Result Send(MHD_Connection* connection, ConnectionLimiter::Client& client, Response response,
                bool gzip, bool head) {
  const bool streamed = response.stream != nullptr;
  gzip = gzip && (streamed || response.body.size() >= kSmallestGzipped);
  Handle<MHD_Response, MHD_destroy_response> reply;
  if (gzip || streamed || response.body.size() >= kLargeBodyBytes) {
    const uint64_t size = gzip || streamed ? MHD_SIZE_UNKNOWN : response.body.size();
    if (streamed) response.body.clear();
    auto* delivery =
        new Delivery{Body(std::move(response.body), std::move(response.stream), gzip), client};
    reply.reset(MHD_create_response_from_callback(size, kLargeBodyBytes, Delivery::Read, delivery,
                                                  Delivery::Free));
    if (!reply) Delivery::Free(delivery);
  } else {
    reply.reset(MHD_create_response_from_buffer(response.body.size(), response.body.data(),
                                                MHD_RESPMEM_MUST_COPY));
  }
  if (!reply) return MHD_NO;
  if (head && (gzip || streamed)) {
    // The answer to HEAD must not be chunked: libmicrohttpd would send the final chunk anyway, and
    // corrupt the next response.
    MHD_set_response_options(reply.get(), MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
  }

  response.headers.emplace("Content-Type", response.content_type);
  response.headers.emplace("X-Content-Type-Options", "nosniff");
  response.headers.emplace("Vary", "Accept-Encoding");
  if (gzip) response.headers.emplace("Content-Encoding", "gzip");
  for (const auto& [name, value] : response.headers) {
    MHD_add_response_header(reply.get(), name.c_str(), value.c_str());
  }
  return MHD_queue_response(connection, response.status, reply.get());
}

// Each connection has its own thread, so that a handler that blocks or a long scrape delays no
// other client. The limiter bounds their number.
class Daemon : public Server {
 public:
  Daemon(Handler handler, std::optional<Certificate> certificate)
      : handler_(std::move(handler)), certificate_(std::move(certificate)) {}
  ~Daemon() override { limiter_.Close(); }

  Result<> Serve(Listener listener) {
    url_ = Cat(certificate_ ? "https://" : "http://", listener.address);
    // libmicrohttpd needs this callback to start. It is never called, since OnConnection() gives
    // each connection the current certificate.
    gnutls_certificate_retrieve_function2* no_certificate = [](auto...) { return -1; };
    std::array<MHD_OptionItem, 3> tls{{
        {MHD_OPTION_HTTPS_CERT_CALLBACK, 0, reinterpret_cast<void*>(no_certificate)},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, const_cast<char*>(kTlsPriorities)},
        {MHD_OPTION_END, 0, nullptr},
    }};
    const unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD |
                           MHD_USE_ITC | (certificate_ ? MHD_USE_TLS : 0);
    // clang-format off
    daemon_.reset(MHD_start_daemon(flags, 0, nullptr, nullptr, OnRequest, this,
        MHD_OPTION_LISTEN_SOCKET, listener.socket.Release(),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, kConnectionBytes,
        MHD_OPTION_THREAD_STACK_SIZE, kStackBytes,
        MHD_OPTION_CONNECTION_LIMIT, kConnectionLimit,
        MHD_OPTION_CONNECTION_TIMEOUT, kIdleSeconds,
        MHD_OPTION_NOTIFY_CONNECTION, OnConnection, this,
        MHD_OPTION_NOTIFY_COMPLETED, OnCompleted, this,
        MHD_OPTION_ARRAY, certificate_ ? &tls.front() : &tls.back(),
        MHD_OPTION_END));
    // clang-format on
    if (!daemon_) return Fail("cannot start the HTTP server on ", url_);
    return {};
  }

  std::string Url() const override { return url_; }

 private:
  static ConnectionLimiter::Client& ClientOf(MHD_Connection* connection) {
    const auto* info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT);
    return static_cast<Connection*>(info->socket_context)->client;
  }

  // A new connection is announced on the listening thread, before its TLS handshake.
  static void OnConnection(void* self, MHD_Connection* connection, void** context,
                           MHD_ConnectionNotificationCode event) {
    auto& daemon = *static_cast<Daemon*>(self);
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
      const std::unique_ptr<Connection> closed(static_cast<Connection*>(*context));
      if (closed) daemon.limiter_.Leave(closed->client);
      return;
    }
    const int fd =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    auto* opened = new Connection{daemon.limiter_.Join(fd)};
    *context = opened;
    if (!daemon.certificate_) return;
    opened->certificate = daemon.certificate_->Current();
    const auto* info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_GNUTLS_SESSION);
    gnutls_credentials_set(static_cast<gnutls_session_t>(info->tls_session), GNUTLS_CRD_CERTIFICATE,
                           opened->certificate.get());
  }

  static void OnCompleted(void* self, MHD_Connection* connection, void**,
                          MHD_RequestTerminationCode) {
    static_cast<Daemon*>(self)->limiter_.EndTurn(ClientOf(connection));
  }

  static MHD_Result OnRequest(void* self, MHD_Connection* connection, const char* path,
                              const char* method, const char*, const char*, size_t* upload_size,
                              void** begun) {
    ConnectionLimiter::Client& client = ClientOf(connection);
    const bool head = std::string_view(method) == MHD_HTTP_METHOD_HEAD;
    if (!head && std::string_view(method) != MHD_HTTP_METHOD_GET) {
      return Send(connection, client,
                  {.status = MHD_HTTP_METHOD_NOT_ALLOWED,
                   .body = "Only GET and HEAD are served.\n",
                   .headers = {{"Allow", "GET, HEAD"}}},
                  /*gzip=*/false, head);
    }
    // libmicrohttpd calls this first with the headers alone. It closes the connection after any
    // answer that is given before the request is complete.
    if (!std::exchange(*begun, self) || std::exchange(*upload_size, 0) > 0) return MHD_YES;

    client.Touch();
    auto headers = Values(connection, MHD_HEADER_KIND);
    const Request request{.path = path,
                          .query = Values(connection, MHD_GET_ARGUMENT_KIND),
                          .authorization = headers["authorization"],
                          .from_script = headers.contains("x-requested-with"),
                          .abandoned = [&client] { return client.Gone(); }};
    Response response;
    try {
      response = static_cast<Daemon*>(self)->Respond(request, client, head);
    } catch (const std::exception& error) {
      log::Error(Cat("a request failed: ", error.what()));
      response = {.status = MHD_HTTP_INTERNAL_SERVER_ERROR, .body = "Internal error.\n"};
    }
    return Send(connection, client, std::move(response), AcceptsGzip(headers["accept-encoding"]),
                head);
  }

  Response Respond(const Request& request, ConnectionLimiter::Client& client, bool head) {
    {
      Response response = handler_(request);
      const bool large = response.stream || response.body.size() >= kLargeBodyBytes;
      if (head || !large || limiter_.TryTurn(client)) return response;
    }  // The response is freed here, so that a waiting client holds no memory.
    if (limiter_.AwaitTurn(client)) return handler_(request);
    return {.status = MHD_HTTP_SERVICE_UNAVAILABLE,
            .body = "Too many large responses are being sent at once.\n",
            .headers = {{"Retry-After", "1"}}};
  }

  const Handler handler_;
  std::optional<Certificate> certificate_;
  ConnectionLimiter limiter_;
  std::string url_;
  Handle<MHD_Daemon, MHD_stop_daemon> daemon_;  // last, so that its threads end first
};

}  // namespace

Result<std::unique_ptr<Server>> Server::Start(const Address& address, const TlsConfig& tls,
                                              Handler handler) {
  std::optional<Certificate> certificate;
  if (!tls.cert_file.empty()) {
    auto loaded = Certificate::Load(tls);
    if (!loaded) return Fail(loaded.error());
    certificate = std::move(*loaded);
  }
  auto listener = Listen(address);
  if (!listener) return Fail(listener.error());
  auto daemon = std::make_unique<Daemon>(std::move(handler), std::move(certificate));
  if (const auto serving = daemon->Serve(std::move(*listener)); !serving) {
    return Fail(serving.error());
  }
  return daemon;
}

}  // namespace vitals::http
