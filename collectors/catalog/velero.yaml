operator:
  name: Velero
  version: d30d389b5606
  source: github.com/vmware-tanzu/velero
  # The node agent, once named restic, has the same image and argument.
  controllers: [{images: [velero], argument: server, names: ["!*node-agent*", "!*restic*"]}]
spec:
  resources:
    - groupVersionKind: {group: velero.io, kind: Backup}
      resourcePlural: backups
      dependsOn: [{kind: BackupStorageLocation, ref: spec.storageLocation, reasons: [InvalidSpec, BackupFailed]}]
      runOf: {kind: Schedule, ref: "metadata.?labels[?'velero.io/schedule-name']"}
      # An older Velero writes no status while a backup waits its turn.
      lifecycle: &long {progress: 12h}
      health:
        - &invalid-run
          phase: [FailedValidation]
          finished: status.?completionTimestamp
          state: degraded
          reason: InvalidSpec
          message: Velero refused to start it.
        - phase: &failed [Failed, PartiallyFailed, WaitingForPluginOperationsPartiallyFailed, FinalizingPartiallyFailed]
          finished: status.?completionTimestamp
          state: degraded
          reason: BackupFailed
          messageExpression: &phase "'The phase is ' + status.phase + '.'"
        - phase: &busy [New, Queued, ReadyToStart, InProgress, WaitingForPluginOperations, Finalizing]
          since: metadata.creationTimestamp
          state: progressing
          reason: BackingUp
          messageExpression: *phase
        - phase: [Deleting]
          state: progressing
          reason: Removing
          message: The backup is being removed from storage.
        - &completed
          phase: [Completed]
          finished: status.?completionTimestamp
          state: healthy
          reason: Completed
          message: It is complete.
      advice:
        InvalidSpec: Read status.validationErrors. The usual cause is a storage location that is unavailable.
        BackupFailed: Run `velero backup describe NAME --details -n NAMESPACE` and `velero backup logs NAME -n NAMESPACE`.
      gauges:
        backupSucceeded: "status.?phase.orValue('') == 'Completed' ? status.?completionTimestamp : optional.none()"
        schedule: metadata.?labels[?'velero.io/schedule-name']

    - groupVersionKind: {group: velero.io, kind: Restore}
      resourcePlural: restores
      lifecycle: *long
      health:
        - *invalid-run
        - phase: *failed
          finished: status.?completionTimestamp
          state: degraded
          reason: RestoreFailed
          messageExpression: *phase
        - phase: *busy
          since: metadata.creationTimestamp
          state: progressing
          reason: Restoring
          messageExpression: *phase
        - *completed
      advice:
        InvalidSpec: Read status.validationErrors.
        RestoreFailed: Run `velero restore describe NAME --details -n NAMESPACE` and `velero restore logs NAME -n NAMESPACE`.

    - groupVersionKind: {group: velero.io, kind: Schedule}
      resourcePlural: schedules
      dependsOn:
        - {kind: BackupStorageLocation, ref: spec.template.storageLocation, reasons: [BackupOverdue, RunsFailing]}
      schedule: {runs: Backup, cron: spec.schedule}
      health:
        - phase: [FailedValidation]
          state: degraded
          reason: InvalidSpec
          message: The schedule is not valid, and makes no backups.
        - phase: [Enabled]
          state: healthy
          reason: Scheduled
          message: The schedule is in force.
      advice:
        InvalidSpec: Read status.validationErrors, and correct the cron expression.
        BackupOverdue: &newest Run `velero -n NAMESPACE backup get -l velero.io/schedule-name=NAME`, and describe the newest. If it is old, check that Velero runs.
        RunsFailing: *newest
      gauges:
        # status.lastBackup is the last attempt, whatever came of it.
        backupsScheduled: "spec.?paused.orValue(false) ? optional.none() : metadata.?creationTimestamp"

    - groupVersionKind: {group: velero.io, kind: BackupStorageLocation}
      resourcePlural: backupstoragelocations
      health:
        - phase: [Unavailable]
          state: degraded
          reason: StorageUnavailable
          message: Velero cannot use the object store.
        # A frequency of 0 switches validation off.
        - when: has(status.lastValidationTime) && duration(spec.?validationFrequency.orValue('1m')) > duration('0s')
          after: >-
            cel.bind(period, duration(spec.?validationFrequency.orValue('1m')),
              timestamp(status.lastValidationTime) + period + period + duration('1h'))
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: Velero has stopped validating the location.
        - phase: [Available]
          state: healthy
          reason: Available
          message: The object store is available.
      advice:
        StorageUnavailable: Read status.message. Check the bucket, the credentials and the provider's plugin.
        StaleStatus: >-
          Check that Velero runs. If it has its own --store-validation-frequency, repeat that in
          spec.validationFrequency.

    - groupVersionKind: {group: velero.io, kind: BackupRepository}
      resourcePlural: backuprepositories
      dependsOn: [{kind: BackupStorageLocation, ref: spec.backupStorageLocation, reasons: [StorageUnavailable, MaintenanceFailed, Connecting]}]
      health:
        # Each edit of its storage location makes a repository NotReady until the next pass.
        - phase: [NotReady]
          when: status.?message.orValue('').startsWith('re-establish')
          state: progressing
          reason: Connecting
          message: Velero is opening the repository again.
        - phase: [NotReady]
          state: degraded
          reason: StorageUnavailable
          message: Velero cannot open the repository.
        - when: >-
            cel.bind(jobs, status.?recentMaintenance.orValue([]), size(jobs) > 1 &&
              jobs.slice(size(jobs) - 2, size(jobs)).all(job, job.?result.orValue('') == 'Failed'))
          state: degraded
          reason: MaintenanceFailed
          message: The last two maintenance jobs failed.
        - phase: [Ready]
          state: healthy
          reason: Ready
          message: The repository is ready.
      advice:
        StorageUnavailable: Read status.message. Check the storage location and the repository's password.
        MaintenanceFailed: Read status.recentMaintenance. Space is not freed until maintenance works.

    - groupVersionKind: {group: velero.io, kind: VolumeSnapshotLocation}
      resourcePlural: volumesnapshotlocations
      noStatus: true

    # The rest exist once for each volume of each backup, or are short-lived requests. Not by name, so
    # that the chart does not grant them.
    - groupVersionKind: {group: velero.io, kind: "*"}
      hiddenFields: [downloadURL]
      exposes: The signed URL in a DownloadRequest.
      health:
        - when: kind.matches('^(PodVolume|Data)|Request$')
          state: unknown
          reason: NotReported
          message: Its health shows in its Backup or Restore.
