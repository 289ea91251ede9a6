#pragma once

#include <string_view>

#include "exporter/source/files/object_reader.h"
#include "exporter/source/json_splitter.h"

namespace vitals {

// Reads JSON values that follow one another, from `first_line` on.
class JsonDump {
 public:
  JsonDump(ObjectReader& objects, int first_line);

  void Feed(std::string_view piece);
  void End();

 private:
  RawObject Placed(RawObject object) const;

  ObjectReader& objects_;
  int first_line_;
  JsonSplitter splitter_;
  bool in_list_ = false;
  bool broken_ = false;
};

}  // namespace vitals
