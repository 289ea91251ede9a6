# Invented objects, model-labelled.
base: {apiVersion: policy.linkerd.io/v1beta3, kind: HTTPRoute}
cases:
  - {is: unknown NotReported, object: {kind: Server}}
  - {is: unknown NotReported, object: {apiVersion: linkerd.io/v1alpha2, kind: ServiceProfile}}
  - {is: healthy, object: {kind: EgressNetwork, conditions: {Accepted: True Accepted}}}
  - {is: degraded ConditionFailed, object: {kind: EgressNetwork, conditions: {Accepted: False EgressReasonNetworkOverlap}}}
  - {is: degraded ConditionFailed, object: {kind: HTTPLocalRateLimitPolicy, conditions: {Accepted: False NoMatchingTarget}}}
  - {is: degraded NotAccepted, object: {status: {parents: [{conditions: [{type: Accepted, status: "False", reason: NoMatchingParent}]}]}}}
  - story: it serves, until a backend is deleted
    object: {status: {parents: [{conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "True"}]}]}}
    is: healthy Accepted
    then:
      - at: 1d
        object: {status: {parents: [{conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "False"}]}]}}
        opens: warning UnresolvedRefs
---
base: {apiVersion: multicluster.linkerd.io/v1alpha3, kind: Link}
cases:
  - {is: unknown NotReported, object: {status: {mirrorServices: [{conditions: [{type: Mirrored, status: "False", reason: MissingNamespace}]}]}}}
  - story: a service cannot be mirrored for a while
    object: {status: {mirrorServices: [{conditions: [{type: Mirrored, status: "False", reason: Error}]}]}}
    opens: warning MirrorFailed
    then: [{at: 1h, object: {status: {mirrorServices: [{conditions: [{type: Mirrored, status: "True"}]}]}}, is: unknown NotReported}]
