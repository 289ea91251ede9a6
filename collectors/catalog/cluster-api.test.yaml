# Invented objects, model-labelled.
base:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: available
    object: {status: {phase: Provisioned, conditions: [{type: Available, status: "True"}, {type: Paused, status: "False"}, {type: RollingOut, status: "False"}, {type: Deleting, status: "False"}]}}
    is: healthy Ready
  - case: new
    object: {status: {phase: Provisioning, conditions: [{type: Available, status: "False"}, {type: RemoteConnectionProbe, status: "False", reason: ProbeFailed}]}}
    is: progressing Provisioning
    then: [{at: 30m, is: progressing Provisioning}]
  - case: cut off
    object: {status: {phase: Provisioned, conditions: [{type: Available, status: "False"}, {type: ControlPlaneInitialized, status: "True"}, {type: RemoteConnectionProbe, status: "False", reason: ProbeFailed}]}}
    is: progressing Unavailable
    then: [{at: 5m, is: degraded Unreachable}]
  - case: its topology fails
    object: {status: {phase: Provisioned, conditions: [{type: Available, status: "True"}, {type: TopologyReconciled, status: "False", reason: ReconcileFailed}]}}
    is: degraded ReconcileFailed
  - case: a long upgrade
    object: {status: {phase: Provisioned, conditions: [{type: Available, status: "True"}, {type: RollingOut, status: "True"}]}}
    is: progressing RollingOut
    then: [{at: 3h, is: progressing RollingOut}]
  - case: a deprecated failure
    object: {status: {phase: Provisioned, deprecated: {v1beta1: {failureReason: CreateError}}}}
    is: degraded Failed
---
base:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: ready
    object: {status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - case: an error
    object: {status: {phase: Provisioning, conditions: [{type: Ready, status: "False", reason: VpcReconciliationFailed, severity: Error}]}}
    is: degraded ReconcileFailed
  - case: a warning
    object: {status: {phase: Provisioned, conditions: [{type: Ready, status: "False", reason: ScalingUp, severity: Warning}]}}
    is: progressing NotReady
    then: [{at: 45m, is: degraded ProgressDeadlineExceeded}]
---
base:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: its certificates run out
    object: {status: {phase: Running, certificatesExpiryDate: "2026-01-16T12:00:00Z", conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
    samples: {kube_vitals_expiry_timestamp_seconds: 1768564800}
    then: [{at: 25h, is: degraded Expired}]
  - case: new
    object: {status: {phase: Provisioned}}
    is: progressing Provisioning
  - case: its node is down
    object: {status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: NodeHealthy, status: "False", reason: NodeConditionsFailed, severity: Warning}]}}
    is: progressing NodeNotReady
    then: [{at: 15m, is: degraded ProgressDeadlineExceeded}]
  - case: marked for remediation
    object: {status: {phase: Running, conditions: [{type: HealthCheckSucceeded, status: "False", reason: UnhealthyNode}]}}
    is: degraded HealthCheckFailed
  - case: failed
    object: {status: {phase: Failed}}
    is: degraded Failed
---
base:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: all ready
    object: {spec: {replicas: 3}, status: {phase: Running, readyReplicas: 3, conditions: [{type: Available, status: "True"}]}}
    is: healthy Ready
  - case: Running only counts machines
    object: {spec: {replicas: 3}, status: {phase: Running, readyReplicas: 2, conditions: [{type: Available, status: "True"}]}}
    is: progressing Scaling
    samples: {kube_vitals_ready_replicas: 2, kube_vitals_desired_replicas: 3}
    then: [{at: 30m, is: degraded ProgressDeadlineExceeded}]
---
base:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: scaled to zero
    object: {spec: {replicas: 0}, status: {observedGeneration: 1, conditions: [{type: ScalingUp, status: "False"}, {type: MachinesReady, status: "True", reason: NoReplicas}]}}
    is: healthy MachinesReady
---
base:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: waits for the control plane
    object: {spec: {replicas: 1}, status: {conditions: [{type: MachinesCreated, status: "False", reason: PreflightCheckFailed, severity: Error}]}}
    is: progressing Scaling
