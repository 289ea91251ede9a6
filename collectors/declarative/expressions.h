#pragma once

#include <optional>

#include "collectors/api/report.h"
#include "collectors/declarative/path.h"
#include "collectors/expression/program.h"

namespace vitals::declarative {

// Returns nothing if the key is absent or has a mistake. A mistake is recorded with its line and
// column.
std::optional<expression::Program> CompileExpression(const yaml::Node& node,
                                                     const expression::Environment& environment,
                                                     Reader& reader, const Strings& hidden);

// Unwraps any optionals in `value`, and returns whether what remains is null or an empty optional.
bool IsAbsent(expression::Value& value);

// Whether the expression under an entry's `key` failed. The failure is counted as unreadable unless
// a field was merely missing, since the fields that such keys read are optional.
bool Failed(const expression::Program& program, const expression::Value& value, const char* key,
            Report& report);

// Whether an evaluation failed only because the operator has not written a status yet.
bool AwaitsStatus(const expression::Program& program, const expression::Value& error,
                  const Field& object);

}  // namespace vitals::declarative
