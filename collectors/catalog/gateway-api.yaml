# Many controllers implement it, so the one in use is found by its rights.
operator: {name: Gateway API, version: 4564255ac2c3, source: github.com/kubernetes-sigs/gateway-api}
spec:
  resources:
    - groupVersionKind: {group: gateway.networking.k8s.io, kind: GatewayClass}
      resourcePlural: gatewayclasses
      clusterScoped: true
      health:
        # The CRD's default status is dated 1970.
        - &unclaimed
          when: has(metadata.creationTimestamp) && condition('Accepted').?lastTransitionTime.orValue('').startsWith('1970')
          after: timestamp(metadata.creationTimestamp) + duration('15m')
          state: unknown
          reason: NoController
          message: No controller has taken it up.
        - &new
          when: condition('Accepted').?lastTransitionTime.orValue('').startsWith('1970')
          since: metadata.creationTimestamp
          state: progressing
          reason: WaitingForController
          message: No controller has taken it up yet.
        - &refused
          when: isFalse('Accepted') && !(condition('Accepted').reason in ['Pending', 'Waiting', 'NotReconciled'])
          since: condition('Accepted').lastTransitionTime
          state: degraded
          reason: NotAccepted
          message: Its controller does not accept it.
        - {when: "isTrue('Accepted')", state: healthy, reason: Accepted, message: Its controller accepts it.}
        - {when: "condition('Accepted').status != ''", state: progressing, reason: Pending, message: Its controller has not accepted it yet.}
      advice:
        NoController: Check spec.controllerName, and that this controller is running.
        NotAccepted: Read the Accepted condition. Check spec.parametersRef, and that the controller supports the installed version of Gateway API.

    - &gateway
      groupVersionKind: {group: gateway.networking.k8s.io, kind: Gateway}
      resourcePlural: gateways
      dependsOn:
        - {kind: GatewayClass, ref: spec.gatewayClassName, reasons: [WaitingForController, NoController, NotAccepted]}
        - {group: gateway.networking.k8s.io, kind: Gateway, ref: spec.parentRef, reasons: [WaitingForController, NoController, Programming, NoLongerProgrammed]}
      health:
        - *unclaimed
        - *new
        - &lost
          when: isFalse('Programmed') && condition('Programmed').reason != 'Pending'
          wasHealthy: true
          heldFor: 3m
          state: degraded
          reason: NoLongerProgrammed
          severity: critical
          message: It was programmed, and has not been for {age}.
        # Without a remembered past, or for a single listener, only the transition times show that it was once
        # programmed. On a new Gateway, Accepted and Programmed are set together.
        - <<: *lost
          when: >-
            ([status] + status.?listeners.orValue([])).exists(x,
              cel.bind(a, x.conditions.condition('Accepted'), cel.bind(p, x.conditions.condition('Programmed'),
                a.status == 'True' && p.status == 'False' && p.reason != 'Pending' &&
                has(a.lastTransitionTime) && has(p.lastTransitionTime) &&
                timestamp(p.lastTransitionTime) > timestamp(a.lastTransitionTime) + duration('15m'))))
          wasHealthy: false
          since: &turned >-
            ([status] + status.?listeners.orValue([])).map(x, x.?conditions.orValue([])).flatten()
            .filter(c, c.type in ['Programmed', 'ResolvedRefs'] && c.status == 'False' && has(c.lastTransitionTime))
            .map(c, timestamp(c.lastTransitionTime)).sort().last()
          message: It or one of its listeners was programmed, and has not been for {age}.
        - <<: *refused
          when: >-
            isFalse('Accepted') && !(condition('Accepted').reason in ['Pending', 'Waiting', 'NotReconciled']) &&
            !(condition('Accepted').reason == 'ListenersNotValid' && status.?listeners.orValue([]).exists(l, l.conditions.isFalse('ResolvedRefs')))
        # A new listener's certificate takes minutes to be issued.
        - when: &unresolvedRefs isFalse('ResolvedRefs') || status.?listeners.orValue([]).exists(l, l.conditions.isFalse('ResolvedRefs'))
          since: *turned
          heldFor: 5m
          state: degraded
          reason: UnresolvedRefs
          message: A certificate or kind of route that it refers to cannot be used.
        - when: >-
            status.?listeners.orValue([]).exists(l, l.conditions.isTrue('Conflicted') ||
              !l.conditions.isFalse('ResolvedRefs') && (
                l.conditions.isFalse('Accepted') && l.conditions.condition('Accepted').reason != 'Pending' ||
                l.conditions.isFalse('Programmed') && l.conditions.condition('Programmed').reason in ['Invalid', 'PortUnavailable']))
          since: *turned
          state: degraded
          reason: ListenerInvalid
          message: A listener is refused, or conflicts with another.
        - {when: *unresolvedRefs, state: progressing, reason: Programming, message: It waits for something that it refers to.}
        - when: isFalse('Programmed') && condition('Programmed').reason in ['Invalid', 'AddressNotUsable']
          since: condition('Programmed').lastTransitionTime
          state: degraded
          reason: NotProgrammed
          message: Its configuration or address cannot be used.
        # A new Gateway gives NoResources and AddressNotAssigned until its pods and load balancer are up.
        - when: >-
            condition('Accepted').status == 'Unknown' || isFalse('Accepted') || condition('Programmed').status in ['False', 'Unknown'] ||
            status.?listeners.orValue([]).exists(l, l.conditions.condition('Programmed').status in ['False', 'Unknown'])
          state: progressing
          reason: Programming
          message: It or one of its listeners does not serve yet.
        - {when: "isTrue('Programmed')", state: healthy, reason: Programmed, message: It is programmed.}
        # Older controllers write Ready in place of Programmed.
        - {when: "isTrue('Accepted') && !isTrue('Ready')", state: progressing, reason: Pending, message: It is accepted but not programmed yet.}
      advice:
        NoController: Check that spec.gatewayClassName names a GatewayClass that is accepted, and that its controller is running.
        NotAccepted: Read the Accepted condition. Check its listeners, addresses and parameters.
        UnresolvedRefs: Look in status.listeners. Check that the TLS Secret exists and is valid; one in another namespace needs a ReferenceGrant.
        ListenerInvalid: Look in status.listeners. Two listeners on one port need the same protocol and different hostnames.
        NoLongerProgrammed: Read the Programmed conditions, also in status.listeners. Check its proxy's pods, its Service's load balancer, and each TLS Secret.
        NotProgrammed: Read the Programmed condition, and check spec.addresses.
    - {<<: *gateway, groupVersionKind: {group: gateway.networking.k8s.io, kind: ListenerSet}, resourcePlural: listenersets}
    - {<<: *gateway, groupVersionKind: {group: gateway.networking.x-k8s.io, kind: XListenerSet}, resourcePlural: xlistenersets}

    # Routes have conditions for each parent, and policies for each ancestor. Some controllers leave the
    # entry of a former parent behind, so only conditions of the current generation count.
    - &route
      groupVersionKind: {group: gateway.networking.k8s.io, kind: HTTPRoute}
      resourcePlural: httproutes
      dependsOn: [{kind: Gateway, ref: spec.parentRefs, reasons: [NoStatus, Pending, WaitingForParent]}]
      exposes: The values of headers that a route matches or sets.
      health:
        # Some controllers have reasons for a fault of the parent, for which the route only waits.
        - &rejected
          when: >-
            status.?parents.or(status.?ancestors).orValue([]).exists(p, cel.bind(c, p.conditions.condition('Accepted'),
              c.status == 'False' && !(c.reason in ['Pending', 'NoReadyListeners', 'InvalidListener', 'InvalidListenerSet', 'InvalidGateway']) &&
              !(has(c.observedGeneration) && c.observedGeneration < metadata.?generation.orValue(0))))
          since: &refusedAt >-
            status.?parents.or(status.?ancestors).orValue([]).map(p, p.?conditions.orValue([])).flatten()
            .filter(c, c.type in ['Accepted', 'ResolvedRefs'] && c.status == 'False' && has(c.lastTransitionTime))
            .map(c, timestamp(c.lastTransitionTime)).sort().last()
          state: degraded
          reason: NotAccepted
          message: A Gateway does not accept it.
        # A route and its Service are applied, and deleted, in any order.
        - &unresolved
          when: &noBackend >-
            status.?parents.or(status.?ancestors).orValue([]).exists(p, cel.bind(c, p.conditions.condition('ResolvedRefs'),
              c.status == 'False' && !(has(c.observedGeneration) && c.observedGeneration < metadata.?generation.orValue(0))))
          since: *refusedAt
          heldFor: 1m
          state: degraded
          reason: UnresolvedRefs
          message: Something that it refers to is missing or not permitted.
        - &resolving {when: *noBackend, state: progressing, reason: Resolving, message: It waits for something that it refers to.}
        - when: >-
            status.?parents.orValue([]).exists(p, cel.bind(c, p.conditions.condition('PartiallyInvalid'),
              c.status == 'True' && !(has(c.observedGeneration) && c.observedGeneration < metadata.?generation.orValue(0))))
          state: degraded
          reason: PartiallyInvalid
          message: Some of its rules are not in effect.
        - &pending
          when: >-
            status.?parents.or(status.?ancestors).orValue([]).exists(p, size(p.?conditions.orValue([])) == 0 ||
              p.conditions.exists(c, c.type in ['Accepted', 'Programmed'] && c.status != 'True' &&
                !(has(c.observedGeneration) && c.observedGeneration < metadata.?generation.orValue(0))))
          state: progressing
          reason: Pending
          message: A Gateway has not put it into effect yet.
        # Nobody writes an entry for a parent that does not exist.
        - when: >-
            has(status.parents) && spec.?parentRefs.orValue([]).exists(r, !status.parents.exists(p,
              p.?parentRef.?name.orValue('') == r.name &&
              p.parentRef.?namespace.or(metadata.?namespace).orValue('') == r.?namespace.or(metadata.?namespace).orValue('') &&
              p.?conditions.orValue([]).exists(c,
                !(has(c.observedGeneration) && c.observedGeneration < metadata.?generation.orValue(0)))))
          state: progressing
          reason: WaitingForParent
          message: A parent in spec.parentRefs has not answered for this generation.
        - &accepted
          when: >-
            status.?parents.or(status.?ancestors).orValue([]).exists(p, cel.bind(c, p.conditions.condition('Accepted'),
              c.status == 'True' && !(has(c.observedGeneration) && c.observedGeneration < metadata.?generation.orValue(0))))
          state: healthy
          reason: Accepted
          message: It is accepted.
        - when: has(self.spec) && size(spec.?parentRefs.orValue([])) == 0 && size(status.?parents.orValue([])) == 0
          state: unknown
          reason: NotReported
          message: It names no parent, so no controller reports on it.
      advice:
        NotAccepted: Look in status.parents. Check the parent's sectionName, its listener's allowedRoutes, and that their hostnames overlap.
        UnresolvedRefs: Check that each backend's Service and port exist; one in another namespace needs a ReferenceGrant.
        PartiallyInvalid: The PartiallyInvalid condition in status.parents names the rules that were dropped.
    - {<<: *route, groupVersionKind: {group: gateway.networking.k8s.io, kind: GRPCRoute}, resourcePlural: grpcroutes}
    - {<<: *route, groupVersionKind: {group: gateway.networking.k8s.io, kind: TLSRoute}, resourcePlural: tlsroutes}
    - {<<: *route, groupVersionKind: {group: gateway.networking.k8s.io, kind: TCPRoute}, resourcePlural: tcproutes}
    - {<<: *route, groupVersionKind: {group: gateway.networking.k8s.io, kind: UDPRoute}, resourcePlural: udproutes}

    - &policy
      groupVersionKind: {group: gateway.networking.k8s.io, kind: BackendTLSPolicy}
      resourcePlural: backendtlspolicies
      health:
        - *rejected
        - *unresolved
        - *resolving
        - *pending
        - *accepted
        - when: has(metadata.creationTimestamp)
          after: timestamp(metadata.creationTimestamp) + duration('15m')
          state: unknown
          reason: NotReported
          message: No Gateway reports that it uses this policy.
      advice:
        NotAccepted: Look in status.ancestors. Check that its target exists, and that no older policy has the same target.
        UnresolvedRefs: Check that the ConfigMap with the CA certificate exists and has the key ca.crt.
    - {<<: *policy, groupVersionKind: {group: gateway.networking.x-k8s.io, kind: XBackendTrafficPolicy}, resourcePlural: xbackendtrafficpolicies}
    - {groupVersionKind: {group: gateway.networking.k8s.io, kind: ReferenceGrant}, resourcePlural: referencegrants, noStatus: true}
