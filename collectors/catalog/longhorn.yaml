operator:
  name: Longhorn
  version: 5ddaa369fa7e
  source: github.com/longhorn/longhorn-manager
  # The driver's deployer has the same image.
  controllers: [{images: [longhorn-manager], labels: {app: longhorn-manager}}]
spec:
  resources:
    - groupVersionKind: {group: longhorn.io, kind: Volume}
      resourcePlural: volumes
      lifecycle: {deadlinePerReason: true}
      health:
        # A failed restore also leaves a volume faulted, but such a volume has never served.
        - when: status.?robustness.orValue('') == 'faulted' && condition('Restore').reason != 'RestoreFailure'
          state: degraded
          reason: Faulted
          severity: critical
          message: No replica is usable.
        - when: condition('Restore').reason == 'RestoreFailure'
          state: degraded
          reason: RestoreFailed
          message: The restore from a backup failed.
        # On a cluster with no node to spare, this lasts as long as one is drained.
        - when: isFalse('Scheduled')
          since: condition('Scheduled').lastTransitionTime
          heldFor: 15m
          state: degraded
          reason: Unschedulable
          message: A replica cannot be placed.
        - when: isTrue('TooManySnapshots')
          state: degraded
          reason: TooManySnapshots
          message: The volume has too many snapshots.
        # Longhorn rebuilds by itself, as after every restart of a node.
        - when: status.?robustness.orValue('') == 'degraded'
          since: status.lastDegradedAt
          deadline: 1h
          state: progressing
          reason: Rebuilding
          message: The volume has fewer replicas than it should.
        - when: isTrue('Restore') && !status.?isStandby.orValue(false)
          since: condition('Restore').lastTransitionTime
          deadline: 12h
          state: progressing
          reason: Restoring
          message: The volume is being restored.
        - phase: [creating, attaching, detaching, deleting]
          state: progressing
          reason: Changing
          messageExpression: "'The volume is ' + status.state + '.'"
        - {when: "isFalse('Scheduled')", state: progressing, reason: Scheduling, message: A replica waits for a place.}
        - phase: [detached]
          state: suspended
          reason: Detached
          message: Nothing uses the volume.
        - when: status.?robustness.orValue('') == 'healthy'
          state: healthy
          reason: Ready
          message: All replicas are healthy.
        - phase: [attached]
          state: progressing
          reason: Changing
          message: The volume is attached, but its engine has not reported.
      advice:
        Faulted: Bring back a node or disk that held a replica, and salvage the volume. Else restore a backup.
        RestoreFailed: Read the Restore condition's message, and check the backup target.
        Unschedulable: Add space or nodes, or lower the number of replicas. Check tags and anti-affinity.
        TooManySnapshots: Delete snapshots, or add a recurring job that does.
      gauges:
        # Recurring jobs pass over detached volumes.
        lastBackup: >-
          status.?state.orValue('') == 'attached' && !status.?isStandby.orValue(false) ?
          optional.ofNonZeroValue(status.?lastBackupAt.orValue('')) : optional.none()

    - groupVersionKind: {group: longhorn.io, kind: Node}
      resourcePlural: nodes
      maintenance: condition('Schedulable').reason == 'KubernetesNodeCordoned'
      health:
        # Ready is also False while the node's manager pod is replaced.
        - when: isFalse('Ready')
          since: condition('Ready').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: NodeDown
          message: The node is not ready.
        - {when: "isFalse('Ready')", state: progressing, reason: Restarting, message: The node or its manager is not ready.}
        - when: >-
            status.?diskStatus.orValue({}).exists(name, disk,
            disk.conditions.isFalse('Ready') && disk.conditions.condition('Ready').reason != 'NodeNotReady')
          state: degraded
          reason: DiskFailed
          message: A disk is not ready.
        - when: >-
            status.?diskStatus.orValue({}).exists(name, disk,
            disk.conditions.condition('Schedulable').reason == 'DiskPressure' &&
            spec.?disks[?name].?allowScheduling.orValue(true))
          state: degraded
          reason: DiskPressure
          message: A disk has no room for more replicas.
        - when: isFalse('MountPropagation')
          state: degraded
          reason: NoMountPropagation
          message: The node does not support mount propagation.
        # The other conditions tell of a cordon, or of what optional features need.
        - when: isTrue('Ready')
          state: healthy
          reason: Ready
          message: The node and its disks are ready.
      advice:
        NodeDown: Check the Kubernetes node and its longhorn-manager pod.
        DiskFailed: Read the conditions in status.diskStatus, and check that the disk is mounted.
        DiskPressure: Free or add space, or move replicas to another disk.
        NoMountPropagation: Enable mount propagation in the node's container runtime.

    - groupVersionKind: {group: longhorn.io, kind: BackupTarget}
      resourcePlural: backuptargets
      health:
        # Every installation has a default target, which is unavailable until it has a URL.
        - when: spec.?backupTargetURL.orValue('') == ''
          state: suspended
          reason: NotConfigured
          message: The target has no URL.
        # Unavailable stays True after a URL is given, until the target has been tried.
        - when: isTrue('Unavailable') && spec.?backupTargetURL.orValue('') != ''
          since: condition('Unavailable').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: StorageUnavailable
          message: Longhorn cannot use the backup target.
        - {when: "isTrue('Unavailable')", state: progressing, reason: Connecting, message: The backup target has not answered yet.}
        - when: status.?available.orValue(false)
          state: healthy
          reason: Available
          message: The backup target is available.
      advice:
        StorageUnavailable: Read the Unavailable condition's message. Check the URL and the credential secret.

    - groupVersionKind: {group: longhorn.io, kind: Backup}
      resourcePlural: backups
      dependsOn: [{kind: BackupTarget, ref: "metadata.?labels[?'backup-target']", reasons: [BackupFailed, BackingUp]}]
      runOf: {kind: RecurringJob, ref: "status.?labels.?RecurringJob.or(spec.?labels.?RecurringJob)"}
      health:
        - &backup-failed
          phase: [Error]
          finished: metadata.?creationTimestamp
          state: degraded
          reason: BackupFailed
          message: The backup failed.
        - &backed-up
          phase: [Completed, Ready]
          finished: optional.ofNonZeroValue(status.?backupCreatedAt.orValue('')).or(metadata.?creationTimestamp)
          state: healthy
          reason: Completed
          message: The backup is complete.
        - &backing-up
          when: status.?state.orValue('').matches('^(Pending|InProgress|Generating|Uploading|Syncing|Creating.*)$')
          since: metadata.creationTimestamp
          deadline: 12h
          state: progressing
          reason: BackingUp
          message: The backup is under way.
      advice: &backup-advice
        BackupFailed: Read the error in its status, and check the backup target.
      gauges:
        backupSucceeded: >-
          status.?state.orValue('') == 'Completed' ?
          optional.ofNonZeroValue(status.?backupCreatedAt.orValue('')) : optional.none()
        schedule: status.?labels.?RecurringJob.or(spec.?labels.?RecurringJob)
    - groupVersionKind: {group: longhorn.io, kind: SystemBackup}
      resourcePlural: systembackups
      runOf: {kind: RecurringJob, ref: "metadata.?labels[?'recurring-job.longhorn.io/system-backup']"}
      health: [*backup-failed, *backed-up, *backing-up]
      advice: *backup-advice
    - groupVersionKind: {group: longhorn.io, kind: BackupBackingImage}
      resourcePlural: backupbackingimages
      health: [*backup-failed, *backed-up, *backing-up]
      advice: *backup-advice
    - groupVersionKind: {group: longhorn.io, kind: RecurringJob}
      resourcePlural: recurringjobs
      # A job passes over a volume that has no new data, hence the long grace.
      schedule:
        runs: Backup
        cron: "spec.task in ['backup', 'backup-force-create', 'system-backup'] ? spec.?cron : optional.none()"
        grace: 24h
      health: &not-reported
        - {state: unknown, reason: NotReported, message: Its status says nothing of health.}
      gauges:
        backupsScheduled: >-
          spec.?task.orValue('') in ['backup', 'backup-force-create'] ? metadata.?creationTimestamp : optional.none()

    - groupVersionKind: {group: longhorn.io, kind: EngineImage}
      resourcePlural: engineimages
      health:
        - when: status.?incompatible.orValue(false) || status.?state.orValue('') == 'incompatible'
          state: degraded
          reason: Incompatible
          message: This version of Longhorn cannot use the image.
        - phase: [deploying]
          state: progressing
          reason: Deploying
          message: The image is not on every node yet.
        - phase: [deployed, ready]
          state: healthy
          reason: Ready
          message: The image is on every node.
      advice:
        Incompatible: Upgrade the engines of the volumes that use it, then delete it.

    - groupVersionKind: {group: longhorn.io, kind: InstanceManager}
      resourcePlural: instancemanagers
      dependsOn: &node [{kind: Node, ref: spec.nodeID, reasons: [Changing]}]
      health: &process
        # Every drain ends some processes with an error, and Longhorn replaces them.
        - when: status.?currentState.or(status.?state).orValue('') in ['error', 'starting', 'stopping', 'unknown']
          state: progressing
          reason: Changing
          messageExpression: "'The state of its process is ' + status.?currentState.or(status.?state).orValue('') + '.'"
        - when: status.?currentState.or(status.?state).orValue('') == 'stopped'
          state: suspended
          reason: Stopped
          message: It is not in use.
        - when: status.?currentState.or(status.?state).orValue('') == 'running'
          state: healthy
          reason: Running
          message: Its process is running.
      advice: &process-advice
        ProgressDeadlineExceeded: Read the log of the instance-manager or share-manager pod on its node.
    - groupVersionKind: {group: longhorn.io, kind: ShareManager}
      resourcePlural: sharemanagers
      health: *process
      advice: *process-advice
    - groupVersionKind: {group: longhorn.io, kind: Engine}
      resourcePlural: engines
      dependsOn: *node
      health: *process
      advice: *process-advice
    - groupVersionKind: {group: longhorn.io, kind: Replica}
      resourcePlural: replicas
      dependsOn: *node
      health: *process
      advice: *process-advice

    - groupVersionKind: {group: longhorn.io, kind: Snapshot}
      resourcePlural: snapshots
      health:
        # Removed snapshots linger, not ready, until a purge.
        - when: status.?markRemoved.orValue(false)
          state: suspended
          reason: Removed
          message: The snapshot waits to be purged.
        - when: status.?error.orValue('') != ''
          finished: metadata.?creationTimestamp
          state: degraded
          reason: SnapshotFailed
          message: The snapshot has an error.
        - when: status.?readyToUse.orValue(false)
          state: healthy
          reason: Ready
          message: The snapshot is ready to use.
      advice:
        SnapshotFailed: Read status.error, and check the volume.
    - groupVersionKind: {group: longhorn.io, kind: BackingImage}
      resourcePlural: backingimages
      health:
        # Longhorn makes a failed copy anew from a good one.
        - when: status.?diskFileStatusMap.orValue({}).exists(disk, file, file.?state.orValue('') == 'ready')
          state: healthy
          reason: Ready
          message: A disk has the image.
        - when: status.?diskFileStatusMap.orValue({}).exists(disk, file, file.?state.orValue('').startsWith('failed'))
          state: degraded
          reason: TransferFailed
          message: No disk has a good copy of the image.
        - {when: size(status) > 0, deadline: 12h, state: progressing, reason: Transferring, message: No disk has the image yet.}
      advice:
        TransferFailed: Read the messages in status.diskFileStatusMap. Check the source's URL and the checksum.
    - groupVersionKind: {group: longhorn.io, kind: BackupVolume}
      resourcePlural: backupvolumes
      health: *not-reported
    - groupVersionKind: {group: longhorn.io, kind: VolumeAttachment}
      resourcePlural: volumeattachments
      health: *not-reported
    - groupVersionKind: {group: longhorn.io, kind: Setting}
      resourcePlural: settings
      health: *not-reported
