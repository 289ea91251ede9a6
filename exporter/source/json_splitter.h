#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/result.h"

namespace vitals {

// One object's JSON, valid during the call that hands it over.
struct RawObject {
  std::string_view json;
  // If not empty, the limit that the object passed ("nested deeper than 256 levels"). `json` is
  // then an object that holds what could be saved of apiVersion, kind and metadata.{name,
  // namespace, uid, resourceVersion}, wherever in the object they were.
  std::string_view excess;
  int line = 0;  // where it starts, in a file
};

// The text of RawObject::excess for an object that is past a size limit.
inline std::string LargerThan(size_t bytes) { return Cat("larger than ", bytes >> 20, " MiB"); }

// Cuts a stream of JSON, arriving in pieces of any size, into objects, so that a list is never
// held whole. It checks only what it needs to find the ends, and holds at most one object.
class JsonSplitter {
 public:
  struct Handlers {
    std::function<void(const RawObject&)> item;
    // Receives each top-level object at its end, with `[]` or `{}` in place of its items.
    std::function<void(const RawObject&)> envelope;
    std::function<void()> array_end;  // a top-level array has ended
  };

  enum class Shape {
    kLists,   // items are the elements of a top-level object's "items", or of a top-level array
    kEvents,  // the item is a top-level object's "object"; it is handed over before its envelope
  };

  // Lines are counted only on request.
  JsonSplitter(Shape shape, Handlers handlers, bool count_lines = false);
  ~JsonSplitter();

  // After an error, which never quotes the text, the stream cannot go on.
  Result<> Feed(std::string_view piece);
  // The same, but it stops after an event or a list's item, and leaves the rest in `piece`. Returns
  // whether it got to the end of one.
  Result<bool> FeedOne(std::string_view& piece);
  // Whether the stream could end here. If it ends anywhere else, it was cut short.
  bool AtBoundary() const;
  int line() const;
  // Returns the part of a list's envelope that came before its items, while those are handed over.
  std::string Head() const;

 private:
  class Scanner;
  std::unique_ptr<Scanner> scanner_;
};

}  // namespace vitals
