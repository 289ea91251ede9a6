#include "exporter/source/files/dump_files.h"

#include <filesystem>

#include "base/files.h"
#include "base/log.h"
#include "exporter/source/files/dump_search.h"

namespace vitals {

void DumpFiles::Read(Document& document, const DumpHandlers& handlers, Piped* kept) const {
  std::map<std::string_view, Strings> passed_over;  // by the reason
  for (const std::string& path : paths) {
    bool any_file = false;
    bool told = false;  // whether the path gave an object or a problem
    DumpSearch search{.by_name_only = by_name_only};
    search.passed_over = [&](const std::string& file, std::string_view why) {
      passed_over[why].push_back(file);
    };
    search.problem = [&](const std::string& message) {
      told = true;
      handlers.problem(message);
    };
    search.found = [&](const std::string& file, const TextSource& text, Origin origin) {
      any_file = true;
      if (handlers.file) handlers.file(file);
      if (ReadDump(file, text, document, handlers, origin)) {
        told = true;
      } else {
        search.passed_over(file, "with no Kubernetes object");
      }
      return true;
    };
    const auto held = piped.find(path);
    auto copy = kept != nullptr && held == piped.end() && IsPipe(path)
                    ? std::make_shared<std::string>()
                    : nullptr;
    search.taken_from_pipe = [&](std::string_view bytes) {
      if (copy && copy->append(bytes).size() > kSmallPipeBytes) copy.reset();
    };
    search.Run(path, held == piped.end() ? nullptr : held->second.get());
    if (copy) kept->emplace(path, std::move(copy));
    if (told) continue;
    std::error_code unknown;
    handlers.problem(Cat(ShownName(path), ": the ",
                         std::filesystem::is_directory(path, unknown) ? "folder" : "archive",
                         " has no .yaml, .yml or .json file",
                         any_file ? " with a Kubernetes object in it" : ""));
  }
  if (!handlers.passed_over) return;
  for (const auto& [why, files] : passed_over) handlers.passed_over(files, why);
}

Result<> DumpFiles::HoldPipes() {
  for (const std::string& path : paths) {
    if (!IsPipe(path) || piped.contains(path)) continue;
    auto text = ReadTextFile(path, limits::kHeldBytes);
    if (!text) return Fail(text.error());
    piped[path] = std::make_shared<const std::string>(std::move(*text));
  }
  return {};
}

bool IsPipe(const std::string& path) {
  std::error_code unknown;
  return path == "-" || std::filesystem::is_other(path, unknown);
}

void NotePassedOver(const Strings& files, std::string_view why) {
  Strings names;
  for (const std::string& file : files) {
    log::Debug(Cat("passed over ", file));
    names.push_back(std::filesystem::path(file).filename());
  }
  log::Warn(Cat("passed over ", Count(files.size(), "file"), " ", why, ": ", JoinFirst(names, 6)));
}

}  // namespace vitals
