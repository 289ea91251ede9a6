operator:
  name: OpenSearch operator
  version: ef6502ab2712
  source: github.com/opensearch-project/opensearch-k8s-operator
  controllers: [{images: [opensearch-operator]}]
spec:
  resources:
    # The phase is RUNNING from the first reconciliation on, whatever the nodes do.
    - &cluster
      groupVersionKind: {group: opensearch.org, kind: OpenSearchCluster}
      resourcePlural: opensearchclusters
      hiddenFields: [additionalConfig, env]
      exposes: Settings and environment variables, where a password is written into them.
      health:
        - when: size(status) > 0 && !status.?initialized.orValue(false)
          deadline: 30m
          state: progressing
          reason: Bootstrapping
          message: The cluster has not formed yet.
        - when: status.?health.orValue('') == 'red'
          state: degraded
          reason: ShardsUnavailable
          severity: critical
          message: Health is red, so some primary shards are not assigned.
        - when: status.?health.orValue('') == 'unknown'
          heldFor: 10m
          state: degraded
          reason: Unreachable
          message: The operator cannot read the cluster's health.
        - {phase: [UPGRADING], deadline: 6h, state: progressing, reason: Upgrading, message: The nodes are being upgraded.}
        - {path: [status, health], equals: unknown, deadline: 1h, state: progressing, reason: Connecting, message: The operator cannot read the cluster's health.}
        # Each restart of a node makes it yellow. A single node has nowhere to put a replica, so it always is.
        - when: >-
            status.?health.orValue('') == 'yellow' &&
            spec.?nodePools.orValue([]).map(pool, pool.?replicas.orValue(0)).sum() != 1
          deadline: 1h
          state: progressing
          reason: Recovering
          message: Health is yellow, so some replica shards are not assigned.
        - {path: [status, health], oneOf: [green, yellow], state: healthy, reason: Available, message: Every primary shard is assigned.}
      advice:
        ShardsUnavailable: Ask `GET _cluster/allocation/explain`. Check for nodes that are down, and disks that are full.
        Unreachable: Read the managers' log, and check the admin's credentials.
        ProgressDeadlineExceeded: If health is yellow, ask `GET _cluster/allocation/explain`. Otherwise read the managers' log.
    - {<<: *cluster, groupVersionKind: {group: opensearch.opster.io, kind: OpenSearchCluster}}

    - &setting
      groupVersionKind: {group: opensearch.org, kind: OpenSearchISMPolicy}
      resourcePlural: opensearchismpolicies
      dependsOn: [{kind: OpenSearchCluster, ref: spec.opensearchCluster}]
      health:
        - {phase: [ERROR], state: degraded, reason: ApplyFailed, message: OpenSearch did not take it.}
        - {phase: [IGNORED], state: suspended, reason: NotManaged, message: "OpenSearch already had one of this name, which the operator leaves alone."}
        - {phase: [PENDING], state: progressing, reason: WaitingForCluster, message: It waits for its cluster.}
        - {phase: [CREATED], state: healthy, reason: Applied, message: It is applied.}
      advice:
        ApplyFailed: Read status.reason and the object's events.
    - {<<: *setting, groupVersionKind: {group: opensearch.org, kind: OpensearchSnapshotPolicy}, resourcePlural: opensearchsnapshotpolicies}
    - {<<: *setting, groupVersionKind: {group: opensearch.org, kind: OpensearchIndexTemplate}, resourcePlural: opensearchindextemplates}
    - {<<: *setting, groupVersionKind: {group: opensearch.org, kind: OpensearchComponentTemplate}, resourcePlural: opensearchcomponenttemplates}
    - {<<: *setting, groupVersionKind: {group: opensearch.org, kind: OpensearchUser}, resourcePlural: opensearchusers}
    - {<<: *setting, groupVersionKind: {group: opensearch.org, kind: OpensearchRole}, resourcePlural: opensearchroles}
    - {<<: *setting, groupVersionKind: {group: opensearch.org, kind: OpensearchUserRoleBinding}, resourcePlural: opensearchuserrolebindings}
    - {<<: *setting, groupVersionKind: {group: opensearch.org, kind: OpensearchActionGroup}, resourcePlural: opensearchactiongroups}
    - {<<: *setting, groupVersionKind: {group: opensearch.org, kind: OpensearchTenant}, resourcePlural: opensearchtenants}
    - {<<: *setting, groupVersionKind: {group: opensearch.opster.io, kind: OpenSearchISMPolicy}, resourcePlural: opensearchismpolicies}
    - {<<: *setting, groupVersionKind: {group: opensearch.opster.io, kind: OpensearchSnapshotPolicy}, resourcePlural: opensearchsnapshotpolicies}
    - {<<: *setting, groupVersionKind: {group: opensearch.opster.io, kind: OpensearchIndexTemplate}, resourcePlural: opensearchindextemplates}
    - {<<: *setting, groupVersionKind: {group: opensearch.opster.io, kind: OpensearchComponentTemplate}, resourcePlural: opensearchcomponenttemplates}
    - {<<: *setting, groupVersionKind: {group: opensearch.opster.io, kind: OpensearchUser}, resourcePlural: opensearchusers}
    - {<<: *setting, groupVersionKind: {group: opensearch.opster.io, kind: OpensearchRole}, resourcePlural: opensearchroles}
    - {<<: *setting, groupVersionKind: {group: opensearch.opster.io, kind: OpensearchUserRoleBinding}, resourcePlural: opensearchuserrolebindings}
    - {<<: *setting, groupVersionKind: {group: opensearch.opster.io, kind: OpensearchActionGroup}, resourcePlural: opensearchactiongroups}
    - {<<: *setting, groupVersionKind: {group: opensearch.opster.io, kind: OpensearchTenant}, resourcePlural: opensearchtenants}
