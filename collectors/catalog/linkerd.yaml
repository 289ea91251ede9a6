operator:
  name: Linkerd
  version: b24cd4059841
  source: github.com/linkerd/linkerd2
  controllers:
    - {labels: {linkerd.io/control-plane-component: destination}, leases: [policy-controller-write], kinds: [policy.linkerd.io]}
spec:
  resources:
    - groupVersionKind: {group: policy.linkerd.io, kind: HTTPRoute}
      resourcePlural: httproutes
      exposes: The values of headers that a route matches or sets.
      health:
        - when: status.?parents.orValue([]).exists(p, p.conditions.isFalse('Accepted'))
          state: degraded
          reason: NotAccepted
          message: A parent does not accept it.
        - when: status.?parents.orValue([]).exists(p, p.conditions.isFalse('ResolvedRefs'))
          state: degraded
          reason: UnresolvedRefs
          message: A backend is missing, or of the wrong kind.
        - when: status.?parents.orValue([]).exists(p, p.conditions.isTrue('Accepted'))
          state: healthy
          reason: Accepted
          message: It is accepted.
      advice:
        NotAccepted: Look in status.parents. Its Server or Service must exist and not be headless, and no GRPCRoute may have the same parent.
        UnresolvedRefs: Check that each backend's Service exists. Requests that go to a missing one fail.
    - groupVersionKind: {group: policy.linkerd.io, kind: HTTPLocalRateLimitPolicy}
      resourcePlural: httplocalratelimitpolicies
      advice:
        ConditionFailed: Check that its Server exists, and has no older rate limit.
    - groupVersionKind: {group: policy.linkerd.io, kind: EgressNetwork}
      resourcePlural: egressnetworks
      advice:
        ConditionFailed: Its networks must not overlap the cluster's own.
    - {groupVersionKind: {group: policy.linkerd.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: linkerd.io, kind: "*"}, noStatus: true}

    - groupVersionKind: {group: multicluster.linkerd.io, kind: Link}
      resourcePlural: links
      health:
        # MissingNamespace and InvalidService are for services that this cluster chose not to mirror.
        - when: >-
            (status.?mirrorServices.orValue([]) + status.?federatedServices.orValue([])).exists(service,
              service.?conditions.orValue([]).exists(c, c.status == 'False' && c.?reason.orValue('') == 'Error'))
          state: degraded
          reason: MirrorFailed
          message: A service of the other cluster cannot be mirrored.
        - {state: unknown, reason: NotReported, message: Its status does not say whether the other cluster answers.}
      advice:
        MirrorFailed: Look in status.mirrorServices and status.federatedServices, and run `linkerd multicluster check`.
