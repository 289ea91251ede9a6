# Invented objects, model-labelled.
complete: true
base: {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy}
cases:
  - {object: {conditions: {Valid: True}}, is: healthy Valid}
  - {object: {conditions: {Valid: False}}, is: degraded InvalidSpec}
  - {object: {}, is: unknown NotReported}
---
complete: true
base: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool}
cases:
  - {object: {conditions: {cilium.io/PoolConflict: False, cilium.io/IPsAvailable: Unknown noreason 0}}, is: healthy Accepted}
  - {object: {conditions: {cilium.io/PoolConflict: True cidr_overlap}}, is: degraded Conflict}
  - {object: {spec: {disabled: true}}, is: suspended Disabled}
---
complete: true
base: {apiVersion: cilium.io/v2, kind: CiliumBGPClusterConfig}
cases:
  - {object: {conditions: {cilium.io/NoMatchingNode: False}}, is: healthy Accepted}
  - object: {conditions: {cilium.io/NoMatchingNode: False, cilium.io/MissingPeerConfigs: True}}
    is: degraded InvalidSpec
    says: cilium.io/MissingPeerConfigs is True.
  - {object: {}, is: unknown NotReported}
---
complete: true
base: {apiVersion: cilium.io/v2, kind: CiliumBGPNodeConfig}
cases:
  - story: the router restarts, and later stays away
    object: &up {status: {bgpInstances: [{peers: [{peeringState: established}, {peeringState: established}]}]}}
    is: healthy Established
    then:
      - {at: 1h, object: &down {status: {bgpInstances: [{peers: [{peeringState: established}, {peeringState: active}]}]}}, is: progressing Connecting}
      - {at: 1h4m, object: *up}
      - {at: 1d, object: *down}
      - {at: 1d10m, opens: warning SessionDown}
  - {object: {conditions: {cilium.io/BGPReconcileError: True}}, is: degraded ReconcileFailed}
  - {object: {}, is: unknown NotReported}
---
base: {apiVersion: cilium.io/v2, kind: CiliumNode}
cases:
  - {object: {status: {ipam: {operator-status: {}}}}, is: unknown NotReported}
  - {object: {status: {ipam: {operator-status: {error: allocator full}}}}, is: degraded AllocationFailed}
  - {object: {kind: CiliumEndpoint, status: {state: waiting-for-identity}}, is: unknown NotReported}
