operator:
  name: Strimzi
  version: 8541da1e336b
  source: github.com/strimzi/strimzi-kafka-operator
  controllers:
    - kinds: [Kafka, KafkaNodePool, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaBridge, KafkaRebalance, StrimziPodSet]
      labels: {strimzi.io/kind: cluster-operator}
      leases: [strimzi-cluster-operator]
    - {kinds: [KafkaTopic], images: [operator], argument: /opt/strimzi/bin/topic_operator_run.sh}
    - {kinds: [KafkaUser], images: [operator], argument: /opt/strimzi/bin/user_operator_run.sh}
spec:
  resources:
    - groupVersionKind: {group: kafka.strimzi.io, kind: Kafka}
      resourcePlural: kafkas
      # Strimzi's owner references name no controller, so they explain nothing.
      dependsOn:
        - group: core.strimzi.io
          kind: StrimziPodSet
          ref: status.?kafkaNodePools.orValue([]).map(pool, metadata.name + '-' + pool.name)
          reasons: [ReconcileFailed]
      # The status is written only after every broker has rolled.
      lifecycle: {progress: 2h}
      health: &common
        - &paused
          when: isTrue('ReconciliationPaused')
          state: suspended
          reason: ReconciliationPaused
          message: Reconciliation is paused.
        - &creating
          when: isTrue('NotReady') && condition('NotReady').reason == 'Creating'
          since: condition('NotReady').lastTransitionTime
          deadline: 30m
          state: progressing
          reason: Creating
          message: It is being deployed.
        - &failed
          when: isTrue('NotReady') || isFalse('Ready')
          state: degraded
          reason: ReconcileFailed
          message: The last reconciliation failed.
        # Conditions of the type Warning are notes on the spec.
        - &ready
          when: isTrue('Ready')
          state: healthy
          reason: Ready
          message: It is ready.
      advice: &advice
        ReconcileFailed: &read-condition >-
          Read the message of the NotReady or Ready condition. A timeout means that pods did not become ready.
    - groupVersionKind: {group: kafka.strimzi.io, kind: KafkaConnect}
      resourcePlural: kafkaconnects
      dependsOn: [{group: core.strimzi.io, kind: StrimziPodSet, ref: "metadata.name + '-connect'", reasons: [ReconcileFailed]}]
      hiddenFields: &secrets
        [sasl.jaas.config, ssl.key.password, ssl.keystore.password, ssl.truststore.password, connection.password,
         database.password, aws.secret.access.key]
      exposes: &config Client and connector settings, where a password is written into them.
      # It may have an image to build.
      lifecycle: {progress: 1h}
      health: *common
      advice: *advice
    - groupVersionKind: {group: kafka.strimzi.io, kind: KafkaBridge}
      resourcePlural: kafkabridges
      health: *common
      advice: *advice
    - groupVersionKind: {group: kafka.strimzi.io, kind: KafkaUser}
      resourcePlural: kafkausers
      dependsOn: &kafka
        - kind: Kafka
          ref: >-
            condition('NotReady').reason.startsWith('Invalid') || condition('Ready').reason in ['NotSupported', 'ResourceConflict'] ?
            optional.none() : metadata.?labels[?'strimzi.io/cluster']
          reasons: [ReconcileFailed]
      health: *common
      advice: *advice
    - groupVersionKind: {group: kafka.strimzi.io, kind: KafkaTopic}
      resourcePlural: kafkatopics
      dependsOn: *kafka
      health:
        - *paused
        - when: isTrue('Unmanaged')
          state: suspended
          reason: Unmanaged
          message: The operator is told to leave the topic alone.
        - *failed
        - when: has(status.replicasChange)
          deadline: 24h
          state: progressing
          reason: Rebalancing
          message: The replication factor is being changed.
        - *ready
      advice:
        ReconcileFailed: >-
          Read the condition's message. Kafka cannot lower the number of partitions, and only one KafkaTopic
          may manage a topic.

    - groupVersionKind: {group: kafka.strimzi.io, kind: KafkaConnector}
      resourcePlural: kafkaconnectors
      dependsOn: [{kind: KafkaConnect, ref: "metadata.?labels[?'strimzi.io/cluster']", reasons: [ReconcileFailed]}]
      hiddenFields: *secrets
      exposes: *config
      health:
        - *paused
        - when: condition('NotReady').message.endsWith(' has 0 replicas.')
          state: suspended
          reason: ScaledToZero
          message: Its KafkaConnect has no replicas.
        # An older operator says Ready beside a failed task.
        - when: >-
            status.?connectorStatus.?connector.?state.orValue('') == 'FAILED' ||
            status.?connectorStatus.?tasks.orValue([]).exists(task, task.?state.orValue('') == 'FAILED')
          state: degraded
          reason: ConnectorFailed
          message: The connector or one of its tasks has failed.
        - *failed
        - when: status.?connectorStatus.?connector.?state.orValue('') in ['PAUSED', 'STOPPED']
          state: suspended
          reason: Paused
          message: The connector is paused or stopped.
        - *ready
      advice:
        ConnectorFailed: >-
          Read the trace in status.connectorStatus. After the fix, run
          `kubectl annotate kafkaconnector NAME -n NAMESPACE strimzi.io/restart=true`, or for a task set
          strimzi.io/restart-task to its number.
        ReconcileFailed: Read the NotReady condition's message, and check the KafkaConnect that its label names.
    - groupVersionKind: {group: kafka.strimzi.io, kind: KafkaMirrorMaker2}
      resourcePlural: kafkamirrormaker2s
      dependsOn: [{group: core.strimzi.io, kind: StrimziPodSet, ref: "metadata.name + '-mirrormaker2'", reasons: [ReconcileFailed]}]
      hiddenFields: *secrets
      exposes: *config
      health:
        - *paused
        - when: >-
            status.?connectors.orValue([]).exists(entry, entry.?connector.?state.orValue('') == 'FAILED' ||
            entry.?tasks.orValue([]).exists(task, task.?state.orValue('') == 'FAILED'))
          state: degraded
          reason: ConnectorFailed
          message: A connector or one of its tasks has failed.
        - *creating
        - *failed
        - *ready
      advice:
        ConnectorFailed: Read the trace in status.connectors, and check the way to both clusters.
        ReconcileFailed: *read-condition

    - groupVersionKind: {group: kafka.strimzi.io, kind: KafkaRebalance}
      resourcePlural: kafkarebalances
      dependsOn: *kafka
      health:
        - when: metadata.?annotations[?'strimzi.io/rebalance-template'].orValue('') == 'true'
          state: unknown
          reason: NotReported
          message: It is a template, and never runs.
        - *paused
        - *failed
        - when: isTrue('New') || isTrue('PendingProposal') || isTrue('Rebalancing')
          deadline: 24h
          state: progressing
          reason: Rebalancing
          message: Cruise Control is working on it.
        - when: isTrue('ProposalReady')
          state: suspended
          reason: AwaitingApproval
          partWay: true
          message: The proposal waits for approval.
        - when: isTrue('Stopped')
          state: suspended
          reason: Stopped
          message: The rebalance was stopped.
        - *ready
      advice:
        ReconcileFailed: Read the NotReady condition's message, then run `kubectl annotate kafkarebalance NAME -n NAMESPACE strimzi.io/rebalance=refresh --overwrite`.

    - groupVersionKind: {group: kafka.strimzi.io, kind: KafkaNodePool}
      resourcePlural: kafkanodepools
      # Its generation stays behind while its Kafka is paused or rolling.
      lifecycle: {observedGeneration: false}
      health:
        - *failed
        - when: size(status) > 0
          state: unknown
          reason: NotReported
          message: Its status says nothing of health; see the Kafka.
      advice: *advice
    - groupVersionKind: {group: core.strimzi.io, kind: StrimziPodSet}
      resourcePlural: strimzipodsets
      health:
        - when: isTrue('Error')
          state: degraded
          reason: ReconcileFailed
          message: The operator cannot manage the pods.
        - {when: "status.?pods.orValue(1) == 0", state: suspended, reason: ScaledToZero, message: It has no pods.}
        - when: status.?readyPods.orValue(0) == 0 && status.?pods.orValue(0) > 0
          wasHealthy: true
          heldFor: 5m
          state: degraded
          reason: NoInstancesReady
          severity: critical
          message: None of its pods has been ready for {age}.
        - when: status.?readyPods.orValue(0) < status.?pods.orValue(0)
          deadline: 30m
          state: progressing
          reason: WaitingForInstances
          messageExpression: string(status.?readyPods.orValue(0)) + ' of ' + string(status.pods) + ' pods are ready.'
        - when: has(status.pods)
          state: healthy
          reason: Ready
          message: All pods are ready.
      advice:
        ReconcileFailed: Read the Error condition's message. Check quotas and admission policies.
        NoInstancesReady: Read the logs and events of the pods whose names start with NAME. Look for full volumes, and for controllers that have no quorum.
      gauges:
        ready: status.?readyPods.orValue(0)
        desired: status.?pods
