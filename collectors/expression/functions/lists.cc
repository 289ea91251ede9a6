#include <algorithm>

#include "collectors/expression/compare.h"
#include "collectors/expression/containers.h"
#include "collectors/expression/function.h"
#include "collectors/expression/sort.h"

namespace vitals::expression {
namespace {

using enum Type;
using enum Style;
using Items = std::span<const Value>;

template <Value (*kRun)(Items, const Call&)>
Value OnItems(const Call& call) {
  return kRun(ItemsOf(call[0], call.context), call);
}

bool Holds(Items items, const Value& wanted, Context& context) {
  for (const Value& item : items) {
    if (context.exhausted()) break;
    if (Equal(item, wanted, context)) return true;
  }
  return false;
}

Value Size(const Call& call) {
  return Value::Int(static_cast<int64_t>(SizeOf(call[0], call.context)));
}

Value IsSorted(Items items, const Call& call) {
  for (size_t i = 1; i < items.size(); ++i) {
    const auto order = Compare(items[i - 1], items[i], call.context);
    if (!order) return Value::Mismatch(items.subspan(i - 1, 2));
    if (std::is_gt(*order)) return Value::Bool(false);
  }
  return Value::Bool(true);
}

Value Sum(Items items, const Call&) {
  // So that it can be added to a double.
  if (items.empty()) return Value::Int(0).MarkFromObject(true);
  if (!items[0].Is(kNumber | kDuration)) return Value::Mismatch(items.first(1));
  Value sum = items[0];
  for (size_t i = 1; i < items.size() && !sum.failed(); ++i) sum = Add(sum, items[i]);
  return sum;
}

template <bool kLeast>
Value Extreme(Items items, const Call& call) {
  if (items.empty()) return Value::Error("is given an empty list");
  Value best = items[0];
  for (const Value& item : items) {
    const auto order = Compare(item, best, call.context);
    if (!order) return Value::Mismatch(std::array{best, item});
    if (kLeast ? std::is_lt(*order) : std::is_gt(*order)) best = item;
  }
  return best;
}

template <bool kFirst>
Value IndexOf(Items items, const Call& call) {
  for (size_t i = 0; i < items.size(); ++i) {
    const size_t at = kFirst ? i : items.size() - 1 - i;
    if (Equal(items[at], call[1], call.context)) return Value::Int(static_cast<int64_t>(at));
  }
  return Value::Int(-1);
}

template <bool kFirst>
Value End(const Call& call) {
  const auto size = static_cast<int64_t>(SizeOf(call[0], call.context));
  return Select(call[0], Value::Int(kFirst ? 0 : size - 1), Access::kOptional, call.context);
}

Value Slice(Items items, const Call& call) {
  const int64_t begin = call[1].integer();
  const int64_t end = call[2].integer();
  if (begin < 0 || end < begin || end > std::ssize(items)) {
    return Value::Error("has an index outside the list");
  }
  return Value::List(items.subspan(begin, end - begin));
}

Value Reverse(Items items, const Call& call) {
  ListBuilder reversed(items.size(), call.context);
  std::for_each(items.rbegin(), items.rend(), [&](const Value& item) { reversed.Add(item); });
  return reversed.Finish();
}

Value Distinct(Items items, const Call& call) {
  ListBuilder distinct(items.size(), call.context);
  for (const Value& item : items) {
    if (!Holds(distinct.items(), item, call.context)) distinct.Add(item);
  }
  return distinct.Finish();
}

Value FlattenOnce(Items items, Context& context) {
  size_t size = 0;
  for (const Value& item : items) size += item.Is(kList) ? SizeOf(item, context) : 1;
  if (!context.Spend(items.size() + size)) return Value::List({});
  ListBuilder flat(size, context);
  for (const Value& item : items) {
    if (!item.Is(kList)) {
      flat.Add(item);
      continue;
    }
    for (Walk walk(item); walk.Next();) flat.Add(walk.value());
  }
  return flat.Finish();
}

Value Flatten(Items items, const Call& call) {
  int64_t levels = call.size() > 1 ? call[1].integer() : 1;
  if (levels < 0) return Value::Error("is given a negative depth");
  const auto is_list = [](const Value& item) { return item.Is(kList); };
  for (; levels > 0 && std::any_of(items.begin(), items.end(), is_list); --levels) {
    items = FlattenOnce(items, call.context).items();
  }
  return Value::List(items);
}

Value Sort(Items items, const Call& call) { return SortByKeys(items, items, call.context); }

size_t CountHeld(Items items, Items wanted, Context& context) {
  return std::count_if(wanted.begin(), wanted.end(),
                       [&](const Value& item) { return Holds(items, item, context); });
}

Value SetContains(Items items, const Call& call) {
  const Items other = ItemsOf(call[1], call.context);
  return Value::Bool(CountHeld(items, other, call.context) == other.size());
}

Value SetIntersects(Items items, const Call& call) {
  return Value::Bool(CountHeld(items, ItemsOf(call[1], call.context), call.context) > 0);
}

Value SetEquivalent(Items items, const Call& call) {
  const Items other = ItemsOf(call[1], call.context);
  return Value::Bool(CountHeld(items, other, call.context) == other.size() &&
                     CountHeld(other, items, call.context) == items.size());
}

constexpr Function kListFunctions[] = {
    {"size", kEither, {kList | kMap}, kInt, Size},
    {"isSorted", kMethod, {kList}, kBool, OnItems<IsSorted>},
    {"sum", kMethod, {kList}, kNumber | kDuration, OnItems<Sum>},
    {"min", kMethod, {kList}, kAny, OnItems<Extreme<true>>},
    {"max", kMethod, {kList}, kAny, OnItems<Extreme<false>>},
    {"indexOf", kMethod, {kList, kAny}, kInt, OnItems<IndexOf<true>>},
    {"lastIndexOf", kMethod, {kList, kAny}, kInt, OnItems<IndexOf<false>>},
    {"first", kMethod, {kList}, kOptional, End<true>},
    {"last", kMethod, {kList}, kOptional, End<false>},
    {"slice", kMethod, {kList, kInt, kInt}, kList, OnItems<Slice>},
    {"reverse", kMethod, {kList}, kList, OnItems<Reverse>},
    {"distinct", kMethod, {kList}, kList, OnItems<Distinct>},
    {"flatten", kMethod, {kList}, kList, OnItems<Flatten>},
    {"flatten", kMethod, {kList, kInt}, kList, OnItems<Flatten>},
    {"sort", kMethod, {kList}, kList, OnItems<Sort>},
    {"sets.contains", kGlobal, {kList, kList}, kBool, OnItems<SetContains>},
    {"sets.intersects", kGlobal, {kList, kList}, kBool, OnItems<SetIntersects>},
    {"sets.equivalent", kGlobal, {kList, kList}, kBool, OnItems<SetEquivalent>},
};

}  // namespace

std::span<const Function> ListFunctions() { return kListFunctions; }

}  // namespace vitals::expression
