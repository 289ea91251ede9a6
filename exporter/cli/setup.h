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
  ScrapeOptions scrape;
  // Of the files in kube-state-metrics' format. Each cost only its own metric or file.
  Strings errors;
  bool every_file_parsed = true;
  DumpFiles::Piped piped;

  DumpFiles Dumps() const { return {config.from, piped}; }
  ReadOptions OptionsOf(const ClusterConfig& cluster) const;
};

// Loads the settings, again and again. It remembers each team's last good file, which goes on being
// used while the one on disk is broken.
class SetupLoader {
 public:
  explicit SetupLoader(const CommandLine& line) : line_(line) {}

  // Nothing if the main config has errors, or on the first load if a named file is missing.
  std::optional<Setup> Load();
  // All that the last Load() found.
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
