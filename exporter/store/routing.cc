#include "exporter/store/routing.h"

#include "exporter/store/label_text.h"

namespace vitals {
namespace {

bool HasLabel(std::string_view labels, std::string_view name_and_equals) {
  while (!labels.empty()) {
    if (TakeLabel(labels).starts_with(name_and_equals)) return true;
  }
  return false;
}

}  // namespace

Routing::Routing(const Snapshot& snapshot) {
  for (const Snapshot::Source& source : snapshot.sources) {
    if (!source.OfNamespaces()) continue;
    for (const Snapshot::Part& part : source.parts) {
      part.ForEach([&](const Record& record) {
        namespaces_[{source.cluster, record.key().name}] = record.Text(record.header().routing);
      });
    }
  }
}

std::string_view Routing::LabelsOf(const SourceStatus& source, const Record& record,
                                   std::string& buffer) const {
  const std::string_view own = record.Text(record.header().routing);
  if (namespaces_.empty()) return own;
  const auto found = namespaces_.find({source.cluster, record.key().ns});
  if (found == namespaces_.end()) return own;
  if (own.empty()) return found->second;
  buffer = own;
  for (std::string_view inherited = found->second; !inherited.empty();) {
    const std::string_view label = TakeLabel(inherited);
    if (!HasLabel(own, label.substr(0, label.find('=') + 1))) buffer += label;
  }
  return buffer;
}

}  // namespace vitals
