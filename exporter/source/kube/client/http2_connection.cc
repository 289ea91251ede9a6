#include "exporter/source/kube/client/http2_connection.h"

#include <absl/strings/numbers.h>
#include <nghttp2/nghttp2.h>
#include <openssl/ssl.h>

#include <algorithm>
#include <array>
#include <utility>

namespace vitals::kube {
namespace {

// This caps what the server allows, since all of a connection's watches must restart when it is
// lost.
constexpr uint32_t kMostStreams = 250;
// The connection's window opens again as data is read, so a large one costs nothing here.
constexpr int32_t kWindowBytes = 16 << 20;
// This much can still arrive on a stream after it has been paused.
constexpr int32_t kStreamWindowBytes = 1 << 20;

std::string_view Text(const uint8_t* bytes, size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

uint8_t* Bytes(std::string& text) { return reinterpret_cast<uint8_t*>(text.data()); }

Pairs PseudoHeaders(const Route& route, const std::string& path) {
  const std::string url = route.base_url.substr(std::string_view("https://").size()) + path;
  const size_t slash = url.find('/');
  return {{":method", "GET"},
          {":scheme", "https"},
          {":authority", route.real_host.empty() ? url.substr(0, slash) : route.real_host},
          {":path", url.substr(slash)}};
}

}  // namespace

struct Http2Connection::Callbacks {
  static Http2Connection& Of(void* self) { return *static_cast<Http2Connection*>(self); }

  // Returns null for a stream that has been cancelled.
  static Stream* Find(void* self, int32_t id) {
    const auto found = Of(self).streams_.find(id);
    return found == Of(self).streams_.end() ? nullptr : &found->second;
  }

  static int OnHandshake(void* self, char*, char*, int, int) {
    const curl_tlssessioninfo* tls = nullptr;
    curl_easy_getinfo(Of(self).easy(), CURLINFO_TLS_SSL_PTR, &tls);
    const uint8_t* protocol = nullptr;
    unsigned size = 0;
    if (tls != nullptr && tls->backend == CURLSSLBACKEND_OPENSSL && tls->internals != nullptr) {
      SSL_get0_alpn_selected(static_cast<const SSL*>(tls->internals), &protocol, &size);
    }
    Of(self).agreed_ = Text(protocol, size) == "h2";
    return CURL_PREREQFUNC_OK;
  }

  static int OnHeader(nghttp2_session*, const nghttp2_frame* frame, const uint8_t* name_bytes,
                      size_t name_size, const uint8_t* value_bytes, size_t value_size, uint8_t,
                      void* self) {
    Stream* stream = Find(self, frame->hd.stream_id);
    if (stream == nullptr) return 0;
    const std::string_view name = Text(name_bytes, name_size);
    const std::string value(Text(value_bytes, value_size));
    Response& response = stream->pending->response;
    if (int number = 0; absl::SimpleAtoi(value, &number) && number > 0) {
      if (name == ":status") stream->status = number;
      if (name == "retry-after") response.retry_after = number * kSecond;
    }
    if (name == "location" && stream->status / 100 == 3) {
      response.location = UrlWithoutSecrets(value);
    }
    return 0;
  }

  static int OnFrame(nghttp2_session*, const nghttp2_frame* frame, void* self) {
    Http2Connection& connection = Of(self);
    const nghttp2_frame_hd& head = frame->hd;
    if (head.type == NGHTTP2_SETTINGS && connection.state_ == State::kOpening) {
      connection.state_ = State::kOpen;
      connection.due_ = SteadyNow() + connection.pings_.interval;
    }
    if (head.type == NGHTTP2_PING && (head.flags & NGHTTP2_FLAG_ACK)) connection.OnPingAnswered();
    if (head.type == NGHTTP2_GOAWAY) connection.shed_ = frame->goaway.last_stream_id > 0;

    const Stream* stream = Find(self, head.stream_id);
    if (stream == nullptr || (head.type != NGHTTP2_HEADERS && head.type != NGHTTP2_DATA)) return 0;
    if (stream->pending->response.status < 200) stream->pending->OnStatus(stream->status);
    if (head.flags & NGHTTP2_FLAG_END_STREAM) connection.End(head.stream_id);
    return 0;
  }

  static int OnData(nghttp2_session* session, uint8_t, int32_t id, const uint8_t* data, size_t size,
                    void* self) {
    nghttp2_session_consume_connection(session, size);
    Stream* stream = Find(self, id);
    if (stream == nullptr) return 0;
    if (stream->pending->paused) {
      stream->withheld += size;
    } else {
      nghttp2_session_consume_stream(session, id, size);
    }
    if (stream->pending->OnBody(Text(data, size))) return 0;
    nghttp2_submit_rst_stream(session, NGHTTP2_FLAG_NONE, id, NGHTTP2_CANCEL);
    Of(self).End(id);
    return 0;
  }

