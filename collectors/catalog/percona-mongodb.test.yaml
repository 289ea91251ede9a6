# Invented objects, model-labelled.
base:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Ready
    object: {spec: {backup: {enabled: true, tasks: [{enabled: true}]}}, status: {state: ready, ready: 3, size: 3}}
    samples: {ready_replicas: 3, desired_replicas: 3, backups_scheduled_timestamp_seconds: 1768478340}
  - is: healthy Ready
    object: {status: {state: ready, conditions: [{type: error, status: "True"}]}}
    samples: {backups_scheduled_timestamp_seconds: none}
  - {is: degraded ReconcileFailed, object: {status: {state: error}}}
  - is: suspended Paused
    object: {spec: {pause: true, backup: {enabled: true, tasks: [{enabled: true}]}}, status: {state: paused}}
    samples: {backups_scheduled_timestamp_seconds: none}
  - {is: progressing Stopping, object: {spec: {pause: true}, status: {state: stopping}}}
  - is: progressing WaitingForInstances
    object: {status: {state: initializing}}
    then: [{at: 31m, is: degraded ProgressDeadlineExceeded}]
---
base:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBBackup
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Completed
    object: {spec: {clusterName: orders}, status: {state: ready, completed: "2026-01-15T11:00:00Z"}}
    samples: {backup_success_timestamp_seconds schedule=orders: 1768474800}
  - is: degraded BackupFailed
    object: {status: {state: error, completed: "2026-01-15T11:00:00Z"}}
    samples: {backup_success_timestamp_seconds: none}
    then: [{at: 24h, is: suspended PastFailure}]
  - {is: progressing BackingUp, object: {status: {state: requested}}}
---
base:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBRestore
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Completed, object: {status: {state: ready}}}
  - {is: degraded RestoreFailed, object: {status: {state: error}}}
  - {is: progressing Restoring, object: {status: {state: requested}}}
---
base:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  metadata: {creationTimestamp: $now-90d}
  spec: {backup: {enabled: true, tasks: [{enabled: true, schedule: 0 12 * * *}, {schedule: "@hourly"}]}}
  status: {state: ready}
cases:
  - story: its daily backups stop
    with: {b1: {kind: PerconaServerMongoDBBackup, spec: {clusterName: it}, status: {state: ready, completed: $now}}}
    then: [{at: 24h59m}, {at: 25h, opens: warning BackupOverdue}]
---
base:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  metadata: {creationTimestamp: $now}
  status: {state: initializing, replsets: {rs0: {ready: 0}}}
cases:
  - {story: it never starts, then: [{at: 30m, opens: warning ProgressDeadlineExceeded}, {at: 1d}]}
  - story: it starts, is paused and resumed, and then loses every instance
    then:
      - {at: 20m, object: &up {status: {state: ready, replsets: {rs0: {ready: 3, initialized: true}}}}}
      - {at: 1h, object: &zero {metadata: {managedFields: [{subresource: status, time: $now}]}, status: {state: initializing, replsets: {rs0: {ready: 0}}}}}
      - {at: 1h1s, object: {spec: {pause: true}, status: {state: paused}}}
      - {at: 1d, object: {spec: {pause: false}, status: {state: initializing}}}
      - {at: 1d4m, object: *up}
      - {at: 2d, object: *zero}
      - {at: 2d5m, opens: critical NoInstancesReady}
