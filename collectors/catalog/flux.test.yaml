# Invented objects, model-labelled.
complete: true
base: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True", reason: InvalidURL}]}}
    is: degraded Stalled
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
    is: degraded ReconcileFailed
  - object: {metadata: {generation: 4}, status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 3, lastTransitionTime: "2026-01-14T08:00:00Z"}]}}
    is: degraded ReconcileFailed
  - object: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True"}]}}
    is: progressing Reconciling
  - object: {status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: progressing DependencyNotReady
    then: [{at: 61m, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {conditions: [{type: Ready, status: Unknown}, {type: Reconciling, status: "True"}, {type: FetchFailed, status: "True"}]}}
    is: degraded ReconcileFailed
  - object: {spec: {suspend: true}, status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
    is: suspended Suspended
---
base: {apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
    is: degraded ReconcileFailed
---
base: {apiVersion: source.toolkit.fluxcd.io/v1, kind: Bucket}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
    is: degraded ReconcileFailed
---
base: {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmChart}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
    is: degraded ReconcileFailed
---
complete: true
base: {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True", reason: InvalidURL}]}}
    is: degraded Stalled
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
    is: degraded ReconcileFailed
  - object: {metadata: {generation: 4}, status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 3, lastTransitionTime: "2026-01-14T08:00:00Z"}]}}
    is: degraded ReconcileFailed
  - object: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True"}]}}
    is: progressing Reconciling
  - object: {status: {conditions: [{type: Ready, status: Unknown}, {type: Reconciling, status: "True"}, {type: FetchFailed, status: "True"}]}}
    is: degraded ReconcileFailed
  - object: {spec: {type: oci}}
    is: unknown NotReported
---
complete: true
base: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, spec: {interval: 10m}}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True", reason: InvalidURL}]}}
    is: degraded Stalled
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
    is: degraded ReconcileFailed
  - object: {metadata: {generation: 4}, status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 3, lastTransitionTime: "2026-01-14T08:00:00Z"}]}}
    is: degraded ReconcileFailed
  - object: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True"}]}}
    is: progressing Reconciling
  - object: {status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: progressing DependencyNotReady
    then: [{at: 61m, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}], history: [{lastReconciled: "2026-01-15T12:00:00Z", lastReconciledStatus: HealthCheckFailed}]}}
    is: degraded ReconcileFailed
  - object: {status: {conditions: [{type: Ready, status: "True"}], history: [{lastReconciled: "2026-01-15T12:00:00Z", lastReconciledStatus: ReconciliationSucceeded}]}}
    is: healthy Ready
    samples: {last_sync_timestamp_seconds: 1768478400}
    then: [{at: 34m, is: healthy Ready}, {at: 36m, is: unknown StaleStatus}]
