#include "exporter/cli/why_text.h"

#include <utility>

#include "exporter/cli/answer.h"
#include "exporter/cli/text_table.h"

namespace vitals {
namespace {

// Passes all text from the answer through Printable().
class WhyPrinter {
 public:
  WhyPrinter(const Field& answer, std::ostream& out, bool colour, size_t width)
      : answer_(answer), out_(out), colour_(colour), width_(width) {}

  void Print() {
    const Field tree = answer_["tree"], root = answer_["root"];
    Node(tree, "", "", "");
    out_ << '\n';
    const std::vector<Field> children = tree["children"].Items();
    const bool explained = !children.empty() && children.back()["relation"].TextOr() == "cause";
    if (explained) {
      Fact("Root cause", Cat(TitleOf(root), " (", root["reason"].TextOr(), ")"));
    }
    Fact("Affects", Affected(root));
    if (root["state"].TextOr() == Name(Health::kHealthy)) {
      Strings checked = TextsOf(answer_["checked"]);
      checked.insert(checked.begin(), "its status");
      Fact("Checked", Join(checked, ", "));
    }
    Fact("Not checked", Join(TextsOf(answer_["unchecked"]), "; "));
    for (const Field& source : answer_["sources"].Items()) {
      if (IsLacking(source) && source["kind"].TextOr() != tree["kind"].TextOr())
        Fact("Not read", source["message"].TextOr());
    }
    Fact("What to do", answer_["advice"].TextOr());
    // The command is never wrapped, so that it can be pasted.
    if (const std::string_view command = answer_["command"].TextOr(); !command.empty()) {
      out_ << Label("Next") << Styled(command, kBold) << '\n';
    }
  }

 private:
  static constexpr size_t kLabelWidth = 13;

  std::string Styled(std::string_view text, const char* style) const {
    return Coloured(Printable(text), colour_ ? style : nullptr);
  }
  std::string Label(std::string_view label) const {
    return Cat(label, ":", std::string(kLabelWidth - label.size() - 1, ' '));
  }
  void Fact(std::string_view label, std::string_view text) {
    Paragraph(Label(label), std::string(kLabelWidth, ' '), text);
  }

  // Wraps `text`, with `first` before its first line and `rest` before each later one.
  void Paragraph(const std::string& first, const std::string& rest, std::string_view text) {
    std::string line = first;
    bool begun = false;
    for (const std::string& word : Split(Printable(text), ' ')) {
      if (begun && width_ > 0 && TextWidth(line) + 1 + TextWidth(word) > width_) {
        out_ << std::exchange(line, rest) << '\n';
        begun = false;
      }
      line += Cat(std::exchange(begun, true) ? " " : "", word);
    }
    if (begun) out_ << line << '\n';
  }

  static std::string Affected(const Field& root) {
    Strings titles;
    for (const Field& one : root["among"].Items()) titles.push_back(TitleOf(one));
    const size_t total = root["affected"].AsExactUnsigned().value_or(0);
    return Cat(Join(titles, ", "),
               total > titles.size() ? Cat(" and ", total - titles.size(), " more") : "");
  }

  std::string Verdict(const Field& node) const {
    const Health state = StateOf(node);
    const auto since = node["since"].AsTime(), now = answer_["now"].AsTime();
    std::string lasted;
    if (since && now && *now > *since) {
      lasted = Cat(" for ", node["sinceFirstSeen"].AsBool() == true ? "at least " : "",
                   FormatDuration(*now - *since));
    }
    return Cat(Styled(Cat(StateAndSeverity(state, SeverityOf(node)), " ", node["reason"].TextOr()),
                      ColourOf(state)),
               lasted);
  }

  // `ns` is the parent's namespace. Evidence in the same namespace does not repeat it.
  std::string Heading(const Field& node, std::string_view ns) const {
    const std::string_view relation = node["relation"].TextOr(), kind = node["kind"].TextOr();
    const std::string_view said = node["message"].TextOr(), reason = node["reason"].TextOr();
    if (node["state"]) {
      const char* lead =
          relation == "cause" ? "caused by " : (relation == "dependency" ? "depends on " : "");
      const std::string_view cluster = relation.empty() ? node["cluster"].TextOr() : "";
      return Cat(lead, Styled(TitleOf(node), kBold), cluster.empty() ? "" : " on ",
                 Printable(cluster), "  ", Verdict(node));
    }
    if (relation == "source") return Printable(Cat("its kind cannot be read: ", said));
    if (kind == "Event") return Cat(Styled(kind, kFaint), " ", Printable(said));
    const bool beside = relation == "evidence" && node["namespace"].TextOr() == ns;
    const std::string title = beside ? Cat(kind, " ", node["name"].TextOr()) : TitleOf(node);
    const char* style = ColourOf(reason == "Available" ? Health::kHealthy : Health::kDegraded);
    return Cat(relation == "operator" ? "operator " : "", Printable(Trim(title)), "  ",
               Styled(said, kind == "Lease" ? nullptr : style));
  }

  // `branch` goes before the node's first line, and `trunk` before all its other lines.
  void Node(const Field& node, const std::string& branch, const std::string& trunk,
            std::string_view ns) {
    out_ << branch << Heading(node, ns) << '\n';
    const std::vector<Field> children = node["children"].Items();
    const std::string margin = trunk + (children.empty() ? "   " : "│  ");
    if (node["state"]) Paragraph(margin, margin, node["message"].TextOr());
    for (const std::string& quote : TextsOf(node["quotes"])) {
      for (const std::string& line : Split(quote, '\n')) {
        Paragraph(margin + "> ", margin + "> ", line);
      }
    }
    for (const Field& child : children) {
      const bool last = &child == &children.back();
      Node(child, trunk + (last ? "└─ " : "├─ "), trunk + (last ? "   " : "│  "),
           node["namespace"].TextOr());
    }
  }

  const Field& answer_;
  std::ostream& out_;
  const bool colour_;
  const size_t width_;
};

}  // namespace

void PrintWhy(const Field& answer, std::ostream& out, bool colour, size_t width) {
  WhyPrinter(answer, out, colour, width).Print();
}

}  // namespace vitals
