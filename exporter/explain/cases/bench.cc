#include "exporter/explain/cases/bench.h"

#include <algorithm>

#include "exporter/collect/label_text.h"
#include "exporter/explain/inspect.h"
#include "exporter/series/scrape.h"
#include "exporter/source/files/dump.h"

namespace vitals::cases {
namespace {

class SeriesCollector : public SeriesSink {
 public:
  explicit SeriesCollector(Outcome& outcome) : outcome_(outcome) {}

  void Begin(const Family& family) override { family_ = family.name; }
  void Add(const SeriesLabels& labels, double value) override {
    Series& series = outcome_.series[family_].emplace_back(Series{.value = value});
    for (auto& label : ParseLabels(labels.Joined())) {
      if (!label.second.empty()) series.labels.insert(std::move(label));
    }
  }

 private:
  Outcome& outcome_;
  std::string family_;
};

ReadOptions Unsharded(const Setup& setup) {
  ReadOptions options = setup.OptionsOf({});
  options.shard = 0;
  options.total_shards = 1;
  return options;
}

std::array<std::string, 4> IdentityOf(const Row& row) {
  return {Cat(row.source->group()), row.source->kind(), Cat(row.ns()),
          Cat(row.record().key().name)};
}

}  // namespace

Bench::Bench(const Case& played, const Setup& setup, Coverage& coverage)
    : case_(played),
      setup_(setup),
      coverage_(coverage),
      now_(played.steps.front().time),
      store_({.wall = [this] { return now_; }}),
      source_(store_, setup.planner, Unsharded(setup), {}) {}

Result<Outcome> Bench::Take(const Step& step) {
  if (own_ == nullptr) {
    if (auto opened = OpenLists(); !opened) return Fail(opened.error());
  }
  RunUntil(step.time);
  for (const Write& write : step.writes) {
    if (auto put = Put(write, write.deletes); !put) return Fail(put.error());
    if (write.key == kIt) own_ = &write.object;
    if (write.deletes) told_.erase(write.key);
  }
  auto outcome = Collect(*own_);
  if (!outcome) return outcome;
  source_.Publish();
  const Snapshot snapshot = Look();
  for (const auto& [key, identity] : identities_) outcome->judged[key];
  snapshot.ForEachRow([&](const Row& row) {
    const std::string& key = keys_[IdentityOf(row)];
    outcome->judged[key] = {Cat(Name(row.state), " ", row.reason), row.Message()};
    if ((step.verdicts.contains(key) || step.opens.contains(key)) &&
        row.Seen().name == row.reason) {
      coverage_.Note(*row.part->schema, row.Seen());
    }
  });
  outcome->openings = std::exchange(openings_, {});
  SeriesCollector sink(*outcome);
  for (Scrape scrape(snapshot, {}); scrape.Next(sink);) {
  }
  return outcome;
}

// Adds and removes each object that a later step brings, so that its kind counts as listed from the
// start, as it would in a cluster.
Result<> Bench::OpenLists() {
  for (const Step& step : case_.steps) {
    for (const Write& write : step.writes) {
      if (write.key == kIt || identities_.contains(write.key)) continue;
      if (auto put = Put(write, false); !put) return put;
      if (auto read = Collect(write.object); !read) return Fail(read.error());
      if (auto removed = Put(write, true); !removed) return removed;
    }
  }
  return {};
}

Result<> Bench::Put(const Write& write, bool deletes) {
  const std::string json = yaml::ToJson(write.object);
  const auto object = document_.Parse(json);
  if (!object) return Fail("the object is ", object.error());
  const Arrival arrival(document_, *object);
  const Resource resource = ResourceOf(object->Quiet());
  const Identity identity{resource.group, resource.kind, Cat(arrival.key.ns),
                          Cat(arrival.key.name)};
  if (identities_.try_emplace(write.key, identity).first->second != identity) {
    return Fail("a step must not change the object's kind, namespace or name");
  }
  if (keys_.try_emplace(identity, write.key).first->second != write.key) {
    return Fail("the objects ", Quoted(write.key), " and ", Quoted(keys_[identity]),
                " have one kind and name");
  }
  deletes ? source_.Remove(arrival) : source_.Put(arrival);
  return {};
}

// Runs the collectors directly. The store only counts unreadable fields, and a case can expect them
// by name.
Result<Outcome> Bench::Collect(const yaml::Node& written) {
  const std::string json = yaml::ToJson(written);
  const Field object = document_.Parse(json).value_or(Field());
  Resource resource = ResourceOf(object.Quiet());
  const std::string version = std::exchange(resource.version, "");
  const auto schemas = setup_.planner.Plan({resource, {version}}, Unsharded(setup_));
  if (!schemas) return Fail(schemas.error());
  if (schemas->empty()) {
    return Fail("nothing reads ", resource.kind, ".", resource.group, "/", version,
                "; add customResourceState, resources, watch or collectors to the file");
  }
  const Schema& schema = *schemas->front();
  Outcome outcome{schemas->front(), BeginReport(schema, object, now_)};
  schema.Collect(object, outcome.report);
  Notes notes;
  notes.Begin(object.Quiet()["metadata"]["namespace"].TextOr());
  schema.TakeNotes(object, notes, outcome.report);
  for (std::string& path : document_.TakeUnreadable(object)) {
    outcome.report.Unreadable(std::move(path), "it has the wrong type or form");
  }
  for (const Report::Sample& sample : outcome.report.samples()) {
    coverage_.Note(schema, *sample.family);
  }
  return outcome;
}

void Bench::RunUntil(WallTime time) {
  while (next_due_ <= time && now_ < time) {
    now_ = std::min(std::max(next_due_, now_ + kSecond), time);
    Look();
  }
  now_ = time;
}

Snapshot Bench::Look() {
  Snapshot snapshot = store_.Read();
  next_due_ = WallTime::max();
  snapshot.ForEachRow([&](const Row& row) {
    next_due_ = std::min({next_due_, row.entry->due.deadline, row.entry->due.heartbeat});
    const Incident* incident = row.incident();
    if (incident == nullptr || !incident->Alerts()) return;
    const std::string& key = keys_[IdentityOf(row)];
    const std::pair now_told(row.judgement().memory.incidents, incident->severity);
    auto& told = told_[key];
    if (told.first == now_told.first && told.second <= now_told.second) return;
    told = now_told;
    openings_.push_back(
        {key, Cat(Name(incident->severity), " ", incident->reason.view()), now_, row.Message()});
  });
  return snapshot;
}

}  // namespace vitals::cases
