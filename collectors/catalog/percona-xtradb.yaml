operator:
  name: Percona Operator for MySQL (XtraDB Cluster)
  version: b3b0b10a7c2a
  source: github.com/percona/percona-xtradb-cluster-operator
  # The database's pods can have the same image name, with another tag.
  controllers:
    - {images: [percona-xtradb-cluster-operator], argument: percona-xtradb-cluster-operator, leases: [08db1feb.percona.com]}
spec:
  resources:
    - groupVersionKind: {group: pxc.percona.com, kind: PerconaXtraDBCluster}
      resourcePlural: perconaxtradbclusters
      schedule:
        runs: PerconaXtraDBClusterBackup
        cron: spec.backup.schedule.map(task, task.?schedule)
      # Its conditions are no verdict: some are a log of past states, and some tell of optional features.
      health:
        # A past state of ready shows that it has served.
        - when: >-
            status.?state.orValue('') in ['initializing', 'error'] && !spec.?pause.orValue(false) &&
            status.?pxc.?ready.orValue(0) == 0 && isTrue('ready')
          since: status.conditions.filter(c, c.type in ['initializing', 'error']).last().?lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: NoInstancesReady
          severity: critical
          message: No MySQL node has been ready for {age}.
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
        NoInstancesReady: Run `kubectl logs NAME-pxc-0 -c pxc -n NAMESPACE`. After a crash of every node, the logs say which one to start from.
        ReconcileFailed: Read status.message, the newest condition and the operator's log.
      gauges:
        ready: status.?ready.orValue(0)
        desired: status.?size
        # The backup schedules are part of the cluster's spec, so its backups count as runs of the cluster.
        backupsScheduled: >-
          !spec.?pause.orValue(false) && size(spec.?backup.?schedule.orValue([])) > 0 ?
          metadata.?creationTimestamp : optional.none()

    - groupVersionKind: {group: pxc.percona.com, kind: PerconaXtraDBClusterBackup}
      resourcePlural: perconaxtradbclusterbackups
      runOf: {kind: PerconaXtraDBCluster, ref: "spec.pxcCluster"}
      # It may be queued for a long time, during which it has no status.
      lifecycle: {progress: 12h}
      health:
        - phase: [Failed]
          finished: status.?completed
          state: degraded
          reason: BackupFailed
          message: The backup failed.
        - when: isFalse('PITRReady')
          finished: condition('PITRReady').?lastTransitionTime
          state: degraded
          reason: BinlogGap
          severity: warning
          message: The binary logs after this backup have a gap.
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
        BackupFailed: Read status.error and the log of the backup's job.
        BinlogGap: Take a full backup. Recovery to a point in time does not work from this one.
      gauges:
        backupSucceeded: "status.?state.orValue('') == 'Succeeded' ? status.?completed : optional.none()"
        schedule: spec.?pxcCluster

    - groupVersionKind: {group: pxc.percona.com, kind: PerconaXtraDBClusterRestore}
      resourcePlural: perconaxtradbclusterrestores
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
        RestoreFailed: Read status.comments and the log of the restore's job. The cluster may be left paused.
