# Invented objects, model-labelled.
base:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Ready
    object:
      status: {conditions: [{type: Warning, status: "True", reason: KafkaStorage}, {type: Ready, status: "True"}]}
  - is: suspended ReconciliationPaused
    object:
      metadata: {generation: 2}
      status: {observedGeneration: 1, conditions: [{type: ReconciliationPaused, status: "True"}]}
  - is: progressing Creating
    object: {status: {conditions: [{type: NotReady, status: "True", reason: Creating}]}}
    then: [{at: 31m, is: degraded ProgressDeadlineExceeded}]
  - is: degraded ReconcileFailed
    object: {status: {conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}}
---
base:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Ready, object: {status: {conditions: [{type: Ready, status: "True"}]}}}
  - {is: suspended Unmanaged, object: {status: {conditions: [{type: Unmanaged, status: "True"}]}}}
  - is: degraded ReconcileFailed
    object: {status: {conditions: [{type: Ready, status: "False", reason: NotSupported}]}}
  - is: progressing Rebalancing
    object: {status: {replicasChange: {state: ongoing}, conditions: [{type: Ready, status: "True"}]}}
---
base:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  status: {conditions: [{type: Ready, status: "True"}]}
cases:
  - {is: healthy Ready, object: {}}
  - {is: degraded ConnectorFailed, object: {status: {connectorStatus: {tasks: [{state: RUNNING}, {state: FAILED}]}}}}
  - {is: suspended Paused, object: {status: {connectorStatus: {connector: {state: STOPPED}}}}}
---
base:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaMirrorMaker2
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  status: {conditions: [{type: Ready, status: "True"}]}
cases:
  - {is: healthy Ready, object: {}}
  - {is: degraded ConnectorFailed, object: {status: {connectors: [{connector: {state: FAILED}}]}}}
---
base:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Ready, object: {status: {conditions: [{type: Ready, status: "True"}]}}}
  - {is: unknown NotReported, object: {metadata: {annotations: {strimzi.io/rebalance-template: 'true'}}}}
  - {is: progressing Rebalancing, object: {status: {conditions: [{type: Rebalancing, status: "True"}]}}}
  - {is: suspended AwaitingApproval, object: {status: {conditions: [{type: ProposalReady, status: "True"}]}}}
  - {is: suspended Stopped, object: {status: {conditions: [{type: Stopped, status: "True"}]}}}
---
base:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: unknown NotReported, object: {status: {nodeIds: [0], replicas: 1}}}
---
base:
  apiVersion: core.strimzi.io/v1beta2
  kind: StrimziPodSet
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Ready, object: {status: {pods: 3, readyPods: 3}}}
  - is: progressing WaitingForInstances
    object: {status: {pods: 3, readyPods: 2}}
    samples: {ready_replicas: 2, desired_replicas: 3}
  - {is: degraded ReconcileFailed, object: {status: {conditions: [{type: Error, status: "True"}]}}}
---
base:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {generation: 1, creationTimestamp: $now-90d}
  status: {observedGeneration: 1, kafkaNodePools: [{name: brokers}]}
  conditions: {Ready: True}
