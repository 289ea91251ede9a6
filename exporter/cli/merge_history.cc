#include <algorithm>
#include <set>

#include "base/json_object.h"
#include "exporter/cli/merge.h"

namespace vitals {
namespace {

// Two replicas that see the same change record times that differ by at most this.
constexpr Duration kSameMoment = 5s;

// One object's changes, oldest first.
class Timeline {
 public:
  // Returns false if another daemon has already reported this change.
  bool Add(const Field& change, WallTime time, size_t daemon) {
    // A daemon that was down, or started later, records the state that it finds as a change. That
    // matches the object's last change, however old it is.
    const bool found_late =
        change["timeIsBound"].AsBool() == true && !change["name"].TextOr().empty();
    const Told told{change["state"].TextOr(), change["reason"].TextOr(), time};
    size_t& next = next_[daemon];
    while (next + (found_late ? 1 : 0) < told_.size() && time - told_[next].time > kSameMoment) {
      ++next;
    }
    while (next < told_.size()) {
      const Told& other = told_[next++];
      if (other.state == told.state && other.reason == told.reason) return false;
    }
    told_.push_back(told);
    next = told_.size();
    return true;
  }

 private:
  struct Told {
    std::string_view state;
    std::string_view reason;
    WallTime time;
  };
  std::vector<Told> told_;
  // For each daemon, the index in `told_` that follows the last change that it reported.
  std::map<size_t, size_t> next_;
};

struct Dated {
  WallTime time;
  size_t daemon;
  Field item;
};

std::vector<Dated> OldestFirst(const std::vector<Field>& roots, std::string_view list,
                               std::string_view time) {
  std::vector<Dated> all;
  for (size_t daemon = roots.size(); daemon-- > 0;) {
    for (const Field& item : roots[daemon][list].Items()) {
      all.push_back({item[time].AsTime().value_or(WallTime()), daemon, item});
    }
  }
  std::ranges::reverse(all);
  std::ranges::stable_sort(all, {}, &Dated::time);
  return all;
}

// The reports that several daemons give of one incident, at most one from each.
class SharedIncident {
 public:
  explicit SharedIncident(const Dated& first) { Add(first); }

  void Add(const Dated& told) {
    by_daemon_[told.daemon] = told.item;
    end_ = std::min(end_, told.item["end"].AsTime().value_or(WallTime::max()));
  }
  bool IsOverBefore(WallTime start) const { return end_ < start; }

  std::string Json() const {
    std::vector<Field> told;
    for (const auto& [daemon, item] : by_daemon_) told.push_back(item);
    const auto surest = [&](const char* time, const char* is_bound) {
      return std::ranges::min(told, {}, [&](const Field& one) {
        return std::tuple(!one[time], one[is_bound].AsBool() == true, one[time].AsTime());
      });
    };
    const Field last = surest("end", "endIsBound");
    Members members{{"severity", JsonOf(std::ranges::min(told, {}, SeverityOf)["severity"])}};
    for (const char* key : {"end", "endIsBound", "endReason"}) {
      members[key] = last[key] ? JsonOf(last[key]) : "";
    }

    std::set<ItemKey> seen;
    Strings victims;
    size_t total = 0;
    for (const Field& one : told) {
      total = std::max<size_t>(total, one["affectedTotal"].AsExactUnsigned().value_or(0));
      for (const Field& victim : one["affected"].Items()) {
        if (seen.insert(KeyOf(victim)).second) victims.push_back(JsonOf(victim));
      }
    }
    members["affectedTotal"] = Cat(std::max(total, victims.size()));
    members["affected"] = JsonList(victims);
    return JsonOf(surest("start", "startIsBound"), std::move(members));
  }

 private:
  std::map<size_t, Field> by_daemon_;
  WallTime end_ = WallTime::max();  // the earliest end that any daemon reports
};

// The latest `completeSince` counts, because we cannot tell whether one daemon still has what
// another has dropped.
Result<ApiAnswer> AssembleHistory(const std::vector<Field>& roots, std::string_view list,
                                  const std::vector<Field>& items, Filters filters) {
  Members members;
  std::erase_if(filters,
                [](const auto& one) { return one.first != "state" && one.first != "limit"; });
  const auto cut = [](const Field& root) { return root["completeSince"].AsTime(); };
  if (const auto latest = cut(std::ranges::max(roots, {}, cut))) {
    members["completeSince"] = JsonString(FormatTime(*latest));
  }
  return HealthQuery::Parse(filters).and_then([&](const HealthQuery& query) {
    return Assemble(roots, std::move(members), list, items, filters, query);
  });
}

}  // namespace

Result<ApiAnswer> MergeHistory(std::vector<Reply> replies, const Filters& filters) {
  const std::vector<Field> roots = AnswersIn(replies);
  if (replies.size() == 1 || roots.empty()) return std::move(replies.front().answer);
  std::map<ItemKey, Timeline> timelines;
  std::vector<Field> changes;
  for (const auto& [time, daemon, change] : OldestFirst(roots, "changes", "time")) {
    if (timelines[KeyOf(change)].Add(change, time, daemon)) changes.push_back(change);
  }
  std::ranges::reverse(changes);
  return AssembleHistory(roots, "changes", changes, filters);
}

Result<ApiAnswer> MergeIncidents(std::vector<Reply> replies, const Filters& filters) {
  const std::vector<Field> roots = AnswersIn(replies);
  if (replies.size() == 1 || roots.empty()) return std::move(replies.front().answer);
  struct Spans {
    std::vector<size_t> places;  // in `all`
    // For each daemon, the index in `places` that follows the last incident that it reported.
    std::map<size_t, size_t> next;
  };
  std::vector<SharedIncident> all;
  std::map<ItemKey, Spans> objects;
  for (const Dated& told : OldestFirst(roots, "incidents", "start")) {
    Spans& object = objects[KeyOf(told.item)];
    size_t& next = object.next[told.daemon];
    while (next < object.places.size() && all[object.places[next]].IsOverBefore(told.time)) ++next;
    if (next < object.places.size()) {
      all[object.places[next]].Add(told);
    } else {
      object.places.push_back(all.size());
      all.emplace_back(told);
    }
    ++next;
  }
  Strings newest_first(all.size());
  std::ranges::transform(all, newest_first.rbegin(), &SharedIncident::Json);
  Document document;
  const auto list = document.Parse(JsonList(newest_first), SIZE_MAX);
  if (!list) return Fail(list.error());
  return AssembleHistory(roots, "incidents", list->Quiet().Items(), filters);
}

}  // namespace vitals
