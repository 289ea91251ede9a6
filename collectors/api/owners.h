#pragma once

#include <optional>

#include "collectors/api/field.h"
#include "collectors/api/notes.h"

namespace vitals {

// An entry of `ownerReferences`, or another reference of that form, as a note of kOwnedBy.
Note OwnerNote(const Field& reference, std::string_view ns);

// Notes and returns an object's controller, or else its only owner: some operators name none.
std::optional<Reference> NoteController(const Field& metadata, Notes& notes);

}  // namespace vitals
