operator:
  name: OpenTelemetry Operator
  version: be8944414a87
  source: github.com/open-telemetry/opentelemetry-operator
  controllers: [{images: [opentelemetry-operator], leases: [9f7554c3.opentelemetry.io]}]
spec:
  resources:
    # Ready says only that the manifests were applied. The pods show in statusReplicas, as "1/3".
    - groupVersionKind: {group: opentelemetry.io, kind: OpenTelemetryCollector}
      resourcePlural: opentelemetrycollectors
      hiddenFields: [config, env]
      exposes: A collector's config and environment, where an exporter's key is written into them.
      health:
        - when: spec.?managementState.orValue('') == 'unmanaged'
          state: suspended
          reason: Unmanaged
          message: The operator is told to leave it alone.
        - when: isFalse('Ready')
          since: condition('Ready').?lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: ReconcileFailed
          message: The operator cannot apply the spec.
        - {when: "isFalse('Ready')", state: progressing, reason: Reconciling, message: The operator is trying again.}
        - when: spec.?mode.orValue('') == 'sidecar'
          state: unknown
          reason: NotReported
          message: It runs in other workloads' pods, and reports nothing of them.
        - when: >-
            status.?scale.?statusReplicas.orValue('') == '0/0' &&
            (spec.?mode.orValue('') == 'daemonset' || spec.?replicas.orValue(1) == 0)
          state: suspended
          reason: ScaledToZero
          message: No pods are wanted.
        - when: status.?scale.?statusReplicas.orValue('').startsWith('0/')
          deadline: 5m
          state: progressing
          reason: Starting
          message: No pod is ready.
        # A DaemonSet always lacks the pods of nodes that come and go.
        - when: >-
            spec.?mode.orValue('') != 'daemonset' &&
            size(status.?scale.?statusReplicas.orValue('').split('/').distinct()) > 1
          state: progressing
          reason: WaitingForInstances
          message: Not all pods are ready.
        - {when: has(status.scale) && has(status.scale.statusReplicas), state: healthy, reason: Ready, message: It has ready pods.}
      advice:
        ReconcileFailed: Read the Ready condition. A field that cannot change, or a right that the operator lacks, is the usual cause.
        ProgressDeadlineExceeded: Run `kubectl logs -n NAMESPACE -l app.kubernetes.io/name=NAME-collector`. A collector exits on a config that it cannot load.

    - groupVersionKind: {group: opentelemetry.io, kind: ClusterObservability}
      resourcePlural: clusterobservabilities
      hiddenFields: [headers]
      exposes: The headers that its exporter sends.
    - groupVersionKind: {group: opentelemetry.io, kind: TargetAllocator}
      resourcePlural: targetallocators
      hiddenFields: [scrapeConfigs, env]
      exposes: Scrape configs, where a password is written into them.
      noStatus: true

    # Instrumentation and OpAMPBridge. Not by name, so that the chart does not grant them: they can hold keys.
    - groupVersionKind: {group: opentelemetry.io, kind: "*"}
      hiddenFields: [headers, env]
      exposes: The headers and variables that carry an exporter's key.
      noStatus: true
