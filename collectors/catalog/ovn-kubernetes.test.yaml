# Invented objects, model-labelled.
complete: true
base: {apiVersion: k8s.ovn.org/v1, kind: EgressIP, spec: {egressIPs: [192.0.2.7]}}
cases:
  - story: its address moves in a drain, and later finds no node
    object: &placed {status: {items: [{node: a, egressIP: 192.0.2.7}]}}
    is: healthy Assigned
    then:
      - {at: 1h, object: &homeless {status: {items: []}}, is: progressing Assigning}
      - {at: 1h1m, object: *placed}
      - {at: 1d, object: *homeless}
      - {at: 1d10m, opens: warning Unassigned}
---
base: {apiVersion: k8s.ovn.org/v1, kind: EgressFirewall}
cases:
  - {object: {status: {status: EgressFirewall Rules applied}}, is: healthy Applied}
  - {object: {status: {status: EgressFirewall Rules not correctly applied}}, is: degraded ApplyFailed}
  - {object: {kind: UserDefinedNetwork, conditions: {NetworkCreated: True, NetworkAllocationSucceeded: True}}, is: healthy}
  - {object: {kind: UserDefinedNetwork, conditions: {NetworkCreated: False SyncError}}, is: degraded}
  - {object: {kind: EgressService, status: {host: a}}, is: unknown NotReported}
