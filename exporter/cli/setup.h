#pragma once

#include <map>
#include <optional>
#include <string>

#include "exporter/cli/command_line.h"
#include "exporter/plan/planner.h"
#include "exporter/series/scrape.h"
#include "exporter/source/files/dump_files.h"

namespace vitals {

// All the settings, compiled and ready to run.
struct Setup {
  Config config;
  Planner planner;
  bool dated_by_dumps = false;  // by --now auto
  Strings asked_namespaces;     // by -n, which filters but does not limit what is read
  ScrapeOptions scrape;
  // The errors in custom resource configs. Each of them disables only its own metric or file.
  Strings errors;
  bool every_file_parsed = true;
  DumpFiles::Piped piped;

  DumpFiles Dumps() const { return {config.from, piped}; }
  ReadOptions OptionsOf(const ClusterConfig& cluster) const;
};

// Loads the settings at the start and on each reload. It remembers the last good version of each
// custom resource config, and uses that while the file on disk is broken.
class SetupLoader {
 public:
  explicit SetupLoader(const CommandLine& line) : line_(line) {}

  // Returns nothing if the main config has errors, or if a named file is missing on the first load.
  std::optional<Setup> Load();
  // The errors and warnings of the last Load().
  const Mistakes& mistakes() const { return mistakes_; }
  size_t Errors() const;
  void LogMistakes() const;

 private:
  bool AddConfigured(Setup& setup);
  void AddCompiled(const std::string& name, const Result<std::string>& text, Setup& setup);

  const CommandLine& line_;
  Mistakes mistakes_;
  std::map<std::string, std::pair<Kinds, std::vector<Policy>>> last_good_;
  bool first_ = true;
};

}  // namespace vitals
