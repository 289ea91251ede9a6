// clang-tidy must refuse this file, or it is not checking our locks.
#include "base/mutex.h"

struct Counter {
  void Add() { ++count; }

  vitals::Mutex mutex;
  int count ABSL_GUARDED_BY(mutex) = 0;
};
