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
    kDependsOn,        // it cannot be well while `other` is degraded
    kOwnedBy,          // nor can `other`, while it is degraded
    kAnswersTo,        // a further name by which others can refer to it
    kOperatorReason,   // in `other.name`
    kOperatorMessage,  // likewise
    kRunOf,            // `other` is the schedule that made it
    kSchedule,         // it makes runs of the kind in `other`, and was created at `seconds`
    kCron,             // a backup is due by `other.name`, within `seconds`; see kWithSeconds
    kBelongsTo,        // it is routed and set aside with `other`
    kCallsWebhook,     // its failure names a webhook, or that one's Service
    kStatusAge,        // a StatusAge, in `other.name`
    // These are of evidence (facts.h).
    kFacts,
    kTraits,
    kFault,  // a word of Kubernetes in `name`, its detail in `kind` and its message in `ns`
    kAbout,  // an Event's object, or a pod's container that has crashed
    kUses,   // a pod's claim, a webhook's Service or a binding's account
  };

  Type type;
  Reference other;
  uint64_t uid = 0;  // hashed; of an owner, if the reference has it

  // Few notes have these, and they take no room in the others.
  std::string_view reasons;  // those that a dependency can cause, between spaces; empty for all
  bool must_exist = false;   // of a dependency
  double seconds = 0;

  bool operator==(const Note&) const = default;
};

// The `other.kind` of a kCron whose first field is the second.
inline constexpr std::string_view kWithSeconds = "seconds";

// An object's notes, each once, packed as a record keeps them.
class Notes {
 public:
  static constexpr size_t kMostBytes = 16 << 10;

  // Starts anew, for an object in this namespace.
  void Begin(std::string_view ns);

  // With no namespace, the cause is looked for in the object's own. With no name, there is none.
  void DependsOn(Reference cause, std::string_view reasons = {}, bool must_exist = false);
  // For objects that do not name their cause, but take any that suits. With no namespace, it is
  // found from all.
  void AnswersTo(std::string_view name, std::string_view ns);
  void Add(const Note& note);

  std::string_view ns() const { return ns_; }
  std::string_view packed() const { return packed_; }
  // Whether some did not fit.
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
// The text of the operator's reason or message; empty if there is none.
std::string_view NoteText(std::string_view packed, Note::Type type);

}  // namespace vitals
