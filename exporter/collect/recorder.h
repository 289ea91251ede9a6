#pragma once

#include <absl/container/flat_hash_map.h>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "exporter/collect/record.h"
#include "exporter/plan/schema.h"

namespace vitals {

// An object as it arrived.
struct Arrival {
  Arrival(Document& parsed_by, const Field& parsed, std::string_view past_limit = {});

  Document& document;
  Field object;
  Field metadata;
  // The input limit that the object exceeds, if any. `object` then has only its identity.
  std::string_view excess;
  Record::Key key;
  uint64_t uid;  // hashed; the hash of the key if an object in a file has no UID
};

// Runs a schema's collectors on one object after another, and packs each report into a Record. Not
// thread-safe.
class Recorder {
 public:
  explicit Recorder(std::shared_ptr<const Schema> schema);

  const std::shared_ptr<const Schema>& schema() const { return schema_; }
  // Returns none for evidence that is not worth keeping, such as a healthy pod. `own_schema`, if
  // given, is schema() plus the steps of policies.
  std::optional<Record> Make(const Arrival& arrival, WallTime now, Shared<Schema> own_schema = {});
  // When an operator last wrote the status of the object that Make() was last given.
  std::optional<WallTime> last_write() const { return last_write_; }

  // Makes a record with one finding and no samples, for an object that has not been read. `routing`
  // is label text, and `cause` may be empty.
  Record MakeUnread(uint64_t uid, const Record::Key& key, const Report::Finding& finding,
                    std::string_view routing = {}, const Reference& cause = {});
  // Makes a tombstone for an operator's workload that has been deleted.
  Record MakeGone(uint64_t uid, const Record::Key& key, std::string_view routing);

 private:
  void Begin(uint64_t uid, const Record::Key& key);
  void Collect(const Schema& schema, const Arrival& arrival);
  // Returns whether the object is worth keeping as evidence.
  bool ReadFacts(const Arrival& arrival, WallTime now);
  void CountComplaints() const;
  Record::Run AddLabel(const Label& label);

  void AddIdentity();
  std::string RoutingOf(const Arrival& arrival) const;
  void AddRoutingAndNotes(std::string_view routing);
  void AddFindings();
  void AddSample(const Report::Sample& reported);
  bool HaveSameLabels(const Report::Sample& a, const Report::Sample& b) const;
  // Returns the index of the labels' first piece.
  uint32_t AddSampleLabels(const Report::Sample& reported);
  void AddPieces(std::span<const Label> labels);
  void DropRepeatedSeries();

  std::shared_ptr<const Schema> schema_;
  absl::flat_hash_map<const Family*, uint32_t> family_indexes_;
  std::vector<std::pair<std::string, std::string>> routing_;  // exported label, Kubernetes key

  Report report_;
  Notes notes_;
  std::optional<WallTime> last_write_;

  // The record being built. These are members only so that their buffers are reused.
  Record::Parts parts_;
  Record::Key shown_;

  const Report::Sample* last_added_ = nullptr;
  std::vector<Label> labels_;
  absl::flat_hash_map<std::pair<std::string_view, std::string_view>, Record::Run> written_labels_;
};

}  // namespace vitals
