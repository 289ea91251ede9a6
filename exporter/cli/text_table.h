#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "base/text.h"

namespace vitals {

// Columns for people. Cells are made printable, so that no text can steer a terminal.
class TextTable {
 public:
  TextTable() = default;
  explicit TextTable(Strings headings) { Add(std::move(headings)); }

  // `colour` is an SGR code for the first cell.
  void Add(Strings cells, const char* colour = nullptr);

  void PrintAligned(std::ostream& out) const;
  void PrintMarkdown(std::ostream& out) const;

 private:
  struct Row {
    Strings cells;
    const char* colour;
  };

  std::vector<Row> rows_;
  std::vector<size_t> widths_;
};

// In columns.
size_t TextWidth(const std::string& text);
// 0 unless stdout is a terminal that tells it.
size_t TerminalWidth();

std::string Coloured(const std::string& text, const char* colour);
// Whether stdout is a terminal that takes colour, and NO_COLOR is not set.
bool WantsColour();

}  // namespace vitals
