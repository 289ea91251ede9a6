#pragma once

#include <cstdint>

namespace vitals {

// What an object's record can show of it, and its memory keeps: see Report::Mark(). The state
// folder stores these bits.
enum Mark : uint8_t {
  // It has had a field that Go leaves out when it is false or 0. A ready count has a mark for each
  // source of the wanted number, which can be left out as well.
  kReadyFlag = 0x01,
  kReadyOfDesired = 0x02,
  kReadyOfSpec = 0x04,
  kCountsItsPods = 0x08,
  kShouldCountReady = 0x10,  // set by the judge, from kCountsItsPods and the CRD
  kOtherShape = 0x20,        // the catalog's rules cannot read it
  kWasHealthy = 0x40,        // a healthy rule has held
  kHasServed = 0x80,         // set by the judge: one of its pods has been available
};

}  // namespace vitals
