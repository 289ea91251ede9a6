#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vitals {

// An object that another refers to. It is looked for in `ns`, and among cluster-scoped objects.
struct Reference {
  std::string_view group;
  std::string_view kind;
  std::string_view name;
  std::string_view ns;

  auto operator<=>(const Reference&) const = default;
};

// How an object is tied to others, and what its operator says of its trouble.
struct Note {
  enum class Type : char {
    kDependsOn,        // the object cannot be healthy while `other` is degraded
    kOwnedBy,          // `other` owns the object, and cannot be healthy while it is degraded
    kAnswersTo,        // a further name by which others can refer to the object
    kOperatorReason,   // the operator's own reason, in `other.name`
    kOperatorMessage,  // the operator's own message, in `other.name`
    kRunOf,            // `other` is the schedule that made it
    kSchedule,         // it makes runs of the kind in `other`; `seconds` is its creation time
    kCron,             // `other.name` is a cron expression and `seconds` its grace period
    kBelongsTo,        // it inherits routing labels and maintenance from `other`
    kCallsWebhook,     // its failure names the webhook, or webhook's Service, in `other`
    kStatusAge,        // a StatusAge, in `other.name`
    // The rest are only for objects that are read as evidence (facts.h).
    kFacts,
    kTraits,
    kFault,  // a Kubernetes reason in `name`, a detail in `kind` and the message in `ns`
    kAbout,  // an Event's object, a pod's crashed container, or a word of definition.h
    kUses,   // a pod's claim, a webhook's Service or a binding's account
  };

  Type type;
  Reference other;
  uint64_t uid = 0;  // the hash of an owner's UID, if the reference has one

  // Few notes set the members below, so they are packed only when they are set.
  // The reasons that a dependency can cause, each with a space on both sides. Empty means all.
  std::string_view reasons;
  bool must_exist = false;  // a missing dependency is a fault
  double seconds = 0;

  bool operator==(const Note&) const = default;
};

// The `other.kind` of a kCron note whose expression starts with a field for seconds.
inline constexpr std::string_view kWithSeconds = "seconds";

// An object's notes, each once, packed as a record keeps them.
class Notes {
 public:
  static constexpr size_t kMostBytes = 16 << 10;

  // Clears the notes, for the next object, which is in the namespace `ns`.
  void Begin(std::string_view ns);

  // A cause with no namespace is looked for in the object's own. A cause with no name is ignored.
  void DependsOn(Reference cause, std::string_view reasons = {}, bool must_exist = false);
  // Gives the object a further name, for dependents that take any suitable object and so name none.
  // With an empty `ns`, dependents in every namespace find it.
  void AnswersTo(std::string_view name, std::string_view ns);
  void Add(const Note& note);

  std::string_view ns() const { return ns_; }
  std::string_view packed() const { return packed_; }
  // Whether some notes were dropped for lack of room.
  bool overflowed() const { return overflowed_; }

 private:
  std::string_view ns_;
  std::string packed_;
  bool overflowed_ = false;
};

// Takes the first note off what Notes has packed.
Note TakeNote(std::string_view& packed);

template <typename Visitor>
void ForEachNote(std::string_view packed, Note::Type type, Visitor visit) {
  while (!packed.empty()) {
    if (const Note note = TakeNote(packed); note.type == type) visit(note);
  }
}
bool HasNote(std::string_view packed, const Note& note);
std::optional<Note> FirstNote(std::string_view packed, Note::Type type);
// The `other.name` of the first note of this type, or empty if there is none.
std::string_view NoteText(std::string_view packed, Note::Type type);

}  // namespace vitals
