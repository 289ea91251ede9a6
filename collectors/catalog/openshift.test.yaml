# Invented objects, model-labelled.
complete: true
base: {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: console, namespace: null, uid: console}}
cases:
  - story: an update makes it flicker
    object: &sound
      status: {versions: [{name: operator, version: 4.20.1}]}
      conditions: {Available: True, Degraded: False, Progressing: False, Upgradeable: False AdminAckRequired}
    is: healthy Available
    then:
      - {at: 1d, object: {conditions: {Progressing: True}}, is: progressing Updating}
      - {at: 1d1h30m, object: {conditions: {Degraded: True}}, is: progressing Recovering}
      - {at: 1d1h35m, object: {conditions: {Available: False}}, is: progressing WaitingForAvailability}
      - {at: 1d1h40m, object: *sound, is: healthy Available}
  - story: it loses a replica, and then all
    object: *sound
    then:
      - {at: 1d, object: {conditions: {Degraded: True}}}
      - {at: 1d15m, opens: warning Degraded}
      - {at: 2d, object: {conditions: {Available: False}}}
      - {at: 2d10m, opens: critical Unavailable}
  - story: it never comes up
    object: {conditions: {Available: False, Progressing: True}}
    then: [{at: 45m, opens: warning ProgressDeadlineExceeded}]
  - story: the routers die, and take the console and the release with them
    object:
      <<: *sound
      metadata: {ownerReferences: [{apiVersion: config.openshift.io/v1, kind: ClusterVersion, name: version, uid: version, controller: true}]}
    with:
      version: {kind: ClusterVersion, metadata: {namespace: null}, conditions: {Available: True, Failing: False}}
      default:
        apiVersion: operator.openshift.io/v1
        kind: IngressController
        metadata: {namespace: openshift-ingress-operator, creationTimestamp: $now}
        conditions: {Available: True}
    then:
      - at: 1d
        object: {conditions: {Available: False RouteHealth_FailedGet, Degraded: True RouteHealth_FailedGet}}
        with:
          default: {conditions: {Available: False, Degraded: True}}
          version: {conditions: {Failing: True ClusterOperatorNotAvailable}}
      - {at: 1d5m, opens: {default: critical Unavailable}}
      - {at: 1d2h, is: {it: degraded Unavailable, version: degraded ApplyFailed}}
  - story: a control plane node cannot be drained
    object: {<<: *sound, metadata: {name: machine-config}}
    with:
      master: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {namespace: null}, conditions: {Updated: True}}
    then:
      - {at: 1d, with: {master: {conditions: {NodeDegraded: True}}}, opens: {master: warning Degraded}}
      - {at: 1d10m, object: {conditions: {Degraded: True RequiredPoolsFailed}}}
      - {at: 2d, is: degraded Degraded}
---
complete: true
base: {apiVersion: config.openshift.io/v1, kind: ClusterVersion}
cases:
  - story: a disconnected cluster is updated
    object: &sound {conditions: {Available: True, Failing: False, Progressing: False, ReleaseAccepted: True, RetrievedUpdates: False RemoteFailed}}
    is: healthy Available
    then:
      - {at: 1d, object: {conditions: {Progressing: True}}, is: progressing Updating}
      - {at: 1d1h, object: {conditions: {Failing: True}}}
      - {at: 1d1h10m, object: {conditions: {Failing: False}}}
      - {at: 1d3h, object: *sound, is: healthy Available}
  - object: {conditions: {Available: True, ReleaseAccepted: False RetrievePayload}}
    is: progressing Recovering
    then: [{at: 15m, is: degraded ReleaseRefused}]
  - {object: {conditions: {Available: True, Invalid: True}}, is: degraded InvalidSpec}
---
complete: true
base: {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {creationTimestamp: $now}}
cases:
  - story: it waits for its load balancer, and later its canary fails
    object: {conditions: {Admitted: True, Available: False, Degraded: True}}
    is: progressing WaitingForAvailability
    then:
      - {at: 6m, object: {conditions: {Available: True, Degraded: False, Progressing: True}}, is: progressing Updating}
      - {at: 8m, object: {status: {availableReplicas: 2}, conditions: {Progressing: False}}, is: healthy Available}
      - {at: 1d, object: {conditions: {Degraded: True}}, is: progressing Recovering}
      - {at: 1d10m, opens: warning Degraded}
  - {object: {conditions: {Admitted: False Invalid}}, is: degraded InvalidSpec}
  - {object: {spec: {replicas: 0}, conditions: {Available: False}}, is: suspended ScaledToZero}
---
complete: true
base: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool}
cases:
  - story: it is updated for hours, and later a node stays down
    object: {status: {machineCount: 40, updatedMachineCount: 3}, conditions: {Updated: False, Updating: True, Degraded: False}}
    is: progressing Updating
    then:
      - {at: 5h, object: {status: {updatedMachineCount: 40}}}
      - {at: 5h2m, object: {status: {readyMachineCount: 40}, conditions: {Updated: True, Updating: False}}, is: healthy Updated, samples: {ready_replicas: 40}}
      - {at: 1d, object: {conditions: {Updated: False, Updating: True}}}
      - {at: 1d1h, opens: warning NodesUnavailable}
  - {object: {conditions: {Updated: True, RenderDegraded: True, Degraded: True}}, is: degraded RenderFailed}
  - story: its controller is scaled to zero
    object: {conditions: {Updated: True}}
    with:
      controller:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {labels: {k8s-app: machine-config-controller}}
        spec: {replicas: 0}
    then: [{at: 5m, opens: {controller: critical OperatorDown}, is: unknown OperatorDown}]
