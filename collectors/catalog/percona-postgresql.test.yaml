# Invented objects, model-labelled.
base:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGCluster
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Ready
    object:
      spec: {backups: {pgbackrest: {repos: [{schedules: {full: "0 0 * * *"}}]}}}
      status: {state: ready, postgres: {ready: 3, size: 3}}
    samples: {ready_replicas: 3, desired_replicas: 3, backups_scheduled_timestamp_seconds: 1768478340}
  - is: healthy Ready
    object: {status: {state: ready, conditions: [{type: ReadyForBackup, status: "False"}]}}
    samples: {backups_scheduled_timestamp_seconds: none}
  - is: degraded StandbyLagging
    object: {status: {state: ready, conditions: [{type: StandbyLagging, status: "True"}]}}
  - is: suspended Paused
    object:
      spec: {pause: true, backups: {pgbackrest: {repos: [{schedules: {full: "0 0 * * *"}}]}}}
      status: {state: paused}
    samples: {backups_scheduled_timestamp_seconds: none}
  - {is: progressing Stopping, object: {spec: {pause: true}, status: {state: stopping}}}
  - is: progressing WaitingForInstances
    object: {status: {state: initializing}}
    then: [{at: 31m, is: degraded ProgressDeadlineExceeded}]
---
base:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGBackup
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Completed
    object: {spec: {pgCluster: orders}, status: {state: Succeeded, completed: "2026-01-15T11:00:00Z"}}
    samples: {backup_success_timestamp_seconds schedule=orders: 1768474800}
  - is: degraded BackupFailed
    object: {status: {state: Failed, completed: "2026-01-15T11:00:00Z"}}
    samples: {backup_success_timestamp_seconds: none}
    then: [{at: 24h, is: suspended PastFailure}]
  - {is: progressing BackingUp, object: {status: {state: Running}}}
---
base:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGRestore
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Completed, object: {status: {state: Succeeded}}}
  - {is: degraded RestoreFailed, object: {status: {state: Failed}}}
  - {is: progressing Restoring, object: {status: {state: Running}}}
---
base:
  apiVersion: upstream.pgv2.percona.com/v1beta1
  kind: PostgresCluster
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: unknown NotReported, object: {status: {conditions: [{type: PGBackRestRepoHostReady, status: "True"}]}}}
---
base:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGCluster
  metadata: {creationTimestamp: $now-90d}
  spec: {backups: {pgbackrest: {repos: [{schedules: {full: 0 12 * * 0, incremental: 0 12 * * *}}, {}]}}}
  status: {state: ready}
cases:
  - story: its daily backups stop
    with: {b1: {kind: PerconaPGBackup, spec: {pgCluster: it}, status: {state: Succeeded, completed: $now}}}
    then: [{at: 24h59m}, {at: 25h, opens: warning BackupOverdue}]
---
base:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGCluster
  metadata: {creationTimestamp: $now}
  status: {state: initializing}
cases:
  - {story: it never starts, then: [{at: 30m, opens: warning ProgressDeadlineExceeded}, {at: 1d}]}
  - story: it starts, is paused and resumed, and then loses every instance
    then:
      - {at: 20m, object: &up {status: {state: ready, postgres: {ready: 3}}}}
      - {at: 1h, object: &zero {metadata: {managedFields: [{subresource: status, time: $now}]}, status: {state: initializing, postgres: {ready: 0}}}}
      - {at: 1h1s, object: {spec: {pause: true}, status: {state: paused}}}
      - {at: 1d, object: {spec: {pause: false}, status: {state: initializing}}}
      - {at: 1d4m, object: *up}
      - {at: 2d, object: *zero}
      - {at: 2d5m, opens: critical NoInstancesReady}
  - story: it is restored in place
    object: *up
    then:
      - {at: 1h, object: {<<: *zero, conditions: {PGBackRestoreProgressing: True}}}
      - {at: 5h, object: {conditions: {PGBackRestoreProgressing: False}}}
      - {at: 5h3m, object: *up}
  - {is: suspended Unmanaged, object: {spec: {unmanaged: true}}}
