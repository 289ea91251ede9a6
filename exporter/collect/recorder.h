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
  std::string_view excess;  // the limit that it passed, if any; then only its identity is there
  Record::Key key;
  uint64_t uid;  // hashed; in a file, where it can be missing, the key stands in
};

// Runs a schema's collectors on one object after another, and packs what they say. For one thread.
class Recorder {
 public:
  explicit Recorder(std::shared_ptr<const Schema> schema);

  const std::shared_ptr<const Schema>& schema() const { return schema_; }
  // None for evidence that tells nothing. `own_schema`, if any, is schema() with a policy's steps.
  std::optional<Record> Make(const Arrival& arrival, WallTime now, Shared<Schema> own_schema = {});
  // Of the last object that was made: when its operator was last at work on it.
  std::optional<WallTime> last_write() const { return last_write_; }

  // For an object that has not been read: it has one finding, and no samples. `routing` is label
  // text, and `cause` may have no name.
  Record MakeUnread(uint64_t uid, const Record::Key& key, const Report::Finding& finding,
                    std::string_view routing = {}, const Reference& cause = {});
  // For evidence that has been deleted, and is only remembered.
  Record MakeGone(uint64_t uid, const Record::Key& key, std::string_view routing);

 private:
  void Begin(uint64_t uid, const Record::Key& key);
  void Collect(const Schema& schema, const Arrival& arrival);
  // Returns whether it tells anything.
  bool ReadFacts(const Arrival& arrival, WallTime now);
  void CountComplaints() const;
  Record::Run AddLabel(const Label& label);

  void AddIdentity();
  std::string RoutingOf(const Arrival& arrival) const;
  void AddRoutingAndNotes(std::string_view routing);
  void AddFindings();
  void AddSample(const Report::Sample& reported);
  bool HaveSameLabels(const Report::Sample& a, const Report::Sample& b) const;
  // Returns the first of their pieces.
  uint32_t AddSampleLabels(const Report::Sample& reported);
  void AddPieces(std::span<const Label> labels);
  void DropRepeatedSeries();

  std::shared_ptr<const Schema> schema_;
  absl::flat_hash_map<const Family*, uint32_t> family_indexes_;
  std::vector<std::pair<std::string, std::string>> routing_;  // our label, and Kubernetes'

  Report report_;
  Notes notes_;
  std::optional<WallTime> last_write_;

  // The record in the making; members only so that their memory is reused.
  Record::Parts parts_;
  Record::Key shown_;

  const Report::Sample* last_added_ = nullptr;
  std::vector<Label> labels_;
  absl::flat_hash_map<std::pair<std::string_view, std::string_view>, Record::Run> written_labels_;
};

}  // namespace vitals
