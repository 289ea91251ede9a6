#include "exporter/plan/planner.h"

#include <algorithm>

namespace vitals {
namespace {

// One source of metrics or rules for the kind being planned: a config's entry, a policy, a built-in
// collector, a catalog entry or the conventions.
struct Author {
  std::shared_ptr<const Kind> kind;
  std::string version;  // the API version that it asks for, which may not be served
  Strings hidden_keys;
  std::optional<PolicyName> policy;
  bool of_conventions = false;

  bool Judges() const { return std::ranges::any_of(kind->collectors, &Collector::Judges); }
  bool NamesVersion() const { return !kind->selector.named().version.empty(); }
};

bool MatchesAny(const std::vector<KindSelector>& selectors, const Resource& resource) {
  return std::ranges::any_of(selectors,
                             [&](const KindSelector& one) { return one.Matches(resource); });
}

// An entry that names the kind wins over one that matches it by a wildcard.
std::shared_ptr<const Kind> FindCatalogEntry(const Kinds& catalog, const Resource& resource) {
  std::shared_ptr<const Kind> found;
  for (const auto& entry : catalog) {
    if (!entry->selector.Matches(resource)) continue;
    if (entry->selector.named().kind == resource.kind) return entry;
    if (!found) found = entry;
  }
  return found;
}

// Whether this is a wildcard entry that can only give NotReported. The name is compared because a
// health rule that gives NotReported has its own Reason.
bool SilencesGroup(const Kind& entry) {
  const auto is_silent = [](const Collector& collector) {
    return collector.reasons.size() == 1 && collector.reasons.front()->name == kNotReported.name;
  };
  return !entry.selector.NamesOneKind() && std::ranges::all_of(entry.collectors, is_silent);
}

// Returns the authors in order of precedence. The catalog and the conventions ask for no version,
// so they use the one that the other authors choose.
std::vector<Author> ChooseAuthors(const Planner& planner, const ServedKind& served,
                                  const std::string& newest, const std::string& stored) {
  const Resource& resource = served.resource;
  const auto matches = [&](const auto& kind) { return kind->selector.Matches(resource); };
  if (IsPolicy(resource) && planner.ReadsPolicies()) return {{PolicyKind()}};
  if (planner.Ignores(resource)) return {};
  const auto built_in = std::ranges::find_if(planner.built_in, matches);
  const bool switched_on = built_in != planner.built_in.end();
  const Kind* known = planner.FindBuiltIn(resource);
  const bool must_be_named = !switched_on && known != nullptr && !known->on_by_default;

  std::vector<Author> authors;
  for (const auto& entry : planner.configured) {
    if (!matches(entry) || (must_be_named && !entry->selector.NamesOneKind())) continue;
    Resource reach = entry->selector.named();
    reach.group = resource.group;
    authors.push_back({entry, reach.version.empty() ? stored : reach.version,
                       HiddenKeys(reach, planner.Known(reach))});
  }
  for (const Policy& policy : planner.policies) {
    for (const auto& entry : policy.entries) {
      if (!matches(entry)) continue;
      const std::string& version = entry->selector.named().version;
      authors.push_back({entry, version.empty() ? stored : version,
                         HiddenKeys(resource, planner.Known(resource)), policy.name});
    }
  }
  if (switched_on) authors.push_back({*built_in, newest});
  auto watched = std::ranges::find_if(planner.watched, matches);
  if (switched_on || known != nullptr || watched == planner.watched.end()) return authors;
  if (const auto entry = FindCatalogEntry(planner.Catalog(resource), resource)) {
    if (planner.spares_lists && (*watched)->selector.Discovers() && SilencesGroup(*entry)) {
      watched = std::find_if(watched + 1, planner.watched.end(), matches);
      if (watched == planner.watched.end()) return authors;
    }
    authors.push_back({entry, "", HiddenKeys(resource, planner.Known(resource))});
  }
  authors.push_back({.kind = *watched, .of_conventions = true});
  return authors;
}

// A kind is judged in the first version that health rules name. If no rules name one, the last
// author that judges chooses, since it knows the kind best.
std::string JudgingVersion(const std::vector<Author>& authors, const ServedKind& served) {
  std::string of_rules;
  std::string of_metrics;
  for (const Author& author : authors) {
    if (!Contains(served.versions, author.version)) continue;
    if (author.Judges() && author.NamesVersion()) return author.version;
    if (author.Judges()) of_rules = author.version;
    if (of_metrics.empty()) of_metrics = author.version;
  }
  return of_rules.empty() ? of_metrics : of_rules;
}

// Whether rules that cannot be used have a counterpart for the version that is judged. Users often
// give one entry for each version, so that a config suits old and new clusters.
bool HasTwinInUse(const Author& unused, const std::vector<Author>& authors,
                  const ServedKind& served, const std::string& judging) {
  return std::ranges::any_of(authors, [&](const Author& used) {
    if (!used.Judges() || !used.NamesVersion() || used.version != judging) return false;
    return Contains(served.versions, unused.version)
               ? used.kind->rules_fingerprint == unused.kind->rules_fingerprint
               : used.kind->only_labelled == unused.kind->only_labelled;
  });
}

void AddStep(Schema::Step step, Schema& schema) {
  for (const Family* family : step.collector->families) {
    if (std::ranges::count(schema.families, family) == 0) schema.families.push_back(family);
  }
  schema.steps.push_back(std::move(step));
}

// Leaves out the overrides that are for other kinds.
ReadOptions OptionsFor(const Resource& resource, ReadOptions options) {
  const auto names_it = [&](const std::string& name) {
    return IsCalled(resource, name) || KindSelector::OfPattern(name).Matches(resource);
  };
  std::erase_if(options.overrides, [&](const ThresholdOverride& entry) {
    return !entry.kinds.empty() && std::ranges::none_of(entry.kinds, names_it);
  });
  return options;
}

// One catalog entry can cover a whole group, and its rules then pick out the kinds that report
// nothing. Running it on an empty object of the kind shows whether this is one of those.
bool ReportsHealth(const Kind& entry, const Resource& resource) {
  Document document;
  const Field bare =
      document.Parse(Cat(R"({"metadata":{},"kind":)", JsonString(resource.kind), "}"))
          .value_or(Field());
  const auto is_fault = [](const Reason* reason) { return reason->state == Health::kDegraded; };
  Report report(resource, {});
  for (const Collector& collector : entry.collectors) {
    if (entry.selector.NamesOneKind() && std::ranges::any_of(collector.reasons, is_fault)) break;
    if (collector.Judges()) collector.collect(bare.Quiet(), report);
  }
  return report.findings().empty() || report.findings().back().reason->name != kNotReported.name;
}

// Sets `optional` and `needed`, which decide what happens if RBAC forbids listing the kind.
void SetNeed(const Planner& planner, const std::vector<Author>& authors, Schema& schema) {
  const Resource& resource = schema.resource;
  const bool beyond_namespaces = schema.options.some_namespaces && !resource.namespaced;
  const auto names_it = [&](const Author& author) {
    return !author.version.empty() &&
           !(beyond_namespaces && std::ranges::count(planner.built_in_by_default, author.kind) > 0);
  };
  // A wildcard does not make a core kind required: it reads only those that RBAC allows.
  const auto watches_it = [&](const auto& one) {
    return !one->selector.Discovers() && one->selector.Matches(resource) &&
           (!resource.group.empty() || one->selector.NamesOneKind());
  };
  schema.optional =
      std::ranges::none_of(authors, names_it) && std::ranges::none_of(planner.watched, watches_it);
  if (resource.group.empty()) return;
  if (!schema.optional || !planner.discovery_asked_for || beyond_namespaces) return;
  const auto entry = FindCatalogEntry(planner.Catalog(resource), resource);
  schema.needed = entry && ReportsHealth(*entry, resource);
}

Schemas PlanEvidence(const EvidenceKind* kind, const ReadOptions& options) {
  if (kind == nullptr) return {};
  Schema schema{.resource = kind->resource,
                .options = OptionsFor(kind->resource, options),
                .optional = true,
                .evidence = kind};
  if (IsNamespace(kind->resource)) schema.optional = options.namespace_labels.empty();
  return {std::make_shared<const Schema>(std::move(schema))};
}

// A gate judges a kind only in the namespaces where its manifests have that kind. In the gate's
// other namespaces, the kind is still read as evidence.
void AddEvidenceElsewhere(const Planner::Named& gated, const ReadOptions& options,
                          Schemas& planned) {
  const Schema& judged = *planned.front();
  std::set<std::string> others;
  for (const auto& [kind, namespaces] : gated) others.insert(namespaces.begin(), namespaces.end());
  for (const std::string& ns : *judged.gated_in) others.erase(ns);
  if (others.empty()) return;
  Schema schema = *PlanEvidence(judged.evidence, options).front();
  schema.gated_in.emplace(others.begin(), others.end());
  planned.push_back(std::make_shared<const Schema>(std::move(schema)));
}

}  // namespace

Result<Schemas> Planner::Plan(const ServedKind& kind, const ReadOptions& options) const {
  const EvidenceKind* as_evidence = FindEvidence(kind.resource, options);
  // Built-in collectors read the newest version. Others read the stored one, which needs no
  // conversion webhook.
  const auto pin = versions.find(kind.resource.Name());
  const std::string newest = pin != versions.end() ? pin->second : kind.versions.front();
  const std::string stored = pin != versions.end() || kind.storage.empty() ? newest : kind.storage;
  const std::vector<Author> authors = ChooseAuthors(*this, kind, newest, stored);
  if (authors.empty()) return PlanEvidence(as_evidence, options);
  if (!Contains(kind.versions, newest) && !std::ranges::all_of(authors, [&](const Author& author) {
        return author.NamesVersion() && Contains(kind.versions, author.version);
      })) {
    return Fail("the config pins version ", newest, ", but the server has ",
                Join(kind.versions, ", "));
  }
  std::string judging = JudgingVersion(authors, kind);
  if (judging.empty()) judging = stored;

  const Kind* built = FindBuiltIn(kind.resource);
  std::vector<Schema> schemas;
  const auto schema_of = [&](const std::string& version) -> Schema& {
    for (Schema& schema : schemas) {
      if (schema.resource.version == version) return schema;
    }
    schemas.push_back({.resource = kind.resource,
                       .options = OptionsFor(kind.resource, options),
                       .primary = schemas.empty(),
                       .name_prefix = built != nullptr ? built->secrets.name_prefix : 0,
                       .hidden_keys = HiddenKeys(kind.resource, Known(kind.resource))});
    schemas.back().resource.version = version;
    schemas.back().observer = observer;
    if (const auto named = only.find({kind.resource.group, kind.resource.kind});
        named != only.end()) {
      schemas.back().gated_in.emplace(named->second.begin(), named->second.end());
    }
    SetNeed(*this, authors, schemas.back());
    return schemas.back();
  };
  schema_of(judging).evidence = as_evidence;
  for (const Author& author : authors) {
    for (const Collector& collector : author.kind->collectors) {
      Schema::Step step{author.kind, &collector, author.hidden_keys, "", author.policy};
      step.of_conventions = author.of_conventions;
      if (!collector.Judges()) {
        const std::string& version = author.version.empty() ? judging : author.version;
        if (Contains(kind.versions, version)) AddStep(step, schema_of(version));
      } else if (author.kind->selector.AllowsVersion(judging)) {
        AddStep(step, schemas.front());
      } else if (!HasTwinInUse(author, authors, kind, judging)) {
        step.unused =
            Cat("they are for version ", author.version, ", and it is judged in ", judging);
        AddStep(step, schemas.front());
      }
    }
  }

  Schemas planned;
  for (Schema& schema : schemas) {
    // Rules for another version go first, so that no other rule calls the object healthy instead.
    std::stable_partition(schema.steps.begin(), schema.steps.end(),
                          [](const Schema::Step& step) { return !step.unused.empty(); });
    schema.own_steps = std::ranges::count_if(schema.steps, [&](const Schema::Step& step) {
      return step.policy || std::ranges::count(configured, step.kind) > 0;
    });
    if (IsPolicy(schema.resource) && ReadsPolicies()) {
      schema.reads_policies = true;
      schema.optional = !schema.gated_in;
      schema.options.workloads = false;  // a policy has no operator and no workloads
    }
    if (!schema.steps.empty()) planned.push_back(std::make_shared<const Schema>(std::move(schema)));
  }
  if (as_evidence != nullptr && !planned.empty() && planned.front()->gated_in)
    AddEvidenceElsewhere(only, options, planned);
  return planned;
}

void Planner::Add(const std::shared_ptr<const Kind>& entry) {
  if (!entry->collectors.empty()) (entry->of_operator ? own_catalog : configured).push_back(entry);
  if (entry->secrets.hidden_keys.empty()) return;
  Resource named = entry->selector.named();
  named.plural.clear();
  known.push_back(std::make_shared<const Kind>(Kind{.selector = named, .secrets = entry->secrets}));
}

Planner Planner::Only(
    const Named& kinds,
    const std::function<std::shared_ptr<const Kind>(KindSelector)>& conventions) const {
  Planner planner = *this;
  planner.only = kinds;
  planner.built_in = planner.built_in_by_default = planner.watched = {};
  std::set<std::shared_ptr<const Kind>> in_use;
  for (const auto& [name, namespaces] : kinds) {
    const Resource resource{name.first, name.second, GuessPlural(name.second)};
    const auto matches = [&](const auto& kind) { return kind->selector.Matches(resource); };
    const auto collects = [&](const auto& kind) {
      return matches(kind) && !kind->collectors.empty();
    };
    const auto judges_all = [](const Author& one) {
      return one.Judges() && !one.kind->only_labelled;
    };
    std::ranges::copy_if(configured, std::inserter(in_use, in_use.end()), matches);
    if (const auto own = std::ranges::find_if(known, collects); own != known.end()) {
      planner.built_in.push_back(*own);
    } else if (std::ranges::any_of(watched, matches) ||
               std::ranges::none_of(ChooseAuthors(*this, {resource}, "", ""), judges_all)) {
      // The conventions are added only if --watch asks for them or no rules cover the kind.
      // Otherwise they would answer where the user's rules leave an object unknown.
      planner.watched.push_back(conventions(Resource{name.first, name.second}));
    }
  }
  std::erase_if(planner.configured, [&](const auto& entry) { return !in_use.contains(entry); });
  return planner;
}

Kinds Planner::Catalog(const KindSelector& reach) const {
  Kinds entries = catalog ? catalog(reach) : Kinds();
  entries.insert(entries.begin(), own_catalog.begin(), own_catalog.end());
  return entries;
}

Kinds Planner::Known(const KindSelector& reach) const {
  Kinds kinds = Catalog(reach);
  kinds.insert(kinds.begin(), known.begin(), known.end());
  return kinds;
}

Kinds Planner::Active() const {
  Kinds all = configured;
  all.insert(all.end(), built_in.begin(), built_in.end());
  all.insert(all.end(), watched.begin(), watched.end());
  return all;
}

bool Planner::Wants(const Resource& resource) const {
  return !ChooseAuthors(*this, {resource}, "", "").empty();
}

bool Planner::Skips(const Resource& resource) const {
  return !spares_lists && IsCustomGroup(resource.group) && !Ignores(resource) &&
         FindBuiltIn(resource) == nullptr && !Wants(resource);
}

bool Planner::Ignores(const Resource& resource) const {
  return MatchesAny(ignored, resource) ||
         (!only.empty() && !only.contains({resource.group, resource.kind}));
}

bool Planner::ReadsPolicies() const {
  static const Resource kPolicies = PolicyKind()->selector.named();
  return with_policies && !MatchesAny(ignored, kPolicies);
}

bool Planner::WantsGroup(const std::string& group) const {
  if (group == kPolicyGroup && ReadsPolicies()) return true;
  const auto reaches = [&](const auto& kind) { return kind->selector.MayMatchGroup(group); };
  return std::ranges::any_of(configured, reaches) || std::ranges::any_of(built_in, reaches) ||
         std::ranges::any_of(watched, reaches);
}

const EvidenceKind* Planner::FindEvidence(const Resource& resource,
                                          const ReadOptions& options) const {
  const auto found = std::ranges::find_if(evidence, [&](const EvidenceKind* one) {
    return one->resource.kind == resource.kind && one->resource.group == resource.group;
  });
  if (found == evidence.end()) return nullptr;
  if (IsNamespace(resource) && !options.namespace_labels.empty()) return *found;
  return options.workloads && !MatchesAny(ignored, resource) ? *found : nullptr;
}

const Kind* Planner::FindBuiltIn(const Resource& resource) const {
  for (const Kinds* kinds : {&built_in, &known}) {
    for (const auto& kind : *kinds) {
      if (!kind->collectors.empty() && kind->selector.Matches(resource)) return kind.get();
    }
  }
  return nullptr;
}

Planner::Rights Planner::NeededRights() const {
  Rights rights;
  const auto grant = [&](const Resource& resource, const std::string& plural) {
    if (!Ignores({resource.group, resource.kind, plural}))
      rights.plurals[resource.group].insert(plural);
  };
  for (const auto& kind : Active()) {
    const KindSelector& selector = kind->selector;
    // Grant the kinds that the selector matches and whose plurals are known.
    bool found = false;
    for (const auto& other : Known(selector)) {
      const Resource& named = other->selector.named();
      if (named.plural.empty() || !selector.Matches(named) || !Wants(named)) continue;
      grant(named, named.plural);
      found = true;
    }
    if (selector.Discovers() || (found && selector.NamesOneKind())) continue;
    if (selector.SpansGroups()) rights.patterns.push_back(selector.Spelling());
    // A pattern such as *.toolkit.fluxcd.io, whose known kinds are all in subgroups, needs no right
    // in the parent group.
    const std::string& group = selector.named().group;
    const bool parent_only = found && IsCustomGroup(group) && !rights.plurals.contains(group);
    if (!selector.NamesOneGroup() || parent_only) continue;
    grant(selector.named(), selector.Plural());
    if (selector.NamesOneKind() && selector.named().plural.empty() &&
        selector.Plural() != selector.named().kind) {
      rights.guessed.push_back(Cat(selector.Plural(), ".", group));
    }
  }
  if (ReadsPolicies()) rights.plurals[Cat(kPolicyGroup)].insert(PolicyKind()->selector.Plural());
  return rights;
}

}  // namespace vitals
