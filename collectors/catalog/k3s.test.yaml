# Invented objects, model-labelled.
complete: true
base: {apiVersion: helm.cattle.io/v1, kind: HelmChart, metadata: {creationTimestamp: $now}}
cases:
  - story: its Job gives up, and runs again after an edit
    object: {status: {jobName: helm-install-it}, conditions: {JobCreated: True, Failed: False}}
    is: unknown NotReported
    then:
      - {at: 1d, object: {conditions: {Failed: True}}, opens: warning InstallFailed}
      - {at: 2d, object: {conditions: {Failed: False}}, is: unknown NotReported}
  - {case: no controller takes it up, object: {}, then: [{at: 15m, is: unknown NoStatus}]}
  - {object: {conditions: {Failed: True}}, is: degraded InstallFailed}
  - {object: {kind: HelmChartConfig}, is: unknown NotReported}
  - {object: {apiVersion: k3s.cattle.io/v1, kind: Addon}, is: unknown NotReported}
---
complete: true
base: {apiVersion: k3s.cattle.io/v1, kind: ETCDSnapshotFile, metadata: {namespace: null}}
cases:
  - story: an upload fails, and only the next upload mends that
    object: {metadata: {creationTimestamp: $now}, spec: {nodeName: a, s3: {bucket: b}}, status: {creationTime: $now, readyToUse: false, error: {message: denied}}}
    opens: warning BackupFailed
    then:
      - at: 12h
        with: {local: {kind: ETCDSnapshotFile, metadata: &now {namespace: null, creationTimestamp: $now}, spec: {nodeName: a}, status: &good {creationTime: $now, readyToUse: true}}}
        is: {it: degraded BackupFailed, local: healthy Completed}
      - at: 12h1m
        with: {upload: {kind: ETCDSnapshotFile, metadata: *now, spec: {nodeName: a, s3: {bucket: b}}, status: *good}}
        is: suspended PastFailure
