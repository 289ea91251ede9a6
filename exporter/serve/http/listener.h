#pragma once

#include <string>

#include "base/descriptor.h"
#include "base/result.h"
#include "config/config.h"

namespace vitals::http {

struct Listener {
  Descriptor socket;
  std::string address;  // "HOST:PORT", with the port that was really bound
};

// "::" takes IPv4 as well, and only IPv4 on a machine that has no IPv6.
Result<Listener> Listen(const Address& address);

}  // namespace vitals::http
