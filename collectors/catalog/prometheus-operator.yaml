operator:
  name: Prometheus Operator
  version: 6adcebc5076c
  source: github.com/prometheus-operator/prometheus-operator
  controllers:
    - images: [prometheus-operator]
    - labels: {app.kubernetes.io/name: prometheus-operator}
spec:
  resources:
    - &workload
      groupVersionKind: {group: monitoring.coreos.com, kind: Prometheus}
      resourcePlural: prometheuses
      hiddenFields: [bearerToken]
      exposes: A bearer token or header for a remote endpoint, where it is written into the spec.
      health:
        - when: isFalse('Reconciled')
          since: condition('Reconciled').lastTransitionTime
          state: degraded
          reason: ReconcileFailed
          message: The operator cannot apply it, so its pods keep an older configuration.
        - {when: "spec.?replicas.orValue(1) == 0", state: suspended, reason: ScaledToZero, message: It has no replicas.}
        # Available is False from the creation until it first serves, so a later date shows that it has.
        # A single replica is down for every restart, and for as long as it replays its WAL.
        - when: >-
            isFalse('Available') && spec.?replicas.orValue(1) > 0 && !spec.?paused.orValue(false) &&
            has(metadata.creationTimestamp) && has(condition('Available').lastTransitionTime) &&
            timestamp(condition('Available').lastTransitionTime) > timestamp(metadata.creationTimestamp) + duration('2m')
          since: condition('Available').lastTransitionTime
          heldFor: 7m
          state: degraded
          reason: Unavailable
          severity: critical
          message: None of its pods, or of one shard's, has been ready for {age}.
        - {when: "isTrue('Available')", state: healthy, reason: Available, message: All its pods are ready.}
        # With some pods ready, the condition's status is "Degraded". Replaying a large WAL takes long.
        - when: condition('Available').status != ''
          since: condition('Available').lastTransitionTime
          deadline: 30m
          state: progressing
          reason: PodsNotReady
          message: Not all of its pods are ready.
      advice:
        ReconcileFailed: The Reconciled condition has the error. Look for a missing Secret or an invalid configuration.
        Unavailable: Run `kubectl describe KIND.monitoring.coreos.com NAME -n NAMESPACE`, whose Available condition names the pods. Look for a volume that is full or unbound, or for too little memory.
      gauges:
        ready: status.?availableReplicas
        desired: "spec.?mode.orValue('') == 'DaemonSet' ? optional.none() : optional.of(spec.?replicas.orValue(1) * spec.?shards.orValue(1))"
    - {<<: *workload, groupVersionKind: {group: monitoring.coreos.com, kind: PrometheusAgent}, resourcePlural: prometheusagents}
    - {<<: *workload, groupVersionKind: {group: monitoring.coreos.com, kind: Alertmanager}, resourcePlural: alertmanagers}
    - {<<: *workload, groupVersionKind: {group: monitoring.coreos.com, kind: ThanosRuler}, resourcePlural: thanosrulers}

    # These have a status only with the feature gate StatusForConfigurationResources.
    - &configuration
      groupVersionKind: {group: monitoring.coreos.com, kind: ServiceMonitor}
      resourcePlural: servicemonitors
      health:
        - when: status.?bindings.orValue([]).exists(b, b.conditions.isFalse('Accepted'))
          state: degraded
          reason: NotAccepted
          message: A workload that selects it has left it out of its configuration.
        - when: status.?bindings.orValue([]).exists(b, b.conditions.isTrue('Accepted'))
          state: healthy
          reason: Accepted
          message: It is accepted.
        - {state: unknown, reason: NotReported, message: The operator reports no health for it.}
      advice:
        NotAccepted: The condition in status.bindings has the error. Look for a missing Secret or an invalid setting.
    - {<<: *configuration, groupVersionKind: {group: monitoring.coreos.com, kind: PodMonitor}, resourcePlural: podmonitors}
    - {<<: *configuration, groupVersionKind: {group: monitoring.coreos.com, kind: Probe}, resourcePlural: probes}
    - {<<: *configuration, groupVersionKind: {group: monitoring.coreos.com, kind: ScrapeConfig}, resourcePlural: scrapeconfigs}
    - {<<: *configuration, groupVersionKind: {group: monitoring.coreos.com, kind: PrometheusRule}, resourcePlural: prometheusrules}
    - {<<: *configuration, groupVersionKind: {group: monitoring.coreos.com, kind: AlertmanagerConfig}, resourcePlural: alertmanagerconfigs}