---
complete: true
base: {apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig}
cases:
  - {object: {status: {conditions: [{type: Failure, status: "False"}, {type: Success, status: "True"}]}}, is: healthy Rendered}
  - {object: {status: {conditions: [{type: Success, status: "True"}, {type: Failure, status: "False"}]}}, is: degraded InvalidSpec}
  - {object: {kind: ContainerRuntimeConfig, conditions: {Success: True}}, is: healthy Rendered}
  - {object: {kind: ContainerRuntimeConfig, conditions: {Failure: False}}, is: degraded InvalidSpec}
---
complete: true
base: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, spec: {replicas: 1}}
cases:
  - story: it gets a machine, whose instance is later deleted
    object: {metadata: {uid: it}, status: {replicas: 1}}
    with:
      worker:
        kind: Machine
        metadata: {ownerReferences: [{apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: it, uid: it, controller: true}]}
        status: {phase: Provisioning}
    is: {it: progressing WaitingForNodes, worker: progressing Provisioning}
    then:
      - at: 25m
        object: {status: {readyReplicas: 1}}
        with: {worker: {status: {phase: Running}, conditions: {Drainable: False HookPresent}}}
        is: {it: healthy, worker: healthy Running}
      - {at: 1d, object: {status: {readyReplicas: null}}, with: {worker: {status: {phase: Failed}}}, opens: {worker: warning MachineFailed}}
      - {at: 2d, is: degraded ProgressDeadlineExceeded}
  - {object: {spec: {replicas: 0}, status: {replicas: 0}}, is: suspended}
  - {object: {status: {errorReason: InvalidConfiguration}}, is: degraded InvalidSpec}
---
complete: true
base: {apiVersion: machine.openshift.io/v1, kind: ControlPlaneMachineSet, spec: {state: Active}}
cases:
  - {object: {conditions: {Available: True, Error: False}}, is: healthy Available}
  - {object: {spec: {state: Inactive}, conditions: {Degraded: True}}, is: suspended Inactive}
  - {object: {conditions: {Available: True, Error: True}}, is: degraded ReconcileFailed}
  - {object: {conditions: {Available: False}}, is: progressing WaitingForAvailability}
  - {object: {conditions: {Available: True, Degraded: True}}, is: progressing Recovering, then: [{at: 15m, is: degraded Degraded}]}
  - object: {conditions: {Available: True, Progressing: True NeedsUpdateReplicas}}
    is: progressing Updating
    then: [{at: 1m, object: {spec: {strategy: {type: OnDelete}}}, is: suspended RolloutHeld}]
---
complete: true
base: {apiVersion: machine.openshift.io/v1beta1, kind: MachineHealthCheck}
cases:
  - {object: {}, is: unknown NotReported}
  - {object: {conditions: {RemediationAllowed: True}}, is: healthy Watching}
  - {object: {metadata: {annotations: {cluster.x-k8s.io/paused: ""}}}, is: suspended Paused}
  - object: {conditions: {RemediationAllowed: False TooManyUnhealthy}}
    is: progressing WaitingForNodes
    then: [{at: 15m, is: degraded RemediationBlocked}]
---
complete: true
base: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {replicas: 2}, status: {availableReplicas: 2}}
cases:
  - {object: {conditions: {Available: True, Progressing: True NewReplicationControllerAvailable}}, is: healthy Available}
  - {object: {conditions: {Available: True, Progressing: True ReplicationControllerUpdated}}, is: progressing Updating}
  - {object: {conditions: {Available: True, Progressing: False ProgressDeadlineExceeded}}, is: degraded RolloutFailed}
  - {object: {conditions: {Available: False}}, is: progressing WaitingForAvailability, then: [{at: 15m, is: degraded}]}
  - {object: {spec: {replicas: 0}, conditions: {Available: False}}, is: suspended ScaledToZero}
---
base: {apiVersion: route.openshift.io/v1, kind: Route}
cases:
  - {object: {status: {ingress: [{conditions: [{type: Admitted, status: "True"}]}]}}, is: healthy Admitted}
  - {object: {status: {ingress: [{conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}]}}, is: degraded Rejected}
---
base: {apiVersion: build.openshift.io/v1, kind: Build}
cases:
  - {object: {status: {phase: Running}}, is: progressing Building}
  - {object: {status: {phase: Complete}}, is: healthy Built}
  - {object: {status: {phase: Cancelled}}, is: suspended Cancelled}
  - {object: {status: {phase: Failed, completionTimestamp: $now}}, is: degraded BuildFailed, then: [{at: 25h, is: suspended PastFailure}]}
  - {object: {kind: BuildConfig, status: {lastVersion: 3}}, is: unknown NotReported}
---
base: {apiVersion: operator.openshift.io/v1, kind: Etcd, metadata: {generation: 3}}
cases:
  - {object: {status: {observedGeneration: 1}, conditions: {EtcdMembersDegraded: True}}, is: unknown NotReported}
  - {object: {kind: ImageContentSourcePolicy}, is: unknown NotReported}
  - {object: {kind: CertManager, conditions: {DeploymentDegraded: True}}, is: degraded}
  - {object: {apiVersion: samples.operator.openshift.io/v1, kind: Config, conditions: {ImageChangesInProgress: False}}, is: unknown NotReported}
  - {object: {apiVersion: config.openshift.io/v1, kind: OAuth}, is: unknown NotReported}
  - {object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig}, is: unknown NotReported}
  - {object: {apiVersion: monitoring.openshift.io/v1, kind: AlertingRule, status: {observedGeneration: 3}}, is: unknown NotReported}
