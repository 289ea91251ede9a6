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
  - is: progressing Scheduling
    object: {status: {conditions: [{type: Scheduled, status: "False"}]}}
    then: [{at: 15m, is: degraded Unschedulable}]
  - case: in v1beta1, the conditions are a map
    object: {apiVersion: longhorn.io/v1beta1, status: {conditions: {restore: {type: restore, status: "False", reason: RestoreFailure}}}}
    is: degraded RestoreFailed
  - is: healthy Ready
    object: {apiVersion: longhorn.io/v1beta1, status: {conditions: {scheduled: {type: scheduled, status: "True"}}}}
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
  - {is: progressing Restarting, object: {conditions: {Ready: False}}, then: [{at: 5m, is: degraded NodeDown}]}
  - {is: healthy Ready, object: {apiVersion: longhorn.io/v1beta1, status: {conditions: {Ready: {type: Ready, status: "True"}}}}}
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
  - {is: progressing Connecting, object: {conditions: {Unavailable: True}}, then: [{at: 5m, is: degraded StorageUnavailable}]}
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
  - {is: progressing Changing, object: {status: {currentState: error}}, then: [{at: 15m, is: degraded ProgressDeadlineExceeded}]}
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
  - story: its target is set up, and later lost
    with:
      default: {kind: BackupTarget, spec: {backupTargetURL: ""}, conditions: {Unavailable: True}}
    object: {metadata: {creationTimestamp: $now}}
    then:
      - {at: 1h, with: {default: {spec: {backupTargetURL: "s3://backups@region/"}}}}
      - {at: 1h1m, with: {default: {status: {available: true}, conditions: {Unavailable: False}}}}
      - {at: 2h, with: {default: {status: {available: false}, conditions: {Unavailable: True}}}}
      - {at: 2h5m, opens: {default: warning StorageUnavailable}}
      - {at: 3h, with: {b1: {kind: Backup, metadata: {creationTimestamp: $now, labels: {backup-target: default}}, status: {state: Error}}}}
  - story: its system backups stop
    object: {spec: {task: system-backup}}
    with:
      b1: {kind: Backup, status: {state: Completed}}
      s1: &system
        kind: SystemBackup
        metadata: {creationTimestamp: $now, labels: {recurring-job.longhorn.io/system-backup: it}}
        status: {state: Ready}
    then: [{at: 20h, with: {s2: *system}}, {at: 44h59m}, {at: 45h, opens: warning BackupOverdue}]
---
base:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {creationTimestamp: $now-90d}
  status: {state: attached, robustness: healthy}
  conditions: {Scheduled: True, Restore: False}
cases:
  - story: it is created from a backup, attached, detached and deleted
    object: {metadata: {creationTimestamp: $now}, status: {state: creating, robustness: unknown}}
    then:
      - {at: 10s, object: {status: {state: attached, robustness: healthy}, conditions: {Restore: True RestoreInProgress}}}
      - {at: 5h, object: {status: {state: detaching}, conditions: {Restore: False}}}
      - {at: 5h1m, object: &detached {status: {state: detached, robustness: unknown}}}
      - {at: 6h, object: {metadata: &written {managedFields: [{subresource: status, time: $now}]}, status: {state: attaching}}}
      - {at: 6h1m, object: &up {status: {state: attached, robustness: healthy, lastDegradedAt: ""}, conditions: {Scheduled: True}}, is: healthy}
      - {at: 9d, object: *detached}
      - {at: 10d, object: {metadata: {deletionTimestamp: $now}, status: {state: deleting}}}
      - {at: 10d1m, object: deleted}
  - story: it gains a replica, and is then moved to another node
    object: &degraded {status: {robustness: degraded, lastDegradedAt: $now}}
    then:
      - {at: 50m, object: {metadata: *written, status: {state: attaching, robustness: unknown}}}
      - {at: 51m, object: *up, is: healthy}
  - story: an upgrade replaces a node's manager
    with: &node
      n1: {kind: Node, conditions: {Ready: True, Schedulable: True}}
      im: {kind: InstanceManager, spec: {nodeID: n1}, status: {currentState: running}}
    then:
      - at: 1h
        with:
          n1:
            status: {diskStatus: {a: {conditions: [{type: Ready, status: "False", reason: NodeNotReady}]}}}
            conditions: {Ready: False ManagerPodMissing}
      - {at: 1h2m, with: {n1: {conditions: {Ready: True}}}, is: {n1: healthy}}
  - story: a node is cordoned, drained and restarted
    with: *node
    then:
      - {at: 1h, with: {n1: {conditions: {Schedulable: False KubernetesNodeCordoned}}}}
      - {at: 1h1m, object: *degraded, with: {im: {status: {currentState: error}}}}
      - {at: 1h2m, with: &lost {n1: {conditions: {Ready: False KubernetesNodeNotReady}}, im: {status: {currentState: unknown}}}}
      - {at: 1h11m, object: {conditions: {Scheduled: False ReplicaSchedulingFailure}}}
      - {at: 1h22m, with: *node, object: {conditions: {Scheduled: True}}}
      - {at: 1h50m, object: *up, is: {it: healthy, n1: healthy, im: healthy}}
  - story: a node dies, and explains its processes
    with: *node
    then: [{at: 1h, with: *lost}, {at: 1h5m, opens: {n1: warning NodeDown}}, {at: 2h, is: {im: degraded}}]
  - story: no disk has room for a replica, and then the last one is lost
    object: {<<: *degraded, conditions: {Scheduled: False ReplicaSchedulingFailure}}
    then:
      - {at: 15m, opens: warning Unschedulable}
      - {at: 1d, object: {status: {state: detached, robustness: faulted}}, opens: critical Faulted}
  - story: a restore fails
    object: {status: {state: detached, robustness: faulted}, conditions: {Restore: False RestoreFailure}}
    opens: warning RestoreFailed
