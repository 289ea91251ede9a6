#include "collectors/expression/containers.h"

#include <cmath>

#include "collectors/api/trace.h"
#include "collectors/expression/compare.h"

namespace vitals::expression {
namespace {

// A lookup in the object's lists and maps is a linear search, and is priced as one.
constexpr size_t kSkipsPerStep = 8;

std::optional<Value> LookupInMap(const Value& map, const Value& key, Context& context) {
  if (!map.from_object()) {
    for (const Entry& entry : map.entries()) {
      if (Equal(entry.key, key, context)) return entry.value;
    }
    return std::nullopt;
  }
  if (key.type() != Type::kString) return std::nullopt;
  const size_t per_key = 1 + key.text().size() / Context::kBytesPerStep;
  if (!context.Spend(map.field().StoredSize() * per_key / kSkipsPerStep)) return std::nullopt;
  const std::optional<Field> found = map.field().Find(key.text());
  return found ? std::optional(Value::Of(*found)) : std::nullopt;
}

std::optional<Value> LookupInList(const Value& list, double index, Context& context) {
  if (index != std::floor(index)) return Value::Error("has an index that is not a whole number");
  const bool inside = index >= 0 && index < static_cast<double>(SizeOf(list, context));
  if (!list.from_object()) {
    return inside ? std::optional(list.items()[static_cast<size_t>(index)]) : std::nullopt;
  }
  if (!inside) {
    if (Trace::Active() != nullptr) Trace::Active()->NoteAbsent(list.field(), Cat(index));
    return std::nullopt;
  }
  if (!context.Spend(static_cast<size_t>(index) / kSkipsPerStep)) return std::nullopt;
  Field::Cursor cursor(list.field());
  for (size_t i = 0; i <= static_cast<size_t>(index); ++i) cursor.Next();
  if (Trace::Active() != nullptr) Trace::Active()->NoteFound(cursor.value());
  return Value::Of(cursor.value());
}

bool IsConditionText(std::string_view key) {
  return key == "status" || key == "reason" || key == "message" || key == "type";
}

}  // namespace

bool Walk::Next() {
  ++visited_;
  if (container_.from_object()) return cursor_.Next();
  return visited_ <= (container_.type() == Type::kList ? container_.items().size()
                                                       : container_.entries().size());
}

Value Walk::key() const {
  if (container_.type() == Type::kList) return Value::Int(static_cast<int64_t>(visited_ - 1));
  return container_.from_object() ? Value::String(cursor_.key())
                                  : container_.entries()[visited_ - 1].key;
}

Value Walk::value() const {
  if (container_.from_object()) return Value::Of(cursor_.value());
  return container_.type() == Type::kList ? container_.items()[visited_ - 1]
                                          : container_.entries()[visited_ - 1].value;
}

size_t SizeOf(const Value& container, Context& context) {
  const bool list = container.type() == Type::kList;
  if (!container.from_object()) return list ? container.items().size() : container.entries().size();
  if (!list) context.Spend(container.field().StoredSize());
  return container.field().Size();
}

std::span<const Value> ItemsOf(const Value& list, Context& context) {
  const size_t size = SizeOf(list, context);
  if (!context.Spend(size)) return {};
  if (!list.from_object()) return list.items();
  ListBuilder copy(size, context);
  for (Walk walk(list); walk.Next();) copy.Add(walk.value());
  return copy.items();
}

std::optional<Value> Lookup(const Value& container, const Value& key, Context& context) {
  if (container.type() == Type::kMap && key.Is(kNumber | Type::kString | Type::kBool)) {
    return LookupInMap(container, key, context);
  }
  if (container.type() == Type::kList && key.Is(kNumber)) {
    return LookupInList(container, key.ToDouble(), context);
  }
  return Value::Mismatch({&container, 1});
}

Value Select(const Value& container, const Value& key, Access access, Context& context) {
  if (container.type() == Type::kOptional) {
    return container.has_value() ? Select(container.Unwrapped(), key, Access::kOptional, context)
                                 : container;
  }
  std::optional<Value> found = Lookup(container, key, context);
  if (container.is_condition() && key.type() == Type::kString) {
    if (found && key.text() == "status") {
      found = Value::String(container.condition_status());
    } else if (access == Access::kRequired && (!found || found->type() == Type::kNull) &&
               IsConditionText(key.text())) {
      found = Value::String(key.text() == "status" ? container.condition_status() : "");
    }
  }
  if (access == Access::kRequired) return found ? *found : Value::Error(kIsMissing);
  // As in Kubernetes, a field that is null is not set.
  if (!found || (found->type() == Type::kNull && container.from_object())) return Value::None();
  return Value::Some(*found);
}

Value MapBuilder::Add(const Value& key, const Value& value) {
  if (!key.Is(Type::kString | Type::kInt | Type::kUint | Type::kBool)) {
    return Value::Error("has a key that is not a string, a whole number or a bool");
  }
  if (LookupInMap(Finish(), key, context_)) return Value::Error("has the same key twice");
  AddDistinct(key, value);
  return {};
}

}  // namespace vitals::expression