---
complete: true
base: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True", reason: InvalidURL}]}}
    is: degraded Stalled
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
    is: degraded ReconcileFailed
  - object: {metadata: {generation: 4}, status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 3, lastTransitionTime: "2026-01-14T08:00:00Z"}]}}
    is: degraded ReconcileFailed
  - object: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True"}]}}
    is: progressing Reconciling
  - object: {status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: progressing DependencyNotReady
    then: [{at: 61m, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Released, status: "False", reason: UpgradeFailed}]}}
    is: degraded ReconcileFailed
  - object: {spec: {driftDetection: {mode: warn}}, status: {conditions: [{type: Ready, status: "True"}, {type: Drifted, status: "True", lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: healthy Ready
    then: [{at: 16m, is: degraded Drifted}, {at: 20m, object: {spec: {driftDetection: null}}, is: healthy}]
---
complete: true
base: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageRepository, spec: {interval: 1h}}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True", reason: InvalidURL}]}}
    is: degraded Stalled
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
    is: degraded ReconcileFailed
  - object: {metadata: {generation: 4}, status: {conditions: [{type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 3, lastTransitionTime: "2026-01-14T08:00:00Z"}]}}
    is: degraded ReconcileFailed
  - object: {status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True"}]}}
    is: progressing Reconciling
  - object: {status: {conditions: [{type: Ready, status: "True"}], lastScanResult: {scanTime: "2026-01-15T12:00:00Z"}}}
    is: healthy Ready
    samples: {last_sync_timestamp_seconds: 1768478400}
    then: [{at: 2h, is: healthy Ready}, {at: 3h, is: unknown StaleStatus}]
---
base: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImagePolicy}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
    is: degraded ReconcileFailed
---
base: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageUpdateAutomation}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
    is: degraded ReconcileFailed
---
base: {apiVersion: notification.toolkit.fluxcd.io/v1, kind: Receiver}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
    is: degraded ReconcileFailed
---
complete: true
base: {apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Alert}
cases:
  - object: {}
    is: unknown NotReported
---
complete: true
base: {apiVersion: notification.toolkit.fluxcd.io/v1beta2, kind: Provider}
cases:
  - object: {}
    is: unknown NotReported
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy
  - object: {status: {conditions: [{type: Ready, status: "False", reason: ValidationFailed}]}}
    is: degraded
---
base:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {generation: 1, creationTimestamp: $now}
  spec: {sourceRef: {kind: GitRepository, name: repo}, dependsOn: [{name: infra}]}
cases:
  - story: a source that has never been cloned explains what waits for it
    object: {conditions: {Ready: False ArtifactFailed Source artifact not found}}
    with:
      repo: &unreachable
        apiVersion: source.toolkit.fluxcd.io/v1
        kind: GitRepository
        conditions: {Ready: False GitOperationFailed}
    opens: {repo: warning ReconcileFailed}
    is: progressing SourceNotReady
    then: [{at: 1h, is: degraded ProgressDeadlineExceeded}]
  - story: it does not explain a path that is wrong
    object: {conditions: {Ready: False ArtifactFailed kustomization path not found}}
    with: {repo: *unreachable}
    opens: {repo: warning ReconcileFailed, it: warning ReconcileFailed}
  - story: it waits for a slow dependency
    object: {conditions: {Ready: False DependencyNotReady}}
    with: {infra: {kind: Kustomization, conditions: {Ready: Unknown Progressing}}}
    then:
      - {at: 50m, with: {infra: {conditions: {Ready: True}}}}
      - {at: 51m, object: {conditions: {Ready: Unknown Progressing}}}
      - {at: 80m, object: {conditions: {Ready: True}}}
  - story: it is bootstrapped, takes commits, is suspended and is deleted
    with: {repo: {<<: *unreachable, conditions: &busy {Ready: Unknown Progressing, Reconciling: True Progressing}}}
    object: {conditions: {Ready: False ArtifactFailed Source artifact not found}}
    then:
      - {at: 20s, with: {repo: {conditions: &done {Ready: True Succeeded, Reconciling: null}}}, object: {conditions: *busy}}
      - {at: 4m, object: {conditions: *done}, is: healthy}
      - {at: 1h, object: {conditions: *busy}}
      - {at: 62m, object: {conditions: {Ready: False HealthCheckCanceled}}}
      - {at: 63m, object: {conditions: *busy}}
      - {at: 90m, object: {conditions: *done}}
      - {at: 2h, object: {metadata: {generation: 2}, spec: {suspend: true}}, is: suspended}
      - {at: 3d, object: {metadata: {generation: 3}, spec: {suspend: false}}}
      - {at: 3d2s, object: {conditions: *busy}}
      - {at: 3d1m, object: {conditions: *done}, is: healthy}
      - {at: 4d, object: {metadata: {deletionTimestamp: $now}}}
      - {at: 4d2m, object: deleted}
  - story: its health check fails at each retry, beside a source that has lost its token
    object: {conditions: *done}
    with: {repo: *unreachable}
    opens: {repo: warning ReconcileFailed}
    then:
      - {at: 1h, object: &unhealthy {conditions: {Ready: False HealthCheckFailed}}, opens: warning ReconcileFailed}
      - {at: 62m, object: {conditions: *busy}, is: degraded}
      - {at: 67m, object: *unhealthy}
  - story: a dependency that cannot be built explains what waits for it
    object: {conditions: {Ready: False DependencyNotReady}}
    with: {infra: {kind: Kustomization, conditions: {Ready: False BuildFailed}}}
    opens: {infra: warning ReconcileFailed}
    then: [{at: 2h, is: degraded ProgressDeadlineExceeded}]
---
base:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {generation: 1, creationTimestamp: $now}
  status: {helmChart: here/chart}
cases:
  - story: it is installed, upgraded three times in a row, and renamed
    object: &pulling {conditions: {Ready: False SourceNotReady, Reconciling: True Progressing}}
    with:
      chart: &chart
        apiVersion: source.toolkit.fluxcd.io/v1
        kind: HelmChart
        conditions: {Ready: Unknown Progressing, FetchFailed: True NoSourceArtifact}
    is: {it: progressing SourceNotReady, chart: progressing SourceNotReady}
    then:
      - {at: 10s, with: {chart: {conditions: {Ready: True, FetchFailed: null}}}, object: &helm {conditions: {Ready: Unknown Progressing}}}
      - {at: 2m, object: &released {conditions: {Ready: True Succeeded, Released: True Succeeded, Reconciling: null}}, is: healthy}
      - {at: 60m, object: {<<: *pulling, metadata: {generation: 2}}}
      - {at: 61m, object: *released}
      - {at: 65m, object: {<<: *pulling, metadata: {generation: 3}}}
      - {at: 66m, object: *released}
      - {at: 70m, object: {<<: *pulling, metadata: {generation: 4}}}
      - {at: 71m, object: *helm}
      - {at: 100m, object: *released}
      - {at: 1d, object: {metadata: {generation: 5}, conditions: {Ready: False UninstallSucceeded, Released: False UninstallSucceeded}}}
      - {at: 1d2s, object: *helm}
      - {at: 1d2m, object: *released, is: healthy}
  - story: an upgrade fails and is rolled back, until its retries are used up
    object: *released
    then:
      - {at: 1h, object: {conditions: {Ready: False UpgradeFailed, Released: False UpgradeFailed}}, opens: warning ReconcileFailed}
      - {at: 61m, object: {conditions: {Ready: False RollbackSucceeded, Remediated: True RollbackSucceeded}}}
      - {at: 62m, object: *helm}
      - {at: 67m, object: {conditions: {Ready: False UpgradeFailed, Stalled: True RetriesExceeded}}, is: degraded Stalled}
  - story: a failed install is uninstalled
    object: {conditions: {Ready: False UninstallSucceeded, Released: False InstallFailed, Remediated: True UninstallSucceeded}}
    opens: warning ReconcileFailed
  - story: its chart has no such version
    object: *pulling
    with: {chart: {<<: *chart, conditions: {Ready: False InvalidChartReference, Stalled: True InvalidChartReference}}}
    opens: {chart: warning Stalled}
    then: [{at: 1h, is: degraded ProgressDeadlineExceeded}]
