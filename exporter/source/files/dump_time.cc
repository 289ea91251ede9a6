#include "exporter/source/files/dump_time.h"

#include <algorithm>
#include <map>
#include <utility>

namespace vitals {
namespace {

class LastTime {
 public:
  LastTime(const Planner& planner, WallTime present) : planner_(planner), present_(present) {}

  void See(const Field& object) {
    const Field metadata = object["metadata"];
    for (const Field& time : {metadata["creationTimestamp"], object["lastTimestamp"],
                              object["eventTime"],             // of an Event
                              object["spec"]["renewTime"]}) {  // of a Lease
      Note(time.AsTime());
    }
    for (Field::Cursor write(metadata["managedFields"]); write.Next();) {
      Note(write.value()["time"].AsTime());
    }
    SeeStatus(object["status"]);
    SeeHeartbeat(object);
  }

  std::optional<WallTime> last() const { return last_; }

 private:
  void Note(std::optional<WallTime> time) {
    if (time <= present_) last_ = std::max(last_, time);
  }

  // Only keys that start with "last" count. Others, such as notAfter and nextRunTime, can lie in
  // the future.
  void SeeStatus(const Field& value) {
    for (Field::Cursor member(value); member.Next();) {
      if (member.key().starts_with("last")) Note(member.value().AsTime());
      SeeStatus(member.value());
    }
  }

  // Only a kind's collector knows where its heartbeat is.
  void SeeHeartbeat(const Field& object) {
    Resource resource = ResourceOf(object);
    const std::string version = std::exchange(resource.version, "");
    const auto [planned, is_new] = schemas_.try_emplace(Cat(resource.Name(), "/", version));
    if (is_new) planned->second = planner_.Plan({resource, {version}}, {}).value_or(Schemas());
    if (planned->second.empty()) return;
    const Schema& schema = *planned->second.front();
    Report report(schema.resource, {});
    report.BeginObject(present_);
    schema.Collect(object, report);
    for (const Report::Finding& finding : report.findings()) {
      if (finding.when == Report::Finding::When::kHeartbeat) Note(finding.seen.moment);
    }
  }

  const Planner& planner_;
  const WallTime present_;
  std::map<std::string, Schemas> schemas_;
  std::optional<WallTime> last_;
};

}  // namespace

std::optional<WallTime> TimeOfDump(const DumpFiles& files, const Planner& planner,
                                   WallTime present) {
  LastTime time(planner, present);
  Document document;
  // Whoever reads the objects next reports the problems.
  files.Read(document,
             {.object = [&](const Field& object, std::string_view) { time.See(object.Quiet()); },
              .problem = [](const std::string&) {}});
  if (!time.last()) return std::nullopt;
  return std::chrono::ceil<std::chrono::seconds>(*time.last());
}

}  // namespace vitals
