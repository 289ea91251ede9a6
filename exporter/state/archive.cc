#include "exporter/state/archive.h"

#include <algorithm>
#include <csignal>
#include <utility>

#include "base/log.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals::state {
namespace {

using Cause = Fault::Cause;

const char* LabelOf(Cause cause) {
  switch (cause) {
    case Cause::kFull:
      return "full";
    case Cause::kReadOnly:
      return "read_only";
    case Cause::kDamaged:
      return "damaged";
    default:
      return "other";
  }
}

bool IsRefusal(const std::optional<Fault>& fault) {
  return fault && (fault->cause == Cause::kInUse || fault->cause == Cause::kNewer);
}

}  // namespace

Archive::Archive(const std::string& folder, HistoryLimits limits, Store& store, Resume resume)
    : folder_(folder.empty() ? std::nullopt : std::optional<Folder>(std::in_place, folder)),
      path_(folder_ ? folder_->DatabasePath() : Database::kInMemory),
      limits_(limits),
      store_(store),
      resume_(std::move(resume)) {
  // Exceeding RLIMIT_FSIZE must fail the write, and not kill the process.
  if (folder_) signal(SIGXFSZ, SIG_IGN);
}

std::optional<Fault> Archive::Open() {
  auto opened = Database::Open(path_, Database::Use::kWriter);
  if (!opened) return opened.error();
  database_ = std::move(*opened);
  return std::nullopt;
}

std::optional<Fault> Archive::Load() {
  if (auto fault = Open()) return fault;
  const auto last = database_->Load(store_.unseen());
  if (!last) return last.error();
  loaded_ = true;
  clock_ = last->clock;
  clock_.Observe(store_.clocks().wall(), limits_.age);
  store_.Restore(last->blind);
  resume_(*last);
  return std::nullopt;
}

Result<> Archive::Start() {
  // Each try waits for some seconds. Starting without the memory would end open incidents for a
  // while.
  constexpr int kTriesWhileBusy = 3;
  const std::optional<Fault> unlocked = folder_ ? folder_->Lock() : std::nullopt;
  if (IsRefusal(unlocked)) return Fail(path_, ": ", unlocked->message);

  // What a folder holds is worth reading even if it cannot be written.
  std::optional<Fault> fault = Load();
  for (int tries = 1; tries < kTriesWhileBusy && fault && fault->cause == Cause::kBusy; ++tries) {
    fault = Load();
  }
  if (IsRefusal(fault)) return Fail(path_, ": ", fault->message);
  if (unlocked || fault) Report(unlocked ? *unlocked : *fault);
  if (fault && fault->cause == Cause::kDamaged) damage_ = fault;
  return {};
}

void Archive::Report(const Fault& fault) {
  troubled_ = true;
  if (folder_) telemetry::NoteStateSaved(false);
  if (fault.cause == Cause::kDamaged) {
    damage_ = fault;
    return;
  }
  telemetry::CountStateFault(LabelOf(fault.cause));
  if (std::exchange(reported_, fault.message) == fault.message) return;
  log::Error(Cat("cannot write ", path_, ": ", fault.message,
                 ". Monitoring goes on, but what it learns is lost unless this is mended before "
                 "the process ends"));
}

std::optional<Fault> Archive::Mend() {
  if (auto fault = folder_ ? folder_->Lock() : std::nullopt) return fault;
  if (damage_ && folder_) {
    database_.reset();
    const auto aside = folder_->SetDatabaseAside(store_.clocks().wall());
    if (!aside) return aside.error();
    telemetry::CountStateFault(LabelOf(Cause::kDamaged));
    log::Error(Cat(path_, " is damaged (", damage_->message, "), and is set aside as ", *aside));
  }
  damage_.reset();
  if (auto fault = loaded_ ? Open() : Load()) return fault;
  if (database_->empty()) store_.SaveAll();
  return std::nullopt;
}

void Archive::Age() {
  const WallTime now = store_.clocks().wall();
  clock_.Observe(now, limits_.age);
  store_.Age(std::max(now, clock_.believed), std::min(now, clock_.believed) - limits_.age);
}

bool Archive::Write(const std::function<Batch&()>& gather) {
  const auto attempt = [&]() -> std::optional<Fault> {
    auto fault = troubled_ ? Mend() : std::nullopt;
    Batch& batch = gather();
    batch.Compact();
    return fault ? fault : database_->Write(batch, limits_, store_.clocks().wall(), clock_);
  };
  std::optional<Fault> fault = attempt();
  if (fault && fault->cause == Cause::kDamaged) {
    Report(*fault);
    fault = attempt();
  }
  if (fault) {
    Report(*fault);
    return false;
  }
  troubled_ = false;
  if (folder_) telemetry::NoteStateSaved(true);
  if (!std::exchange(reported_, "").empty()) log::Info(Cat(path_, " is written again"));
  return true;
}

Database::Opened Archive::CopyForReaders(const Batch& unwritten) {
  auto copy = loaded_ && database_ && !damage_
                  ? database_->CopyToMemory()
                  : Database::Open(Database::kInMemory, Database::Use::kWriter);
  if (!copy) return copy;
  if (auto fault = (*copy)->Write(unwritten, limits_, store_.clocks().wall(), clock_)) {
    return tl::unexpected(std::move(*fault));
  }
  return copy;
}

}  // namespace vitals::state
