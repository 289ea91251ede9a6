#pragma once

#include <cstdint>

namespace vitals {

// Facts about an object's past, which the judge remembers once a record has shown them: see
// Report::Mark(). The state folder stores these bits, so their values must not change.
enum Mark : uint8_t {
  // Go omits a field that is false or 0, so these three record that the object once had
  // `status.ready`, or a count of ready replicas. The count has one mark for each place that the
  // wanted number can come from, since that can be omitted too.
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
