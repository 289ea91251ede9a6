# Invented objects, model-labelled.
base:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Completed
    object:
      metadata: {labels: {velero.io/schedule-name: daily}}
      status: {phase: Completed, completionTimestamp: "2026-01-15T11:00:00Z"}
    samples: {backup_success_timestamp_seconds schedule=daily: 1768474800}
  - is: degraded BackupFailed
    object: {status: {phase: PartiallyFailed, completionTimestamp: "2026-01-15T11:00:00Z"}}
    samples: {backup_success_timestamp_seconds: none}
    then: [{at: 24h, is: suspended PastFailure}]
  - {is: degraded BackupFailed, object: {status: {phase: FinalizingPartiallyFailed}}}
  - {is: degraded InvalidSpec, object: {status: {phase: FailedValidation}}}
  - is: progressing BackingUp
    object: {status: {phase: InProgress}}
    then: [{at: 13h, is: degraded ProgressDeadlineExceeded}]
  - is: progressing BackingUp
    object: {status: {phase: Queued}}
    then: [{at: 3h, is: progressing BackingUp}]
  - {is: progressing Removing, object: {status: {phase: Deleting}}}
---
base:
  apiVersion: velero.io/v1
  kind: Restore
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Completed, object: {status: {phase: Completed}}}
  - {is: degraded InvalidSpec, object: {status: {phase: FailedValidation}}}
  - {is: degraded RestoreFailed, object: {status: {phase: Failed}}}
  - {is: progressing Restoring, object: {status: {phase: InProgress}}}
---
base:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Scheduled
    object: {status: {phase: Enabled, lastBackup: "2026-01-15T11:00:00Z"}}
    samples: {backups_scheduled_timestamp_seconds: 1768478340}
  - is: suspended
    object: {spec: {paused: true}, status: {phase: Enabled}}
    samples: {backups_scheduled_timestamp_seconds: none}
  - {is: degraded InvalidSpec, object: {status: {phase: FailedValidation}}}
---
base:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Available
    object: {status: {phase: Available, lastValidationTime: "2026-01-15T11:00:00Z"}}
    then: [{at: 5m, is: unknown StaleStatus}]
  - is: healthy Available
    object: {spec: {validationFrequency: 0s}, status: {phase: Available, lastValidationTime: "2026-01-15T11:00:00Z"}}
    then: [{at: 48h, is: healthy Available}]
  - {is: degraded StorageUnavailable, object: {status: {phase: Unavailable}}}
---
base:
  apiVersion: velero.io/v1
  kind: BackupRepository
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Ready, object: {status: {phase: Ready, recentMaintenance: [{result: Failed}, {result: Succeeded}]}}}
  - {is: degraded MaintenanceFailed, object: {status: {phase: Ready, recentMaintenance: [{result: Failed}]}}}
  - {is: degraded StorageUnavailable, object: {status: {phase: NotReady}}}
---
base: {apiVersion: velero.io/v1, kind: PodVolumeBackup}
cases:
  - {is: unknown NotReported, object: {status: {phase: InProgress}}, then: [{at: 2h, is: unknown NotReported}]}
  - {is: unknown NotReported, object: {kind: DownloadRequest, status: {phase: Processed}}}
---
base:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {creationTimestamp: $now-90d}
  spec: {schedule: 0 11 * * *, template: {storageLocation: bucket}}
  status: {phase: Enabled}
cases:
  - story: the nightly backups stop, and come back
    with:
      b1: &good
        kind: Backup
        metadata: {creationTimestamp: $now, labels: {velero.io/schedule-name: it}}
        spec: {storageLocation: bucket}
        status: {phase: Completed, completionTimestamp: $now}
    then:
      - {at: 24h, with: {b2: *good}}
      - {at: 48h59m, is: healthy}
      - {at: 50h, opens: warning BackupOverdue}
      - {at: 72h, with: {b3: &busy {<<: *good, status: {phase: InProgress}}}, is: degraded BackupOverdue}
      - {at: 73h, with: {b3: *good}, is: healthy}
  - story: a slow backup gets its time
    with: {b1: *good}
    then: [{at: 23h, with: {b2: *busy}}, {at: 30h, with: {b2: *good}}]
  - story: a failure that the next run mends
    object: {spec: {schedule: "@hourly"}}
    with: {b1: *good}
    then:
      - {at: 1h, with: {b2: &failed {<<: *good, status: {phase: Failed, completionTimestamp: $now}}}, opens: {b2: info BackupFailed}}
      - {at: 1h59m, with: {b3: *good}, is: {it: healthy, b2: suspended PastFailure}}
  - story: a lost bucket is the one incident
    with: {b1: *good, bucket: {kind: BackupStorageLocation, status: {phase: Available}}}
    then:
      - {at: 1h, with: {bucket: {status: {phase: Unavailable}}}, opens: {bucket: warning StorageUnavailable}}
      - {at: 23h, with: {b2: *failed}}
      - {at: 47h, with: {b3: *failed}, is: degraded BackupOverdue}
  - story: a pause is not held against it
    with: {b1: *good}
    then:
      - {at: 1h, object: {spec: {paused: true}}}
      - {at: 30d, object: {spec: {paused: false}}, with: {b1: deleted}}
      - {at: 31d, is: healthy}
      - {at: 32d, opens: warning BackupOverdue}
