#pragma once

#include <map>
#include <vector>

#include "collectors/api/panel.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// A panel with its top lines. It points into a snapshot.
struct RankedPanel {
  struct Line : Panel::Line {
    Row object;
  };

  const Panel* panel;
  size_t total = 0;
  std::vector<Line> lines;
  std::vector<const Snapshot::Source*> sources;  // those that have a line in it
};

// Ranks the lines of any number of objects, in bounded memory. A panel's tiers share its lines
// evenly, so that ten broken objects do not hide the slow ones.
class PanelRanking : private Panel::Lines {
 public:
  PanelRanking(const Snapshot& snapshot, size_t most_lines)
      : snapshot_(snapshot), most_lines_(most_lines) {}

  void Add(const Row& object);

  // Returns the panels that have a line, sorted by title.
  std::vector<RankedPanel> Finish() &&;

 private:
  using Tier = std::multimap<Panel::Rank, RankedPanel::Line>;

  Panel::Line* Add(Panel::Rank rank) override;

  const Snapshot& snapshot_;
  const size_t most_lines_;
  std::vector<RankedPanel> panels_;
  std::map<const Panel*, std::map<int, Tier>> tiers_;

  // These are set while an object adds its lines.
  const Row* object_ = nullptr;
  const Panel* panel_ = nullptr;
};

}  // namespace vitals
