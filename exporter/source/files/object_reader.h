#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exporter/source/files/dump.h"
#include "exporter/source/json_splitter.h"

namespace vitals {

// Turns the items and envelopes of one file into objects and problems.
class ObjectReader {
 public:
  ObjectReader(std::string file, Document& document, const DumpHandlers& handlers, Origin origin)
      : file_(std::move(file)),
        document_(document),
        handlers_(handlers),
        may_be_other_data_(origin == Origin::kFound) {}

  std::string name() const { return ShownName(file_); }

  // The part of a list's envelope that came before its items.
  void Head(std::string_view json);
  void Item(const RawObject& item);
  // Ends a list, or is an object itself.
  void Envelope(const RawObject& envelope);
  // Ends a list that needs no envelope.
  void EndArray();
  // Ends one whose envelope is missing or broken.
  void EndList();

  void Problem(int line, std::string_view cause);
  void Problem(const std::string& message);
  // False if the file is no dump, and need not be one.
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
  // A problem only if the file turns out to be a dump.
  void ProblemIfDump(int line, std::string_view cause);
  void MarkAsDump();

  std::string file_;
  Document& document_;
  const DumpHandlers& handlers_;
  bool may_be_other_data_;
  Strings deferred_problems_;  // the first of them, while that is so
  std::string item_type_;      // `"apiVersion":…,"kind":…` for the items of a typed list
  // Items that are no objects by themselves wait for the envelope, whose kind can come last.
  std::vector<Waiting> waiting_;
  size_t waiting_bytes_ = 0;
  int nesting_ = 0;
  size_t problems_ = 0;
  bool found_any_ = false;
};

}  // namespace vitals
