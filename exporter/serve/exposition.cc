#include "exporter/serve/exposition.h"

#include <absl/strings/str_replace.h>
#include <prometheus/text_serializer.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "exporter/serve/http.h"

namespace vitals {
namespace {

constexpr size_t kLongestNumber = 32;

char* Write(char* to, std::string_view text) { return std::copy(text.begin(), text.end(), to); }

// Writes the fewest digits that read back exactly. Configured families use an exponent from a
// million up, as kube-state-metrics does. Our own do so only where a double has too few digits.
char* WriteNumber(char* to, double value, bool configured) {
  char* const end = to + kLongestNumber;
  const double size = std::abs(value);
  const bool plain = size < (configured ? 1e6 : 1e15);
  if (plain && value == static_cast<double>(static_cast<int64_t>(value))) {
    return std::to_chars(to, end, static_cast<int64_t>(value)).ptr;
  }
  if (std::isnan(value)) return Write(to, "NaN");
  if (std::isinf(value)) return Write(to, value > 0 ? "+Inf" : "-Inf");
  const auto form =
      plain && size >= 1e-4 ? std::chars_format::fixed : std::chars_format::scientific;
  return std::to_chars(to, end, value, form).ptr;
}

}  // namespace

bool Exposition::Next(std::string& out) {
  out_ = &out;
  used_ = out.size();
  const size_t enough = used_ + http::kPieceBytes;
  bool more = true;
  while (more && used_ < enough) more = scrape_.Next(*this);
  out.resize(used_);
  return more;
}

inline char* Exposition::Room(size_t bytes) {
  // resize() fills the new bytes with zeros, so each step is small enough to stay in the L1 cache.
  constexpr size_t kStep = size_t{8} << 10;
  const size_t needed = used_ + heading_.size() + bytes;
  if (needed > out_->size()) out_->resize(needed + kStep);
  char* const to = Write(out_->data() + used_, heading_);
  heading_.clear();
  return to;
}

void Exposition::Begin(const Family& family) {
  family_ = &family;
  const std::string help =
      absl::StrReplaceAll(RepairUtf8(family.help), {{"\\", "\\\\"}, {"\n", "\\n"}});
  heading_ = Cat("# HELP ", family.name, " ", help, "\n# TYPE ", family.name,
                 family.type == Family::Type::kEntries ? " counter\n" : " gauge\n");
}

void Exposition::Add(const SeriesLabels& labels, double value) {
  const size_t label_bytes = labels.before.size() + labels.state.size() + labels.after.size();
  char* to = Write(Room(family_->name.size() + label_bytes + kLongestNumber + 3), family_->name);
  if (label_bytes > 0) {
    *to++ = '{';
    to = Write(Write(Write(to, labels.before), labels.state), labels.after);
    to[-1] = '}';  // over the last comma
  }
  *to++ = ' ';
  to = WriteNumber(to, value, family_->configured);
  *to++ = '\n';
  used_ = to - out_->data();
}

// Most series belong to state sets. The text between one state and the next is the same on every
// line, so it is built once and then copied.
void Exposition::AddStates(const SeriesLabels& labels, const Strings& states, double lit) {
  if (states.empty()) return;
  const std::string_view name = family_->name;
  const size_t end_bytes = labels.after.size() + 3;
  const size_t joint_bytes = end_bytes + name.size() + 1 + labels.before.size();
  size_t bytes = (states.size() + 1) * joint_bytes;
  for (const std::string& state : states) bytes += state.size();

  char* to = Write(Write(Write(Room(bytes), name), "{"), labels.before);
  const char* joint = nullptr;
  for (size_t i = 0; i < states.size(); ++i) {
    char* const line_end = Write(to, states[i]) + end_bytes;
    to = line_end - end_bytes;
    if (joint == nullptr) {
      joint = to;
      to = Write(Write(Write(Write(Write(to, labels.after), " 0\n"), name), "{"), labels.before);
    } else {
      to = Write(to, {joint, joint_bytes});
    }
    line_end[-4] = '}';  // over the last comma
    line_end[-2] = lit == static_cast<double>(i) ? '1' : '0';
    used_ = line_end - out_->data();
  }
}

std::string Serialize(const std::vector<prometheus::MetricFamily>& families) {
  return prometheus::TextSerializer().Serialize(families);
}

}  // namespace vitals
