#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exporter/source/files/dump.h"
#include "exporter/source/json_splitter.h"

namespace vitals {

// Turns the JSON values of one file into objects and problems. A list arrives as its items,
// followed by its envelope: the list itself, without the items.
class ObjectReader {
 public:
  ObjectReader(std::string file, Document& document, const DumpHandlers& handlers, Origin origin)
      : file_(std::move(file)),
        document_(document),
        handlers_(handlers),
        may_be_other_data_(origin == Origin::kFound) {}

  std::string name() const { return ShownName(file_); }

  // Takes the part of a list's envelope that came before its items.
  void Head(std::string_view json);
  void Item(const RawObject& item);
  // Takes a top-level value, which is either a list's envelope or an object by itself.
  void Envelope(const RawObject& envelope);
  // Ends a top-level array, which needs no envelope.
  void EndArray();
  // Ends a list, also one whose envelope is missing or broken.
  void EndList();

  void Problem(int line, std::string_view cause);
  void Problem(const std::string& message);
  // Returns false if the file holds other data, and is allowed to.
  bool EndFile(bool blank);

 private:
  enum class Place { kTop, kItem };
  struct Waiting {
    std::string json;
    std::string excess;
    int line;
  };

  void NoteItemType(const Field& list);
  void DeliverWithListType(const RawObject& item);
  void Deliver(const Field& object, const RawObject& raw, Place place);
  void Unnest(const RawObject& list);
  // The problem is reported only if the file turns out to be a dump, which MarkAsDump() says.
  void ProblemIfDump(int line, std::string_view cause);
  void MarkAsDump();

  std::string file_;
  Document& document_;
  const DumpHandlers& handlers_;
  bool may_be_other_data_;
  Strings deferred_problems_;  // the first few, until the file proves to be a dump
  std::string item_type_;      // `"apiVersion":…,"kind":…` for the items of a typed list
  // Items with no apiVersion and kind wait for the envelope, whose kind can come last.
  std::vector<Waiting> waiting_;
  size_t waiting_bytes_ = 0;
  int nesting_ = 0;
  size_t problems_ = 0;
  bool found_any_ = false;
};

}  // namespace vitals
