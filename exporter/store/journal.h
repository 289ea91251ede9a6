#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "collectors/api/resource.h"
#include "exporter/store/memory.h"

namespace vitals {

struct KindId {
  std::string cluster;
  std::string group;
  std::string kind;
  std::string plural;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  auto operator<=>(const KindId&) const = default;
};

inline KindId IdOf(const std::string& cluster, const Resource& resource) {
  return {cluster, resource.group, resource.kind, resource.plural};
}

struct ObjectId {
  KindId kind;
  std::string ns;
  std::string name;  // as it may be shown
  uint64_t uid = 0;  // hashed; with the kind, it is the key
};

// A line of the history. With no name, it tells that a whole kind could not be read, or can again.
struct Change {
  bool OfWholeKind() const { return object.uid == 0; }

  ObjectId object;
  WallTime time;
  bool time_is_bound = false;
  Health state;
  std::string reason;
  std::string message;
  std::optional<Health> previous;  // none at first sight
};

// The reasons of changes that are no verdict.
inline constexpr std::string_view kDeletedReason = "Deleted";
inline constexpr std::string_view kSourceLiveReason = "SourceLive";
// These two are of kEveryKind.
inline constexpr std::string_view kExporterStartedReason = "ExporterStarted";
inline constexpr std::string_view kExporterStoppedReason = "ExporterStopped";
inline constexpr std::string_view kEveryKind = "*";

using ChangeVisitor = std::function<void(const Change&)>;

// Hears of all that the store learns. It is called from any thread, with the store's locks held, so
// it must only queue.
class Journal {
 public:
  virtual ~Journal() = default;

  // If not, Save() and Erase() are not called.
  virtual bool KeepsMemory() const = 0;
  virtual void Save(ObjectId object, Memory memory) = 0;
  virtual void Erase(ObjectId object) = 0;
  virtual void Append(Change change) = 0;
};

}  // namespace vitals
