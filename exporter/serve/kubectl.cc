#include "exporter/serve/kubectl.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace vitals {
namespace {

bool IsWord(std::string_view text, std::string_view punctuation = "._-") {
  const auto plain = [&](char c) {
    return absl::ascii_isalnum(c) || punctuation.find(c) != std::string_view::npos;
  };
  return !text.empty() && absl::ascii_isalnum(text.front()) && std::ranges::all_of(text, plain);
}

// As a JSONPath template; empty if the object can be shown whole.
std::string PrintableFields(const Schema& schema) {
  bool has_secrets = schema.hidden_keys != HiddenKeys({}, {});
  Strings paths;
  for (const Schema::Step& step : schema.steps) {
    has_secrets = has_secrets || !step.kind->secrets.exposed.empty();
    if (paths.empty()) paths = step.kind->secrets.printable;
  }
  if (!has_secrets) return "";
  if (paths.empty()) {
    paths = {".status.phase", Contains(schema.hidden_keys, "message")
                                  ? ".status.conditions[*].reason"
                                  : ".status.conditions"};
  }
  return Cat("{", Join(paths, "} {"), "}");
}

}  // namespace

std::string KubectlCommand(const Row& object, const Contexts& contexts) {
  const Schema& schema = *object.part->schema;
  const std::string type = Cat(Lower(schema.resource.kind), ".", schema.resource.group);
  const std::string_view name = object.name();
  const std::string_view ns = object.ns();
  // With no context at all, the command would show a namesake in whichever cluster is current.
  const auto named = contexts.find(object.source->cluster);
  const std::string& context = named != contexts.end() ? named->second : object.source->cluster;
  if (!IsWord(type) || !IsWord(name) || !(ns.empty() || IsWord(ns)) ||
      !(context.empty() || IsWord(context, "._-:/@"))) {
    return "";
  }
  const std::string place =
      Cat(ns.empty() ? "" : " -n ", ns, context.empty() ? "" : " --context ", context);

  const std::string fields = PrintableFields(schema);
  if (name != object.record().key().name) {
    // The rest of the name is a secret too, so the object is picked from a list and cut again.
    return Cat("kubectl get ", type, place, " -o jsonpath='{range .items[*]}{.metadata.name} ",
               fields, R"({"\n"}{end}' | sed -n 's/^)", name, "[^ ]*/", name, "/p'");
  }
  if (fields.empty()) return Cat("kubectl describe ", type, " ", name, place);
  return Cat("kubectl get ", type, " ", name, place, " -o jsonpath='", fields, "'");
}

}  // namespace vitals
