#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "exporter/serve/exposition.h"
#include "exporter/source/files/file_source.h"

namespace vitals::testing {

// Puts objects through the real store, and returns its metrics and verdicts at times that the test
// chooses.
class Fleet {
 public:
  struct Judged {
    std::string kind;
    std::string ns;
    std::string name;
    Health state;
    std::string reason;
    std::string message;
    WallTime since;
  };

  explicit Fleet(Planner planner, Journal* journal = nullptr)
      : store_({.wall = [this] { return now_; }}, journal),
        source_(store_, std::move(planner), {}, {}) {}

  Store& store() { return store_; }

  void Sweep(WallTime now) {
    Read(now);
    store_.Sweep();
  }

  // A later version of an object replaces the earlier, as a watch event would.
  void Put(const std::string& json, WallTime now) { PutAll({json}, now); }
  // The first call with objects of a kind counts as that kind's whole list.
  void PutAll(const Strings& jsons, WallTime now) {
    now_ = now;
    for (const std::string& json : jsons) {
      const auto object = document_.Parse(json);
      if (!object) throw std::invalid_argument(object.error());
      source_.Put(Arrival(document_, *object));
    }
    source_.Publish();
  }

  Snapshot Read(WallTime now) {
    now_ = now;
    source_.Publish();
    return store_.Read();
  }

  std::string Metrics(WallTime now) {
    std::string text;
    for (Exposition exposition(Read(now), {}); exposition.Next(text);) {
    }
    return text;
  }

  std::vector<Judged> Verdicts(WallTime now) {
    const Snapshot snapshot = Read(now);
    std::vector<Judged> all;
    snapshot.ForEachRow([&](const Row& row) {
      all.push_back({row.source->kind(), std::string(row.ns()), std::string(row.name()), row.state,
                     std::string(row.reason), row.Message(), row.since});
    });
    return all;
  }

 private:
  WallTime now_;
  Document document_;
  Store store_;
  FileSource source_;
};

}  // namespace vitals::testing
