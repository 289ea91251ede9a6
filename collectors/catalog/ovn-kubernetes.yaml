operator: {name: OVN-Kubernetes, version: 8871cd9cec9c, source: github.com/ovn-kubernetes/ovn-kubernetes}
spec:
  resources:
    - groupVersionKind: {group: k8s.ovn.org, kind: EgressIP}
      resourcePlural: egressips
      clusterScoped: true
      health:
        # An address moves to another node when its own is drained.
        - when: &lacking size(status.?items.orValue([])) < size(spec.?egressIPs.orValue([]))
          heldFor: 10m
          state: degraded
          reason: Unassigned
          message: One of its addresses has been on no node for {age}.
        - {when: *lacking, state: progressing, reason: Assigning, message: One of its addresses is on no node.}
        - {when: has(status.items), state: healthy, reason: Assigned, message: Each address is on a node.}
      advice:
        Unassigned: Each address needs a ready node of its own in its subnet, with the label `k8s.ovn.org/egress-assignable`.

    - groupVersionKind: {group: k8s.ovn.org, kind: EgressFirewall}
      resourcePlural: egressfirewalls
      health:
        - &failed {when: "status.?status.orValue('').matches('not correctly applied|^Fail')", state: degraded, reason: ApplyFailed, message: Its rules are not applied on every node.}
        - &applied {when: "status.?status.orValue('').matches('(Rules|Destinations) applied|^Success')", state: healthy, reason: Applied, message: Its rules are applied.}
      advice: &advice
        ApplyFailed: Its status has each node's error.

    - groupVersionKind: {group: k8s.ovn.org, kind: "*"}
      health:
        - *failed
        - *applied
        - {when: "size(status.?conditions.orValue([])) == 0", state: unknown, reason: NotReported, message: It says nothing of its health.}
      advice: *advice
