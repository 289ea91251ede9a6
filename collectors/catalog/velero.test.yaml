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
  - {is: degraded MaintenanceFailed, object: {status: {phase: Ready, recentMaintenance: [{result: Failed}, {result: Failed}]}}}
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
  - story: it is created, and its first backup passes through every phase
    object: {metadata: {creationTimestamp: $now}, status: null}
    then:
      - {at: 1s, object: {status: {phase: Enabled}}}
      - {at: 23h, with: {b1: {<<: *good, status: null}}}
      - {at: 23h1s, with: {b1: {status: {phase: Queued}}}}
      - {at: 24h, with: {b1: {status: {phase: InProgress}}}}
      - {at: 26h, with: {b1: {status: {phase: WaitingForPluginOperations}}}}
      - {at: 29h, with: {b1: {status: {phase: Finalizing}}}}
      - {at: 29h1m, with: {b1: *good}, is: {it: healthy, b1: healthy}}
  - story: a backup expires, and the schedule is deleted
    with: {b1: *good}
    then:
      - {at: 1h, with: {b1: {status: {phase: Deleting}}}}
      - {at: 2h, with: {b1: deleted}, is: healthy}
      - {at: 3h, object: deleted}
      - {at: 9d}
  - story: the credentials of its bucket are renewed, and one maintenance job fails
    with:
      bucket: {kind: BackupStorageLocation, status: {phase: Available}}
      repository: {kind: BackupRepository, spec: {backupStorageLocation: bucket}, status: {phase: Ready}}
    then:
      - at: 1h
        with: {repository: {status: {phase: NotReady, message: "re-establish on BSL change, create or delete"}}}
        is: {repository: progressing Connecting}
      - {at: 1h5m, with: {repository: {status: {phase: Ready, message: null, recentMaintenance: [{result: Failed}]}}}, is: {repository: healthy}}
  - story: every backup leaves some volume out
    object: {spec: {schedule: 0 12 * * *}}
    with: {b1: *good}
    then:
      - {at: 1h, with: {b2: &partial {<<: *good, status: {phase: PartiallyFailed, completionTimestamp: $now}}}, opens: {b2: info BackupFailed}}
      - {at: 2h, with: {b3: *partial}, opens: warning RunsFailing}
  - story: the server stops while the node agent runs on
    with:
      velero:
        apiVersion: apps/v1
        kind: Deployment
        spec: {replicas: 1, template: {spec: {containers: [{image: "velero/velero:v1.17.0", args: [server]}]}}}
        status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
      node-agent:
        apiVersion: apps/v1
        kind: DaemonSet
        spec: {template: {spec: {containers: [{image: "velero/velero:v1.17.0", args: [node-agent, server]}]}}}
        status: {desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 3}
    then:
      - {at: 1h, with: {velero: {status: {availableReplicas: 0}}}}
      - {at: 1h6m, opens: {velero: critical OperatorDown}, is: unknown OperatorDown}
