operator:
  name: RabbitMQ messaging topology operator
  version: e736e2df95cd
  source: github.com/rabbitmq/messaging-topology-operator
  controllers: [{images: [messaging-topology-operator], leases: [messaging-topology-operator-leader-election]}]
spec:
  resources:
    - &declared
      groupVersionKind: {group: rabbitmq.com, kind: Binding}
      resourcePlural: bindings
      dependsOn: [{kind: RabbitmqCluster, ref: spec.rabbitmqClusterReference, reasons: [ApplyFailed]}]
      # A failure can leave observedGeneration behind, and must not be hidden as an unobserved edit.
      lifecycle: {observedGeneration: false}
      health:
        - when: isFalse('Ready')
          state: degraded
          reason: ApplyFailed
          message: It could not be declared in RabbitMQ.
        - when: has(status.observedGeneration) && status.observedGeneration < metadata.?generation.orValue(0)
          state: progressing
          reason: Reconciling
          message: The last edit is not applied yet.
        - when: isTrue('Ready')
          state: healthy
          reason: Applied
          message: It is declared in RabbitMQ.
      advice:
        ApplyFailed: Read the Ready condition's message. Check that its cluster is up, and that its vhost exists.
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: Exchange}, resourcePlural: exchanges}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: Federation}, resourcePlural: federations}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: OperatorPolicy}, resourcePlural: operatorpolicies}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: Permission}, resourcePlural: permissions}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: Policy}, resourcePlural: policies}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: Queue}, resourcePlural: queues}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: SchemaReplication}, resourcePlural: schemareplications}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: Shovel}, resourcePlural: shovels}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: SuperStream}, resourcePlural: superstreams}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: TopicPermission}, resourcePlural: topicpermissions}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: User}, resourcePlural: users}
    - {<<: *declared, groupVersionKind: {group: rabbitmq.com, kind: Vhost}, resourcePlural: vhosts}
