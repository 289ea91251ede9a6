#include <algorithm>
#include <map>

#include "collectors/declarative/declarative.h"
#include "collectors/declarative/entry.h"
#include "collectors/declarative/flux.h"
#include "collectors/declarative/policy.h"
#include "collectors/declarative/wrappers.h"

namespace vitals::declarative {
namespace {

using yaml::Node;

// Compiles the Flux health checks in all documents of a file. Returns whether there were any.
bool CompileFlux(const std::vector<Node>& documents, Reader& reader, const KnownFor& known,
                 Kinds& kinds) {
  const auto earlier = std::ssize(kinds);
  bool found = false;
  for (const Node& document : documents) {
    const Node* checks = FindHealthChecks(document);
    if (checks == nullptr) continue;
    found = true;
    for (const Node& check : checks->children) {
      const auto entry = EntryOfHealthCheck(check, reader);
      auto kind = entry ? CompileEntry(*entry, reader, known, Dialect::kFlux) : nullptr;
      if (kind) kinds.push_back(std::move(kind));
    }
  }
  // As in Flux, a check that names a kind beats one for its whole group.
  std::stable_partition(kinds.begin() + earlier, kinds.end(),
                        [](const auto& kind) { return kind->selector.NamesOneKind(); });
  return found;
}

Operator::Controller CompileController(const Node& node, Reader& reader) {
  if (!reader.Map(node, "a controller",
                  {"kinds", "images", "labels", "argument", "names", "leases"})) {
    return {};
  }
  Operator::Controller controller{
      reader.Texts(node["kinds"]),   reader.Texts(node["images"]), {},
      reader.Text(node["argument"]), reader.Texts(node["names"]),  reader.Texts(node["leases"])};
  for (const Node& label : reader.Members(node["labels"])) {
    controller.labels.push_back(Cat(label.key, "=", reader.Text(label)));
  }
  if (controller.images.empty() && controller.labels.empty() && controller.leases.empty()) {
    reader.Error(node, "a controller needs images, labels or leases to be found by");
  }
  for (const std::string& image : controller.images) {
    if (image.find_first_of(":@") == std::string::npos && std::ranges::count(image, '/') < 2)
      continue;
    reader.Error(node["images"],
                 "give an image as NAME or OWNER/NAME, with no registry and no tag");
  }
  return controller;
}

std::shared_ptr<const Operator> CompileOperator(const Node& node, Reader& reader) {
  if (node.IsNull() ||
      !reader.Map(node, "operator", {"name", "version", "source", "controllers"})) {
    return nullptr;
  }
  if (node["name"].IsNull()) reader.Error(node, "the operator has no name");
  Operator declared{reader.Text(node["name"]), reader.Text(node["version"]),
                    reader.Text(node["source"])};
  for (const Node& controller : reader.Items(node["controllers"])) {
    declared.controllers.push_back(CompileController(controller, reader));
  }
  return std::make_shared<const Operator>(std::move(declared));
}

bool HoldsAnchor(const Node& node) {
  return node.anchored || std::ranges::any_of(node.children, HoldsAnchor);
}

// Returns `spec.resources`. Returns null if that is missing, or if the file has an unknown key that
// may have been meant to restrict its health rules.
const Node* FindEntries(const Node& root, Reader& reader) {
  if (root["kind"].text == "Kustomization") {
    reader.Error(root, "the Kustomization has no list spec.healthCheckExprs");
    return nullptr;
  }
  if (!root["metadata"].IsNull() && root["spec"]["resources"].IsNull() &&
      root["kind"].text != kConfigKind) {
    reader.Error(root, "no object of the file holds a config, which has a list spec.resources");
    return nullptr;
  }
  const Node& spec = root["spec"];
  const Node& entries = spec["resources"];
  const size_t errors = reader.errors();
  reader.RefuseUnknownKeys(std::ranges::any_of(entries.children, BearsOnHealth));
  Strings keys = {"apiVersion", "kind", "operator", "spec"};
  for (const Node& child : root.children) {
    if (HoldsAnchor(child)) keys.push_back(child.key);
  }
  if (root.IsMap()) reader.Map(root, "the file", keys);
  if (spec.IsMap()) reader.Map(spec, "spec", {"resources"});
  if (!entries.IsList()) {
    reader.Error(spec.IsNull() ? root : spec, "spec.resources must be a list of entries, or []");
  }
  return reader.errors() == errors ? &entries : nullptr;
}

void CompileConfig(const Node& root, Reader& reader, const KnownFor& known, Compiled& compiled) {
  const Node* entries = FindEntries(root, reader);
  if (entries == nullptr) {
    compiled.parsed = false;
    return;
  }
  const auto of_operator = CompileOperator(root["operator"], reader);
  for (const Node& node : entries->children) {
    const auto kind =
        CompileEntry(node, reader, known, of_operator ? Dialect::kCatalog : Dialect::kOwn);
    if (!kind) continue;
    kind->of_operator = of_operator;
    compiled.kinds.push_back(kind);
  }
}

// Compiles the configs that are embedded in other documents (wrappers.h). Returns whether there
// were any, valid or not.
bool CompileWrapped(const std::vector<Node>& documents, const ConfigFile& file,
                    const KnownFor& known, Compiled& compiled) {
  bool found = false;
  ForEachWrappedConfig(documents, file, [&](const Result<const Node*>& root, const ConfigFile& in) {
    found = true;
    Reader reader(in.name, compiled.mistakes, in.text);
    if (root) return CompileConfig(**root, reader, known, compiled);
    compiled.mistakes.push_back({root.error()});
    compiled.parsed = false;
  });
  return found;
}

// One mistake makes a whole policy unusable, as it does in a cluster.
void CompilePolicies(const std::vector<const Node*>& documents, const ConfigFile& file,
                     const KnownFor& known, Compiled& compiled) {
  std::map<std::string, PolicySize> sizes;  // by namespace
  for (const Node* document : documents) {
    Reader reader(file.name, compiled.mistakes, file.text);
    reader.RefuseAllMistakes();
    reader.Map(*document, "a HealthPolicy", {"apiVersion", "kind", "metadata", "spec"});
    const Node& metadata = (*document)["metadata"];
    if (metadata["name"].IsNull()) reader.Error(*document, "the policy has no metadata.name");
    Policy policy =
        CompilePolicy({reader.Text(metadata["namespace"]), reader.Text(metadata["name"])},
                      (*document)["spec"], reader, known);
    const std::string excess = (sizes[policy.name.ns] += policy.size).Excess();
    if (!excess.empty()) reader.Error(*document, Cat("the namespace's policies pass ", excess));
    if (reader.errors() > 0) compiled.parsed = false;
    compiled.policies.push_back(std::move(policy));
  }
}

}  // namespace

Compiled Compile(std::string_view text, std::string_view name, const KnownFor& known) {
  const auto documents = yaml::ParseAll(text, name);
  if (!documents) return {.mistakes = {{documents.error()}}, .parsed = false};

  Compiled compiled;
  Reader reader(name, compiled.mistakes, text);
  std::vector<const Node*> policies;
  for (const Node& document : *documents) {
    if (IsPolicyDocument(document)) policies.push_back(&document);
    for (const Node& item : document["items"].children) {
      if (IsPolicyDocument(item)) policies.push_back(&item);
    }
  }
  CompilePolicies(policies, {name, text}, known, compiled);

  const Node nothing;
  const Node& first = documents->empty() ? nothing : documents->front();
  const Node& kind = first["kind"];
  if (kind.IsNull() ? !first["spec"]["resources"].IsList() : kind.text != kConfigKind) {
    const bool wrapped = CompileWrapped(*documents, {name, text}, known, compiled);
    if (CompileFlux(*documents, reader, known, compiled.kinds) || wrapped || !policies.empty())
      return compiled;
  }
  CompileConfig(first, reader, known, compiled);
  if (documents->size() > 1 && compiled.parsed) {
    reader.Warn((*documents)[1], "only the first document is read; give this one its own file");
  }
  return compiled;
}

Compiled CompileEntries(const Node& entries, std::string_view name, const KnownFor& known) {
  Compiled compiled;
  Reader reader(name, compiled.mistakes);
  for (const Node& node : reader.Items(entries)) {
    if (auto kind = CompileEntry(node, reader, known)) compiled.kinds.push_back(kind);
  }
  return compiled;
}

}  // namespace vitals::declarative