  // A complete stream has been ended by OnFrame() already, so any that is found here was reset.
  static int OnStreamClosed(nghttp2_session*, int32_t id, uint32_t code, void* self) {
    const Stream* stream = Find(self, id);
    if (stream == nullptr) return 0;
    Response& response = stream->pending->response;
    response.cut = response.reset = true;
    response.error =
        Cat("the request to ", Of(self).route_.Peer(),
            " was reset before the answer was complete: ", nghttp2_http2_strerror(code));
    // A server that sheds connections may turn one watch away many times, but takes others each
    // time. Any other refusal is repeated only once, since it could go on for ever.
    const bool refused = code == NGHTTP2_REFUSED_STREAM && response.status == 0;
    Of(self).End(id, refused && (Of(self).shed_ || !std::exchange(stream->pending->resent, true)));
    return 0;
  }

  static nghttp2_session* NewSession(Http2Connection* self) {
    nghttp2_session_callbacks* made = nullptr;
    if (nghttp2_session_callbacks_new(&made) != 0) return nullptr;
    const Handle<nghttp2_session_callbacks, nghttp2_session_callbacks_del> callbacks(made);
    nghttp2_session_callbacks_set_on_header_callback(made, OnHeader);
    nghttp2_session_callbacks_set_on_frame_recv_callback(made, OnFrame);
    nghttp2_session_callbacks_set_on_data_chunk_recv_callback(made, OnData);
    nghttp2_session_callbacks_set_on_stream_close_callback(made, OnStreamClosed);
    nghttp2_option* option = nullptr;
    if (nghttp2_option_new(&option) != 0) return nullptr;
    const Handle<nghttp2_option, nghttp2_option_del> options(option);
    nghttp2_option_set_no_auto_window_update(option, 1);
    nghttp2_session* session = nullptr;
    if (nghttp2_session_client_new2(&session, made, self, option) != 0) return nullptr;
    const std::array<nghttp2_settings_entry, 2> settings = {
        {{NGHTTP2_SETTINGS_ENABLE_PUSH, 0},
         {NGHTTP2_SETTINGS_INITIAL_WINDOW_SIZE, kStreamWindowBytes}}};
    nghttp2_submit_settings(session, NGHTTP2_FLAG_NONE, settings.data(), settings.size());
    nghttp2_session_set_local_window_size(session, NGHTTP2_FLAG_NONE, 0, kWindowBytes);
    return session;
  }
};

Http2Connection::Http2Connection(CurlLoop& loop, const Route& route, Credentials::Current identity,
                                 Roots roots, Pings pings)
    : loop_(loop),
      route_(route),
      handle_(route, std::move(identity), std::move(roots), "/"),
      session_(Callbacks::NewSession(this), nghttp2_session_del),
      pings_(pings),
      due_(SteadyNow() + pings.patience) {
  handle_.OfferHttp2();
  handle_.Set(CURLOPT_CONNECT_ONLY, 1L);
  handle_.Set(CURLOPT_PREREQFUNCTION, Callbacks::OnHandshake);
  handle_.Set(CURLOPT_PREREQDATA, this);
  if (!session_ || curl_multi_add_handle(loop_.multi(), easy()) != CURLM_OK) {
    Close({.error = "cannot start a request: out of memory"});
  }
}

Http2Connection::~Http2Connection() {
  loop_.Forget(socket_);
  curl_multi_remove_handle(loop_.multi(), easy());
}

void Http2Connection::OnConnected(CURLcode code) {
  if (code == CURLE_OK) code = curl_easy_getinfo(easy(), CURLINFO_ACTIVESOCKET, &socket_);
  if (code != CURLE_OK) return Close(handle_.Explain(code));
  if (!agreed_) {
    state_ = State::kDeclined;
    return;
  }
  loop_.Follow(socket_, false, [this] { Receive(); });
  Receive();  // also marks the connection as in use, so that libcurl does not prune it
}

bool Http2Connection::HasRoom() const {
  if (state_ != State::kOpen || retired_ ||
      !nghttp2_session_check_request_allowed(session_.get())) {
    return false;
  }
  return streams_.size() <
         std::min(kMostStreams, nghttp2_session_get_remote_settings(
                                    session_.get(), NGHTTP2_SETTINGS_MAX_CONCURRENT_STREAMS));
}

void Http2Connection::Start(const std::shared_ptr<PendingRequest>& pending) {
  pings_ = pending->request.watch.value_or(pings_);
  if (!pinged_at_) due_ = std::min(due_, SteadyNow() + pings_.interval);

  Pairs headers = PseudoHeaders(route_, pending->request.path);
  for (auto& [name, value] : pending->Headers())
    headers.emplace_back(Lower(name), std::move(value));
  std::vector<nghttp2_nv> fields;
  fields.reserve(headers.size());
  for (auto& [name, value] : headers) {
    fields.push_back({Bytes(name), Bytes(value), name.size(), value.size(), NGHTTP2_NV_FLAG_NONE});
  }
  const int32_t id = nghttp2_submit_request(session_.get(), nullptr, fields.data(), fields.size(),
                                            nullptr, nullptr);
  if (id > 0) {
    streams_[id] = {pending};
  } else {
    pending->response.error = Cat("cannot start a request: ", nghttp2_strerror(id));
    ended_.push_back({pending});
  }
}

Http2Connection::Streams::iterator Http2Connection::Find(const PendingRequest& pending) {
  return std::ranges::find_if(
      streams_, [&](const auto& entry) { return entry.second.pending.get() == &pending; });
}

void Http2Connection::Resume(const PendingRequest& pending) {
  const auto stream = Find(pending);
  if (stream == streams_.end()) return;
  nghttp2_session_consume_stream(session_.get(), stream->first,
                                 std::exchange(stream->second.withheld, 0));
}

void Http2Connection::Cancel(const PendingRequest& pending) {
  const auto stream = Find(pending);
  if (stream == streams_.end()) return;
  nghttp2_submit_rst_stream(session_.get(), NGHTTP2_FLAG_NONE, stream->first, NGHTTP2_CANCEL);
  streams_.erase(stream);
}

SteadyTime Http2Connection::Flush() {
  constexpr size_t kRecordBytes = 16 << 10;
  while (socket_ >= 0 && state_ != State::kClosed) {
    // A write that had to wait must be repeated with the same bytes.
    const uint8_t* frame = nullptr;
    while (!awaits_writing_ && unsent_.size() < kRecordBytes) {
      const ssize_t size = nghttp2_session_mem_send(session_.get(), &frame);
      if (size <= 0) break;
      unsent_ += Text(frame, size);
    }
    if (unsent_.empty()) break;
    size_t sent = 0;
    const CURLcode code = curl_easy_send(easy(), unsent_.data(), unsent_.size(), &sent);
    unsent_.erase(0, sent);
    const bool blocked = code == CURLE_AGAIN;
    if (std::exchange(awaits_writing_, blocked) != blocked) {
      loop_.Follow(socket_, blocked, [this] { Receive(); });
    }
    if (blocked) break;
    if (code != CURLE_OK) Close(handle_.Explain(code));
  }
  // nghttp2 has given up on a server that broke the protocol, or the last stream has left.
  if (state_ != State::kClosed && !nghttp2_session_want_read(session_.get())) {
    Close(handle_.Explain(CURLE_PARTIAL_FILE));
  }
  return ended_.empty() && state_ != State::kClosed ? due_ : SteadyTime();
}

void Http2Connection::Receive() {
  // Room for a whole TLS record, so that nothing is left where epoll cannot see it.
  std::array<uint8_t, 32 << 10> buffer;
  constexpr int kMostReads = 64;  // then other sockets get their turn
  for (int reads = 0; reads < kMostReads && state_ != State::kClosed; ++reads) {
    size_t size = 0;
    const CURLcode code = curl_easy_recv(easy(), buffer.data(), buffer.size(), &size);
    if (code == CURLE_AGAIN) return;
    if (size == 0) return Close(handle_.Explain(code == CURLE_OK ? CURLE_PARTIAL_FILE : code));
    // The answer to a ping may be queued behind a lot of events.
    if (pinged_at_) due_ = SteadyNow() + pings_.patience;
    if (const ssize_t used = nghttp2_session_mem_recv(session_.get(), buffer.data(), size);
        used < 0) {
      Close({.error = Cat(route_.Peer(), " does not speak HTTP/2 as it should: ",
                          nghttp2_strerror(static_cast<int>(used)), "; set DISABLE_HTTP2=1")});
    }
  }
}

void Http2Connection::KeepAlive() {
  const auto is_due = [this] { return state_ != State::kClosed && SteadyNow() >= due_; };
  // If this process was stopped, the answer may be there unread.
  if (is_due() && agreed_ && socket_ >= 0) Receive();
  if (!is_due()) return;
  if (pinged_at_ || state_ == State::kOpening) {
    return Close(
        {.error = Cat("no answer from ", route_.server, " in ", FormatDuration(pings_.patience))});
  }
  if (streams_.empty()) return Close({.error = "it is no longer needed"});
  for (auto& [id, stream] : streams_) stream.pinged = stream.pending->response.status == 200;
  nghttp2_submit_ping(session_.get(), NGHTTP2_FLAG_NONE, nullptr);
  pinged_at_ = SteadyNow();
  due_ = *pinged_at_ + pings_.patience;
}

void Http2Connection::OnPingAnswered() {
  const auto sent = std::exchange(pinged_at_, std::nullopt);
  if (!sent) return;
  due_ = *sent + pings_.interval;
  const Duration ago = SteadyNow() - *sent;
  for (const auto& [id, stream] : streams_) {
    const PendingRequest& pending = *stream.pending;
    if (stream.pinged && !pending.over && pending.handlers.alive) pending.handlers.alive(ago);
  }
}

std::vector<Http2Connection::Ended> Http2Connection::TakeEnded() {
  KeepAlive();
  return std::exchange(ended_, {});
}

void Http2Connection::End(int32_t stream, bool resend) {
  ended_.push_back({std::move(streams_.extract(stream).mapped().pending), resend});
}

void Http2Connection::Close(Response failure) {
  state_ = State::kClosed;
  failure_ = std::move(failure);
  for (auto& [id, stream] : std::exchange(streams_, {})) {
    stream.pending->OnBroken(failure_);
    ended_.push_back({std::move(stream.pending)});
  }
}

}  // namespace vitals::kube
