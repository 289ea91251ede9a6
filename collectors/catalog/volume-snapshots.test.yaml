# Invented objects, model-labelled.
base:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Ready, object: {status: {readyToUse: true}}}
  - {is: degraded SnapshotFailed, object: {status: {readyToUse: false, error: {message: CANARY}}}}
  - is: progressing Uploading
    object: {status: {readyToUse: false, creationTime: "2026-01-15T11:00:00Z"}}
    then: [{at: 3h, is: progressing Uploading}]
  - is: progressing Creating
    object: {status: {readyToUse: false}}
    then: [{at: 1h, is: degraded ProgressDeadlineExceeded}]
  - story: a snapshot and its content fail, which is one incident
    object: {status: &failed {readyToUse: false, error: {message: CANARY}}}
    with:
      content: {kind: VolumeSnapshotContent, spec: {volumeSnapshotRef: {kind: VolumeSnapshot, name: it, namespace: here}}, status: *failed}
    opens: warning SnapshotFailed
