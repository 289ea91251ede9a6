# Invented objects, model-labelled.
base:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: accepted
    object: {status: {conditions: [{type: Accepted, status: "True"}]}}
    is: healthy Accepted
  - case: bad parameters
    object: {status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters}]}}
    is: degraded NotAccepted
  - case: pending
    object: {status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}]}}
    is: progressing Pending
---
base:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: programmed
    object: {status: {conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}], listeners: [{conditions: [{type: Accepted, status: "True"}, {type: Conflicted, status: "False"}, {type: Programmed, status: "True"}]}]}}
    is: healthy Programmed
  - case: the default status
    object: {status: {conditions: [{type: Accepted, status: Unknown, reason: Pending, lastTransitionTime: "1970-01-01T00:00:00Z"}]}}
    is: progressing WaitingForController
    then: [{at: 16m, is: unknown NoController}]
  - case: refused
    object: {status: {conditions: [{type: Accepted, status: "False", reason: UnsupportedAddress}]}}
    is: degraded NotAccepted
  - case: a missing certificate
    object: {status: {conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}], listeners: [{conditions: [{type: ResolvedRefs, status: "False", reason: InvalidCertificateRef}]}]}}
    is: progressing Programming
    then: [{at: 5m, is: degraded UnresolvedRefs}]
  - case: listeners conflict
    object: {status: {conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}], listeners: [{conditions: [{type: Conflicted, status: "True", reason: HostnameConflict}]}]}}
    is: degraded ListenerInvalid
  - case: a taken address
    object: {status: {conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotUsable}]}}
    is: degraded NotProgrammed
  - case: no load balancer
    object: {status: {conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotAssigned}]}}
    is: progressing Programming
    then: [{at: 15m, is: degraded ProgressDeadlineExceeded}]
  - case: only accepted
    object: {status: {conditions: [{type: Accepted, status: "True"}]}}
    is: progressing Pending
---
base:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
  spec: {parentRefs: [{name: edge}]}
cases:
  - case: accepted
    object: {status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "True"}]}]}}
    is: healthy Accepted
  - case: refused
    object: {status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners}]}]}}
    is: degraded NotAccepted
  - case: no backend
    object: {status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "False", reason: BackendNotFound}]}]}}
    is: progressing Resolving
    then: [{at: 1m, is: degraded UnresolvedRefs}]
  - case: a rule is dropped
    object: {status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}, {type: PartiallyInvalid, status: "True"}]}]}}
    is: degraded PartiallyInvalid
  - case: pending
    object: {status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: Unknown, reason: Pending}]}]}}
    is: progressing Pending
  - case: a second parent is misspelt
    object: {spec: {parentRefs: [{name: edge}, {name: innr}]}, status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}}
    is: progressing WaitingForParent
    then: [{at: 15m, is: degraded ProgressDeadlineExceeded}]
  - case: so is the namespace of a namesake
    object: {spec: {parentRefs: [{name: edge}, {name: edge, namespace: extrenal}]}, status: {parents: [{parentRef: {name: edge, namespace: here}, conditions: [{type: Accepted, status: "True"}]}]}}
    is: progressing WaitingForParent
  - case: a former parent is left behind
    object: {metadata: {generation: 2}, status: {parents: [{parentRef: {name: old}, conditions: [{type: Accepted, status: "False", observedGeneration: 1}]}, {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}]}}
    is: healthy Accepted
  - case: an edit is not seen
    object: {metadata: {generation: 2}, status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}}
    is: progressing GenerationBehind
  - case: no parents
    object: {spec: {parentRefs: []}}
    is: unknown NotReported
