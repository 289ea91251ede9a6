#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/hash.h"
#include "base/shared.h"
#include "exporter/plan/schema.h"

namespace vitals {

// Everything that the collectors reported about one object, in one immutable allocation that copies
// share.
//
// Each label is stored once in the record's text, and a sample's labels are pieces of that text.
class Record {
 public:
  struct Run {
    uint32_t offset = 0;
    uint32_t size = 0;
  };

  // The next four structs have no padding, so that records can be compared as bytes.

  // A run of adjacent labels in the text. A list of pieces is never empty, but its only piece can
  // be.
  struct Piece {
    uint32_t offset;
    uint32_t size : 31;
    uint32_t last : 1;  // whether it ends its list
  };

  struct Sample {
    double value;  // for a state set the index of the state, or -1
    // The index of its first piece; samples may share a list. A state set has two lists in a row:
    // the labels that sort before the state label, and those that sort after it.
    uint32_t first_piece;
    uint32_t family : 31;  // an index into Schema::families
    uint32_t filler : 1;
  };

  // A finding as it was reported. The judge works out from when it holds.
  struct StoredFinding {
    enum When : uint32_t { kNow, kAfter, kHeld, kHeartbeat, kFutureHeartbeat };

    const Reason* reason;
    double limit;     // in seconds: a Unix time for kAfter, and otherwise a duration
    WallTime moment;  // the start of {age}; for a heartbeat, the time that the object gives
    uint32_t offset;  // of its detail in the text; the key of its hold comes next
    uint32_t detail_size : 9;
    uint32_t key_size : 11;
    uint32_t mark : 8;  // as in Report
    When when : 3;
    uint32_t has_moment : 1;
  };

  struct Header {
    uint64_t uid;  // hashed
    // The text starts with the namespace and the name. Only a prefix of the name may be shown if
    // the name is a secret.
    uint32_t ns_size;
    uint32_t name_size;
    uint16_t shown_name_size;
    uint16_t overridden;   // the schema's override that applies, counting from 1; 0 for none
    uint16_t notes_size;   // the notes follow the routing labels in the text
    uint8_t in_shard : 1;  // if not, the record has no samples and no series
    uint8_t bad_ignore_until : 1;
    Severity max_severity : 6;
    uint8_t marks;
    Run identity;  // the `name` and `namespace` labels
    Run routing;   // the object's own exported Kubernetes labels
    // These two are as in Report, with the epoch for none.
    WallTime last_success;
    WallTime ignored_until;

    uint32_t samples;
    uint32_t findings;
    uint32_t pieces;
    uint32_t text;
  };

  struct Key {
    std::string_view ns;
    std::string_view name;

    bool operator==(const Key&) const = default;
    bool operator<(const Key& other) const {
      const int order = ns.compare(other.ns);
      return order != 0 ? order < 0 : name < other.name;
    }
  };

  // The parts from which a record is built.
  struct Parts {
    // Starts a new record, and keeps the buffers for reuse.
    void SetKey(uint64_t uid, const Key& key, size_t shown_name_size);
    Run AddText(std::string_view more);
    void AddFinding(const Report::Finding& reported, WallTime horizon);

    Header header{};              // Record's constructor fills in the counts
    std::vector<Sample> samples;  // in the order of their families
    std::vector<StoredFinding> findings;
    std::vector<Piece> pieces;
    std::string text;
  };

  explicit Record(const Parts& parts, Shared<Schema> own_schema = {});
  Record(const Record& other) : block_(other.block_) {
    block_->copies.fetch_add(1, std::memory_order_relaxed);
  }
  Record(Record&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
  Record& operator=(Record other) noexcept {
    std::swap(block_, other.block_);
    return *this;
  }
  ~Record() {
    if (block_ != nullptr) Release();
  }

  const Header& header() const { return block_->header; }
  // The list's schema plus the steps of the policies that apply to this object. Null if none does.
  const Schema* own_schema() const { return block_->own_schema.get(); }
  const Schema& SchemaOr(const Schema& of_list) const {
    return own_schema() != nullptr ? *own_schema() : of_list;
  }
  std::span<const Sample> samples() const {
    return {After<Sample>(&header() + 1), header().samples};
  }
  std::span<const StoredFinding> findings() const {
    return {After<StoredFinding>(samples().data() + header().samples), header().findings};
  }
  std::span<const Piece> pieces() const {
    return {After<Piece>(findings().data() + header().findings), header().pieces};
  }
  std::string_view text() const { return Text({0, header().text}); }
  std::string_view Text(Run run) const {
    return {After<char>(pieces().data() + header().pieces) + run.offset, run.size};
  }
  Key key() const {
    return {Text({0, header().ns_size}), Text({header().ns_size, header().name_size})};
  }
  std::string_view shown_name() const { return key().name.substr(0, header().shown_name_size); }
  // An object in a dump may have none.
  bool HasUid() const { return header().uid != HashOfKey(key()); }
  // Whether a reference with this UID can mean this object. If either has no UID, the name decides.
  bool MayHaveUid(uint64_t uid) const { return uid == 0 || uid == header().uid || !HasUid(); }
  // This hash is used in place of a missing UID.
  static uint64_t HashOfKey(const Key& key) {
    return StableHash(key.name, StableHash("/", StableHash(key.ns)));
  }
  // The notes, as Notes packs them.
  std::string_view notes() const {
    return Text({header().routing.offset + header().routing.size, header().notes_size});
  }
  // Whether the two share one allocation.
  bool SameAs(const Record& other) const { return block_ == other.block_; }

  std::span<const Sample> SamplesOf(size_t family) const {
    const auto all = samples();
    const auto first = std::partition_point(all.begin(), all.end(),
                                            [&](const Sample& s) { return s.family < family; });
    auto last = first;
    while (last != all.end() && last->family == family) ++last;
    return {first, last};
  }
  std::string_view bytes() const;

  void Prefetch() const {
    constexpr size_t kCacheLine = 64;
    constexpr size_t kUsualLines = 7;
#pragma GCC unroll 7
    for (size_t line = 0; line < kUsualLines; ++line) {
      __builtin_prefetch(After<char>(block_) + line * kCacheLine);
    }
  }

 private:
  // The start of the allocation. It has its own reference count, because a shared_ptr would cost 40
  // more bytes for each object.
  struct Block {
    std::atomic<size_t> copies;
    Shared<Schema> own_schema;  // is kept alive because the findings point into it
    Header header;
  };

  void Release();

  template <typename Next>
  static const Next* After(const void* end) {
    return static_cast<const Next*>(end);
  }

  Block* block_;  // null once moved from
};

}  // namespace vitals
