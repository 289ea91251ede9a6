# Invented objects, model-labelled.
base:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: no node launched yet
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: Unknown, reason: AwaitingReconciliation}]}}
    is: healthy Ready
  - case: no node class
    object: {status: {conditions: [{type: Ready, status: "False"}, {type: NodeClassReady, status: "False", reason: NodeClassNotFound}]}}
    is: progressing Pending
    then: [{at: 5m, is: degraded ProgressDeadlineExceeded}]
  - case: its nodes do not join
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: "False", reason: RegistrationFailed}]}}
    is: degraded RegistrationFailed
  - case: new
    object: {status: {conditions: [{type: Ready, status: Unknown}]}}
    is: progressing Pending
  - case: before v1
    object: {apiVersion: karpenter.sh/v1beta1, status: {resources: {cpu: "8"}}}
    is: unknown NotReported
---
base:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: drift is routine
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: Drifted, status: "True"}, {type: Consolidatable, status: "True"}]}}
    is: healthy Ready
  - case: starting
    object: {status: {conditions: [{type: Launched, status: "True"}, {type: Registered, status: Unknown, reason: NodeNotFound}, {type: Ready, status: Unknown}]}}
    is: progressing Launching
  - case: over quota
    object: {status: {conditions: [{type: Launched, status: Unknown, reason: VCPULimitExceeded}, {type: Ready, status: Unknown}]}}
    is: degraded LaunchFailed
  - case: too little memory
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: ConsistentStateFound, status: "False"}]}}
    is: degraded Inconsistent
  - case: not ready
    object: {status: {conditions: [{type: Launched, status: "True"}, {type: Ready, status: "False"}]}}
    is: degraded NotReady
  - case: consolidated
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: DisruptionReason, status: "True", reason: Underutilized}]}}
    is: progressing Disrupting
  - case: starting, before v1
    object: {apiVersion: karpenter.sh/v1beta1, status: {conditions: [{type: Launched, status: "True"}, {type: Registered, status: "False", reason: NodeNotFound}, {type: Ready, status: "False"}]}}
    is: progressing Launching
---
base:
  apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: ready
    object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - case: no subnets
    object: {status: {conditions: [{type: Ready, status: "False"}, {type: SubnetsReady, status: "False"}]}}
    is: degraded NotReady
---
base:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {generation: 1, creationTimestamp: $now-90d}
  spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: class}}}}
  conditions: {Ready: True, NodeClassReady: True, NodeRegistrationHealthy: True}
cases:
  - story: it is created with its class, and launches a node
    object:
      metadata: {creationTimestamp: $now}
      conditions: {Ready: False UnhealthyDependents, NodeClassReady: False NodeClassNotFound, NodeRegistrationHealthy: Unknown}
    then:
      - at: 2s
        object: {conditions: {NodeClassReady: False NodeClassReadinessUnknown}}
        with: {class: &class {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, conditions: {Ready: Unknown}}}
      - {at: 40s, object: {conditions: {Ready: True, NodeClassReady: True}}, with: {class: {conditions: {Ready: True}}}}
      - at: 1h
        with:
          node: &claim
            kind: NodeClaim
            metadata: {labels: {karpenter.sh/nodepool: it}}
            spec: {terminationGracePeriod: 2h}
            conditions: {Ready: Unknown, Launched: Unknown AwaitingReconciliation}
      - {at: 1h1m, with: {node: {conditions: {Launched: True, Registered: Unknown NodeNotFound}}}}
      - {at: 1h9m, with: {node: {conditions: {Registered: True, Initialized: Unknown ResourceNotRegistered}}}}
      - {at: 1h17m, with: {node: {conditions: {Initialized: True, Ready: True}}}, is: {it: healthy, node: healthy}}
  - story: a new image makes a node drift, and it drains within its grace period
    with: &running {node: {<<: *claim, conditions: {Ready: True, Launched: True}}}
    then:
      - {at: 1h, with: {node: {conditions: {Drifted: True AMIDrift}}}}
      - {at: 2d, with: {node: {conditions: {DisruptionReason: True Drifted}}}}
      - {at: 2d5m, with: &draining {node: {metadata: {deletionTimestamp: $now}, conditions: {Drained: Unknown Draining}}}}
      - {at: 2d2h5m, with: {node: {conditions: {Drained: True, VolumesDetached: False TerminationGracePeriodElapsed}}}}
      - {at: 2d2h9m, with: {node: deleted}}
  - story: it is scaled down by consolidation, and deleted
    with: *running
    then:
      - {at: 1h, with: {node: {conditions: {Consolidatable: True, DisruptionReason: True Empty}}}}
      - {at: 1h1m, with: *draining}
      - {at: 1h3m, with: {node: deleted}}
      - {at: 2h, object: deleted}
  - story: its class loses its subnets
    with: {class: {<<: *class, conditions: {Ready: True}}}
    then:
      - at: 1h
        with: {class: {conditions: {Ready: False UnhealthyDependents, SubnetsReady: False SubnetsNotFound}}}
        opens: {class: warning NotReady}
      - {at: 1h1s, object: {conditions: {Ready: False UnhealthyDependents, NodeClassReady: False UnhealthyDependents}}, is: degraded NotReady}
  - story: its nodes cannot be launched
    object: {conditions: {NodeRegistrationHealthy: False VCPULimitExceeded}}
    opens: warning RegistrationFailed
    then: [{at: 1m, with: {node: {<<: *claim, conditions: {Launched: Unknown VCPULimitExceeded}}}, is: {node: degraded LaunchFailed}}]
  - story: a drain outlasts its grace period
    with: *running
    then: [{at: 1h, with: *draining}, {at: 3h14m}, {at: 3h15m, opens: {node: warning StuckDeleting}}]
  - story: a drain that has no grace period is blocked
    with: {node: {<<: *claim, spec: {}, metadata: {deletionTimestamp: $now}}}
    then: [{at: 15m, opens: {node: warning StuckDeleting}}]
