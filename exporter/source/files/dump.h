#pragma once

#include <functional>
#include <string>

#include "base/text.h"
#include "collectors/api/field.h"
#include "collectors/api/resource.h"

namespace vitals {

struct DumpHandlers {
  // An object with an apiVersion, a kind and a name. `excess` is as in RawObject.
  std::function<void(const Field& object, std::string_view excess)> object;
  // Something could not be read: "FILE:LINE: cause". The rest is still read.
  std::function<void(const std::string& message)> problem;
  // Optional: what follows comes from this file.
  std::function<void(const std::string& file)> file;
  // Optional: these files of a folder or an archive gave no object. `why` follows "2 files".
  std::function<void(const Strings& files, std::string_view why)> passed_over;
  // Optional: whether it is no problem that this, which has an apiVersion and a kind, has no name.
  std::function<bool(const Field& object)> may_be_unnamed;
};

// Names a file in a message, where "-" is "stdin".
std::string ShownName(const std::string& file);

// Namespaced for all we know, since a written manifest may leave its namespace out. The plural is
// a guess.
Resource ResourceOf(const Field& object);

// Calls its argument with one piece of text after another.
using TextSource = std::function<Result<>(const std::function<bool(std::string_view)>&)>;

// A file that the user has named must hold objects. One that lies among others need not.
enum class Origin { kNamed, kFound };

// Reads what `kubectl get -o yaml|json` prints, one object at a time. The objects are parsed by
// `document`. False if the file was found, and is sound, but holds something else.
bool ReadDump(const std::string& file, const TextSource& source, Document& document,
              const DumpHandlers& handlers, Origin origin = Origin::kNamed);

}  // namespace vitals
