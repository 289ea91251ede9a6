#include "exporter/source/files/json_dump.h"

#include <utility>

namespace vitals {

JsonDump::JsonDump(ObjectReader& objects, int first_line)
    : objects_(objects),
      first_line_(first_line),
      splitter_(JsonSplitter::Shape::kLists,
                {.item =
                     [this](const RawObject& item) {
                       if (!std::exchange(in_list_, true)) objects_.Head(splitter_.Head());
                       objects_.Item(Placed(item));
                     },
                 .envelope =
                     [this](const RawObject& envelope) {
                       in_list_ = false;
                       objects_.Envelope(Placed(envelope));
                     },
                 .array_end =
                     [this] {
                       in_list_ = false;
                       objects_.EndArray();
                     }},
                /*count_lines=*/true) {}

RawObject JsonDump::Placed(RawObject object) const {
  object.line += first_line_ - 1;
  return object;
}

void JsonDump::Feed(std::string_view piece) {
  if (broken_) return;
  const auto fed = splitter_.Feed(piece);
  broken_ = !fed;
  if (broken_) {
    objects_.Problem(first_line_ + splitter_.line() - 1,
                     Cat(fed.error(), "; the rest of the document is not read"));
  }
}

void JsonDump::End() {
  objects_.EndList();
  if (broken_ || splitter_.AtBoundary()) return;
  objects_.Problem(first_line_ + splitter_.line() - 1,
                   "the JSON ends too soon; is the file cut short, or a quote or bracket missing?");
}

}  // namespace vitals
