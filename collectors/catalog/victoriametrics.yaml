operator:
  name: VictoriaMetrics operator
  version: d0d258c86b5a
  source: github.com/VictoriaMetrics/operator
  # The image is also the config reloader of the pods that it makes.
  controllers:
    - {images: [victoriametrics/operator], labels: {app.kubernetes.io/name: victoria-metrics-operator}, leases: [57410f0d.victoriametrics.com]}
spec:
  resources:
    - &server
      groupVersionKind: {group: operator.victoriametrics.com, kind: VMAgent}
      resourcePlural: vmagents
      hiddenFields: [lastAppliedSpec, operator.victoriametrics/last-applied-spec, license, extraArgs, extraEnvs, headers,
        configRawYaml, inlineScrapeConfig]
      exposes: A licence key, headers, flags and inline configs, where a password is written into them.
      health:
        - {path: [status, updateStatus], equals: failed, state: degraded, reason: ReconcileFailed, message: The operator cannot apply the spec.}
        - {path: [status, updateStatus], equals: paused, state: suspended, reason: Paused, message: Reconciliation is paused.}
        # It is also the state of one whose pods have stopped being ready.
        - {path: [status, updateStatus], equals: expanding, state: progressing, reason: WaitingForInstances, message: The operator waits for its pods.}
        - {path: [status, updateStatus], equals: operational, state: healthy, reason: Operational, message: It is operational.}
      advice:
        ReconcileFailed: Read status.reason. It names a missing Secret, a field that is refused, or a pod that did not start.
    - {<<: *server, groupVersionKind: {group: operator.victoriametrics.com, kind: VMAlert}, resourcePlural: vmalerts}
    - {<<: *server, groupVersionKind: {group: operator.victoriametrics.com, kind: VMAlertmanager}, resourcePlural: vmalertmanagers}
    - {<<: *server, groupVersionKind: {group: operator.victoriametrics.com, kind: VMAnomaly}, resourcePlural: vmanomalies}
    - {<<: *server, groupVersionKind: {group: operator.victoriametrics.com, kind: VMAuth}, resourcePlural: vmauths}
    - {<<: *server, groupVersionKind: {group: operator.victoriametrics.com, kind: VMSingle}, resourcePlural: vmsingles}
    - {<<: *server, groupVersionKind: {group: operator.victoriametrics.com, kind: VLAgent}, resourcePlural: vlagents}
    - {<<: *server, groupVersionKind: {group: operator.victoriametrics.com, kind: VLSingle}, resourcePlural: vlsingles}
    - {<<: *server, groupVersionKind: {group: operator.victoriametrics.com, kind: VTSingle}, resourcePlural: vtsingles}
    # Storage nodes restart one at a time, and zones too.
    - &cluster {<<: *server, groupVersionKind: {group: operator.victoriametrics.com, kind: VMCluster}, resourcePlural: vmclusters, lifecycle: {progress: 30m}}
    - {<<: *cluster, groupVersionKind: {group: operator.victoriametrics.com, kind: VLCluster}, resourcePlural: vlclusters}
    - {<<: *cluster, groupVersionKind: {group: operator.victoriametrics.com, kind: VTCluster}, resourcePlural: vtclusters}
    - {<<: *cluster, groupVersionKind: {group: operator.victoriametrics.com, kind: VMDistributed}, resourcePlural: vmdistributed}
    - {<<: *cluster, groupVersionKind: {group: operator.victoriametrics.com, kind: VLDistributed}, resourcePlural: vldistributed}

    # Each server that selects one of these objects adds a condition. An object that no server selects gets no status.
    - &setting
      groupVersionKind: {group: operator.victoriametrics.com, kind: VMRule}
      resourcePlural: vmrules
      lifecycle: &unobserved {observedGeneration: false}
      health: &applied
        - when: >-
            status.?updateStatus.or(status.?status).orValue('') == 'failed' ||
            status.?conditions.orValue([]).exists(c, c.status == 'False')
          state: degraded
          reason: Rejected
          message: It is left out of a server's config.
        - when: status.?updateStatus.or(status.?status).orValue('') == 'operational'
          state: healthy
          reason: Applied
          message: It is in the config of each server that selects it.
        - {state: unknown, reason: NotReported, message: No server reports that it uses this.}
      advice: &rejected
        Rejected: Read status.reason. An expression that does not parse, or a missing Secret, is the usual cause.
    - {<<: *setting, groupVersionKind: {group: operator.victoriametrics.com, kind: VMServiceScrape}, resourcePlural: vmservicescrapes}
    - {<<: *setting, groupVersionKind: {group: operator.victoriametrics.com, kind: VMPodScrape}, resourcePlural: vmpodscrapes}
    - {<<: *setting, groupVersionKind: {group: operator.victoriametrics.com, kind: VMNodeScrape}, resourcePlural: vmnodescrapes}
    - {<<: *setting, groupVersionKind: {group: operator.victoriametrics.com, kind: VMStaticScrape}, resourcePlural: vmstaticscrapes}
    - {<<: *setting, groupVersionKind: {group: operator.victoriametrics.com, kind: VMProbe}, resourcePlural: vmprobes}
    - {<<: *setting, groupVersionKind: {group: operator.victoriametrics.com, kind: VMScrapeConfig}, resourcePlural: vmscrapeconfigs}
    - <<: *setting
      groupVersionKind: {group: operator.victoriametrics.com, kind: VMAlertmanagerConfig}
      resourcePlural: vmalertmanagerconfigs
      hiddenFields: [receivers]
      exposes: The addresses of receivers, where one with a token is written into the spec.

    # Not by name, so that the chart does not grant VMUser.
    - groupVersionKind: {group: operator.victoriametrics.com, kind: "*"}
      hiddenFields: [password, bearerToken, headers]
      exposes: A VMUser's password or token.
      lifecycle: *unobserved
      health: *applied
      advice: *rejected
