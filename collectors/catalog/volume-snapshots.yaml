operator:
  name: CSI volume snapshots
  version: afb2f0d85e00
  source: github.com/kubernetes-csi/external-snapshotter
  # The contents are left out: each is written by its own CSI driver, which may run outside the cluster.
  controllers: [{kinds: [VolumeSnapshot, VolumeGroupSnapshot], images: [snapshot-controller], leases: [snapshot-controller-leader]}]
spec:
  resources:
    - groupVersionKind: {group: snapshot.storage.k8s.io, kind: VolumeSnapshot}
      resourcePlural: volumesnapshots
      health: &snapshot
        # An error does not end the run: the controller keeps trying, and clears the error when it succeeds.
        - when: has(status.error)
          state: degraded
          reason: SnapshotFailed
          message: The snapshot has an error.
        - when: status.?readyToUse.orValue(false)
          state: healthy
          reason: Ready
          message: The snapshot is ready to use.
        # A cloud's first snapshot of a large disk takes hours to upload.
        - when: has(status.creationTime)
          since: metadata.creationTimestamp
          deadline: 12h
          state: progressing
          reason: Uploading
          message: The snapshot is cut, but not ready to use.
        - when: size(status) > 0
          since: metadata.creationTimestamp
          deadline: 1h
          state: progressing
          reason: Creating
          message: The snapshot is not cut yet.
      advice: &advice
        SnapshotFailed: Read status.error, and the log of the CSI driver's csi-snapshotter container.
    - groupVersionKind: {group: snapshot.storage.k8s.io, kind: VolumeSnapshotContent}
      resourcePlural: volumesnapshotcontents
      clusterScoped: true
      # The VolumeSnapshot repeats all that its content says. It is made the root because it has a namespace, and so a
      # team to alert.
      dependsOn: [{kind: VolumeSnapshot, ref: spec.volumeSnapshotRef, reasons: [SnapshotFailed, Uploading, Creating]}]
      health: *snapshot
      advice: *advice
    - groupVersionKind: {group: snapshot.storage.k8s.io, kind: VolumeSnapshotClass}
      resourcePlural: volumesnapshotclasses
      clusterScoped: true
      noStatus: true
    - groupVersionKind: {group: groupsnapshot.storage.k8s.io, kind: VolumeGroupSnapshot}
      resourcePlural: volumegroupsnapshots
      health: *snapshot
      advice: *advice
    - groupVersionKind: {group: groupsnapshot.storage.k8s.io, kind: VolumeGroupSnapshotContent}
      resourcePlural: volumegroupsnapshotcontents
      clusterScoped: true
      dependsOn: [{kind: VolumeGroupSnapshot, ref: spec.volumeGroupSnapshotRef, reasons: [SnapshotFailed, Uploading, Creating]}]
      health: *snapshot
      advice: *advice
    - groupVersionKind: {group: groupsnapshot.storage.k8s.io, kind: VolumeGroupSnapshotClass}
      resourcePlural: volumegroupsnapshotclasses
      clusterScoped: true
      noStatus: true
