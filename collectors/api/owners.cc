#include "collectors/api/owners.h"

#include "base/hash.h"
#include "collectors/api/resource.h"

namespace vitals {

Note OwnerNote(const Field& reference, std::string_view ns) {
  const std::string_view uid = reference["uid"].TextOr();
  return {Note::Type::kOwnedBy,
          {ApiGroup(reference["apiVersion"].TextOr()), reference["kind"].TextOr(),
           reference["name"].TextOr(), reference["namespace"].TextOr(ns)},
          uid.empty() ? 0 : StableHash(uid)};
}

std::optional<Reference> NoteController(const Field& metadata, Notes& notes) {
  const Field owners = metadata["ownerReferences"];
  for (Field::Cursor owner(owners); owner.Next();) {
    if (owner.value()["controller"].AsBool() != true && owners.Size() > 1) continue;
    const Note note = OwnerNote(owner.value(), notes.ns());
    notes.Add(note);
    return note.other;
  }
  return std::nullopt;
}

}  // namespace vitals
