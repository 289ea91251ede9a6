# Invented objects, model-labelled.
base:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  spec: {replicas: 3}
cases:
  - is: healthy Ready
    object:
      status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"},
        {type: NoWarnings, status: "False"}]}
  - {is: suspended ReconciliationPaused, object: {metadata: {labels: {rabbitmq.com/pauseReconciliation: "true"}}}}
  - is: degraded ReconcileFailed
    object:
      status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ReconcileSuccess, status: "False"}]}
  - is: suspended ScaledToZero
    object: {spec: {replicas: 0}, status: {conditions: [{type: ClusterAvailable, status: "False"}]}}
  - is: progressing WaitingForInstances
    object: {status: {conditions: [{type: ClusterAvailable, status: "False"}]}}
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - is: progressing WaitingForInstances
    object:
      status: {conditions: [{type: AllReplicasReady, status: "False"}, {type: ClusterAvailable, status: "True"}]}
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - is: progressing Reconciling
    object:
      status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"},
        {type: ReconcileSuccess, status: "Unknown"}]}
  - story: it starts, and later loses every node, which explains its queues
    object: {conditions: {AllReplicasReady: False NotAllPodsReady 0/3 Pods ready, ClusterAvailable: False}}
    then:
      - {at: 12m, object: {conditions: {AllReplicasReady: True, ClusterAvailable: True}}}
      - {at: 1d, object: {conditions: {AllReplicasReady: False NotAllPodsReady 0/3 Pods ready}}}
      - {at: 1d5m, opens: critical Unavailable}
      - at: 1d6m
        with: {orders: {kind: Queue, spec: {rabbitmqClusterReference: {name: it}}, conditions: {Ready: False FailedCreateOrUpdate}}}
        is: {orders: degraded}
