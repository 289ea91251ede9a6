#pragma once

#include <optional>
#include <string>

#include "exporter/state/columns.h"
#include "exporter/state/kind_table.h"

namespace vitals::state {

// Writes the tables `incidents` and `affected`, within one transaction.
//
// A degraded object that no root explains has an open row in `incidents`. While a root explains an
// object, the object has an open row in `affected`, and its own incident is hidden. Its own
// incident is deleted if it recovers then, or before it would have alerted by itself.
//
// An episode describes a state and not a step, so writing it twice, as after a restart, changes
// nothing.
class IncidentTable {
 public:
  static void Create(Sqlite& db);

  IncidentTable(Sqlite& db, KindTable& kinds) : db_(db), kinds_(kinds) {}

  // If the episode ends an incident, its retention counts from `now`.
  void Write(const Episode& episode, WallTime now);
  // Opens or ends a blind time, for a line about a whole kind. A daemon that was killed is known to
  // have run until `last_wrote`.
  void WriteSight(const Change& change, std::optional<WallTime> last_wrote, WallTime now);
  // Ends the blind times of all sources that the table `kinds` does not mark as blind.
  void EndBlindness(WallTime time, WallTime now);

 private:
  // An object, as its rows name it.
  struct Key {
    int64_t kind;
    std::string_view ns;
    std::string_view name;
    uint64_t uid;
  };
  // An open incident.
  struct Open {
    int64_t id;
    int64_t number;
    WallTime start;
    std::string reasons;
    std::string evidence;
  };
  struct Ending {
    WallTime time;
    bool is_bound;
    std::string_view reason;
  };

  std::optional<Open> FindOpen(const Key& key);
  std::optional<int64_t> FindRoot(const Episode& episode);
  // The IDs of the row in `affected` and of its incident, if a root has explained the object at or
  // after `since`.
  std::optional<std::pair<int64_t, int64_t>> FindExplained(const Key& key, const Episode& episode,
                                                           WallTime since);

  void Follow(const Key& key, const Episode& episode, WallTime now);
  void WriteVictim(const Key& key, const Episode& episode, int64_t root);
  void WriteOwn(const Key& key, const Episode& episode, const std::optional<Open>& own);
  void Finish(const Key& key, const Episode& episode, WallTime now);
  void OpenSight(const KindId& source, WallTime start, bool start_is_bound,
                 const std::string& reason, const std::string& message);
  void Close(int64_t id, const Ending& ending, WallTime now);
  // Copies the victims that the condition `from` selects to the incident `to`. In `from`, ?2 is
  // `value`.
  void CopyVictims(int64_t to, const std::string& from, int64_t value);

  // Prepares each statement once.
  Statement& Sql(const std::string& text) {
    return statements_.try_emplace(text, db_, text).first->second;
  }

  Sqlite& db_;
  KindTable& kinds_;
  std::map<std::string, Statement> statements_;
};

// An incident or a blind time, as it is stored.
struct StoredIncident {
  struct Victim {
    ObjectId object;
    Health state;  // the worst that it had
    std::string reason;
    WallTime start;
    std::optional<WallTime> end;  // when it recovered, or the root ceased to explain it
    std::string labels;
  };

  ObjectId object;
  uint64_t key;  // the ID that users see
  Health state;  // unknown for a blind time
  std::string reason;
  Severity severity;
  WallTime start;
  bool start_is_bound;
  std::optional<WallTime> end;
  bool end_is_bound;
  std::string end_reason;
  std::string message;
  // These three are JSON, or empty.
  std::string reasons;
  std::string labels;
  std::string evidence;

  size_t affected_total;
  std::vector<Victim> affected;  // as many as were asked for
};

// ReadIncident() and ReadVictim() need rows with these columns.
inline constexpr const char* kIncidentColumns =
    "kind, uid, namespace, name, key, state, reason, severity, started, start_is_bound, ended, "
    "end_is_bound, end_reason, message, reasons, labels, evidence, affected";
StoredIncident ReadIncident(const Columns& row, KindTable& kinds);
inline constexpr const char* kVictimColumns =
    "kind, uid, namespace, name, state, reason, started, ended, labels";
StoredIncident::Victim ReadVictim(const Columns& row, KindTable& kinds);

}  // namespace vitals::state
