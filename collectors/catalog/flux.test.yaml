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
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: Drifted, status: "True", lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: healthy Ready
    then: [{at: 16m, is: degraded Drifted}]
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
  - story: a release's chart is pulled
    object:
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      conditions: {Ready: False SourceNotReady}
    is: progressing SourceNotReady
