# Invented objects, model-labelled.
base:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  status: {state: attached, robustness: healthy}
cases:
  - is: healthy Ready
    object: {status: {lastBackupAt: "2026-01-15T11:00:00Z"}}
    samples: {last_backup_timestamp_seconds: 1768474800}
  - is: healthy Ready
    object:
      status: {lastBackupAt: "", conditions: [{type: Restore, status: "False"}, {type: TooManySnapshots,
        status: "False"}]}
    samples: {last_backup_timestamp_seconds: none}
  - {is: degraded Faulted, object: {status: {state: detached, robustness: faulted}}}
  - is: degraded RestoreFailed
    object: {status: {conditions: [{type: Restore, status: "False", reason: RestoreFailure}]}}
  - {is: degraded Unschedulable, object: {status: {conditions: [{type: Scheduled, status: "False"}]}}}
  - {is: degraded TooManySnapshots, object: {status: {conditions: [{type: TooManySnapshots, status: "True"}]}}}
  - is: progressing Rebuilding
    object: {status: {robustness: degraded, lastDegradedAt: "2026-01-15T11:30:00Z"}}
    then: [{at: 31m, is: degraded ProgressDeadlineExceeded}]
  - is: progressing Restoring
    object: {status: {conditions: [{type: Restore, status: "True", reason: RestoreInProgress}]}}
  - {is: progressing Changing, object: {status: {state: attaching, robustness: unknown}}}
  - {is: progressing Changing, object: {status: {robustness: unknown}}}
  - {is: suspended Detached, object: {status: {state: detached, robustness: unknown}}}
---
base:
  apiVersion: longhorn.io/v1beta2
  kind: Node
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - case: in v1beta1, conditions are a map
    is: degraded DiskFailed
    object:
      status:
        conditions: {Ready: {type: Ready, status: "True"}}
        diskStatus: {a: {conditions: {Ready: {type: Ready, status: "False"}}}}
  - is: healthy Ready
    object:
      status: {conditions: [{type: Ready, status: "True"}, {type: Multipathd, status: "False"}, {type: Schedulable,
        status: "False"}]}
  - {is: degraded NodeDown, object: {status: {conditions: [{type: Ready, status: "False"}]}}}
  - {is: degraded DiskFailed, object: {status: {diskStatus: {a: {conditions: [{type: Ready, status: "False"}]}}}}}
  - is: degraded DiskPressure
    object: {status: {diskStatus: {a: {conditions: [{type: Schedulable, status: "False", reason: DiskPressure}]}}}}
  - {is: degraded NoMountPropagation, object: {status: {conditions: [{type: MountPropagation, status: "False"}]}}}
---
base:
  apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  spec: {backupTargetURL: "s3://backups@region/"}
cases:
  - {is: healthy Available, object: {status: {available: true}}}
  - {is: degraded StorageUnavailable, object: {status: {conditions: [{type: Unavailable, status: "True"}]}}}
  - is: suspended NotConfigured
    object: {spec: {backupTargetURL: ""}, status: {conditions: [{type: Unavailable, status: "True"}]}}
---
base:
  apiVersion: longhorn.io/v1beta2
  kind: Backup
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Completed
    object: {status: {state: Completed, backupCreatedAt: "2026-01-15T11:00:00Z", labels: {RecurringJob: nightly}}}
    samples: {backup_success_timestamp_seconds schedule=nightly: 1768474800}
  - is: degraded BackupFailed
    object: {status: {state: Error}}
    then: [{at: 24h, is: suspended PastFailure}]
  - {is: progressing BackingUp, object: {status: {state: InProgress}}}
---
base:
  apiVersion: longhorn.io/v1beta2
  kind: RecurringJob
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: unknown NotReported
    object: {spec: {task: backup}}
    samples: {backups_scheduled_timestamp_seconds: 1768478340}
  - is: unknown NotReported
    object: {spec: {task: snapshot}}
    samples: {backups_scheduled_timestamp_seconds: none}
---
base:
  apiVersion: longhorn.io/v1beta2
  kind: EngineImage
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Ready, object: {status: {state: deployed}}}
  - {is: progressing Deploying, object: {status: {state: deploying}}}
  - {is: degraded Incompatible, object: {status: {state: deployed, incompatible: true}}}
---
base:
  apiVersion: longhorn.io/v1beta2
  kind: InstanceManager
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Running, object: {status: {currentState: running}}}
  - {is: degraded ProcessFailed, object: {status: {currentState: error}}}
  - {is: progressing Changing, object: {status: {currentState: starting}}}
  - {is: suspended Stopped, object: {status: {currentState: stopped}}}
---
base:
  apiVersion: longhorn.io/v1beta2
  kind: Snapshot
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Ready, object: {status: {readyToUse: true, error: ""}}}
  - {is: suspended Removed, object: {status: {markRemoved: true, readyToUse: false}}}
  - {is: degraded SnapshotFailed, object: {status: {error: lost track}}}
---
base: {apiVersion: longhorn.io/v1beta2, kind: BackingImage}
cases:
  - {is: healthy Ready, object: {status: {diskFileStatusMap: {a: {state: ready}, b: {state: failed}}}}}
  - {is: degraded TransferFailed, object: {status: {diskFileStatusMap: {a: {state: failed-and-cleanup}}}}}
  - {is: progressing Transferring, object: {status: {diskFileStatusMap: {a: {state: in-progress}}}}}
---
base:
  apiVersion: longhorn.io/v1beta2
  kind: RecurringJob
  metadata: {creationTimestamp: $now-90d}
  spec: {task: backup, cron: 0 * * * *}
cases:
  - story: its backups stop
    with: &one
      b1: {kind: Backup, status: {state: Completed, backupCreatedAt: $now, labels: {RecurringJob: it}}}
    then: [{at: 24h59m}, {at: 25h, opens: warning BackupOverdue}]
  - {story: a job for snapshots makes none, object: {spec: {task: snapshot}}, with: *one, then: [{at: 9d}]}
