# Invented objects, model-labelled.
base:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  spec: {instances: 3}
  status: {phase: Cluster in healthy state, instances: 3, readyInstances: 3}
cases:
  - is: healthy Ready
    object: {status: {lastSuccessfulBackup: "2026-01-15T11:00:00Z"}}
    says: 3 of 3 instances are ready.
    samples: {ready_replicas: 3, desired_replicas: 3, last_backup_timestamp_seconds: 1768474800}
  - is: healthy Ready
    object:
      spec: {plugins: [{name: barman-cloud.cloudnative-pg.io}]}
      status: {lastSuccessfulBackup: "2026-01-15T11:00:00Z"}
    samples: {last_backup_timestamp_seconds: none}
  - is: healthy Ready
    object:
      spec: {certificates: {serverTLSSecret: tls}}
      status: {certificates: {expirations: {own: "2026-01-15 13:00:00 +0000 UTC",
        tls: "2026-01-16 12:00:00 +0000 UTC"}}}
    samples: {expiry_timestamp_seconds: 1768564800}
  - is: healthy Ready
    object:
      status: {conditions: [{type: Ready, status: "True"}, {type: LastBackupSucceeded, status: "False",
        reason: BackupStarted}]}
  - {is: suspended ReconciliationPaused, object: {metadata: {annotations: {cnpg.io/reconciliationLoop: 'disabled'}}}}
  - is: suspended Hibernated
    object:
      status: {readyInstances: null, conditions: [{type: cnpg.io/hibernation, status: "True", reason: Hibernated}]}
  - is: progressing Stopping
    object:
      status: {readyInstances: 1, conditions: [{type: cnpg.io/hibernation, status: "False",
        reason: WaitingPodsDeletion}]}
  - is: suspended Fenced
    object: {metadata: {annotations: {cnpg.io/fencedInstances: '["*"]'}}, status: {readyInstances: null}}
  - {is: degraded Unrecoverable, object: {status: {phase: Cluster is unrecoverable and needs manual intervention}}}
  - {is: degraded ReconcileFailed, object: {status: {phase: Unable to create required cluster objects}}}
  - {is: degraded ReconcileFailed, object: {status: {phase: Cluster has incomplete or invalid image catalog}}}
  - is: degraded ArchivingFailed
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: ContinuousArchiving, status: "False"}]}}
  - is: degraded BackupFailed
    object: {status: {conditions: [{type: LastBackupSucceeded, status: "False", reason: LastBackupFailed}]}}
  - is: progressing Provisioning
    object: {status: {phase: Creating a new replica, readyInstances: 1}}
    then: [{at: 7h, is: degraded ProgressDeadlineExceeded}]
  - {is: suspended AwaitingApproval, object: {status: {phase: Waiting for user action}}}
  - {is: progressing UpgradeDelayed, object: {status: {phase: Cluster upgrade delayed}}}
  - is: progressing ChangingPrimary
    object: {status: {phase: Failing over, readyInstances: 2}}
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - {is: progressing Updating, object: {status: {phase: Upgrading cluster, readyInstances: 2}}}
  - {is: progressing WaitingForInstances, object: {status: {phase: Waiting for the instances to become active}}}
  - {is: progressing WaitingForInstances, object: {status: {readyInstances: 1}}, says: 1 of 3 instances are ready.}
  - is: degraded SystemIdMismatch
    object: {status: {conditions: [{type: ConsistentSystemID, status: "False", reason: Mismatch}]}}
---
base:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Completed
    object:
      metadata: {labels: {cnpg.io/scheduled-backup: nightly}}
      status: {phase: completed, stoppedAt: "2026-01-15T11:00:00Z"}
    samples: {backup_success_timestamp_seconds schedule=nightly: 1768474800}
  - is: degraded BackupFailed
    object: {status: {phase: failed, stoppedAt: "2026-01-15T11:00:00Z"}}
    samples: {backup_success_timestamp_seconds: none}
    then: [{at: 24h, is: suspended PastFailure}]
  - is: progressing BackingUp
    object: {status: {phase: running}}
    then: [{at: 3h, is: progressing BackingUp}]
---
base:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Scheduled
    object: {status: {nextScheduleTime: "2026-01-15T13:00:00Z"}}
    samples: {backups_scheduled_timestamp_seconds: 1768478340}
    then: [{at: 14h, is: unknown StaleStatus}]
  - is: suspended
    object: {spec: {suspend: true}, status: {nextScheduleTime: "2026-01-15T11:00:00Z"}}
    samples: {backups_scheduled_timestamp_seconds: none}
  - {is: degraded InvalidSpec, object: {status: {error: bad schedule}}}
