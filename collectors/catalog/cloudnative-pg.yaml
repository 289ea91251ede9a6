operator:
  name: CloudNativePG
  version: a95a534dbe08
  source: github.com/cloudnative-pg/cloudnative-pg
  # Each cluster's own primary writes the status of its databases, publications and subscriptions.
  controllers:
    - kinds: [Cluster, Backup, ScheduledBackup, Pooler]
      images: [cloudnative-pg]
      leases: [db9c8771.cnpg.io]
spec:
  resources:
    - groupVersionKind: {group: postgresql.cnpg.io, kind: Cluster}
      resourcePlural: clusters
      hiddenFields: [postInitSQL, postInitApplicationSQL, postInitTemplateSQL]
      exposes: Environment variables and bootstrap SQL, where a password is written into them.
      maintenance: spec.nodeMaintenanceWindow.inProgress
      # Ready stays False through every phase of a restore or an update, so its time does not show when a phase began.
      lifecycle: {deadlinePerReason: true}
      health:
        - when: metadata.?annotations[?'cnpg.io/reconciliationLoop'].orValue('') == 'disabled'
          state: suspended
          reason: ReconciliationPaused
          message: Reconciliation is switched off by an annotation.
        - when: isTrue('cnpg.io/hibernation')
          state: suspended
          reason: Hibernated
          message: The cluster is hibernated.
        - when: metadata.?annotations[?'cnpg.io/fencedInstances'].orValue('').contains('"*"')
          state: suspended
          reason: Fenced
          message: All instances are fenced.
        - when: status.?phase.orValue('').contains('unrecoverable')
          state: degraded
          reason: Unrecoverable
          message: The operator cannot recover the cluster.
        - when: status.?phase.orValue('').matches('^(Cluster cannot |Unable to |Invalid )|invalid image catalog')
          state: degraded
          reason: ReconcileFailed
          message: The operator cannot reconcile the cluster.
        - phase: [Not enough disk space]
          state: degraded
          reason: DiskFull
          message: An instance has no room for its WAL, and PostgreSQL cannot run there.
        - when: isFalse('ContinuousArchiving')
          state: degraded
          reason: ArchivingFailed
          message: WAL archiving is failing.
        # LastBackupSucceeded is also False while a backup runs.
        - when: isFalse('LastBackupSucceeded') && condition('LastBackupSucceeded').reason != 'BackupStarted'
          state: degraded
          reason: BackupFailed
          message: The last backup failed.
        - when: condition('cnpg.io/hibernation').reason in ['DeletingPods', 'WaitingPodsDeletion']
          since: condition('cnpg.io/hibernation').lastTransitionTime
          deadline: 1h
          state: progressing
          reason: Stopping
          message: The instances are shutting down for hibernation.
        # Ready is False from the creation until the cluster first serves, so a later date shows that it has.
        - when: >-
            status.?readyInstances.orValue(0) == 0 && condition('cnpg.io/hibernation').status == '' &&
            !metadata.?annotations[?'cnpg.io/fencedInstances'].orValue('').contains('"*"') &&
            !(status.?phase.orValue('') in ['Setting up primary', 'Upgrading Postgres major version']) &&
            (isTrue('Ready') || has(metadata.creationTimestamp) && has(condition('Ready').lastTransitionTime) &&
              timestamp(condition('Ready').lastTransitionTime) > timestamp(metadata.creationTimestamp) + duration('2m'))
          since: "isTrue('Ready') ? optional.none() : condition('Ready').?lastTransitionTime"
          heldFor: 5m
          state: degraded
          reason: NoInstancesReady
          severity: critical
          message: No instance has been ready for {age}.
        # The replicas are ready meanwhile, but nothing can be written.
        - phase: [Failing over, Switchover in progress, Upgrading cluster]
          when: has(status.currentPrimary) && status.currentPrimary != status.?targetPrimary.orValue(status.currentPrimary)
          since: status.targetPrimaryTimestamp
          heldFor: 5m
          state: degraded
          reason: NoPrimary
          severity: critical
          message: No instance has taken over as the primary in {age}.
        # These copy or rewrite all of the data.
        - phase: [Setting up primary, Creating a new replica, Upgrading Postgres major version]
          deadline: 6h
          state: progressing
          reason: Provisioning
          messageExpression: status.phase + '.'
        - phase: [Waiting for user action]
          when: status.?readyInstances.orValue(0) >= spec.?instances.orValue(1)
          state: suspended
          reason: AwaitingApproval
          partWay: true
          message: A supervised update waits for a switchover or restart of the primary.
        - phase: [Cluster upgrade delayed]
          when: status.?readyInstances.orValue(0) >= spec.?instances.orValue(1)
          since: condition('Ready').lastTransitionTime
          deadline: 24h
          state: progressing
          reason: UpgradeDelayed
          message: The operator is spacing out its rollouts.
        - phase: [Failing over, Switchover in progress]
          state: progressing
          reason: ChangingPrimary
          messageExpression: status.phase + '.'
        - when: status.?phase.orValue('').matches('(?i)upgrad|restarted|^Applying|^Promoting')
          deadline: 1h
          state: progressing
          reason: Updating
          message: The instances are being updated.
        - when: isFalse('ConsistentSystemID') && condition('ConsistentSystemID').reason == 'Mismatch'
          state: degraded
          reason: SystemIdMismatch
          message: The instances do not hold the same database.
        # The phase stays healthy for a moment when a pod is evicted, and for good if one runs but is not ready.
        - when: >-
            isFalse('Ready') || status.?phase.orValue('').startsWith('Waiting') ||
            status.?readyInstances.orValue(0) < status.?instances.orValue(0)
          state: progressing
          reason: WaitingForInstances
          messageExpression: &ready-instances >-
            string(status.?readyInstances.orValue(0)) + ' of ' + string(spec.?instances.orValue(1)) +
            ' instances are ready.'
        - phase: [Cluster in healthy state]
          state: healthy
          reason: Ready
          messageExpression: *ready-instances
      advice:
        Unrecoverable: Read status.phaseReason. If it names a job, read that job's log. If the instances have lost their volumes, restore from a backup.
        ReconcileFailed: Read status.phase and status.phaseReason. Check the plugins, the image catalog and quotas.
        DiskFull: Raise spec.walStorage.size, or without that spec.storage.size, and check that WAL archiving works.
        ArchivingFailed: >-
          Check the object store and its credentials in the primary's log. WAL piles up on the primary's
          volume until archiving works again.
        BackupFailed: Read status.error of the cluster's newest Backup, then take another.
        NoInstancesReady: Run `kubectl cnpg status NAME -n NAMESPACE`, and read the events and log of the primary's pod. Check that its volumes are not full.
        NoPrimary: Run `kubectl cnpg status NAME -n NAMESPACE`, and read the logs of the pods in status.currentPrimary and status.targetPrimary.
        ProgressDeadlineExceeded: >-
          Run `kubectl cnpg status NAME -n NAMESPACE`, and look at the pods and jobs that are not ready. If this
          work is just slow, raise `thresholds.progress` for the kind.
        SystemIdMismatch: An instance has another cluster's volume. Find it in status.instancesReportedState.
      gauges:
        ready: status.?readyInstances.orValue(0)
        desired: spec.?instances
        # With a backup plugin the field keeps its last value; the ScheduledBackup covers that case.
        lastBackup: "size(spec.?plugins.orValue([])) > 0 ? optional.none() : status.?lastSuccessfulBackup"
        # Only the user's certificates: the operator renews its own, a week before they end.
        expiry: >-
          cel.bind(supplied, spec.?certificates.orValue({}).transformList(key, secret, secret),
            status.?certificates.?expirations.orValue({}).transformList(secret, end,
              secret in supplied && end.endsWith(' +0000 UTC'),
              timestamp(end.replace(' +0000 UTC', 'Z').replace(' ', 'T'))).sort().first())

    - groupVersionKind: {group: postgresql.cnpg.io, kind: Backup}
      resourcePlural: backups
      dependsOn: [{kind: Cluster, ref: spec.cluster, reasons: [BackupFailed, BackingUp, NoStatus]}]
      runOf: {kind: ScheduledBackup, ref: "metadata.?labels[?'cnpg.io/scheduled-backup']"}
      health:
        - phase: [failed, walArchivingFailing, invalid backup definition]
          finished: status.?stoppedAt.or(status.?reconciliationTerminatedAt)
          state: degraded
          reason: BackupFailed
          message: The backup failed.
        - phase: [pending, started, running, finalizing]
          since: metadata.creationTimestamp
          deadline: 12h
          state: progressing
          reason: BackingUp
          messageExpression: "'The backup is ' + status.phase + '.'"
        - phase: [completed]
          finished: status.?stoppedAt
          state: healthy
          reason: Completed
          message: The backup is complete.
      advice:
        BackupFailed: Read status.error, and the log of the pod in status.instanceID.
      gauges:
        backupSucceeded: "status.?phase.orValue('') == 'completed' ? status.?stoppedAt : optional.none()"
        schedule: metadata.?labels[?'cnpg.io/scheduled-backup']

    - groupVersionKind: {group: postgresql.cnpg.io, kind: ScheduledBackup}
      resourcePlural: scheduledbackups
      dependsOn: [{kind: Cluster, ref: spec.cluster, reasons: [BackupOverdue, RunsFailing, StaleStatus, NoStatus]}]
      schedule: {runs: Backup, cron: spec.schedule, seconds: true}
      health:
        - when: status.?error.orValue('') != ''
          state: degraded
          reason: InvalidSpec
          message: The operator refuses the schedule.
        # The next backup waits for one that still runs, hence the long margin.
        - when: has(status.nextScheduleTime)
          after: timestamp(status.nextScheduleTime) + duration('12h')
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: The next backup is more than 12 hours overdue.
        - when: has(status.lastCheckTime) || has(status.nextScheduleTime)
          state: healthy
          reason: Scheduled
          message: The schedule is in force.
      advice:
        InvalidSpec: Read status.error. The schedule has six fields, of which the first is seconds.
        StaleStatus: Check that the operator runs, and that no earlier Backup of this schedule is stuck.
      gauges:
        backupsScheduled: "spec.?suspend.orValue(false) ? optional.none() : metadata.?creationTimestamp"

    - groupVersionKind: {group: postgresql.cnpg.io, kind: Pooler}
      resourcePlural: poolers
      dependsOn: [{kind: Cluster, ref: spec.cluster, reasons: [WaitingForDependency, NoStatus]}]
      health:
        - when: status.?phase.orValue('') == 'failed' || status.?error.orValue('') != ''
          state: degraded
          reason: ReconcileFailed
          message: The operator cannot reconcile the pooler.
        - when: spec.?pgbouncer.?paused.orValue(false) || spec.?instances.orValue(1) == 0
          state: suspended
          reason: Paused
          message: PgBouncer is paused, or has no instances.
        - phase: [inactive]
          state: progressing
          reason: WaitingForDependency
          message: The pooler's cluster, secret or certificate is missing.
        - when: size(status) > 0 && status.?instances.orValue(0) < spec.?instances.orValue(1)
          state: progressing
          reason: WaitingForInstances
          message: Fewer instances exist than are wanted.
        - when: has(status.instances)
          state: healthy
          reason: Active
          message: The pooler has its instances.
      advice:
        ReconcileFailed: Read status.phaseReason and status.error.

    - &like-database
      groupVersionKind: {group: postgresql.cnpg.io, kind: Database}
      resourcePlural: databases
      # Only a running primary can refuse a change, so the Cluster is never the cause of a failure to apply one.
      dependsOn: [{kind: Cluster, ref: spec.cluster, reasons: [Reconciling, NoStatus]}]
      # A failure can leave observedGeneration behind, and must not be hidden as an unobserved edit.
      lifecycle: {observedGeneration: false}
      health:
        - when: >-
            !status.?applied.orValue(true) || ['schemas', 'extensions', 'fdws', 'servers'].exists(part,
            status[?part].orValue([]).exists(entry, !entry.?applied.orValue(true)))
          state: degraded
          reason: ApplyFailed
          message: PostgreSQL did not take the change.
        - when: "!has(status.applied) && status.?message.orValue('').contains('become primary')"
          state: suspended
          reason: ReplicaCluster
          message: It is applied once its cluster is promoted.
        - when: has(status.observedGeneration) && status.observedGeneration < metadata.?generation.orValue(0)
          state: progressing
          reason: Reconciling
          message: The last edit is not applied yet.
        - when: has(status.applied)
          state: healthy
          reason: Applied
          message: It is applied.
      advice:
        ApplyFailed: Read PostgreSQL's error in status.message.
    - {<<: *like-database, groupVersionKind: {group: postgresql.cnpg.io, kind: DatabaseRole}, resourcePlural: databaseroles}
    - {<<: *like-database, groupVersionKind: {group: postgresql.cnpg.io, kind: Publication}, resourcePlural: publications}
    - {<<: *like-database, groupVersionKind: {group: postgresql.cnpg.io, kind: Subscription}, resourcePlural: subscriptions}

    - groupVersionKind: {group: postgresql.cnpg.io, kind: ImageCatalog}
      resourcePlural: imagecatalogs
      noStatus: true
    - groupVersionKind: {group: postgresql.cnpg.io, kind: ClusterImageCatalog}
      resourcePlural: clusterimagecatalogs
      clusterScoped: true
      noStatus: true
    - groupVersionKind: {group: postgresql.cnpg.io, kind: FailoverQuorum}
      resourcePlural: failoverquorums
      health: &on-the-cluster
        - {state: unknown, reason: NotReported, message: Its status says nothing of health; see the Cluster.}
    - groupVersionKind: {group: barmancloud.cnpg.io, kind: ObjectStore}
      resourcePlural: objectstores
      health: *on-the-cluster
