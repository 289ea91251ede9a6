operator:
  name: Percona Operator for PostgreSQL
  version: adafb34ff17c
  source: github.com/percona/percona-postgresql-operator
  # The database's pods can have the same image name, with another tag.
  controllers: [{images: [percona-postgresql-operator], names: ["*operator*"], leases: [08db3feb.percona.com]}]
spec:
  resources:
    - groupVersionKind: {group: pgv2.percona.com, kind: PerconaPGCluster}
      resourcePlural: perconapgclusters
      lifecycle: {deadlinePerReason: true}
      schedule:
        runs: PerconaPGBackup
        cron: >-
          spec.backups.?enabled.orValue(true) ?
          spec.backups.pgbackrest.repos.map(repo, repo.?schedules.orValue({}).transformList(type, cron, cron)).flatten() : []
      # Its conditions are no verdict: most tell of optional features.
      health:
        - {when: "spec.?unmanaged.orValue(false)", state: suspended, reason: Unmanaged, message: The operator is told to leave it alone.}
        - when: >-
            status.?state.orValue('') == 'initializing' && !spec.?pause.orValue(false) &&
            status.?postgres.?ready.orValue(0) == 0 && !isTrue('PGBackRestoreProgressing')
          wasHealthy: true
          heldFor: 5m
          state: degraded
          reason: NoInstancesReady
          severity: critical
          message: No instance has been ready for {age}.
        - when: isTrue('StandbyLagging')
          state: degraded
          reason: StandbyLagging
          message: The standby is further behind its source than the spec allows.
        - phase: [paused]
          state: suspended
          reason: Paused
          message: The cluster is paused.
        - phase: [stopping]
          state: progressing
          reason: Stopping
          message: The cluster is shutting down.
        - when: isTrue('PGBackRestoreProgressing')
          since: condition('PGBackRestoreProgressing').lastTransitionTime
          deadline: 12h
          state: progressing
          reason: Restoring
          message: The cluster is being restored in place.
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
        NoInstancesReady: Read the logs and events of its instances' pods. Check that their volumes are not full.
        StandbyLagging: Read status.standby, and check the way to the source cluster or its repository.
      gauges:
        ready: status.?postgres.?ready.orValue(0)
        desired: status.?postgres.?size
        # The backup schedules are part of the cluster's spec, so its backups count as runs of the cluster.
        backupsScheduled: >-
          !spec.?pause.orValue(false) && spec.?backups.?enabled.orValue(true) &&
          spec.?backups.?pgbackrest.?repos.orValue([]).exists(repo, size(repo.?schedules.orValue({})) > 0) ?
          metadata.?creationTimestamp : optional.none()

    - groupVersionKind: {group: pgv2.percona.com, kind: PerconaPGBackup}
      resourcePlural: perconapgbackups
      runOf: {kind: PerconaPGCluster, ref: "spec.pgCluster"}
      # It may be queued for a long time, during which it has no status.
      lifecycle: {progress: 12h}
      health:
        - phase: [Failed]
          finished: status.?completed
          state: degraded
          reason: BackupFailed
          message: The backup failed.
        - phase: [Succeeded]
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
        BackupFailed: Read status.error and the log of the job in status.jobName.
      gauges:
        backupSucceeded: "status.?state.orValue('') == 'Succeeded' ? status.?completed : optional.none()"
        schedule: spec.?pgCluster

    - groupVersionKind: {group: pgv2.percona.com, kind: PerconaPGRestore}
      resourcePlural: perconapgrestores
      # It may be queued for a long time, during which it has no status.
      lifecycle: {progress: 12h}
      health:
        - phase: [Failed]
          finished: status.?completed
          state: degraded
          reason: RestoreFailed
          message: The restore failed.
        - phase: [Succeeded]
          state: healthy
          reason: Completed
          message: The restore is complete.
        - when: status.?state.orValue('') != ''
          since: metadata.creationTimestamp
          state: progressing
          reason: Restoring
          message: The restore is under way.
      advice:
        RestoreFailed: Read the log of the job in status.jobName.

    # The operator makes one for each PerconaPGCluster.
    - groupVersionKind: {group: upstream.pgv2.percona.com, kind: PostgresCluster}
      resourcePlural: postgresclusters
      health:
        - {state: unknown, reason: NotReported, message: Its health is that of its PerconaPGCluster.}
