#pragma once

#include <memory>

namespace vitals {

template <auto Release>
struct Releaser {
  template <typename T>
  void operator()(T* handle) const {
    Release(handle);
  }
};

// Owns a C library's handle: Handle<CURL, curl_easy_cleanup>.
template <typename T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

}  // namespace vitals
