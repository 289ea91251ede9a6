#pragma once

#include <cstddef>

// An object or file that exceeds one of these limits is refused with an error that names it.
// docs/reliability.md lists them.
namespace vitals::limits {

inline constexpr size_t kObjectBytes = size_t{16} << 20;  // etcd stores 1.5 MB unless tuned
inline constexpr size_t kNesting = 256;
inline constexpr size_t kConfigBytes = size_t{16} << 20;  // also kubeconfigs, tokens, certificates
inline constexpr size_t kDumpBytes = size_t{2} << 30;     // one --from file
inline constexpr size_t kHeldBytes = size_t{256} << 20;   // input that cannot be streamed
inline constexpr size_t kArchiveBytes = size_t{8} << 30;  // the unpacked size of all entries
inline constexpr size_t kArchiveEntries = 200'000;
inline constexpr size_t kPackings = 16;             // nested archives; a .tar.gz counts as two
inline constexpr size_t kYamlNodes = 1'000'000;     // in one document or List item
inline constexpr size_t kYamlAliasNodes = 250'000;  // the nodes that aliases expand to
inline constexpr size_t kLabelBytes = size_t{32} << 10;
inline constexpr size_t kSeriesPerObject = 10'000;
// Per metric; the rest go into an overflow series.
inline constexpr size_t kAggregateSeries = 10'000;

// An expression that exceeds one of these limits fails. docs/expressions.md lists them.
inline constexpr size_t kExpressionBytes = size_t{16} << 10;
inline constexpr size_t kExpressionDepth = 100;
inline constexpr size_t kExpressionSteps = 1'000'000;  // for a rule or metric, on one object
inline constexpr size_t kExpressionMemory = size_t{16} << 20;  // in the same scope
inline constexpr size_t kPatternMemory = size_t{1} << 20;

}  // namespace vitals::limits
