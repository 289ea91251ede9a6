#pragma once

#include <ostream>

#include "collectors/api/field.h"

namespace vitals {

// Prints an answer of /api/v1/why that has a tree. With a `width` of 0, no line is wrapped.
void PrintWhy(const Field& answer, std::ostream& out, bool colour, size_t width);

}  // namespace vitals
