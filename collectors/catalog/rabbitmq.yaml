operator:
  name: RabbitMQ cluster operator
  version: 06cda8e8e1a9
  source: github.com/rabbitmq/cluster-operator
  controllers:
    - images: [rabbitmq/cluster-operator, rabbitmqoperator/cluster-operator]
      leases: [rabbitmq-cluster-operator-leader-election]
spec:
  resources:
    - groupVersionKind: {group: rabbitmq.com, kind: RabbitmqCluster}
      resourcePlural: rabbitmqclusters
      hiddenFields: [additionalConfig, advancedConfig, envConfig]
      exposes: RabbitMQ's configuration, where a password such as default_pass is written into it.
      # A failure can leave observedGeneration behind, and must not be hidden as an unobserved edit.
      lifecycle: {observedGeneration: false}
      health:
        - when: metadata.?labels[?'rabbitmq.com/pauseReconciliation'].orValue('') == 'true'
          state: suspended
          reason: ReconciliationPaused
          message: Reconciliation is paused.
        - when: isFalse('ReconcileSuccess')
          state: degraded
          reason: ReconcileFailed
          message: The last reconciliation failed.
        - when: spec.?replicas.orValue(1) == 0
          state: suspended
          reason: ScaledToZero
          message: The cluster has no replicas.
        # ClusterAvailable can count endpoints that are not ready. AllReplicasReady is False from the
        # creation until the cluster first serves, so a later date shows that it has.
        - when: >-
            (isFalse('ClusterAvailable') || condition('AllReplicasReady').message.startsWith('0/')) &&
            spec.?replicas.orValue(1) > 0 && isFalse('AllReplicasReady') &&
            has(metadata.creationTimestamp) && has(condition('AllReplicasReady').lastTransitionTime) &&
            timestamp(condition('AllReplicasReady').lastTransitionTime) > timestamp(metadata.creationTimestamp) + duration('2m')
          since: "condition(isFalse('ClusterAvailable') ? 'ClusterAvailable' : 'AllReplicasReady').lastTransitionTime"
          heldFor: 5m
          state: degraded
          reason: Unavailable
          severity: critical
          message: No node is ready.
        - when: has(status.conditions) && !(isTrue('AllReplicasReady') && isTrue('ClusterAvailable'))
          since: condition('AllReplicasReady').lastTransitionTime
          state: progressing
          reason: WaitingForInstances
          message: Not all nodes are ready.
        - when: >-
            condition('ReconcileSuccess').status == 'Unknown' ||
            has(status.observedGeneration) && status.observedGeneration < metadata.?generation.orValue(0)
          state: progressing
          reason: Reconciling
          message: The operator has not finished with it.
        # NoWarnings is only a note on the spec's memory settings.
        - when: isTrue('AllReplicasReady')
          state: healthy
          reason: Ready
          message: All nodes are ready.
      advice:
        ReconcileFailed: >-
          Read the ReconcileSuccess condition's message. The operator refuses to remove nodes and to shrink volumes.
        Unavailable: Run `kubectl logs NAME-server-0 -n NAMESPACE`, and check that the volumes are not full.
