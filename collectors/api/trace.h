#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/text.h"
#include "collectors/api/field.h"
#include "collectors/api/report.h"

namespace vitals {

struct Collector;

// Records for `explain` which fields of one object its thread reads, and which findings each
// collector, rule and lifecycle step adds. Field reports each read itself, so collectors need not.
class Trace {
 public:
  struct Read {
    std::string path;  // "status.parents[1].conditions[type=Accepted].status"
    Field value;       // empty if it is missing
    // The next two are set only for a missing field, to suggest what was meant.
    std::string key;  // the last key, or a condition's type
    Strings beside;   // the keys or types that are there
  };

  // What a part of the trace is about: a collector, one of its rules or metrics, or the title of a
  // lifecycle step. A null Reason stands for the fallback after the last rule.
  using Subject = std::variant<const Collector*, const Reason*, const Family*, std::string_view>;
  struct Part {
    Subject subject;
    // In order and each once, without the maps and lists that were only passed through.
    std::vector<Read> reads;
    bool cut_short = false;  // there was too much to note it all
    std::vector<Report::Finding> findings;
  };

  // Stops recording while it is in scope. A search uses it to record only the item that it finds.
  class Pause {
   public:
    Pause() : trace_(std::exchange(active_, nullptr)) {}
    ~Pause() { active_ = trace_; }
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;

    Trace* trace() const { return trace_; }

   private:
    Trace* trace_;
  };

  explicit Trace(const Field& object, const Report* report = nullptr);
  ~Trace() { active_ = nullptr; }
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;

  // Stops recording.
  std::vector<Part> Finish();

  // Null unless an object is being traced on this thread.
  static Trace* Active() { return active_; }
  static void Begin(const Subject& subject) {
    if (active_ != nullptr) active_->BeginPart(subject);
  }

  void NoteMember(const Field& map, std::string_view key);
  void NoteFound(const Field& field);
  // Records that a list lacks an item. `selector` is an index, or a test such as "type=Ready".
  void NoteAbsent(const Field& list, std::string_view selector);

 private:
  void BeginPart(const Subject& subject);
  void EndPart();
  bool HasRoom();
  std::string PathOf(const Field& field) const;
  void Add(Read read);

  static inline constinit thread_local Trace* active_ = nullptr;

  Field object_;
  const Report* report_;
  std::vector<Part> parts_{1};
  size_t notes_ = 0;                    // in this part
  std::vector<const Reason*> earlier_;  // the report's findings when this part began
};

}  // namespace vitals