---
base:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Active, object: {status: {instances: 1}}}
  - {is: degraded ReconcileFailed, object: {status: {phase: failed}}}
  - {is: suspended Paused, object: {spec: {pgbouncer: {paused: true}}, status: {instances: 1}}}
  - {is: progressing WaitingForDependency, object: {status: {phase: inactive}}}
  - {is: progressing WaitingForInstances, object: {spec: {instances: 2}, status: {instances: 1}}}
---
base:
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: progressing Reconciling, object: {metadata: {generation: 2}, status: {applied: true, observedGeneration: 1}}}
  - {is: healthy Applied, object: {status: {applied: true}}}
  - {is: degraded ApplyFailed, object: {metadata: {generation: 2}, status: {applied: false, observedGeneration: 1}}}
  - {is: degraded ApplyFailed, object: {status: {applied: true, extensions: [{name: vector, applied: false}]}}}
  - {is: suspended ReplicaCluster, object: {status: {message: waiting for the cluster to become primary}}}
---
base:
  apiVersion: postgresql.cnpg.io/v1
  kind: FailoverQuorum
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: unknown NotReported, object: {status: {method: any}}}
---
base:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {creationTimestamp: $now-90d}
  spec: {instances: 3}
  status: {phase: Cluster in healthy state, instances: 3, readyInstances: 3}
  conditions: {Ready: True ClusterIsReady}
cases:
  - story: every instance is lost while the backups fail
    object: {conditions: {LastBackupSucceeded: False LastBackupFailed}}
    opens: warning BackupFailed
    then:
      - at: 1h
        object: &down
          status: {phase: Waiting for the instances to become active, readyInstances: null}
          conditions: {Ready: False ClusterIsNotReady}
      - {at: 1h5m, opens: critical NoInstancesReady}
  - story: it has never served
    object: {<<: *down, metadata: {creationTimestamp: $now}}
    then: [{at: 14m, is: progressing}]
  - story: it wakes from hibernation
    object: {<<: *down, conditions: {Ready: False ClusterIsNotReady, cnpg.io/hibernation: True Hibernated}}
    then:
      - {at: 9d, object: {conditions: {cnpg.io/hibernation: null}}}
      - at: 9d2m
        object: &up
          status: {phase: Cluster in healthy state, readyInstances: 3}
          conditions: {Ready: True ClusterIsReady}
  - story: a major upgrade stops every instance
    object: {<<: *down, status: {phase: Upgrading Postgres major version, readyInstances: null}}
    then: [{at: 10m, object: *down}, {at: 12m, object: *up}]
  - story: a node's maintenance
    object: {<<: *down, spec: {nodeMaintenanceWindow: {inProgress: true}}}
    then:
      - {at: 1h, is: suspended Ignored}
      - {object: {spec: {nodeMaintenanceWindow: {inProgress: false}}}, opens: critical NoInstancesReady}
---
base:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {creationTimestamp: $now-90d}
  spec: {schedule: 0 0 12 * * *}
  status: {lastCheckTime: $now}
cases:
  - story: its first field is the second
    with:
      b1:
        kind: Backup
        metadata: {labels: {cnpg.io/scheduled-backup: it}}
        status: {phase: completed, stoppedAt: $now}
    then: [{at: 24h59m}, {at: 25h, opens: warning BackupOverdue}]
---
# The API server dates each write of the status in managedFields.
base:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {creationTimestamp: $now-90d}
  spec: {instances: 3}
  status: {phase: Cluster in healthy state, instances: 3, readyInstances: 3, currentPrimary: it-1, targetPrimary: it-1}
  conditions: {Ready: True ClusterIsReady}
