operator:
  name: MetalLB
  version: 7938d3f89b8b
  source: github.com/metallb/metallb
  controllers: [{kinds: [IPAddressPool], images: [metallb/controller, metallb-controller]}]
spec:
  resources:
    # A full pool is no fault, since many are made for one Service.
    - {groupVersionKind: {group: metallb.io, kind: IPAddressPool}, resourcePlural: ipaddresspools, noStatus: true}

    - groupVersionKind: {group: metallb.io, kind: ConfigurationState}
      resourcePlural: configurationstates
      health:
        - {when: "status.?result.orValue('') == 'Invalid'", state: degraded, reason: InvalidSpec, message: This component refuses MetalLB's config.}
        # The result stays Valid through any other error.
        - when: status.?conditions.orValue([]).exists(c, c.status == 'False')
          state: progressing
          reason: Retrying
          message: This component has not applied MetalLB's config.
        - {when: "status.?result.orValue('') == 'Valid'", state: healthy, reason: Valid, message: This component has applied MetalLB's config.}
        - &silent {state: unknown, reason: NotReported, message: It says nothing of its health.}
      advice:
        InvalidSpec: Read `status.errorSummary`, and correct the pool, peer or advertisement that it names. The last good config lasts only until a restart.

    - groupVersionKind: {group: frrk8s.metallb.io, kind: BGPSessionState}
      resourcePlural: bgpsessionstates
      health:
        - {when: "status.?bgpStatus.orValue('') == 'Established'", state: healthy, reason: Established, message: The session is established.}
        - {when: "status.?bgpStatus.orValue('Established') != 'Established'", heldFor: 10m, state: degraded, reason: SessionDown, message: "The session has been down for {age}."}
        - {when: has(status.bgpStatus), state: progressing, reason: Connecting, message: The session is not established.}
      advice:
        SessionDown: Check the address, ASN and password of the peer in `status.peer`, and that port 179 is open from `status.node`.

    # A peer can hold its password, so the rest is not named and the chart does not grant it.
    - groupVersionKind: {group: metallb.io, kind: "*"}
      hiddenFields: [password]
      health: [{<<: *silent, when: "size(status.?conditions.orValue([])) == 0"}]
    - groupVersionKind: {group: frrk8s.metallb.io, kind: "*"}
      hiddenFields: [password, rawConfig, runningConfig]
      health:
        - when: "['lastConversionResult', 'lastReloadResult'].exists(step, !(status[?step].orValue('') in ['', 'success']))"
          state: degraded
          reason: ReloadFailed
          message: FRR on this node has not taken its config.
        - *silent
      advice:
        ReloadFailed: Read `status.lastConversionResult` and `status.lastReloadResult`.
