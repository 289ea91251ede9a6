#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/yaml_reader.h"
#include "exporter/source/files/object_reader.h"

namespace vitals {

// Reads one YAML document. A list in block style is cut into its items by their indentation, and
// each is parsed alone: so the list is never held whole, and a bad item costs no other.
class YamlDump {
 public:
  explicit YamlDump(ObjectReader& objects)
      : objects_(objects), reader_(objects.name(), yaml::RepeatedKeys::kRefuse) {}

  // `text` is a line with its end, or the first part of a long one.
  void Line(std::string_view text, int number);
  // Takes a further part of that long line.
  void Continue(std::string_view text);
  void End();

 private:
  // Keeps only the lines that name an object. Nothing else is read of an object that is past a
  // limit.
  class NameLines {
   public:
    void Add(std::string_view lines);
    const std::string& text() const { return text_; }

   private:
    std::string text_;
    std::optional<size_t> top_;    // the column of the object's keys
    std::optional<size_t> inner_;  // the column of the keys in metadata
    bool in_metadata_ = false;
  };

  // One item, or what comes before or after the items.
  struct Part {
    std::string text;
    int line = 0;
    bool is_item = false;
    std::optional<NameLines> names;  // in place of `text`, once that is too large
  };

  void Classify(std::string_view content, size_t indent, int number);
  void StartPart(int line, bool is_item);
  void ReadPart();
  void ReadNames(const NameLines& names, const std::string& excess);
  void AddToEnvelope(yaml::Reader::Tree&& tree);
  void EndEnvelope();

  ObjectReader& objects_;
  yaml::Reader reader_;
  Part part_;
  yaml::Reader::Tree envelope_;
  std::optional<size_t> top_indent_;
  std::optional<size_t> item_indent_;
  bool flow_ = false;  // written with brackets, as by `kubectl get -o kyaml`
  bool items_may_follow_ = false;
  bool has_api_version_ = false;
  bool broken_ = false;  // a part of the envelope could not be read
};

}  // namespace vitals
