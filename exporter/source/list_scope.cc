#include "exporter/source/list_scope.h"

#include "base/hash.h"

namespace vitals {

bool Reads(const Scope& scope, std::string_view ns) {
  return ns.empty() || ((scope.namespaces.empty() || Contains(scope.namespaces, ns)) &&
                        !Contains(scope.exclude_namespaces, ns));
}

ObjectList::Scope ListScope(std::shared_ptr<const Schema> schema, const Scope& scope,
                            const std::string& server, const std::string& ns) {
  Provenance origin{
      IdOf(schema->options.cluster, schema->resource), server,
      scope.selector.empty() || schema->KeepsOnlyFacts() ? "" : Cat(StableHash(scope.selector))};
  ObjectList::Scope listed{std::move(schema), ns, Shared(std::move(origin))};
  if (ns.empty()) {
    listed.covers = std::bind_front(Reads, scope);
  } else {
    listed.covers = [ns](std::string_view other) { return other == ns; };
  }
  return listed;
}

}  // namespace vitals