cases:
  - story: it is created, and its brokers are slow to start
    object: {metadata: {creationTimestamp: $now}, status: {kafkaNodePools: null}, conditions: {Ready: null, NotReady: True Creating}}
    with: {it-brokers: &none {apiVersion: core.strimzi.io/v1beta2, kind: StrimziPodSet, status: {pods: 3, readyPods: 0}}}
    then:
      - at: 9m
        object: &ready {conditions: {Ready: True, NotReady: null, ReconciliationPaused: null}}
        with: &all {it-brokers: {<<: *none, status: {pods: 3, readyPods: 3}}}
        is: {it: healthy, it-brokers: healthy}
  - story: an upgrade rolls each broker
    object: {metadata: {generation: 2}}
    with: &rolling {it-brokers: {<<: *none, status: {pods: 3, readyPods: 2}}}
    then:
      - {at: 25m, with: *all}
      - {at: 26m, with: *rolling}
      - {at: 50m, with: *all}
      - {at: 51m, with: *rolling}
      - {at: 75m, with: *all, object: {<<: *ready, status: {observedGeneration: 2}}, is: healthy}
  - story: a renewed CA restarts its only broker
    with: &one {it-brokers: {<<: *none, status: {pods: 1, readyPods: 1}}}
    then: [{at: 1h, with: {it-brokers: {status: {readyPods: 0}}}}, {at: 1h4m, with: *one, is: {it-brokers: healthy}}]
  - story: it is scaled, paused and deleted
    with: *all
    then:
      - {at: 1h, with: {it-brokers: {status: {pods: 5}}}}
      - {at: 1h10m, with: {it-brokers: {status: {readyPods: 5}}}}
      - {at: 2h, object: {metadata: {generation: 2}, conditions: {Ready: null, ReconciliationPaused: True}}}
      - {at: 9d, object: {<<: *ready, status: {observedGeneration: 2}}, is: healthy}
      - {at: 10d, object: deleted, with: {it-brokers: deleted}}
  - story: every broker goes down, which is one incident
    with:
      <<: *all
      orders: {kind: KafkaTopic, metadata: {labels: {strimzi.io/cluster: it}}, conditions: {Ready: True}}
    then:
      - {at: 1h, with: {it-brokers: *none}}
      - {at: 1h5m, opens: {it-brokers: critical NoInstancesReady}}
      - {at: 1h7m, object: &timeout {conditions: {Ready: null, NotReady: True TimeoutException}}}
      - {at: 1h8m, with: {orders: {conditions: {Ready: False KafkaError}}}, is: {it: degraded, orders: degraded}}
  - story: one broker does not come back, which hides no topic's own mistake
    object: *timeout
    with: *rolling
    opens: warning ReconcileFailed
    then:
      - at: 1m
        with: {orders: {kind: KafkaTopic, metadata: {labels: {strimzi.io/cluster: it}}, conditions: {Ready: False NotSupported}}}
        opens: {orders: warning ReconcileFailed}
  - story: its entity operator goes down, which is one incident
    with:
      <<: *all
      orders: {kind: KafkaTopic, conditions: {Ready: True}}
      entity:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {ownerReferences: [{apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, name: it, controller: false}]}
        spec:
          replicas: 1
          template: {spec: {containers: [{image: "strimzi/operator:1.2.0", args: [/opt/strimzi/bin/topic_operator_run.sh]}]}}
        status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    then:
      - {at: 1h, with: {entity: {status: {availableReplicas: 0}}}}
      - {at: 1h6m, opens: {entity: critical OperatorDown}, is: {orders: unknown OperatorDown, it-brokers: healthy}}
  - story: its brokers never start
    with: {it-brokers: *none}
    then: [{at: 30m, opens: {it-brokers: warning ProgressDeadlineExceeded}}, {at: 1d}]
---
base:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {creationTimestamp: $now-90d, labels: {strimzi.io/cluster: workers}}
  status: {connectorStatus: {connector: {state: RUNNING}, tasks: [{state: RUNNING}]}}
  conditions: {Ready: True}
cases:
  - story: its workers are scaled to zero
    object: {conditions: {Ready: null, NotReady: True RuntimeException Kafka Connect cluster 'workers' in namespace here has 0 replicas.}}
    with: {workers-connect: {apiVersion: core.strimzi.io/v1beta2, kind: StrimziPodSet, status: {pods: 0}}}
    then: [{at: 1d, is: {it: suspended ScaledToZero, workers-connect: suspended ScaledToZero}}]
  - story: a task fails
    object: {status: {connectorStatus: {tasks: [{state: FAILED}]}}, conditions: {Ready: null, NotReady: True Throwable}}
    opens: warning ConnectorFailed
