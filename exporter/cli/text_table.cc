#include "exporter/cli/text_table.h"

#include <absl/strings/str_replace.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <uniwidth.h>

#include <algorithm>
#include <array>

#include "base/environment.h"
#include "base/result.h"

namespace vitals {
namespace {

// A longer cell does not widen its column, and so misaligns only its own row.
constexpr size_t kWidestColumn = 72;

}  // namespace

size_t TextWidth(const std::string& text) {
  return u8_width(reinterpret_cast<const uint8_t*>(text.data()), text.size(), "UTF-8");
}

TextTable::TextTable(const Strings& headings, const Layout& layout) : dashes_(layout.dashes) {
  for (size_t i = 0; i < headings.size(); ++i) {
    if (!Contains(layout.omitted, headings[i])) columns_.push_back(i);
  }
  widths_.resize(columns_.size());
  if (layout.headings) Add(headings);
}

void TextTable::Add(const Strings& cells, const char* colour) {
  Strings shown(columns_.size());
  for (size_t i = 0; i < shown.size(); ++i) {
    const std::string& cell = cells[columns_[i]];
    shown[i] = dashes_ && cell.empty() ? "-" : Printable(cell);
    if (const size_t width = TextWidth(shown[i]); width <= kWidestColumn)
      widths_[i] = std::max(widths_[i], width);
  }
  rows_.push_back({std::move(shown), colour});
}

void TextTable::PrintAligned(std::ostream& out) const {
  std::string line;
  for (const Row& row : rows_) {
    line.clear();
    for (size_t i = 0; i < row.cells.size(); ++i) {
      const std::string& cell = row.cells[i];
      line += Coloured(cell, i == 0 ? row.colour : nullptr);
      if (i + 1 < row.cells.size())
        line.append(widths_[i] - std::min(widths_[i], TextWidth(cell)) + 2, ' ');
    }
    out << line << '\n';
  }
}

void TextTable::PrintMarkdown(std::ostream& out) const {
  for (const Row& row : rows_) {
    for (const std::string& cell : row.cells)
      out << "| " << absl::StrReplaceAll(cell, {{"|", "\\|"}}) << ' ';
    out << "|\n";
    if (&row == &rows_.front()) out << '|' << Join(Strings(row.cells.size(), "---"), "|") << "|\n";
  }
}

std::string OrDash(std::string_view text) { return std::string(text.empty() ? "-" : text); }

const char* ColourOf(Health state) {
  constexpr std::array<const char*, kHealthStates.size()> kColours = {"1;31", "1;35", "33", "36",
                                                                      "32"};
  return kColours[static_cast<size_t>(state)];
}

std::string Coloured(const std::string& text, const char* colour) {
  return colour == nullptr ? text : Cat("\x1b[", colour, "m", text, "\x1b[0m");
}

size_t TerminalWidth() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool WantsColour() {
  return isatty(STDOUT_FILENO) != 0 && EnvironmentVariable("NO_COLOR").empty() &&
         EnvironmentVariable("TERM") != "dumb";
}

}  // namespace vitals
