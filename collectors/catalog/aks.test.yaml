# Invented objects, model-labelled.
complete: true
base: {apiVersion: approuting.kubernetes.azure.com/v1alpha1, kind: NginxIngressController}
cases:
  - story: it starts, and a later rollout sticks
    object: {conditions: {Available: False, Progressing: True ControllerDeploymentProgressing}}
    is: progressing WaitingForAvailability
    then:
      - {at: 3m, object: {conditions: {Available: True}}}
      - {at: 1d, is: healthy Available}
      - {at: 2d, object: {conditions: {Progressing: False ControllerDeploymentNotProgressing}}, opens: warning RolloutFailed}
  - {object: {conditions: {Progressing: False IngressClassCollision}}, is: degraded Conflict}
---
base: {apiVersion: acn.azure.com/v1alpha, kind: NodeNetworkConfig}
cases:
  - {object: {status: {assignedIPCount: 256}}, is: unknown NotReported}
  - {object: {status: {status: Error}}, is: degraded AllocationFailed}
  - {object: {kind: ClusterSubnetState, status: {exhausted: true}}, is: degraded AllocationFailed}
