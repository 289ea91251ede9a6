# Invented objects, model-labelled.
base:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  status: {phase: Ready, ceph: {health: HEALTH_OK}}
cases:
  - {is: progressing Reconciling, object: {metadata: {generation: 2}, status: {observedGeneration: 1}}}
  - is: degraded CephError
    object: {metadata: {generation: 2}, status: {observedGeneration: 1, ceph: {health: HEALTH_ERR}}}
  - is: healthy Ready
    object: {status: {ceph: {lastChecked: "2026-01-15T12:00:00Z"}}}
    then: [{at: 32m, is: unknown StaleStatus}]
  - is: degraded CephError
    object: {status: {ceph: {health: HEALTH_ERR, details: {OSD_FULL: {message: CANARY}, error: {message: CANARY}}}}}
    says: Ceph reports HEALTH_ERR, OSD_FULL.
  - {is: degraded CephWarning, object: {status: {ceph: {health: HEALTH_WARN, details: {OSD_DOWN: {}}}}}}
  - is: progressing Updating
    object: {status: {phase: Progressing, ceph: {health: HEALTH_WARN, details: {OSD_DOWN: {}}}}}
  - is: degraded CephWarning
    object: {status: {phase: Progressing, ceph: {health: HEALTH_WARN, details: {OSD_NEARFULL: {}}}}}
  - is: degraded ReconcileFailed
    object: {status: {conditions: [{type: Progressing, status: "False", reason: ClusterProgressing}]}}
  - {is: progressing Connecting, object: {status: {phase: Connecting}}}
---
base:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Ready, object: {status: {phase: Ready}}}
  - {is: degraded ReconcileFailed, object: {status: {phase: Failure}}}
  - {is: degraded MirroringFailed, object: {status: {phase: Ready, mirroringStatus: {summary: {health: ERROR}}}}}
  - {is: progressing Reconciling, object: {status: {phase: Progressing}}}
---
base:
  apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucketClaim
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy, object: {status: {phase: Bound}}}
  - {is: degraded, object: {status: {phase: Failed}}}
---
base:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {creationTimestamp: $now-90d}
  status: {phase: Ready, ceph: {health: HEALTH_OK, capacity: {bytesTotal: 1000}}}
cases:
  - story: its monitors lose their quorum
    object: {status: {ceph: {health: HEALTH_ERR, lastChanged: $now, details: {error: {message: CANARY}}}}}
    opens: warning CephError
    then: [{at: 5m, opens: critical Unavailable}]
  - story: a scrub finds an error, and it serves on
    object: {status: {ceph: {health: HEALTH_ERR, lastChanged: $now, details: {OSD_SCRUB_ERRORS: {}}}}}
    opens: warning CephError
    then: [{at: 1d}]
  - story: it loses too many disks
    then:
      - {at: 1h, object: &inactive {status: {ceph: {health: HEALTH_WARN, details: {PG_AVAILABILITY: {}}}}}, opens: warning CephWarning}
      - {at: 1h5m, opens: critical Unavailable}
  - {story: it has never had enough disks, object: *inactive, opens: warning CephWarning, then: [{at: 1d}]}
