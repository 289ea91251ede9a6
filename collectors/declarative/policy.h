#pragma once

#include "base/typed_reader.h"
#include "collectors/api/policy.h"
#include "collectors/declarative/declarative.h"

namespace vitals::declarative {

bool IsPolicyDocument(const yaml::Node& document);

// Converts a HealthPolicy object's spec to the tree that a file would give. It stops just past the
// limit on size.
yaml::Node SpecOfPolicy(const Field& object);

// The result is usable only if the reader has recorded no mistake and its size is within the
// limits. What would be a warning in a config is an error here, since a team does not see the log.
Policy CompilePolicy(PolicyName name, const yaml::Node& spec, yaml::TypedReader& reader,
                     const KnownFor& known);

}  // namespace vitals::declarative
