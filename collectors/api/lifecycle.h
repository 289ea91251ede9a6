#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "collectors/api/field.h"
#include "collectors/api/report.h"

// The rules that apply to objects of every kind, whichever collector judges them: deletion,
// suspension, an edit that the operator has not observed, a missing status, and the deadline for
// progress.
namespace vitals {

inline constexpr Threshold kProgress{"progress", 15min,
                                     "How long an object may be on its way. If raised, it also "
                                     "extends a kind's or rule's own deadline."};
inline constexpr Threshold kStuckDeletingAfter{"stuckDeleting", 15min,
                                               "How long an object may be being deleted."};
inline constexpr Threshold kFailedRun{"failedRun", 24h,
                                      "How long a finished run that failed stays degraded."};
inline constexpr Threshold kBackupGrace{"backupGrace", 1h, "How late a scheduled backup may be."};

inline constexpr Reason kGenerationBehind{Health::kProgressing, "GenerationBehind",
                                          "`observedGeneration` is behind `metadata.generation`.",
                                          "The operator has observed generation {detail}."};
// Collectors report this. While the object is new, ApplyLifecycle() turns it into a progressing
// verdict.
inline constexpr Reason kNoStatus = SaysNothing(
    {Health::kUnknown, "NoStatus", "The operator has written no status.",
     "The operator has written no status.",
     "Check that the operator is running, watches this namespace and may write a status."});
// For an object with no status, whose kind nobody has described and may never write one. It reads
// like kNotReported, but a gate tells the two apart by address and waits for this one.
inline constexpr Reason kPresumedSilent = kNotReported;

inline constexpr Reason kStuckDeleting{
    Health::kDegraded, "StuckDeleting", "It has been being deleted for `thresholds.stuckDeleting`.",
    "Deletion was requested {age} ago; finalizers left: {detail}.",
    "Read the log of the controller that owns the finalizer. Removing "
    "a finalizer by hand leaves behind whatever it was to clean up."};
inline constexpr Reason kSuspended{
    Health::kSuspended, "Suspended",
    "`spec.suspend` or `spec.paused` is true, Paused is True, or Synced gives ReconcilePaused.",
    "{detail}."};
inline constexpr Reason kIgnored{
    Health::kSuspended, "Ignored",
    "It is set aside by `kube-vitals/ignore-until`, or by its operator's maintenance flag.",
    "Ignored until {detail}"};
inline constexpr Reason kPastFailure{Health::kSuspended, "PastFailure",
                                     "A run failed more than `thresholds.failedRun` ago, or a "
                                     "later one of its schedule has succeeded.",
                                     "The run ended {age} ago with {detail}."};
inline constexpr Reason kDeleting = WithoutDeadline(
    {Health::kProgressing, "Deleting", "The object is being deleted.", "Being deleted."});
inline constexpr Reason kDeadlineExceeded = Timeout(
    {Health::kDegraded, "ProgressDeadlineExceeded",
     "It has been progressing for `thresholds.progress`, or past its own deadline.",
     "Still {detail} after at least {age}.",
     "Read the object's conditions and events for what it waits for, and check that the operator "
     "is running. If this work is just slow, raise `thresholds.progress` for the kind."});

// The judge gives these three, from what it knows of other objects.
inline constexpr Reason kDependencyMissing{
    Health::kDegraded, "DependencyMissing",
    "It is not well, and for two minutes an object that it depends on has not existed.",
    "{detail} does not exist.", "Create that object, or correct the reference to it."};
inline constexpr Reason kBackupOverdue = WithRole(
    Reason::Role::kOverdue,
    {Health::kDegraded, "BackupOverdue",
     "A schedule has come round, `thresholds.backupGrace` has passed, and no good backup has "
     "followed.",
     "No good backup for {age}; one was due by {detail}.",
     "Read its newest backup. If none has been made, check that the operator is running."});
inline constexpr Reason kRunsFailing{
    Health::kDegraded, "RunsFailing", "Two runs of a schedule have failed since the last success.",
    "Its runs keep failing; the first of them ended {age} ago.",
    "Read its newest failed run. The next success ends the incident."};

inline constexpr std::string_view kIgnoreUntil = "kube-vitals/ignore-until";

// Where a kind departs from Kubernetes' conventions.
struct Lifecycle {
  // A `status.phase` that means deletion, also without a deletionTimestamp.
  std::string deleting_phase;
  // Whether `spec.suspend`, `spec.paused` and the Paused condition mean suspension.
  bool suspends = true;
  // The verdict while `observedGeneration` is behind; null if that field proves nothing.
  const Reason* unobserved = &kGenerationBehind;
  // API versions in which `observedGeneration` proves nothing.
  Strings versions_without_generation;
  // Phases that only a new object has. If the object records no other time, its deadline in such a
  // phase counts from its creation.
  Strings first_phases = {"Creating",   "Provisioning", "Pending", "Initializing",
                          "Installing", "Starting",     "New"};

  // The kind's own deadline for progress, in place of `thresholds.progress`.
  std::optional<Duration> progress;
  // Whether the deadline starts anew when one progressing reason gives way to another.
  bool deadline_per_reason = false;
  // How long a deletion may take before `thresholds.stuckDeleting` starts to count. May be empty.
  std::function<Duration(const Field& object, Report& report)> deletion_grace;
};

// Turns the collectors' findings into the object's verdict table, whose last row always holds.
// Requires at least one finding.
void ApplyLifecycle(const Lifecycle& lifecycle, const Field& object, Report& report);

// Applies the annotation kube-vitals/ignore-until. ApplyLifecycle() does this too; call it directly
// for objects that have no verdict.
void ReadIgnoreUntil(const Field& object, Report& report);

// Reports a run that has failed. It is degraded with `reason` for `thresholds.failedRun`, and after
// that suspended, since nothing can mend it. If `finished` is missing or in the future, the time
// counts from when the failure was first seen.
void FailedRun(std::optional<WallTime> finished, const Reason& reason, Seen seen, Report& report);

// The reasons and thresholds that belong to no one kind.
std::vector<const Reason*> CommonReasons();
std::vector<const Threshold*> CommonThresholds();

// The newest generation that a status says its operator has seen.
std::optional<double> ObservedGeneration(const Field& status, WallTime horizon);
// `status.phase`, or else `status.state`.
std::string_view PhaseOf(const Field& object);
std::optional<WallTime> CreationTime(const Field& object);
// The time of the last write that could have raised `metadata.generation`.
std::optional<WallTime> LastEdit(const Field& object);
// The latest time in `managedFields` or of a condition's transition, or else the creation time.
std::optional<WallTime> LastChange(const Field& object, WallTime horizon);
// Whether an entry of `metadata.managedFields` records a write to the status.
bool WritesStatus(const Field& managed_fields_entry);
// When the operator last wrote the status, according to `managedFields` or, without those, the
// conditions.
std::optional<WallTime> LastStatusWrite(const Field& object, WallTime horizon);
// Returns false for an empty status too.
bool HasStatus(const Field& object);

}  // namespace vitals
