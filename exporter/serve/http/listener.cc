#include "exporter/serve/http/listener.h"

#include <netdb.h>
#include <netinet/tcp.h>

#include <cstring>

#include "base/handle.h"

namespace vitals::http {
namespace {

// TCP_NOTSENT_LOWAT. Without it the kernel buffers megabytes for a client that does not read, and
// we spend the time to render them.
constexpr int kUnsentBytes = 512 << 10;

std::string Spell(const std::string& host, int port) {
  return host.find(':') == std::string::npos ? Cat(host, ":", port) : Cat("[", host, "]:", port);
}

void SetOption(const Descriptor& socket, int level, int option, int value) {
  setsockopt(socket.get(), level, option, &value, sizeof value);
}

int BoundPort(const Descriptor& socket) {
  sockaddr_in6 bound{};  // IPv4 has its port in the same place
  socklen_t size = sizeof bound;
  getsockname(socket.get(), reinterpret_cast<sockaddr*>(&bound), &size);
  return ntohs(bound.sin6_port);
}

}  // namespace

Result<Listener> Listen(const Address& address) {
  const std::string host = address.host.empty() ? "::" : address.host;
  const std::string failure = Cat("cannot listen on ", Spell(host, address.port), ": ");
  const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int code = getaddrinfo(host.c_str(), Cat(address.port).c_str(), &hints, &found)) {
    return Fail(failure, gai_strerror(code));
  }
  const Handle<addrinfo, freeaddrinfo> owned(found);
  // If a name such as localhost has addresses of both families, IPv4 is chosen, since every client
  // tries it.
  for (addrinfo* other = found; other && found->ai_family != AF_INET; other = other->ai_next) {
    if (other->ai_family == AF_INET) found = other;
  }

  Descriptor fd(socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  if (!fd && errno == EAFNOSUPPORT && host == "::") return Listen({"0.0.0.0", address.port});
  if (!fd) return Fail(failure, std::strerror(errno));
  SetOption(fd, SOL_SOCKET, SO_REUSEADDR, 1);
  SetOption(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, kUnsentBytes);
  if (found->ai_family == AF_INET6) SetOption(fd, IPPROTO_IPV6, IPV6_V6ONLY, 0);
  if (bind(fd.get(), found->ai_addr, found->ai_addrlen) != 0 || listen(fd.get(), SOMAXCONN) != 0) {
    if (errno != EADDRINUSE) return Fail(failure, std::strerror(errno));
    return Fail(failure, "the port is already in use; choose another with --listen HOST:PORT");
  }
  const int port = BoundPort(fd);
  return Listener{std::move(fd), Spell(host, port)};
}

}  // namespace vitals::http