---
base:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: available
    object: {spec: {replicas: 3}, status: {readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: EtcdClusterHealthy, status: "True"}]}}
    is: healthy Ready
  - case: an etcd member is down
    object: {spec: {replicas: 3}, status: {readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: EtcdClusterHealthy, status: "False", reason: NotHealthy}]}}
    is: progressing ControlPlaneSettling
    then: [{at: 10m, is: degraded ControlPlaneUnhealthy}]
---
base:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: all healthy
    object: {status: {expectedMachines: 3, currentHealthy: 3, conditions: [{type: RemediationAllowed, status: "True"}]}}
    is: healthy MachinesHealthy
  - case: one is being replaced
    object: {status: {expectedMachines: 3, currentHealthy: 2, conditions: [{type: RemediationAllowed, status: "True"}]}}
    is: progressing MachinesUnhealthy
  - case: too many are down
    object: {status: {expectedMachines: 3, conditions: [{type: RemediationAllowed, status: "False", reason: TooManyUnhealthy}]}}
    is: degraded RemediationBlocked
---
base:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: old references are no fault
    object: {status: {conditions: [{type: VariablesReady, status: "True"}, {type: RefVersionsUpToDate, status: "False"}]}}
    is: healthy Ready
  - case: its extension is down
    object: {status: {conditions: [{type: VariablesReady, status: "False", reason: VariableDiscoveryFailed}]}}
    is: degraded VariablesFailed
---
base:
  apiVersion: addons.cluster.x-k8s.io/v1beta2
  kind: ClusterResourceSet
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: applied
    object: {status: {conditions: [{type: ResourcesApplied, status: "True"}]}}
    is: healthy Applied
  - case: wrong Secret
    object: {status: {conditions: [{type: ResourcesApplied, status: "False", reason: WrongSecretType}]}}
    is: degraded ApplyFailed
  - case: selects no cluster
    object: {status: {observedGeneration: 1}}
    is: unknown NotReported
---
base:
  apiVersion: ipam.cluster.x-k8s.io/v1beta2
  kind: IPAddressClaim
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: allocated
    object: {status: {addressRef: {name: a}}}
    is: healthy Allocated
  - case: the pool is empty
    object: {status: {conditions: [{type: Ready, status: "False", reason: PoolExhausted}]}}
    is: degraded AllocationFailed
---
base:
  apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: discovered
    object: {status: {conditions: [{type: Discovered, status: "True"}]}}
    is: healthy Ready
  - case: down
    object: {status: {conditions: [{type: Discovered, status: "False", reason: NotDiscovered}]}}
    is: degraded Unreachable
---
base:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: created
    object: {status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: EKSControlPlaneCreating, status: "False", reason: created, severity: Info}]}}
    is: healthy Ready
  - case: upgrading
    object: {status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: EKSControlPlaneUpdating, status: "True"}]}}
    is: progressing Updating
  - case: failed
    object: {status: {ready: false, failureMessage: CANARY}}
    is: degraded Failed
---
base:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: ExampleMachine
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: ready
    object: {status: {ready: true}}
    is: healthy Provisioned
  - case: the newer contract
    object: {status: {initialization: {provisioned: true}}}
    is: healthy Provisioned
  - case: not yet
    object: {status: {ready: false}}
    is: progressing Provisioning
---
base:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: only a capacity
    object: {status: {capacity: {cpu: "4"}}}
    is: unknown NotReported
---
base:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {creationTimestamp: $now-90d, deletionTimestamp: $now}
  status: {phase: Deleting}
cases:
  - story: its node drains for as long as it may
    object: {spec: {deletion: {nodeDrainTimeoutSeconds: 3600}}}
    then: &hour [{at: 74m}, {at: 75m, opens: warning StuckDeleting}]
  - {story: so it does in v1beta1, object: {apiVersion: cluster.x-k8s.io/v1beta1, spec: {nodeDrainTimeout: 1h0m0s}}, then: *hour}
---
base:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {creationTimestamp: $now}
  status: {phase: Provisioned}
  conditions: {Available: False, ControlPlaneInitialized: False, RemoteConnectionProbe: False ProbeFailed}
cases:
  - story: it comes up, and later loses its API server
    then:
      - {at: 20m, object: {conditions: {Available: True, ControlPlaneInitialized: True, RemoteConnectionProbe: True}}}
      - {at: 1d, object: {conditions: {Available: False, RemoteConnectionProbe: False ProbeFailed}}}
      - {at: 1d5m, opens: critical Unreachable}
