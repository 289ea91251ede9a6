# With fluxcd/pkg (e2cfd1a2), and the source (39b711b1), kustomize (186fb3b) and helm (0f61a86)
# controllers.
operator:
  name: Flux
  version: da2d22d3
  source: github.com/fluxcd/flux2
  controllers:
    - kinds: [GitRepository, OCIRepository, Bucket, HelmChart, HelmRepository]
      images: [source-controller]
      leases: [source-controller-leader-election]
    - {kinds: [ArtifactGenerator], images: [source-watcher]}
    - {kinds: [Kustomization], images: [kustomize-controller], leases: [kustomize-controller-leader-election]}
    - {kinds: [HelmRelease], images: [helm-controller], leases: [helm-controller-leader-election]}
    - {kinds: [ImageRepository, ImagePolicy], images: [image-reflector-controller], leases: [image-reflector-controller-leader-election]}
    - {kinds: [ImageUpdateAutomation], images: [image-automation-controller], leases: [image-automation-controller-leader-election]}
    - {kinds: [notification.toolkit.fluxcd.io], images: [notification-controller], leases: [notification-controller-leader-election]}
spec:
  resources:
    - groupVersionKind: {group: source.toolkit.fluxcd.io, kind: GitRepository}
      resourcePlural: gitrepositories
      health: &rules
        - &stalled
          when: isTrue('Stalled')
          state: degraded
          reason: Stalled
          final: true
          messageExpression: "'Flux has stopped trying (' + condition('Stalled').reason + ').'"
        # Ready is also False while an object only waits its turn, and while a release moves to another name.
        - &failed
          when: >-
            isFalse('Ready') && !(condition('Ready').reason in
            ['DependencyNotReady', 'Progressing', 'HealthCheckCanceled', 'UninstallSucceeded'])
          state: degraded
          reason: ReconcileFailed
          messageExpression: "'Ready is False (' + condition('Ready').reason + ').'"
        # An edit does not excuse an object that was failing long before it.
        - &stillFailing
          when: >-
            isFalse('Ready') && has(condition('Ready').lastTransitionTime) &&
            condition('Ready').?observedGeneration.orValue(0) < metadata.?generation.orValue(0)
          after: timestamp(condition('Ready').lastTransitionTime) + duration('15m')
          state: degraded
          reason: ReconcileFailed
          messageExpression: "'Ready has long been False (' + condition('Ready').reason + ').'"
        # These conditions stay True through a retry, during which Ready is Unknown.
        - &fetchFailed
          when: >-
            ['FetchFailed', 'BuildFailed', 'StorageOperationFailed', 'IncludeUnavailable']
            .exists(t, isTrue(t)) || isFalse('SourceVerified')
          since: >-
            status.conditions.filter(c, c.type == 'SourceVerified' ? c.status == 'False' :
              c.type.matches('Failed|Unavailable'))[?0].?lastTransitionTime
          state: degraded
          reason: ReconcileFailed
          message: The last attempt to fetch, verify or store the source failed.
        - &waiting
          when: isFalse('Ready') && condition('Ready').reason == 'DependencyNotReady'
          since: condition('Ready').lastTransitionTime
          deadline: 1h  # as long as a dependency may take, also one that cannot be seen
          state: progressing
          reason: DependencyNotReady
          message: It waits for an object that it depends on.
        - &reconciling
          when: isTrue('Reconciling') || (condition('Ready').status != '' && !isTrue('Ready'))
          state: progressing
          reason: Reconciling
          message: Flux is reconciling it.
        - &ready {when: "isTrue('Ready')", state: healthy, reason: Ready, message: It is ready.}
      advice: &sourceAdvice
        Stalled: Flux will not retry until the spec changes. The Stalled condition says what is wrong with it.
        ReconcileFailed: Run `flux events --for KIND/NAME -n NAMESPACE`. Check the address, the reference and the credentials; what uses this object keeps its last revision.

    - groupVersionKind: {group: source.toolkit.fluxcd.io, kind: OCIRepository}
      resourcePlural: ocirepositories
      health: *rules
      advice: *sourceAdvice

    - groupVersionKind: {group: source.toolkit.fluxcd.io, kind: Bucket}
      resourcePlural: buckets
      health: *rules
      advice: *sourceAdvice

    - groupVersionKind: {group: source.toolkit.fluxcd.io, kind: HelmChart}
      resourcePlural: helmcharts
      dependsOn: [{ref: spec.sourceRef, reasons: [SourceNotReady]}]
      health:
        - *stalled
        # A source that fails goes on serving its last artifact, so it can cause nothing but this.
        # ArtifactFailed is also the reason for a path that the artifact lacks.
        - &noSource
          when: >-
            isTrue('FetchFailed') && condition('FetchFailed').reason == 'NoSourceArtifact' || isFalse('Ready') &&
            (condition('Ready').reason in ['SourceNotReady', 'NoSourceArtifact', 'SourceUnavailable'] ||
              condition('Ready').reason == 'ArtifactFailed' && !condition('Ready').message.contains('path not found'))
          since: condition('Ready').?lastTransitionTime
          state: progressing
          reason: SourceNotReady
          message: It waits for an artifact from its source.
        - *failed
        - *stillFailing
        - *fetchFailed
        - *reconciling
        - *ready
      advice: *sourceAdvice

    - groupVersionKind: {group: source.toolkit.fluxcd.io, kind: HelmRepository}
      resourcePlural: helmrepositories
      health:
        - when: spec.?type.orValue('') == 'oci' && size(status.?conditions.orValue([])) == 0
          state: unknown
          reason: NotReported
          message: Flux writes no status for an OCI repository.
        - *stalled
        - *failed
        - *stillFailing
        - *fetchFailed
        - *reconciling
        - *ready
      advice: *sourceAdvice

    - groupVersionKind: {group: source.toolkit.fluxcd.io, kind: ExternalArtifact}
      resourcePlural: externalartifacts

    - groupVersionKind: {group: source.extensions.fluxcd.io, kind: ArtifactGenerator}
      resourcePlural: artifactgenerators

    - groupVersionKind: {group: kustomize.toolkit.fluxcd.io, kind: Kustomization}
      resourcePlural: kustomizations
      dependsOn:
        - {group: source.toolkit.fluxcd.io, ref: spec.sourceRef, reasons: [SourceNotReady]}
        - {kind: Kustomization, ref: spec.dependsOn, reasons: [DependencyNotReady]}
      hiddenFields: [substitute, patch]
      exposes: Substituted variables and patches, where they are written into the spec.
      health:
        - *stalled
        - *noSource
        - *failed
        - *stillFailing
        # Ready is Unknown for as long as a retry waits for its health checks.
        - when: >-
            !isTrue('Ready') &&
            status.?history[?0].?lastReconciledStatus.orValue('').endsWith('Failed')
          since: status.history[0].?firstReconciled
          state: degraded
          reason: ReconcileFailed
          messageExpression: "'The last attempt ended with ' + status.history[0].lastReconciledStatus + '.'"
        - *waiting
        # Health checks and Helm hooks may be given far longer than the usual deadline.
        - &applying
          when: isTrue('Reconciling') || (condition('Ready').status != '' && !isTrue('Ready'))
          deadline: 1h
          state: progressing
          reason: Reconciling
          message: Flux is applying it.
        - when: >-
            status.?history[?0].?lastReconciled.hasValue() &&
            duration(spec.?interval.orValue('0s')) > duration('0s')
          after: >-
            timestamp(status.history[0].lastReconciled) +
            duration(spec.interval) + duration(spec.interval) + duration('15m')
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: It has not been reconciled for over two intervals.
        - *ready
      advice:
        Stalled: Flux will not retry until the spec changes. The Stalled condition says what is wrong with it.
        ReconcileFailed: Run `flux events --for Kustomization/NAME -n NAMESPACE`. A failed build names the file, and a failed health check the workload.
        ProgressDeadlineExceeded: &lateAdvice Run `flux get all -A --status-selector ready=false`, and start with its source and what its `spec.dependsOn` names.
        StaleStatus: Check that kustomize-controller is running, and that its shard selector matches this object.
      gauges:
        lastSync: >-
          status.?history.orValue([])
          .filter(h, h.?lastReconciledStatus.orValue('') == 'ReconciliationSucceeded')[?0].?lastReconciled

    - groupVersionKind: {group: helm.toolkit.fluxcd.io, kind: HelmRelease}
      resourcePlural: helmreleases
      dependsOn:
        - {group: source.toolkit.fluxcd.io, ref: spec.chartRef, reasons: [SourceNotReady]}
        - {group: source.toolkit.fluxcd.io, ref: spec.chart.spec.sourceRef, reasons: [SourceNotReady]}
        - group: source.toolkit.fluxcd.io
          kind: HelmChart
          ref: "status.?helmChart.optMap(c, {'namespace': c.split('/')[0], 'name': c.substring(c.indexOf('/') + 1)})"
          reasons: [SourceNotReady]
        - {kind: HelmRelease, ref: spec.dependsOn, reasons: [DependencyNotReady]}
      hiddenFields: [values, patch]
      exposes: Helm values and patches, where they are written into the spec.
      health:
        - *stalled
        - *noSource
        - *failed
        - *stillFailing
        - when: "!isTrue('Ready') && isFalse('Released') && condition('Released').reason != 'UninstallSucceeded'"
          state: degraded
          reason: ReconcileFailed
          messageExpression: "'The last attempt ended with ' + condition('Released').reason + '.'"
        # The condition stays behind when detection is switched off.
        - when: isTrue('Drifted') && spec.?driftDetection.?mode.orValue('disabled') != 'disabled'
          since: condition('Drifted').lastTransitionTime
          heldFor: 15m
          state: degraded
          reason: Drifted
          message: The objects in the cluster differ from the release.
        - *waiting
        - *applying
        - *ready
      advice:
        Stalled: Its retries are used up, or its spec is wrong. Fix the cause, then run `flux reconcile helmrelease NAME --reset -n NAMESPACE`.
        ReconcileFailed: Run `flux events --for HelmRelease/NAME -n NAMESPACE`. After a rollback the earlier release is still running.
        ProgressDeadlineExceeded: *lateAdvice
        Drifted: Its events list what was changed by hand or by another controller. Undo that, or add it to `spec.driftDetection.ignore`.

    - groupVersionKind: {group: image.toolkit.fluxcd.io, kind: ImageRepository}
      resourcePlural: imagerepositories
      health:
        - *stalled
        - *failed
        - *stillFailing
        - *reconciling
        - when: >-
            status.?lastScanResult.?scanTime.hasValue() &&
            duration(spec.?interval.orValue('0s')) > duration('0s')
          after: >-
            timestamp(status.lastScanResult.scanTime) +
            duration(spec.interval) + duration(spec.interval) + duration('15m')
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: It has not been scanned for over two intervals.
        - *ready
      advice:
        Stalled: Flux will not retry until the spec changes. Check `spec.image`, which takes no scheme and no tag.
        ReconcileFailed: Run `flux events --for ImageRepository/NAME -n NAMESPACE`. Check the registry's credentials and rate limit.
        StaleStatus: Check that image-reflector-controller is running.
      gauges:
        lastSync: status.?lastScanResult.?scanTime

    - groupVersionKind: {group: image.toolkit.fluxcd.io, kind: ImagePolicy}
      resourcePlural: imagepolicies
      dependsOn: [{kind: ImageRepository, ref: spec.imageRepositoryRef, reasons: [DependencyNotReady]}]
      health: &plainRules [*stalled, *failed, *stillFailing, *waiting, *reconciling, *ready]
      advice:
        Stalled: Flux will not retry until the spec changes. Check `spec.policy` and `spec.filterTags`.
        ReconcileFailed: Check that its ImageRepository is ready, and that some tag passes the filter and the policy.

    - groupVersionKind: {group: image.toolkit.fluxcd.io, kind: ImageUpdateAutomation}
      resourcePlural: imageupdateautomations
      # This controller makes its own clone, so a failing GitRepository is not a cause.
      health: *plainRules
      advice:
        Stalled: Flux will not retry until the spec changes. The Stalled condition says what is wrong with it.
        ReconcileFailed: Run `flux events --for ImageUpdateAutomation/NAME -n NAMESPACE`. Check that the Git credentials may push to the branch.

    - groupVersionKind: {group: notification.toolkit.fluxcd.io, kind: Receiver}
      resourcePlural: receivers
      # webhookPath is not hidden, because Flux's own config for kube-state-metrics exports it as a label.
      hiddenFields: [url, message]
      exposes: The webhook's path, which for a generic receiver is all that a caller needs.
      health: [*stalled, *failed, *stillFailing, *reconciling, *ready]
      advice:
        Stalled: Flux will not retry until the spec changes. Check `spec.resourceFilter`.
        ReconcileFailed: Check that the Secret in `spec.secretRef` exists and has a `token` key.

    # These two have had no status since v1beta3.
    - groupVersionKind: {group: notification.toolkit.fluxcd.io, kind: Alert}
      resourcePlural: alerts
      health: &static
        - when: size(status.?conditions.orValue([])) == 0
          state: unknown
          reason: NotReported
          message: Flux writes no status for this kind.

    - groupVersionKind: {group: notification.toolkit.fluxcd.io, kind: Provider}
      resourcePlural: providers
      hiddenFields: [address, proxy]
      exposes: A webhook's address with its token, where it is written into the spec.
      health: *static
