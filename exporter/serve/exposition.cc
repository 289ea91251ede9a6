#include "exporter/serve/exposition.h"

#include <absl/strings/str_replace.h>
#include <prometheus/text_serializer.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace vitals {
namespace {

constexpr size_t kPieceBytes = size_t{64} << 10;
constexpr size_t kLongestNumber = 32;

char* Write(char* to, std::string_view text) { return std::copy(text.begin(), text.end(), to); }

// The fewest digits that read back exactly. Configured families turn to the exponent form from a
// million on, as kube-state-metrics does; ours only where digits would be invented.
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
  used_ = 0;
  bool more = true;
  while (more && used_ < kPieceBytes) more = scrape_.Next(*this);
  out.append(buffer_, 0, used_);
  return more;
}

char* Exposition::Room(size_t bytes) {
  if (used_ + bytes > buffer_.size()) buffer_.resize(2 * (used_ + bytes));
  return buffer_.data() + used_;
}

void Exposition::Begin(const Family& family) {
  family_ = &family;
  const std::string help =
      absl::StrReplaceAll(RepairUtf8(family.help), {{"\\", "\\\\"}, {"\n", "\\n"}});
  const std::string heading =
      Cat("# HELP ", family.name, " ", help, "\n# TYPE ", family.name,
          family.type == Family::Type::kEntries ? " counter\n" : " gauge\n");
  used_ = Write(Room(heading.size()), heading) - buffer_.data();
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
  used_ = to - buffer_.data();
}

std::string Serialize(const std::vector<prometheus::MetricFamily>& families) {
  return prometheus::TextSerializer().Serialize(families);
}

}  // namespace vitals