cases:
  - story: it is created from a backup, which takes hours
    object:
      metadata: {creationTimestamp: $now}
      status: {phase: Setting up primary, instances: 1, readyInstances: null, currentPrimary: null}
      conditions: &busy {Ready: False ClusterIsNotReady}
    then:
      - at: 5h
        object:
          metadata: &written {managedFields: [{manager: manager, subresource: status, time: $now}]}
          status: {phase: &waiting Waiting for the instances to become active}
      - {at: 5h8m, object: {metadata: *written, status: {phase: Creating a new replica, instances: 2, readyInstances: 1, currentPrimary: it-1}}}
      - {at: 8h, object: {metadata: *written, status: {phase: *waiting}}}
      - {at: 8h2m, object: {metadata: *written, status: {phase: Creating a new replica, instances: 3, readyInstances: 2}}}
      - {at: 11h, object: {metadata: *written, status: {phase: *waiting}}}
      - at: 11h2m
        object: &up
          metadata: *written
          status: {phase: Cluster in healthy state, readyInstances: 3}
          conditions: {Ready: True ClusterIsReady}
        is: healthy
  - case: a single look at a restored cluster that waits for its first pod
    object:
      metadata: {<<: *written, creationTimestamp: $now-40m}
      status:
        phase: *waiting
        readyInstances: null
        conditions: [{type: Ready, status: "False", lastTransitionTime: $now-40m}]
      conditions: {}
    is: progressing WaitingForInstances
  - story: it is created while the operator is away
    object:
      metadata: {creationTimestamp: $now-1h}
      status: {phase: Setting up primary, instances: 1, readyInstances: null, currentPrimary: null}
      conditions: *busy
    then: [{at: 1h, is: progressing Provisioning}]
  - story: a rolling update takes an hour and a half
    object: &upgrading {metadata: *written, status: {phase: Upgrading cluster, readyInstances: 2}, conditions: *busy}
    then:
      - {at: 25m, object: &starting {metadata: *written, status: {phase: *waiting, readyInstances: 2}, conditions: *busy}}
      - {at: 35m, object: *upgrading}
      - {at: 60m, object: *starting}
      - {at: 70m, object: {metadata: *written, status: {phase: Switchover in progress, targetPrimary: it-2, targetPrimaryTimestamp: $now}}}
      - {at: 71m, object: {metadata: *written, status: {currentPrimary: it-2}}}
      - {at: 80m, object: *starting}
      - {at: 90m, object: *up, is: healthy}
  - story: an update waits its turn, and then for approval
    object: {metadata: *written, status: {phase: Cluster upgrade delayed}, conditions: *busy}
    then:
      - {at: 9h, object: *upgrading}
      - {at: 9h5m, object: {metadata: *written, status: {phase: Waiting for user action, readyInstances: 3}}}
      - {at: 3d, object: *upgrading}
      - {at: 3d5m, object: *starting}
      - {at: 3d9m, object: *up, is: healthy}
  - story: it is scaled up, and down again
    object: {metadata: *written, spec: {instances: 4}, status: {phase: Creating a new replica, instances: 4}, conditions: *busy}
    then:
      - {at: 2h, object: {metadata: *written, status: {phase: *waiting}}}
      - {at: 2h5m, object: {<<: *up, status: {phase: Cluster in healthy state, readyInstances: 4}}}
      - {at: 1d, object: {metadata: *written, spec: {instances: 3}, status: {readyInstances: 3}}}
      - {at: 1d1m, object: {metadata: *written, status: {instances: 3}}, is: healthy}
  - story: a node is drained, and a backup runs
    then:
      - {at: 1d, object: {metadata: *written, status: {readyInstances: 2}}}
      - {at: 1d5s, object: *starting}
      - {at: 1d4m, object: *up}
      - {at: 2d, object: {conditions: {LastBackupSucceeded: False BackupStarted}}}
      - {at: 2d3h, object: {conditions: {LastBackupSucceeded: True LastBackupSucceeded}}, is: healthy}
  - story: it hibernates, wakes and is deleted
    then:
      - {at: 1d, object: {metadata: *written, status: {readyInstances: 2}, conditions: {cnpg.io/hibernation: False WaitingPodsDeletion}}}
      - {at: 1d20m, object: {metadata: *written, status: {readyInstances: null}, conditions: {cnpg.io/hibernation: True Hibernated}}}
      - {at: 9d, object: {metadata: *written, conditions: {cnpg.io/hibernation: null}}}
      - {at: 9d3m, object: *up, is: healthy}
      - {at: 10d, object: deleted}
  - story: a failover does not end
    object:
      metadata: *written
      status: {phase: Failing over, readyInstances: 2, targetPrimary: pending, targetPrimaryTimestamp: $now}
      conditions: *busy
    then: [{at: 4m59s}, {at: 5m, opens: critical NoPrimary}]
  - story: archiving fails until the volumes are full
    object: {conditions: {ContinuousArchiving: False ContinuousArchivingFailing}}
    opens: warning ArchivingFailed
    then:
      - {at: 2d, object: {status: {phase: Not enough disk space, readyInstances: 2}, conditions: *busy}, is: degraded DiskFull}
      - {at: 2d1m, object: {status: {readyInstances: null}}}
      - {at: 2d6m, opens: critical NoInstancesReady}
  - story: a replica runs, and does not become ready
    then:
      - {at: 1d, object: {metadata: *written, status: {readyInstances: 2}}}
      - {at: 1d14m, object: {metadata: *written}}
      - {at: 1d15m, opens: warning ProgressDeadlineExceeded}
  - story: its outage explains a backup, but not a database that PostgreSQL had refused
    with:
      db: {kind: Database, spec: {cluster: {name: it}}, status: {applied: false}}
    opens: {db: warning ApplyFailed}
    then:
      - {at: 1h, object: {<<: *starting, status: {phase: *waiting, readyInstances: null}}}
      - {at: 1h5m, opens: critical NoInstancesReady}
      - {at: 2h, with: {b1: {kind: Backup, spec: {cluster: {name: it}}, status: {phase: failed, stoppedAt: $now}}}}
