operator:
  name: Rook Ceph
  version: d0c3b9ce6d64
  source: github.com/rook/rook
  # The toolbox and the discovery daemons have the same image.
  controllers: [{images: [rook/ceph], argument: operator}]
spec:
  resources:
    - groupVersionKind: {group: ceph.rook.io, kind: CephCluster}
      resourcePlural: cephclusters
      # A failure can leave observedGeneration behind, and must not be hidden as an unobserved edit.
      lifecycle: {observedGeneration: false, deadlinePerReason: true}
      health:
        # Rook reports the check "error" if it cannot reach the monitors, and keeps the last capacity.
        - when: >-
            status.?ceph.?health.orValue('') == 'HEALTH_ERR' && status.ceph.?capacity.?bytesTotal.orValue(0) > 0 &&
            status.ceph.?details.orValue({}).exists(check, check in ['error', 'OSD_FULL', 'MDS_ALL_DOWN'])
          since: optional.ofNonZeroValue(status.ceph.?lastChanged.orValue(''))
          heldFor: 5m
          state: degraded
          reason: Unavailable
          severity: critical
          messageExpression: &checks >-
            'Ceph reports ' + ([status.ceph.health] + status.ceph.?details.orValue({}).map(check,
            check.matches('^[A-Z_]+$'), check).sort()).join(', ') + '.'
        # This is only a warning to Ceph, though I/O to those placement groups blocks.
        - when: has(status.ceph) && 'PG_AVAILABILITY' in status.ceph.?details.orValue({})
          wasHealthy: true
          heldFor: 5m
          state: degraded
          reason: Unavailable
          messageExpression: *checks
        - when: status.?ceph.?health.orValue('') == 'HEALTH_ERR'
          state: degraded
          reason: CephError
          messageExpression: *checks
        - when: >-
            status.?state.orValue('') == 'Error' || status.?phase.orValue('') == 'Failure' ||
            isFalse('Progressing') && condition('Progressing').reason == 'ClusterProgressing'
          state: degraded
          reason: ReconcileFailed
          message: The operator cannot reconcile the cluster.
        # Daemons restart one at a time during an update, and Ceph warns of each.
        - when: >-
            status.?ceph.?health.orValue('') == 'HEALTH_WARN' &&
            !(status.?phase.orValue('') == 'Progressing' && status.ceph.?details.orValue({}).all(check,
            check.matches('_DOWN$|_DEGRADED$|_FLAGS$|^TOO_FEW_OSDS$|^PG_AVAILABILITY$')))
          state: degraded
          reason: CephWarning
          messageExpression: *checks
        - when: status.?phase.orValue('') == 'Progressing' || status.?state.orValue('') in ['Creating', 'Updating']
          deadline: 4h
          state: progressing
          reason: Updating
          message: The daemons are being set up or updated.
        - phase: [Connecting]
          state: progressing
          reason: Connecting
          message: The operator is connecting to the external cluster.
        - when: >-
            status.?ceph.?lastChecked.orValue('') != '' &&
            !spec.?healthCheck.?daemonHealth.?status.?disabled.orValue(false)
          after: >-
            timestamp(status.ceph.lastChecked) + duration('30m') +
            duration(spec.?healthCheck.?daemonHealth.?status.?interval.orValue('1m'))
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: The operator has stopped checking Ceph's health.
        - when: has(status.observedGeneration) && status.observedGeneration < metadata.?generation.orValue(0)
          deadline: 4h
          state: progressing
          reason: Reconciling
          message: The last edit is not applied yet.
        - when: status.?ceph.?health.orValue('') == 'HEALTH_OK'
          state: healthy
          reason: Ready
          message: Ceph reports HEALTH_OK.
      advice:
        Unavailable: Run `kubectl exec -n NAMESPACE deploy/rook-ceph-tools -- ceph health detail`. If that hangs, look at the monitors' pods.
        CephError: Run `kubectl exec -n NAMESPACE deploy/rook-ceph-tools -- ceph health detail`. Rook also reports this if it cannot reach the monitors.
        CephWarning: Run `kubectl exec -n NAMESPACE deploy/rook-ceph-tools -- ceph health detail`. Silence a known warning with `ceph health mute`.
        ReconcileFailed: &log Read the log of rook-ceph-operator, and the object's events.
        StaleStatus: Check that rook-ceph-operator runs. Ceph itself may be well.

    - groupVersionKind: {group: ceph.rook.io, kind: CephBlockPool}
      resourcePlural: cephblockpools
      lifecycle: &on-success {observedGeneration: false}
      health: &pool
        - &failed
          phase: [Failure, Failed, ReconcileFailed]
          state: degraded
          reason: ReconcileFailed
          message: The operator cannot reconcile it.
        - when: status.?mirroringStatus.?summary.?health.orValue('') == 'ERROR'
          state: degraded
          reason: MirroringFailed
          message: Mirroring reports an error.
        - &working
          phase: [Progressing, Reconciling, Connecting]
          deadline: 30m
          state: progressing
          reason: Reconciling
          message: The operator is working on it.
        - &edited
          when: has(status.observedGeneration) && status.observedGeneration < metadata.?generation.orValue(0)
          state: progressing
          reason: Reconciling
          message: The last edit is not applied yet.
        - &ready
          phase: [Ready, Connected]
          state: healthy
          reason: Ready
          message: It is ready.
      advice:
        ReconcileFailed: *log
        MirroringFailed: Run `kubectl exec -n NAMESPACE deploy/rook-ceph-tools -- rbd mirror pool status NAME --verbose`.
    - groupVersionKind: {group: ceph.rook.io, kind: CephBlockPoolRadosNamespace}
      resourcePlural: cephblockpoolradosnamespaces
      lifecycle: *on-success
      health: *pool
      advice:
        ReconcileFailed: *log
        MirroringFailed: Read status.mirroringStatus, and the log of the rbd-mirror pod.
    - &plain
      groupVersionKind: {group: ceph.rook.io, kind: CephBucketNotification}
      resourcePlural: cephbucketnotifications
      lifecycle: *on-success
      health: &phases [*failed, *working, *edited, *ready]
      advice: &advice {ReconcileFailed: *log}
    - groupVersionKind: {group: ceph.rook.io, kind: CephBucketTopic}
      resourcePlural: cephbuckettopics
      hiddenFields: [uri]
      exposes: The endpoint's URI, which can hold a password.
      lifecycle: *on-success
      health: *phases
      advice: *advice
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephClient}, resourcePlural: cephclients}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephFilesystem}, resourcePlural: cephfilesystems}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephFilesystemMirror}, resourcePlural: cephfilesystemmirrors}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephFilesystemSubVolumeGroup}, resourcePlural: cephfilesystemsubvolumegroups}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephNFS}, resourcePlural: cephnfses}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephNVMeOFGateway}, resourcePlural: cephnvmeofgateways}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephObjectRealm}, resourcePlural: cephobjectrealms}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephObjectStore}, resourcePlural: cephobjectstores}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephObjectStoreAccount}, resourcePlural: cephobjectstoreaccounts}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephObjectStoreUser}, resourcePlural: cephobjectstoreusers}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephObjectZone}, resourcePlural: cephobjectzones}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephObjectZoneGroup}, resourcePlural: cephobjectzonegroups}
    - {<<: *plain, groupVersionKind: {group: ceph.rook.io, kind: CephRBDMirror}, resourcePlural: cephrbdmirrors}
    - groupVersionKind: {group: ceph.rook.io, kind: CephCOSIDriver}
      resourcePlural: cephcosidrivers
      noStatus: true
    - groupVersionKind: {group: objectbucket.io, kind: ObjectBucketClaim}
      resourcePlural: objectbucketclaims
    - groupVersionKind: {group: objectbucket.io, kind: ObjectBucket}
      resourcePlural: objectbuckets
      clusterScoped: true
