operator:
  name: Percona Operator for MongoDB
  version: b15af50030bf
  source: github.com/percona/percona-server-mongodb-operator
  # The database's pods can have the same image name, with another tag.
  controllers:
    - {images: [percona-server-mongodb-operator], argument: percona-server-mongodb-operator, leases: [08db0feb.percona.com]}
spec:
  resources:
    - groupVersionKind: {group: psmdb.percona.com, kind: PerconaServerMongoDB}
      resourcePlural: perconaservermongodbs
      schedule:
        runs: PerconaServerMongoDBBackup
        cron: >-
          spec.backup.enabled ? spec.backup.tasks.filter(task, task.?enabled.orValue(false)).map(task, task.?schedule) : []
      # Its conditions are no verdict: some are a log of past states, and some tell of optional features.
      health:
        - when: >-
            status.?state.orValue('') in ['initializing', 'error'] && !spec.?pause.orValue(false) &&
            status.?replsets.orValue({}).exists(name, set, set.?initialized.orValue(false) && set.?ready.orValue(0) == 0)
          wasHealthy: true
          heldFor: 5m
          state: degraded
          reason: NoInstancesReady
          severity: critical
          message: A replica set has had no ready member for {age}.
        - phase: [error]
          state: degraded
          reason: ReconcileFailed
          message: The operator reports an error.
        - phase: [paused]
          state: suspended
          reason: Paused
          message: The cluster is paused.
        - phase: [stopping]
          state: progressing
          reason: Stopping
          message: The cluster is shutting down.
        # This is also the state during a rolling update, and of a cluster that has lost a pod.
        - phase: [initializing]
          deadline: 30m
          state: progressing
          reason: WaitingForInstances
          message: Not all pods are ready and up to date.
        - phase: [ready]
          state: healthy
          reason: Ready
          message: All pods are ready.
      advice:
        NoInstancesReady: Read status.replsets, and the logs and events of that set's pods.
        ReconcileFailed: Read status.message, the newest condition and the operator's log.
      gauges:
        ready: status.?ready.orValue(0)
        desired: status.?size
        # The backup schedules are part of the cluster's spec, so its backups count as runs of the cluster.
        backupsScheduled: >-
          !spec.?pause.orValue(false) && spec.?backup.?enabled.orValue(false) &&
          spec.backup.?tasks.orValue([]).exists(task, task.?enabled.orValue(false)) ?
          metadata.?creationTimestamp : optional.none()

    - groupVersionKind: {group: psmdb.percona.com, kind: PerconaServerMongoDBBackup}
      resourcePlural: perconaservermongodbbackups
      runOf: {kind: PerconaServerMongoDB, ref: "spec.?clusterName.or(spec.?psmdbCluster)"}
      # It may be queued for a long time, during which it has no status.
      lifecycle: {progress: 12h}
      health:
        - phase: [error, rejected]
          finished: status.?completed.or(status.?lastTransition)
          state: degraded
          reason: BackupFailed
          message: The backup failed.
        - phase: [ready]
          finished: status.?completed
          state: healthy
          reason: Completed
          message: The backup is complete.
        - when: status.?state.orValue('') != ''
          since: metadata.creationTimestamp
          state: progressing
          reason: BackingUp
          message: The backup is under way.
      advice:
        BackupFailed: Read status.error and the logs of the backup-agent containers.
      gauges:
        backupSucceeded: "status.?state.orValue('') == 'ready' ? status.?completed : optional.none()"
        schedule: spec.?clusterName.or(spec.?psmdbCluster)

    - groupVersionKind: {group: psmdb.percona.com, kind: PerconaServerMongoDBRestore}
      resourcePlural: perconaservermongodbrestores
      # It may be queued for a long time, during which it has no status.
      lifecycle: {progress: 12h}
      health:
        - phase: [error, rejected]
          finished: status.?completed.or(status.?lastTransition)
          state: degraded
          reason: RestoreFailed
          message: The restore failed.
        - phase: [ready]
          state: healthy
          reason: Completed
          message: The restore is complete.
        - when: status.?state.orValue('') != ''
          since: metadata.creationTimestamp
          state: progressing
          reason: Restoring
          message: The restore is under way.
      advice:
        RestoreFailed: Read status.error and the logs of the backup-agent containers.
