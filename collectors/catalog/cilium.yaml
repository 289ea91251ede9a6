operator:
  name: Cilium
  version: 2efb257c8533
  source: github.com/cilium/cilium
  controllers:
    - kinds: [CiliumNetworkPolicy, CiliumClusterwideNetworkPolicy, CiliumLoadBalancerIPPool, CiliumBGPClusterConfig, CiliumBGPPeerConfig]
      labels: {io.cilium/app: operator}
      leases: [cilium-operator-resource-lock]
spec:
  resources:
    - &policy
      groupVersionKind: {group: cilium.io, kind: CiliumNetworkPolicy}
      resourcePlural: ciliumnetworkpolicies
      hiddenFields: [headers, headerMatches]
      exposes: The HTTP headers that a rule matches or sets, where their values are written into it.
      health:
        - {when: "isFalse('Valid')", state: degraded, reason: InvalidSpec, message: "The policy is invalid, and is not enforced as written."}
        - {when: "isTrue('Valid')", state: healthy, reason: Valid, message: The policy is valid.}
        # Older releases do not validate policies.
        - &silent {state: unknown, reason: NotReported, message: Cilium says nothing of its health.}
      advice:
        InvalidSpec: The Valid condition names the rule.
    - <<: *policy
      groupVersionKind: {group: cilium.io, kind: CiliumClusterwideNetworkPolicy}
      resourcePlural: ciliumclusterwidenetworkpolicies
      clusterScoped: true

    # A full pool is no fault, since many are made for one Service.
    - groupVersionKind: {group: cilium.io, kind: CiliumLoadBalancerIPPool}
      resourcePlural: ciliumloadbalancerippools
      clusterScoped: true
      health:
        - {when: "spec.?disabled.orValue(false)", state: suspended, reason: Disabled, message: The pool is disabled.}
        - when: isTrue('cilium.io/PoolConflict') || isTrue('io.cilium/conflict')
          state: degraded
          reason: Conflict
          message: Its addresses overlap, so it gives out none.
        - {when: "size(status.?conditions.orValue([])) > 0", state: healthy, reason: Accepted, message: The pool is in use.}
      advice:
        Conflict: The conflict condition names the range and the other pool. Change one of them.

    # In these three, every condition names a fault.
    - &settings
      groupVersionKind: {group: cilium.io, kind: CiliumBGPClusterConfig}
      resourcePlural: ciliumbgpclusterconfigs
      clusterScoped: true
      health:
        - when: status.?conditions.orValue([]).exists(c, c.status == 'True')
          state: degraded
          reason: InvalidSpec
          messageExpression: "status.conditions.filter(c, c.status == 'True')[0].type + ' is True.'"
        - {when: "size(status.?conditions.orValue([])) > 0", state: healthy, reason: Accepted, message: Cilium finds no fault in it.}
        - *silent
      advice:
        InvalidSpec: Read that condition. Check its selectors, and the peer configs or the Secret that it names.
    - {<<: *settings, groupVersionKind: {group: cilium.io, kind: CiliumBGPPeerConfig}, resourcePlural: ciliumbgppeerconfigs}
    - {<<: *settings, groupVersionKind: {group: cilium.io, kind: CiliumL2AnnouncementPolicy}, resourcePlural: ciliuml2announcementpolicies}

    - groupVersionKind: {group: cilium.io, kind: CiliumBGPNodeConfig}
      resourcePlural: ciliumbgpnodeconfigs
      clusterScoped: true
      explainsOwner: false
      health:
        - {when: "isTrue('cilium.io/BGPReconcileError')", state: degraded, reason: ReconcileFailed, message: The agent cannot apply its BGP config.}
        - when: &down >-
            status.?bgpInstances.orValue([]).exists(instance,
            instance.?peers.orValue([]).exists(peer, peer.?peeringState.orValue('') != 'established'))
          heldFor: 10m
          state: degraded
          reason: SessionDown
          message: A BGP session has been down for {age}.
        - {when: *down, state: progressing, reason: Connecting, message: A BGP session is not established.}
        - {when: "size(status.?bgpInstances.orValue([])) > 0", state: healthy, reason: Established, message: Its BGP sessions are established.}
        # Status reports can be switched off.
        - *silent
      advice:
        ReconcileFailed: Read the BGPReconcileError condition, and the log of the agent on that node.
        SessionDown: Run `cilium bgp peers --node NAME`. Check the peer's address, ASN and password, and that port 179 is open.

    - groupVersionKind: {group: cilium.io, kind: CiliumNode}
      resourcePlural: ciliumnodes
      clusterScoped: true
      health:
        - when: status.?ipam[?'operator-status'].?error.orValue('') != ''
          state: degraded
          reason: AllocationFailed
          message: The operator cannot give the node addresses for its pods.
        - *silent
      advice:
        AllocationFailed: Read `status.ipam.operator-status.error`. The cluster's pod range may be used up.

    # There is an endpoint for each pod, so the rest is not named and the chart does not grant it.
    - {groupVersionKind: {group: cilium.io, kind: "*"}, noStatus: true}
