operator:
  name: Kubernetes NMState
  version: c97527555ffa
  source: github.com/nmstate/kubernetes-nmstate
  controllers: [{kinds: [NMState], images: [kubernetes-nmstate-operator]}]
spec:
  resources:
    - {groupVersionKind: {group: nmstate.io, kind: NMState}, resourcePlural: nmstates, clusterScoped: true}
    - groupVersionKind: {group: nmstate.io, kind: NodeNetworkConfigurationPolicy}
      resourcePlural: nodenetworkconfigurationpolicies
      clusterScoped: true
      hiddenFields: &secret [desiredState, currentState]
      exposes: The nodes' network settings, which can hold an IPsec or 802.1X key.
      health:
        - {when: "isTrue('Degraded')", state: degraded, reason: ConfigureFailed, message: A node could not be configured.}
        - {when: "condition('Available').reason == 'NoMatchingNode'", state: suspended, reason: NoMatchingNode, message: Its selector matches no node.}
        - {when: "isTrue('Available')", state: healthy, reason: Configured, message: Its nodes are configured.}
        # The nodes are configured a few at a time, hence the long deadline.
        - {when: has(status.conditions), deadline: 1h, state: progressing, reason: Configuring, message: Its nodes are being configured.}
      advice:
        ConfigureFailed: Run `kubectl get nodenetworkconfigurationenactments`, and read the Failing condition of the one for that node.
    # A NodeNetworkState is only an inventory, and a policy already sums up its enactments.
    - {groupVersionKind: {group: nmstate.io, kind: "*"}, hiddenFields: *secret, noStatus: true}
