# Invented objects, model-labelled.
base:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  spec: {nodeSets: [{count: 1}, {count: 2}]}
  status: {phase: Ready, health: green, availableNodes: 3}
cases:
  - is: healthy Ready
    object: {}
    samples: {ready_replicas: 3, desired_replicas: 3}
  - {is: healthy Ready, object: {spec: {nodeSets: [{count: 1}]}, status: {health: yellow, availableNodes: 1}}}
  - {is: suspended Unmanaged, object: {metadata: {annotations: {eck.k8s.elastic.co/managed: 'false'}}}}
  - {is: degraded InvalidSpec, object: {status: {phase: Invalid}}}
  - {is: degraded ShardsUnavailable, object: {status: {phase: ApplyingChanges, health: red}}}
  - {is: degraded ShutdownStalled, object: {status: {phase: Stalled}}}
  - {is: degraded Unreachable, object: {status: {health: unknown}}}
  - {is: degraded RedundancyLost, object: {status: {health: yellow}}}
  - {is: suspended ReconciliationPaused, object: {status: {conditions: [{type: OrchestrationPaused, status: "True"}]}}}
  - {is: progressing MigratingData, object: {status: {phase: MigratingData}}}
  - {is: progressing Updating, object: {status: {phase: ApplyingChanges, health: yellow}}}
  - is: progressing WaitingForInstances
    object: {status: {phase: ApplyingChanges, health: unknown}}
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - {is: progressing WaitingForInstances, object: {status: {availableNodes: 2}}}
---
base:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Ready
    object: {spec: {count: 1}, status: {health: green, availableNodes: 1}}
    samples: {ready_replicas: 1, desired_replicas: 1}
  - is: progressing WaitingForInstances
    object: {status: {health: red}}
    then: [{at: 15m, is: degraded Unavailable}]
  - {is: degraded AssociationFailed, object: {status: {health: green, elasticsearchAssociationStatus: Failed}}}
  - {is: progressing WaitingForDependency, object: {status: {monitoringAssociationStatus: {here/logs: Pending}}}}
---
base:
  apiVersion: agent.k8s.elastic.co/v1alpha1
  kind: Agent
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Ready, object: {status: {health: green}}}
  - is: progressing WaitingForInstances
    object: {status: {health: yellow, availableNodes: 4, expectedNodes: 5}}
    samples: {ready_replicas: 4, desired_replicas: 5}
  - {is: degraded AssociationFailed, object: {status: {elasticsearchAssociationsStatus: {here/logs: Failed}}}}
---
base:
  apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
  kind: StackConfigPolicy
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Applied, object: {status: {phase: Ready}}}
  - {is: degraded ApplyFailed, object: {status: {phase: Conflict}}}
  - {is: progressing Reconciling, object: {status: {phase: ApplyingChanges}}}
---
base:
  apiVersion: autoscaling.k8s.elastic.co/v1alpha1
  kind: ElasticsearchAutoscaler
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Active
    object: {status: {conditions: [{type: Healthy, status: "True"}, {type: Limited, status: "False"}]}}
  - {is: degraded ReconcileFailed, object: {status: {conditions: [{type: Active, status: "False"}]}}}
  - is: degraded LimitReached
    object: {status: {conditions: [{type: Healthy, status: "True"}, {type: Limited, status: "True"}]}}
  - {is: progressing WaitingForDependency, object: {status: {conditions: [{type: Online, status: "False"}]}}}
---
base:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {creationTimestamp: $now}
  spec: {nodeSets: [{count: 3}]}
  status: {phase: ApplyingChanges, health: unknown}
  conditions: {ElasticsearchIsReachable: False}
cases:
  - story: it forms, and later loses every node
    then:
      - at: 12m
        object:
          metadata: {annotations: {elasticsearch.k8s.elastic.co/cluster-uuid: x}}
          status: {phase: Ready, health: green, availableNodes: 3}
          conditions: {ElasticsearchIsReachable: True}
      - {at: 1d, object: {status: {phase: ApplyingChanges, health: unknown, availableNodes: null}, conditions: {ElasticsearchIsReachable: False}}}
      - {at: 1d5m, opens: critical NoInstancesReady}
  - {story: it loses primary shards, object: {status: {health: red, availableNodes: 2}}, opens: critical ShardsUnavailable}
  - story: a node is suspended for repairs
    object: {metadata: {annotations: {eck.k8s.elastic.co/suspend: it-es-default-0}}, status: {health: red}}
    then: [{at: 1d, is: suspended Ignored}]
---
base:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {creationTimestamp: $now-90d}
  spec: {count: 1}
  status: {health: green, availableNodes: 1}
cases:
  - story: it goes down
    then:
      - {at: 1h, object: &red {status: {health: red, availableNodes: null}}, opens: warning Unavailable}
      - {at: 1h7m, opens: critical NoInstancesReady}
  - {story: it is scaled to zero, then: [{at: 1h, object: {<<: *red, spec: {count: 0}}}, {at: 1d, is: suspended ScaledToZero}]}
