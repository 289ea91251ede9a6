operator:
  name: MariaDB operator
  version: 8970edf8368c
  source: github.com/mariadb-operator/mariadb-operator
  # The image is also its webhook's, and an agent's in the databases' pods.
  controllers: [{images: [mariadb-operator], labels: {app.kubernetes.io/name: mariadb-operator}, leases: [mariadb-operator.mariadb.com]}]
spec:
  resources:
    - &server
      groupVersionKind: {group: k8s.mariadb.com, kind: MariaDB}
      resourcePlural: mariadbs
      hiddenFields: [env, myCnf, params, rootPasswordHash]
      exposes: Environment variables and server settings, and a hash of the root password.
      health:
        - {when: "condition('Ready').reason == 'Cordoned'", state: suspended, reason: Cordoned, message: It is cordoned for maintenance.}
        # status.replicas counts the ready pods. Ready is False from the creation until it first serves.
        - when: >-
            isFalse('Ready') && condition('Ready').reason in ['StatefulSetNotReady', 'GaleraNotReady', 'Updating', 'Failed', 'MaxScaleNotReady'] &&
            status.?replicas.orValue(0) == 0 && spec.?replicas.orValue(1) > 0 &&
            has(metadata.creationTimestamp) && has(condition('Ready').lastTransitionTime) &&
            timestamp(condition('Ready').lastTransitionTime) > timestamp(metadata.creationTimestamp) + duration('10m')
          since: condition('Ready').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: NoInstancesReady
          severity: critical
          message: No instance is ready.
        - when: isFalse('Ready') && condition('Ready').reason == 'ArchiveBinlogsError'
          state: degraded
          reason: ArchivingFailed
          message: Binary logs cannot be archived.
        - when: isFalse('Ready') && condition('Ready').reason.matches('Error$|^Failed$')
          since: condition('Ready').?lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: ReconcileFailed
          messageExpression: &not-ready "'Ready is False (' + condition('Ready').reason + ').'"
        - {when: "spec.?replicas.orValue(1) == 0", state: suspended, reason: ScaledToZero, message: No instances are wanted.}
        # These copy all of the data.
        - when: isFalse('Ready') && condition('Ready').reason in ['Initializing', 'RestoreBackup', 'ReplayBinlogs', 'ScalingOut', 'ReplicaRecovering']
          since: condition('Ready').?lastTransitionTime
          deadline: 6h
          state: progressing
          reason: Provisioning
          messageExpression: *not-ready
        - when: isFalse('Ready') && condition('Ready').reason in ['Updating', 'ResizingStorage', 'WaitStorageResize']
          since: condition('Ready').?lastTransitionTime
          deadline: 1h
          state: progressing
          reason: Updating
          messageExpression: *not-ready
        - when: isFalse('Ready') && !condition('Ready').reason.matches('^(Init|Restore|Replay|Scaling|Replica|Updating)|Resiz')
          since: condition('Ready').?lastTransitionTime
          heldFor: 15m
          state: degraded
          reason: InstancesMissing
          messageExpression: *not-ready
        # This rule has no deadline, which would include the time spent in the long phases before it.
        - {when: "isFalse('Ready')", deadline: none, state: progressing, reason: WaitingForInstances, messageExpression: *not-ready}
        - &ready {when: "isTrue('Ready')", state: healthy, reason: Ready, message: It is ready.}
      advice:
        NoInstancesReady: Read the events and log of the pod NAME-0, and check that its volume is not full. For Galera, read status.galeraRecovery.
        ArchivingFailed: Read the BinlogsArchived condition, and check the object store and its credentials.
        ReconcileFailed: Read the Ready condition and the operator's log.
        InstancesMissing: Read the Ready condition, and look at the pods that are not ready. A replica's error is in status.replication.
      gauges:
        ready: status.?replicas.orValue(0)
        desired: spec.?replicas
    - <<: *server
      groupVersionKind: {group: k8s.mariadb.com, kind: MaxScale}
      resourcePlural: maxscales
      dependsOn: [{kind: MariaDB, ref: spec.mariaDbRef, reasons: [InstancesMissing, ReconcileFailed]}]
      maintenance: spec.?servers.orValue([]).exists(server, server.?maintenance.orValue(false))

    # Ready is False, with the reason Failed, also while these only wait for their server.
    - &sql
      groupVersionKind: {group: k8s.mariadb.com, kind: Database}
      resourcePlural: databases
      dependsOn: &on-server [{kind: MariaDB, ref: spec.mariaDbRef}]
      health:
        - {when: "isFalse('Ready')", since: "condition('Ready').?lastTransitionTime", state: progressing, reason: Waiting, messageExpression: *not-ready}
        - *ready
      advice:
        ProgressDeadlineExceeded: Read the server's answer in the Ready condition.
    - {<<: *sql, groupVersionKind: {group: k8s.mariadb.com, kind: User}, resourcePlural: users}
    - {<<: *sql, groupVersionKind: {group: k8s.mariadb.com, kind: Grant}, resourcePlural: grants}
    - {<<: *sql, groupVersionKind: {group: k8s.mariadb.com, kind: Connection}, resourcePlural: connections}
    - {<<: *sql, groupVersionKind: {group: k8s.mariadb.com, kind: ExternalMariaDB}, resourcePlural: externalmariadbs}

    # A Job that failed is Complete=True. A CronJob's failure has the reason CronJobScheduled, and only the
    # message tells it from one that has never succeeded.
    - &job
      groupVersionKind: {group: k8s.mariadb.com, kind: Backup}
      resourcePlural: backups
      dependsOn: *on-server
      health:
        - {when: "spec.?schedule.?suspend.orValue(false)", state: suspended, reason: Paused, message: Its schedule is suspended.}
        - when: >-
            has(spec.schedule) && (condition('Complete').reason in ['JobFailed', 'SnapshotFailed'] ||
              condition('Complete').reason.startsWith('CronJob') && condition('Complete').message == 'Failed')
          state: degraded
          reason: ScheduledRunFailed
          message: A run of its schedule failed.
        - when: condition('Complete').reason in ['JobFailed', 'SnapshotFailed']
          finished: condition('Complete').?lastTransitionTime
          state: degraded
          reason: RunFailed
          message: The run failed.
        - {when: "isTrue('Complete')", state: healthy, reason: Completed, message: Its last run succeeded.}
        - when: >-
            condition('Complete').message == 'Scheduled' && has(condition('Complete').lastTransitionTime) &&
            condition('Complete').reason == 'CronJobScheduled' && spec.?schedule.?cron.orValue('').matches(' [*] [*] [^ ]+$')
          after: "timestamp(condition('Complete').lastTransitionTime) + duration(spec.schedule.cron.endsWith('*') ? '48h' : '192h')"
          state: degraded
          reason: NeverSucceeded
          message: Its schedule has come round, and no run has succeeded.
        - when: condition('Complete').message == 'Scheduled'
          state: unknown
          reason: NotReported
          message: No run has succeeded yet.
        - when: condition('Complete').reason == 'Failed'
          state: progressing
          reason: Waiting
          message: Its server is not ready, or its job cannot be made.
        - {when: "isFalse('Complete')", deadline: 12h, state: progressing, reason: Running, message: A run is under way.}
      advice:
        ScheduledRunFailed: &log Run `kubectl get jobs -n NAMESPACE`, and read the log of the one that failed.
        RunFailed: *log
        NeverSucceeded: *log
    - {<<: *job, groupVersionKind: {group: k8s.mariadb.com, kind: PhysicalBackup}, resourcePlural: physicalbackups}
    - {<<: *job, groupVersionKind: {group: k8s.mariadb.com, kind: Restore}, resourcePlural: restores}
    - <<: *job
      groupVersionKind: {group: k8s.mariadb.com, kind: SqlJob}
      resourcePlural: sqljobs
      hiddenFields: [sql]
      exposes: Its SQL, where a password is written into it.

    - {groupVersionKind: {group: k8s.mariadb.com, kind: PointInTimeRecovery}, resourcePlural: pointintimerecoveries, noStatus: true}
