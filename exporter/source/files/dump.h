#pragma once

#include <functional>
#include <string>

#include "base/text.h"
#include "collectors/api/field.h"
#include "collectors/api/resource.h"

namespace vitals {

struct DumpHandlers {
  // Receives each object that has an apiVersion, a kind and a name. `excess` is as in RawObject.
  std::function<void(const Field& object, std::string_view excess)> object;
  // Receives "FILE:LINE: cause" for each part that cannot be read. The rest is still read.
  std::function<void(const std::string& message)> problem;
  // Optional. It is called before the objects and problems of each file.
  std::function<void(const std::string& file)> file;
  // Optional. It receives the files of a folder or an archive that gave no object. `why` continues
  // the sentence "passed over 2 files".
  std::function<void(const Strings& files, std::string_view why)> passed_over;
  // Optional. It is asked about an object that has an apiVersion and a kind, but no name, and
  // returns true to have it skipped without a problem.
  std::function<bool(const Field& object)> may_be_unnamed;
};

// Names a file in a message, where "-" is "stdin".
std::string ShownName(const std::string& file);

// The kind is taken to be namespaced, since a written manifest may leave its namespace out. The
// plural is a guess.
Resource ResourceOf(const Field& object);

// A text source calls its argument with one piece of the text after another.
using TextSource = std::function<Result<>(const std::function<bool(std::string_view)>&)>;

// A file that the user has named must hold objects. One that was found in a folder or an archive
// may hold other data.
enum class Origin { kNamed, kFound };

// Reads what `kubectl get -o yaml|json` prints, one object at a time. The objects are parsed by
// `document`. Returns false if a file of Origin::kFound is well-formed, but holds no objects.
bool ReadDump(const std::string& file, const TextSource& source, Document& document,
              const DumpHandlers& handlers, Origin origin = Origin::kNamed);

}  // namespace vitals
