# Invented objects, model-labelled.
base:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Ready
    object: {spec: {backup: {schedule: [{name: daily}]}}, status: {state: ready, ready: 3, size: 3}}
    samples: {ready_replicas: 3, desired_replicas: 3, backups_scheduled_timestamp_seconds: 1768478340}
  - is: healthy Ready
    object: {status: {state: ready, conditions: [{type: error, status: "True"}]}}
    samples: {backups_scheduled_timestamp_seconds: none}
  - {is: degraded ReconcileFailed, object: {status: {state: error}}}
  - is: suspended Paused
    object: {spec: {pause: true, backup: {schedule: [{name: daily}]}}, status: {state: paused}}
    samples: {backups_scheduled_timestamp_seconds: none}
  - {is: progressing Stopping, object: {spec: {pause: true}, status: {state: stopping}}}
  - is: progressing WaitingForInstances
    object: {status: {state: initializing}}
    then: [{at: 31m, is: degraded ProgressDeadlineExceeded}]
---
base:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterBackup
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Completed
    object: {spec: {pxcCluster: orders}, status: {state: Succeeded, completed: "2026-01-15T11:00:00Z"}}
    samples: {backup_success_timestamp_seconds schedule=orders: 1768474800}
  - is: degraded BackupFailed
    object: {status: {state: Failed, completed: "2026-01-15T11:00:00Z"}}
    samples: {backup_success_timestamp_seconds: none}
    then: [{at: 24h, is: suspended PastFailure}]
  - {is: progressing BackingUp, object: {status: {state: Starting}}}
  - {is: degraded BinlogGap, object: {status: {state: Succeeded, conditions: [{type: PITRReady, status: "False"}]}}}
---
base:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterRestore
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Completed, object: {status: {state: Succeeded}}}
  - {is: degraded RestoreFailed, object: {status: {state: Failed}}}
  - {is: progressing Restoring, object: {status: {state: Starting}}}
---
base:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {creationTimestamp: $now-90d}
  spec: {backup: {schedule: [{schedule: 0 12 * * *}]}}
  status: {state: ready}
cases:
  - story: its daily backups stop
    with: {b1: {kind: PerconaXtraDBClusterBackup, spec: {pxcCluster: it}, status: {state: Succeeded, completed: $now}}}
    then: [{at: 24h59m}, {at: 25h, opens: warning BackupOverdue}]
---
base:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {creationTimestamp: $now}
  status: {state: initializing}
  conditions: {initializing: True}
cases:
  - {story: it never starts, then: [{at: 30m, opens: warning ProgressDeadlineExceeded}, {at: 1d}]}
  - story: it starts, is paused and resumed, and then loses every instance
    then:
      - {at: 20m, object: &up {status: {state: ready, pxc: {ready: 3}}, conditions: {initializing: null, ready: True}}}
      - {at: 1h, object: &zero {status: {state: initializing, pxc: {ready: null}}, conditions: {initializing: True}}}
      - {at: 1h1s, object: {spec: {pause: true}, status: {state: paused}}}
      - {at: 1d, object: {spec: {pause: false}, status: {state: initializing}}}
      - {at: 1d4m, object: *up}
      - {at: 2d, object: *zero}
      - {at: 2d5m, opens: critical NoInstancesReady}
