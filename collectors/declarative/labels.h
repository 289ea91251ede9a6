#pragma once

#include <array>
#include <forward_list>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "collectors/api/report.h"
#include "collectors/declarative/path.h"

namespace vitals::declarative {

// These labels are on every sample, and a config cannot override them.
inline constexpr std::array<std::string_view, 3> kKindLabels = {
    "customresource_group", "customresource_kind", "customresource_version"};

// Turns a label name from the config into a valid one. Records an error and returns an empty string
// if that is impossible.
std::string CompileLabelName(std::string_view name, const yaml::Node& at, Reader& reader);
// As CompileLabelName, but a name that the config cannot override is left out with a warning.
std::string CompileOverridable(const yaml::Node& label, Reader& reader);

// The labels of the sample that is being made. A label overrides earlier ones of the same name. One
// stack is reused for all samples of an object.
class LabelStack {
 public:
  LabelStack();

  size_t size() const { return labels_.size(); }
  // The text must outlive the stack.
  void Push(std::string_view name, std::string_view value) { labels_.push_back({name, value}); }
  void PushOwned(std::string_view name, std::string value);
  // A missing value sets no label.
  void Push(std::string_view name, const Field& value);
  void PushCopies(std::string_view prefix, const Field& map);
  void PopTo(size_t size);

  Labels All() const { return labels_; }
  // The labels without those that are overridden. The result is valid until the next call.
  Labels Strongest();

 private:
  struct Made {
    size_t label;
    std::string text;
  };

  std::string& Make();

  std::vector<Label> labels_;
  std::vector<Label> strongest_;
  std::forward_list<Made> made_;  // owns text that is not in the object, newest first
};

// A `labelsFromPath`.
class PathLabels {
 public:
  struct Source {
    std::string name;  // with `copies`, the prefix of each name
    bool copies = false;
    Path path;
  };

  // Adds the labels in `node`, replacing those of the same name. `depth` is as for Path::Compile.
  void Merge(const yaml::Node& node, Reader& reader, const Strings& hidden, size_t depth = 0);

  // Returns whether it set any label whose path stays inside `from`.
  bool Apply(const Field& from, std::span<const Field> chosen, LabelStack& stack) const;

  // A source overrides those before it.
  const std::vector<Source>& sources() const { return sources_; }
  // How many of the sources could set this label.
  size_t Setters(std::string_view name) const;

 private:
  std::map<std::string, Source> by_spelling_;
  std::vector<Source> sources_;
};

// Adds a `commonLabels` map to `constants`, replacing labels of the same name.
void MergeConstants(const yaml::Node& node, Reader& reader,
                    std::map<std::string, std::string>& constants);

}  // namespace vitals::declarative
