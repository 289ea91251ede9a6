# Invented objects, model-labelled.
base:
  apiVersion: configuration.konghq.com/v1
  kind: KongConsumer
  metadata: {creationTimestamp: $now}
  status: {conditions: [{type: Programmed, status: Unknown, reason: Pending, lastTransitionTime: "1970-01-01T00:00:00Z"}]}
cases:
  - {is: unknown NotReported, object: {kind: KongPlugin}, then: [{at: 1d, is: unknown NotReported}]}
  - {is: degraded NotProgrammed, object: {kind: KongVault, conditions: {Programmed: False Invalid}}}
  - story: it is programmed, and then its credential is deleted
    is: progressing Pending
    then:
      - {at: 2s, object: {conditions: {Programmed: False Pending}}}
      - {at: 5s, object: {conditions: {Programmed: True Programmed}}, is: healthy Programmed}
      - {at: 1d, object: {conditions: {Programmed: False Invalid}}, opens: warning NotProgrammed}
  - {case: it names no ingress class, then: [{at: 15m, is: unknown NoController}]}
---
base: {apiVersion: configuration.konghq.com/v1beta1, kind: KongUpstreamPolicy}
cases:
  - is: unknown NotReported
    object: {status: {ancestors: [{conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: Pending}]}]}}
  - {is: healthy Programmed, object: {status: {ancestors: [{conditions: [{type: Programmed, status: "True"}]}]}}}
  - {is: degraded NotAccepted, object: {status: {ancestors: [{conditions: [{type: Accepted, status: "False", reason: Conflicted}]}]}}}
