#include "exporter/source/files/object_reader.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/limits.h"
#include "collectors/api/kind_selector.h"
#include "exporter/source/files/json_dump.h"

namespace vitals {
namespace {

constexpr size_t kProblemsShown = 100;
constexpr int kListNesting = 8;

bool IsNamed(const Field& object) { return !object["metadata"]["name"].TextOr().empty(); }

bool IsTyped(const Field& object) {
  return !object["apiVersion"].TextOr().empty() && !object["kind"].TextOr().empty();
}

bool IsList(const Field& object) {
  return object["kind"].TextOr().ends_with("List") && !IsNamed(object);
}

bool HasStrayKey(const Field& list) {
  return std::ranges::any_of(list.Members(), [](const auto& member) {
    return !Contains({"apiVersion", "kind", "metadata", "items"}, member.first);
  });
}

std::string Unparsed(std::string_view what, std::string_view cause) {
  return Cat(
      "the ", what, " that starts here is ", cause,
      cause.ends_with("JSON") ? "; look for a stray or missing comma, NaN or unquoted text" : "");
}

// Says why the value is no usable Kubernetes object. It is empty if the value is one.
std::string Defect(const Field& object) {
  if (object.type() != Field::Type::kMap) {
    return "expected a Kubernetes object, as `kubectl get -o yaml` or `-o json` prints it";
  }
  const std::string_view kind = object["kind"].TextOr();
  if (kind == "Status" && !IsNamed(object))
    return "this is an error from the API server, not an object";
  if (kind.empty() && object["type"] && object["object"]) {
    return "this is a watch event, not an object; leave out --output-watch-events";
  }
  for (const char* key : {"kind", "apiVersion"}) {
    if (object[key].TextOr().empty()) return Cat("not a Kubernetes object: it has no ", key);
  }
  for (const char* key : {"name", "namespace"}) {
    const Field value = object["metadata"][key];
    if (value && !value.AsText()) return Cat("metadata.", key, " is not text; put it in quotes");
  }
  return IsNamed(object) ? "" : "the object has no metadata.name";
}

// Whether a value with a defect looks like a damaged object or API response, and not like unrelated
// data. A missing apiVersion and kind is no sign of damage in a list's item or a pod, because
// client-go leaves them out when it lists built-in kinds.
bool MayBeDamaged(const Field& value, bool is_item) {
  const Field metadata = value["metadata"];
  const bool has_type = value["apiVersion"] || value["kind"];
  const bool has_identity =
      metadata["name"] || metadata["generateName"] || metadata["namespace"] || metadata["uid"];
  if (value["kind"].TextOr() == "Status" || value["object"]["metadata"]) return true;
  const bool is_pod = value["spec"]["containers"].type() == Field::Type::kList;
  if (!has_type) return !is_item && has_identity && !is_pod;
  const bool only_a_start = !HasStrayKey(value);
  return has_identity || only_a_start || (IsTyped(value) && value["status"].Size() > 0);
}

bool IsUntypedDefinition(const Field& value) {
  return !value["apiVersion"] && !value["kind"] && IsNamed(value) && value["spec"]["group"] &&
         value["spec"]["names"]["kind"];
}

// Such as core/pods.yaml, which must-gather leaves empty in a namespace that has no pods.
bool IsNamedForBuiltInResource(const std::filesystem::path& file) {
  static const Strings kPlurals = {"configmaps",  "cronjobs",    "daemonsets",
                                   "deployments", "endpoints",   "events",
                                   "jobs",        "nodes",       "persistentvolumeclaims",
                                   "pods",        "replicasets", "replicationcontrollers",
                                   "secrets",     "services",    "statefulsets"};
  return Contains(kPlurals, file.stem().string()) &&
         !IsCustomGroup(file.parent_path().filename().string());
}

// Puts members at the start of a JSON object. They win, since a Document reads the first of two
// equal keys.
std::string WithMembers(std::string_view members, std::string_view object) {
  const std::string_view rest = Trim(object.substr(1));
  return Cat("{", members, rest.starts_with('}') ? "" : ",", rest);
}

}  // namespace

void ObjectReader::Head(std::string_view json) {
  NoteItemType(document_.Parse(json).value_or(Field()).Quiet());
}

void ObjectReader::NoteItemType(const Field& list) {
  std::string_view kind = list["kind"].TextOr();
  if (!IsTyped(list) || !IsList(list) || kind == "List") return;
  kind.remove_suffix(std::string_view("List").size());
  item_type_ = Cat("\"apiVersion\":", JsonString(list["apiVersion"].TextOr()),
                   ",\"kind\":", JsonString(kind));
}

void ObjectReader::Item(const RawObject& item) {
  const auto parsed = document_.Parse(item.json);
  if (!parsed) return Problem(item.line, Unparsed("item", parsed.error()));
  if (IsTyped(parsed->Quiet()) || IsList(parsed->Quiet()))
    return Deliver(*parsed, item, Place::kItem);
  waiting_bytes_ += sizeof(Waiting) + item.json.size();
  if (!item_type_.empty() || waiting_bytes_ > limits::kHeldBytes) return DeliverWithListType(item);
  waiting_.push_back({std::string(item.json), std::string(item.excess), item.line});
}

void ObjectReader::DeliverWithListType(const RawObject& item) {
  auto parsed = document_.Parse(item.json);
  const bool inherits = parsed && parsed->type() == Field::Type::kMap && !item_type_.empty();
  const std::string json = inherits ? WithMembers(item_type_, item.json) : "";
  if (inherits) parsed = document_.Parse(json);
  if (!parsed) return Problem(item.line, Unparsed("item", parsed.error()));
  Deliver(*parsed, item, Place::kItem);
}

void ObjectReader::Envelope(const RawObject& envelope) {
  auto parsed = document_.Parse(envelope.json);
  const Field root = parsed.value_or(Field()).Quiet();
  const bool has_items = root.Find("items").has_value();
  if (parsed && IsTyped(root) && IsNamed(root) && !waiting_.empty() && envelope.excess.empty()) {
    // This is no list after all, but an object with a field called "items".
    Strings items;
    for (Waiting& item : std::exchange(waiting_, {})) items.push_back(std::move(item.json));
    parsed = document_.Parse(WithMembers(Cat("\"items\":[", Join(items, ","), "]"), envelope.json));
    if (parsed) Deliver(*parsed, envelope, Place::kTop);
  } else if (IsList(root)) {
    found_any_ = true;
    NoteItemType(root);
    if (!envelope.excess.empty()) {
      Problem(envelope.line, Cat("apart from its items, the list is ", envelope.excess));
    } else if (!has_items && HasStrayKey(root) && root["kind"].TextOr() != "List") {
      ProblemIfDump(envelope.line,
                    "what starts here has no \"items\", and so is no list of objects");
    } else if (!has_items || (root["items"] && root["items"].type() != Field::Type::kList)) {
      Problem(envelope.line,
              "the list that starts here has no list under \"items\"; is the file cut short?");
    } else if (HasStrayKey(root)) {
      Problem(envelope.line,
              "the list that starts here has a key that no list has; is an item wrongly indented?");
    }
  } else if (has_items && !root["kind"] && !root["apiVersion"] && may_be_other_data_) {
    ProblemIfDump(envelope.line, "the list that starts here has no kind");
  } else if (has_items && root["kind"].TextOr().empty()) {
    Problem(envelope.line,
            "the list that starts here has no kind after its items; is the file cut short?");
  } else if (has_items && !IsNamed(root)) {
    Problem(
        envelope.line,
        "the list that starts here has a kind that does not end in List; is the file cut short?");
  } else if (parsed) {
    Deliver(*parsed, envelope, Place::kTop);
  }
  if (!parsed) Problem(envelope.line, Unparsed("document", parsed.error()));
  EndList();
}

void ObjectReader::EndArray() {
  found_any_ = true;
  EndList();
}

void ObjectReader::EndList() {
  for (const Waiting& item : std::exchange(waiting_, {}))
    DeliverWithListType({item.json, item.excess, item.line});
  waiting_bytes_ = 0;
  item_type_.clear();
}

void ObjectReader::Deliver(const Field& object, const RawObject& raw, Place place) {
  if (IsList(object.Quiet()) && raw.excess.empty()) return Unnest(raw);
  const std::string defect = Defect(object.Quiet());
  if (defect.empty()) {
    found_any_ = true;
    MarkAsDump();
    return handlers_.object(object, raw.excess);
  }
  if (handlers_.may_be_unnamed && IsTyped(object.Quiet()) &&
      handlers_.may_be_unnamed(object.Quiet())) {
    found_any_ = true;
    return;
  }
  if (may_be_other_data_ && raw.excess.empty() && IsUntypedDefinition(object.Quiet())) {
    const auto typed = document_.Parse(WithMembers(
        R"("apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition")", raw.json));
    if (typed) handlers_.object(*typed, {});
    // The list around such a CRD has no kind either, which is then no problem.
    deferred_problems_.clear();
    problems_ = 0;
    found_any_ = true;
    return;
  }
  if (may_be_other_data_ && MayBeDamaged(object.Quiet(), place == Place::kItem)) MarkAsDump();
  ProblemIfDump(raw.line, raw.excess.empty() ? defect : Cat("what starts here is ", raw.excess));
}

void ObjectReader::Unnest(const RawObject& list) {
  if (nesting_ == kListNesting) {
    return Problem(list.line, Cat("lists are nested deeper than ", kListNesting, " levels"));
  }
  ObjectReader inner(file_, document_, handlers_, Origin::kNamed);
  inner.nesting_ = nesting_ + 1;
  inner.may_be_other_data_ = may_be_other_data_;
  inner.deferred_problems_ = std::move(deferred_problems_);
  inner.problems_ = problems_;
  JsonDump dump(inner, list.line);
  dump.Feed(list.json);
  dump.End();
  may_be_other_data_ = inner.may_be_other_data_;
  deferred_problems_ = std::move(inner.deferred_problems_);
  problems_ = inner.problems_;
  found_any_ = true;
}

void ObjectReader::ProblemIfDump(int line, std::string_view cause) {
  if (!may_be_other_data_) return Problem(line, cause);
  if (++problems_ <= kProblemsShown)
    deferred_problems_.push_back(Cat(name(), ":", line, ": ", cause));
}

void ObjectReader::MarkAsDump() {
  if (!std::exchange(may_be_other_data_, false)) return;
  for (const std::string& message : std::exchange(deferred_problems_, {}))
    handlers_.problem(message);
}

void ObjectReader::Problem(int line, std::string_view cause) {
  Problem(Cat(name(), ":", line, ": ", cause));
}

void ObjectReader::Problem(const std::string& message) {
  MarkAsDump();
  if (++problems_ <= kProblemsShown) handlers_.problem(message);
}

bool ObjectReader::EndFile(bool blank) {
  if (may_be_other_data_ && (!blank || IsNamedForBuiltInResource(file_)))
    return problems_ == 0 && found_any_;
  if (problems_ > kProblemsShown) {
    handlers_.problem(
        Cat(name(), ": ", problems_ - kProblemsShown, " more problems are not shown"));
  }
  // Even with no objects kubectl prints a List, so this is the output of a command that failed.
  if (problems_ == 0 && !found_any_)
    Problem(Cat(name(), ": empty: there is no object and no List"));
  return true;
}

}  // namespace vitals