---
base:
  apiVersion: gateway.networking.k8s.io/v1
  kind: BackendTLSPolicy
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: accepted
    object: {status: {ancestors: [{conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "True"}]}]}}
    is: healthy Accepted
  - case: no CA
    object: {status: {ancestors: [{conditions: [{type: Accepted, status: "False", reason: NoValidCACertificate}]}]}}
    is: degraded NotAccepted
  - case: an edit is not seen
    object: {metadata: {generation: 2}, status: {ancestors: [{conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}}
    is: progressing GenerationBehind
  - case: no route uses its Service
    is: progressing NoStatus
    then: [{at: 16m, is: unknown NotReported}]
---
base:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {generation: 1, creationTimestamp: $now}
  spec: {gatewayClassName: class}
cases:
  - story: it gets its address and its certificate, takes a route, and is deleted
    object:
      conditions: {Accepted: True, Programmed: False AddressNotAssigned}
      status:
        listeners: &noCertificate
          - conditions:
              - {type: Accepted, status: "True", lastTransitionTime: "2026-01-15T12:00:00Z"}
              - {type: ResolvedRefs, status: "False", reason: InvalidCertificateRef, lastTransitionTime: $now}
              - {type: Programmed, status: "False", reason: Invalid, lastTransitionTime: $now}
    with:
      web: &route
        kind: HTTPRoute
        metadata: {creationTimestamp: $now}
        spec: {parentRefs: [{name: it}]}
        status: {parents: [{parentRef: {name: it}, conditions: [{type: Accepted, status: "False", reason: NoReadyListeners}]}]}
    then:
      - at: 4m
        object: {status: {listeners: [{conditions: [{type: Programmed, status: "True"}]}]}}
        with: {web: &noBackend {status: {parents: [{parentRef: {name: it}, conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "False", reason: BackendNotFound, lastTransitionTime: $now}]}]}}}
      - {at: 4m5s, with: {web: {status: &accepted {parents: [{parentRef: {name: it}, conditions: [{type: Accepted, status: "True"}]}]}}}}
      - {at: 6m, object: &podless {conditions: {Programmed: False NoResources}}}
      - {at: 10m, object: &up {conditions: {Accepted: True, Programmed: True}}, is: {it: healthy, web: healthy}}
      # Its only proxy moves to another node.
      - {at: 1d, object: *podless}
      - {at: 1d1m, object: *up}
      - {at: 2d, object: {metadata: {generation: 2}, conditions: {Accepted: True, Programmed: False Pending}}}
      - {at: 2d8m, object: *up}
      - {at: 3d, object: deleted, with: {web: deleted}}
  - story: it never gets an address, and explains its routes
    object: {conditions: {Accepted: True, Programmed: False AddressNotAssigned}}
    with: {web: *route}
    then: [{at: 15m, opens: warning ProgressDeadlineExceeded}, {at: 1d, is: {web: degraded}}]
  - story: its proxies die, under a controller that dates all conditions anew
    object: *up
    then:
      - {at: 1d, object: {status: {conditions: null}, conditions: {Accepted: True, Programmed: False NoResources}}}
      - {at: 1d3m, opens: critical NoLongerProgrammed}
  - story: it lost its address before it was first seen
    object: {status: {conditions: [{type: Accepted, status: "True", lastTransitionTime: $now-9d}, {type: Programmed, status: "False", reason: AddressNotAssigned, lastTransitionTime: $now-4m}]}}
    opens: critical NoLongerProgrammed
  - story: the certificate of a listener is deleted
    object: *up
    then: [{at: 1d, object: {status: {listeners: *noCertificate}}}, {at: 1d3m, opens: critical NoLongerProgrammed}]
  - story: a route loses its Service, which a conflict of listeners does not explain
    object: {<<: *up, status: {listeners: [{conditions: [{type: Conflicted, status: "True"}]}]}}
    with: {web: {<<: *route, status: *accepted}}
    opens: warning ListenerInvalid
    then: [{at: 1h, with: {web: *noBackend}}, {at: 61m, opens: {web: warning UnresolvedRefs}}]
  - story: a route names a Gateway that does not exist
    object: *up
    with: {web: {<<: *route, spec: {parentRefs: [{name: typo}]}, status: null}}
    then: [{at: 2m, opens: {web: warning DependencyMissing}}]
