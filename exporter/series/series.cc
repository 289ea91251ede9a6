#include "exporter/series/series.h"

#include <algorithm>
#include <cmath>

#include "exporter/collect/label_text.h"

namespace vitals {
namespace {

// Returns the labels of one list of pieces, and moves `piece` past it. They are copied into
// `buffer` unless the list has only one piece.
inline std::string_view TakeList(const char* text, const Record::Piece*& piece,
                                 std::string& buffer) {
  const std::string_view first(text + piece->offset, piece->size);
  if (piece++->last) return first;
  size_t size = first.size();
  const Record::Piece* end = piece;
  do {
    size += end->size;
  } while (!end++->last);
  if (buffer.size() < size) buffer.resize(size);
  char* to = std::copy(first.begin(), first.end(), buffer.data());
  for (; piece != end; ++piece) to = std::copy_n(text + piece->offset, piece->size, to);
  return {buffer.data(), size};
}

}  // namespace

void SeriesSink::AddStates(const SeriesLabels& labels, const Strings& states, double lit) {
  for (size_t i = 0; i < states.size(); ++i) {
    Add({labels.before, states[i], labels.after}, lit == static_cast<double>(i) ? 1 : 0);
  }
}

SampleExpander::SampleExpander(const Family& family, WallTime now) : family_(&family), now_(now) {
  for (const std::string& state : family.states) {
    AppendLabel(states_.emplace_back(), family.state_label, state);
  }
}

void SampleExpander::Expand(const Entry& entry, const Record::Sample& sample, SeriesSink& sink) {
  const Record& record = entry.record;
  const char* const text = record.text().data();
  const Record::Piece* piece = &record.pieces()[sample.first_piece];
  SeriesLabels labels{.before = TakeList(text, piece, before_)};
  if (family_->type == Family::Type::kStates) {
    labels.after = TakeList(text, piece, after_);
    sink.AddStates(labels, states_, sample.value);
  } else if (family_->type == Family::Type::kAge) {
    // Ages are rounded to the millisecond, since further digits only make each scrape larger.
    sink.Add(labels, std::round((UnixSeconds(now_) - sample.value) * 1000) / 1000);
  } else if (family_->type == Family::Type::kEntries && entry.judgement) {
    sink.Add(labels, entry.judgement->memory.entries);
  } else if (family_->type == Family::Type::kSince && entry.judgement) {
    sink.Add(labels, std::floor(UnixSeconds(std::min(entry.judgement->memory.phase_since, now_))));
  } else if (family_->type == Family::Type::kAlerted && entry.judgement) {
    labels.after = entry.judgement->labels.view();
    sink.Add(labels, entry.judgement->silent ? -1 : sample.value);
  } else {
    sink.Add(labels, sample.value);
  }
}

}  // namespace vitals
