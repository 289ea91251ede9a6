#pragma once

#include "base/typed_reader.h"
#include "collectors/api/policy.h"
#include "collectors/declarative/declarative.h"

namespace vitals::declarative {

bool IsPolicyDocument(const yaml::Node& document);

// An object's spec in the form that a file gives. Of one past the limit on size, only so much that
// it is past it too.
yaml::Node SpecOfPolicy(const Field& object);

// It is usable only if the reader has found no mistake, and its size has no excess. What would be a
// warning in a config is an error, since a team does not see the log.
Policy CompilePolicy(PolicyName name, const yaml::Node& spec, yaml::TypedReader& reader,
                     const KnownFor& known);

}  // namespace vitals::declarative
