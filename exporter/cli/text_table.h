#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "base/text.h"
#include "collectors/api/health.h"

namespace vitals {

// A table to print. Cells are made printable, so that cluster text cannot control a terminal.
class TextTable {
 public:
  struct Layout {
    Strings omitted;  // the headings of columns to leave out; Add() still takes their cells
    bool headings = true;
    bool dashes = false;  // an empty cell shows "-", so that awk and cut can count the columns
  };

  explicit TextTable(const Strings& headings) : TextTable(headings, {}) {}
  TextTable(const Strings& headings, const Layout& layout);

  // `colour` is an SGR code for the first cell.
  void Add(const Strings& cells, const char* colour = nullptr);

  void PrintAligned(std::ostream& out) const;
  void PrintMarkdown(std::ostream& out) const;

 private:
  struct Row {
    Strings cells;
    const char* colour;
  };

  std::vector<size_t> columns_;  // the indexes of the cells that are shown
  bool dashes_;
  std::vector<Row> rows_;
  std::vector<size_t> widths_;
};

// Returns the number of terminal columns that the text takes.
size_t TextWidth(const std::string& text);
// Returns 0 unless stdout is a terminal that reports its width.
size_t TerminalWidth();

std::string OrDash(std::string_view text);

inline constexpr const char* kBold = "1";
inline constexpr const char* kFaint = "2";
const char* ColourOf(Health state);
std::string Coloured(const std::string& text, const char* colour);
// Whether stdout is a terminal that takes colour, and NO_COLOR is not set.
bool WantsColour();

}  // namespace vitals
