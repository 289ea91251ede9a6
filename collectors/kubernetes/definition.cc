#include "collectors/api/definition.h"

#include <algorithm>

#include "collectors/kubernetes/kinds.h"

// What a CustomResourceDefinition says of whether its objects can report their health.
namespace vitals::kubernetes {
namespace {

// Whether a field's name suggests health. A wrong "yes" is harmless, as it only leaves the object
// unknown.
bool MayMeanHealth(std::string_view name) {
  static const Strings kStems = {"condition", "phase",   "state",     "status", "health", "stage",
                                 "ready",     "availab", "replica",   "error",  "fail",   "succe",
                                 "valid",     "sync",    "compliant", "result", "pass"};
  const std::string lower = Lower(name);
  return lower == "ok" || std::ranges::any_of(kStems, [&](const std::string& stem) {
           return lower.find(stem) != std::string::npos;
         });
}

bool TakesAnything(const Field& schema) {
  return schema["x-kubernetes-preserve-unknown-fields"].AsBool() == true ||
         schema["additionalProperties"];
}

bool DeclaresHealth(const Field& schema, int depth) {
  if (depth == 0) return false;
  for (Field::Cursor field(schema["properties"]); field.Next();) {
    if (MayMeanHealth(field.key()) || DeclaresHealth(field.value(), depth - 1)) return true;
  }
  return std::ranges::any_of(std::array{schema["items"], schema["additionalProperties"]},
                             [&](const Field& part) { return DeclaresHealth(part, depth - 1); });
}

bool CanTellHealth(const Field& status, const Field& columns) {
  constexpr int kDeepest = 6;
  return DeclaresHealth(status, kDeepest) ||
         std::ranges::any_of(columns.Items(), [](const Field& column) {
           return MayMeanHealth(column["name"].TextOr());
         });
}

}  // namespace

void ReadDefinition(const Field& definition, FactSheet& sheet) {
  const Field spec = definition["spec"];
  for (const Field& version : spec["versions"].Items()) {
    // In apiextensions.k8s.io/v1beta1, what all versions share is in the spec.
    const auto own = [&](const char* key, const char* shared) {
      return version[key] ? version[key] : spec[shared];
    };
    const auto note = [&](std::string_view word) {
      sheet.notes.Add({Note::Type::kAbout, {.kind = word, .name = version["name"].TextOr()}});
    };
    if (!own("subresources", "subresources")["status"]) note(kNoStatusSubresource);
    const Field schema = own("schema", "validation")["openAPIV3Schema"];
    const Field status = schema["properties"]["status"];
    if (status["properties"]["readyReplicas"] || status["properties"]["availableReplicas"]) {
      note(kReadyCountInSchema);
    } else if (!schema["properties"] || TakesAnything(status ? status : schema)) {
      note(kAnyStatusInSchema);
    } else if (!CanTellHealth(status,
                              own("additionalPrinterColumns", "additionalPrinterColumns"))) {
      note(kNoHealthInSchema);
    }
  }
}

}  // namespace vitals::kubernetes
