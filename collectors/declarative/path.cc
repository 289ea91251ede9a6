#include "collectors/declarative/path.h"

#include <absl/strings/numbers.h>

#include <algorithm>

#include "collectors/api/allowance.h"
#include "collectors/api/conditions.h"
#include "collectors/api/trace.h"

namespace vitals::declarative {
namespace {

constexpr std::string_view kEvery = "[*]";
constexpr std::string_view kUp = "..";

std::optional<int64_t> ParseIndex(const std::string& segment) {
  int64_t index = 0;
  if (Trim(segment) != segment || !absl::SimpleAtoi(segment, &index)) return std::nullopt;
  return index;
}

Field Select(const Field& list, const std::string& key, const Expected& expected) {
  const Trace::Pause pause;
  for (const Field& item : list.Items()) {
    if (expected.Matches(item[key])) return item;
  }
  return {};
}

Field Noted(const Field& item, const Field& list, std::string_view selector) {
  if (Trace* trace = Trace::Active())
    item ? trace->NoteFound(item) : trace->NoteAbsent(list, selector);
  return item;
}

}  // namespace

Path Path::Compile(const yaml::Node& node, Reader& reader, const Strings& hidden, size_t depth) {
  Path path;
  for (const std::string& segment : reader.Texts(node)) {
    const bool leading_up = segment == kUp && path.steps_.empty();
    if (leading_up && depth > 0) {
      path.segments_.push_back(segment);
      ++path.ups_;
      continue;
    }
    if (leading_up) {
      reader.Warn(node,
                  "\"..\" is an ordinary key here; it goes up only in an element label, "
                  "below a \"[*]\"");
    }
    path.Add(segment, node, reader, hidden);
  }
  if (path.ups_ > depth) reader.Error(node, "there are more \"..\" than the path has \"[*]\"");
  return path;
}

std::vector<Path> Path::CompileLegs(const yaml::Node& node, Reader& reader, const Strings& hidden) {
  std::vector<Path> legs(1);
  for (const std::string& segment : reader.Texts(node)) {
    if (segment == kEvery) {
      legs.emplace_back();
    } else {
      legs.back().Add(segment, node, reader, hidden);
    }
  }
  return legs;
}

void Path::Add(const std::string& segment, const yaml::Node& node, Reader& reader,
               const Strings& hidden) {
  Step step{.key = segment, .index = ParseIndex(segment)};
  const size_t equals = segment.find('=');
  if (segment == kEvery) {
    reader.Error(node,
                 "\"[*]\" works only in the path of a gauge, stateSet or info block; a rule can "
                 "use when with exists()");
  } else if (segment.starts_with('[') && segment.ends_with(']')) {
    if (equals == std::string::npos) {
      reader.Error(node, Cat("the segment ", Quoted(segment),
                             " needs the form \"[key=value]\"; an index has no brackets"));
      return;
    }
    step.kind = Step::Kind::kSelect;
    step.field = segment.substr(1, equals - 1);
    step.expected = Expected(segment.substr(equals + 1, segment.size() - equals - 2));
  } else if (std::count(segment.begin(), segment.end(), '=') == 1) {
    step.kind = Step::Kind::kTest;
    step.field = segment.substr(0, equals);
    step.expected = Expected(segment.substr(equals + 1));
  }
  if (Contains(hidden, step.key) || Contains(hidden, step.field)) {
    reader.Warn(node, Cat(Quoted(segment), " can hold a secret, so this path finds nothing"));
  }
  segments_.push_back(segment);
  steps_.push_back(std::move(step));
}

Field Path::Follow(Field from, std::span<const Field> chosen) const {
  if (ups_ > 0) from = chosen[chosen.size() - ups_];
  for (const Step& step : steps_) {
    if (!from) break;
    from = step.Take(from);
  }
  return from;
}

Field Path::FollowCurrent(Field from, WallTime horizon) const {
  bool in_conditions = false;
  for (const Step& step : steps_) {
    if (Allowance::Applies() && !Allowance::Spend(from.StoredSize())) return {};
    if (in_conditions && step.kind == Step::Kind::kSelect && step.field == "type") {
      const auto current = FindCondition(from, step.expected.text(), horizon);
      from = current ? current->fields : Field();
    } else {
      from = step.Take(from);
    }
    in_conditions = step.key == "conditions";
  }
  return from;
}

Field Path::Step::Take(const Field& from) const {
  switch (kind) {
    case Kind::kKey:
      if (index && from.type() == Field::Type::kList) {
        const auto items = from.Items();
        const int64_t at = *index < 0 ? *index + std::ssize(items) : *index;
        return Noted(at >= 0 && at < std::ssize(items) ? items[at] : Field(), from, key);
      }
      return from[key];
    case Kind::kTest:
      return from[field].AsText() == expected.text() ? from[field] : from[key];
    case Kind::kSelect:
      return Noted(Select(from, field, expected), from,
                   std::string_view(key).substr(1, key.size() - 2));
  }
  return {};
}

}  // namespace vitals::declarative
