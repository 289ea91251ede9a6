operator:
  name: KubeVirt
  version: c3275b31894b
  source: github.com/kubevirt/api
  controllers:
    - kinds: [VirtualMachine, VirtualMachineInstance, VirtualMachineInstanceMigration, VirtualMachineInstanceReplicaSet,
              pool.kubevirt.io, snapshot.kubevirt.io, clone.kubevirt.io]
      images: [virt-controller]
      leases: [virt-controller]
    - {kinds: [KubeVirt], images: [virt-operator], leases: [virt-operator]}
spec:
  resources:
    - groupVersionKind: {group: kubevirt.io, kind: VirtualMachine}
      resourcePlural: virtualmachines
      hiddenFields: &cloudInit [userData, userDataBase64, networkData, networkDataBase64]
      exposes: &exposes Cloud-init data, where it is written into the spec.
      # Its observedGeneration is the one that the guest was started with.
      lifecycle: {observedGeneration: false, deadlinePerReason: true}
      health:
        # A guest that keeps crashing shows Starting in between. A guest that was stopped on purpose does not count.
        - when: status.?startFailure.?consecutiveFailCount.orValue(0) > 0 && status.?printableStatus.orValue('') in ['CrashLoopBackOff', 'Starting']
          wasHealthy: true
          heldFor: 5m
          state: degraded
          reason: GuestDown
          severity: critical
          message: It has run before, and has failed to start for {age}.
        - when: >-
            status.?printableStatus.orValue('') in
              ['CrashLoopBackOff', 'ErrorUnschedulable', 'ErrImagePull', 'ImagePullBackOff', 'ErrorPvcNotFound', 'ErrorDataVolumeNotFound', 'DataVolumeError']
          state: degraded
          reason: StartFailed
          messageExpression: "'It cannot start: ' + status.printableStatus + '.'"
        - {when: "isTrue('Failure') || isTrue('ManualRecoveryRequired')", state: degraded, reason: Failed, message: KubeVirt cannot reconcile it.}
        - {when: "status.?printableStatus.orValue('') == 'Unknown'", state: unknown, reason: NodeUnreachable, message: Its node does not report on it.}
        - {when: "status.?printableStatus.orValue('') == 'Paused'", state: suspended, reason: Paused, message: It is paused.}
        - when: status.?printableStatus.orValue('') in ['Provisioning', 'Migrating', 'WaitingForReceiver']
          deadline: 4h
          state: progressing
          reason: Transferring
          message: Its disks are being filled, or it is being migrated.
        - {when: "status.?printableStatus.orValue('') in ['Stopping', 'Terminating']", state: progressing, reason: Stopping, message: It is stopping.}
        - when: >-
            size(status) > 0 && status.?printableStatus.orValue(status.?created.orValue(false) ? '' : 'Stopped') == 'Stopped' &&
            !spec.?running.orValue(false) && spec.?runStrategy.orValue('') != 'Always'
          state: suspended
          reason: Stopped
          message: It is stopped.
        - {when: "status.?ready.orValue(false) || isTrue('Ready')", state: healthy, reason: Running, message: It is running.}
        - &starting {when: size(status) > 0, state: progressing, reason: Starting, message: It is not ready yet.}
      advice:
        GuestDown: Read the log and events of its newest virt-launcher pod.
        StartFailed: Describe its virt-launcher pod and its DataVolumes.
        Failed: Read its Failure or ManualRecoveryRequired condition. Look for a quota, or an instance type or volume that is missing.
        NodeUnreachable: &node Check its node, and the virt-handler pod there.

    - groupVersionKind: {group: kubevirt.io, kind: VirtualMachineInstance}
      resourcePlural: virtualmachineinstances
      lifecycle: {deadlinePerReason: true}
      hiddenFields: *cloudInit
      exposes: *exposes
      health:
        - {phase: [Failed], state: degraded, reason: Failed, message: The guest has crashed or lost its pod.}
        - {phase: [Succeeded], state: suspended, reason: Stopped, message: It is stopped.}
        - {phase: [Unknown], state: unknown, reason: NodeUnreachable, message: Its node does not report on it.}
        - {when: "isFalse('Synchronized')", state: degraded, reason: ReconcileFailed, message: KubeVirt cannot reconcile it.}
        - when: isFalse('PodScheduled')
          since: condition('PodScheduled').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: Unschedulable
          message: No node can run it.
        - when: isTrue('Provisioning') || status.?phase.orValue('') == 'WaitingForSync'
          deadline: 4h
          state: progressing
          reason: Transferring
          message: Its disks are being filled, or it is being migrated.
        # LiveMigratable is False for many a sound guest.
        - {phase: [Running], when: "isTrue('Ready')", state: healthy, reason: Running, message: It is running.}
        - *starting
      advice:
        Failed: Read the log of its virt-launcher pod, and see whether that ran out of memory.
        NodeUnreachable: *node
        ReconcileFailed: Read the Synchronized condition. Look for a missing volume or image.
        Unschedulable: Describe its virt-launcher pod. Check free memory, node selectors, and that nodes offer KVM.

    - groupVersionKind: {group: kubevirt.io, kind: VirtualMachineInstanceMigration}
      resourcePlural: virtualmachineinstancemigrations
      runOf: {kind: VirtualMachineInstance, ref: spec.vmiName}
      lifecycle: {progress: 4h}
      health:
        - {phase: [Failed], finished: "status.?migrationState.?endTimestamp", state: degraded, reason: MigrationFailed, message: The migration failed.}
        - {phase: [Succeeded], finished: "status.?migrationState.?endTimestamp", state: healthy, reason: Succeeded, message: It has succeeded.}
        - &running {when: size(status) > 0, state: progressing, reason: Running, message: It is under way.}
      advice:
        MigrationFailed: Read its events. Check that another node has room, and that the guest does not change memory faster than it is copied.

    - &replicas
      groupVersionKind: {group: kubevirt.io, kind: VirtualMachineInstanceReplicaSet}
      resourcePlural: virtualmachineinstancereplicasets
      hiddenFields: *cloudInit
      exposes: *exposes
      health:
        - {when: "isTrue('ReplicaFailure')", state: degraded, reason: ReplicaFailure, message: It cannot create or delete a guest.}
        - when: size(status) > 0 && status.?readyReplicas.orValue(0) < spec.?replicas.orValue(1) && spec.?virtualMachineTemplate.?spec.?runStrategy.orValue('') != 'Halted'
          state: progressing
          reason: Scaling
          message: Not all of its guests are ready.
        - {when: size(status) > 0, state: healthy, reason: Ready, message: It has the guests that it should.}
      advice:
        ReplicaFailure: Read the ReplicaFailure condition. Look for a quota or an invalid template.
      gauges:
        ready: status.?readyReplicas.orValue(0)
        desired: spec.?replicas
    - {<<: *replicas, groupVersionKind: {group: pool.kubevirt.io, kind: VirtualMachinePool}, resourcePlural: virtualmachinepools}

    - groupVersionKind: {group: kubevirt.io, kind: KubeVirt}
      resourcePlural: kubevirts
      lifecycle: {progress: 45m}
      health:
        - {when: "isFalse('Synchronized')", state: degraded, reason: InstallFailed, message: KubeVirt cannot be deployed.}
        # Degraded is also True during an update.
        - {when: "isTrue('Progressing') || status.?phase.orValue('') == 'Deploying'", state: progressing, reason: Installing, message: It is being deployed or updated.}
        - {when: "isTrue('Degraded') || isFalse('Available')", state: degraded, reason: Unavailable, message: Not all of its components are ready.}
        - {when: "isTrue('Available') || isTrue('Ready')", state: healthy, reason: Available, message: All its components are ready.}
      advice:
        InstallFailed: Read the Synchronized condition and virt-operator's log.
        Unavailable: Look at the virt-api, virt-controller and virt-handler pods.

    - &copy
      groupVersionKind: {group: snapshot.kubevirt.io, kind: VirtualMachineSnapshot}
      resourcePlural: virtualmachinesnapshots
      lifecycle: {progress: 4h}
      health:
        - when: status.?phase.orValue('') == 'Failed' || isTrue('Failure')
          finished: status.?error.?time
          state: degraded
          reason: CopyFailed
          message: It has failed.
        - {when: "status.?error.?message.orValue('') != ''", state: degraded, reason: VolumeFailed, message: One of its volumes reports an error.}
        - when: status.?phase.orValue('') == 'Succeeded' || status.?complete.orValue(false) || status.?readyToUse.orValue(false)
          state: healthy
          reason: Succeeded
          message: It has succeeded.
        - *running
      advice:
        CopyFailed: Read its conditions. Each disk needs a VolumeSnapshotClass, and a restore needs the guest stopped.
        VolumeFailed: Read status.error, and describe its VolumeSnapshots.
    - {<<: *copy, groupVersionKind: {group: snapshot.kubevirt.io, kind: VirtualMachineRestore}, resourcePlural: virtualmachinerestores}
    - {<<: *copy, groupVersionKind: {group: clone.kubevirt.io, kind: VirtualMachineClone}, resourcePlural: virtualmachineclones}
    - <<: *copy
      groupVersionKind: {group: snapshot.kubevirt.io, kind: VirtualMachineSnapshotContent}
      resourcePlural: virtualmachinesnapshotcontents
      hiddenFields: *cloudInit
      exposes: *exposes

    - {groupVersionKind: {group: instancetype.kubevirt.io, kind: VirtualMachineInstancetype}, resourcePlural: virtualmachineinstancetypes, noStatus: true}
    - {groupVersionKind: {group: instancetype.kubevirt.io, kind: VirtualMachinePreference}, resourcePlural: virtualmachinepreferences, noStatus: true}
    - {groupVersionKind: {group: instancetype.kubevirt.io, kind: VirtualMachineClusterInstancetype}, resourcePlural: virtualmachineclusterinstancetypes, clusterScoped: true, noStatus: true}
    - {groupVersionKind: {group: instancetype.kubevirt.io, kind: VirtualMachineClusterPreference}, resourcePlural: virtualmachineclusterpreferences, clusterScoped: true, noStatus: true}
    - {groupVersionKind: {group: migrations.kubevirt.io, kind: MigrationPolicy}, resourcePlural: migrationpolicies, clusterScoped: true, noStatus: true}
