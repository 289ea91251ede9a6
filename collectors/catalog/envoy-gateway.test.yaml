# Invented objects, model-labelled.
base: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy}
cases:
  - {is: unknown NotReported, object: {kind: EnvoyProxy}}
  - {is: unknown NotReported, object: {kind: HTTPRouteFilter}}
  - {is: healthy Accepted, object: {kind: Backend, conditions: {Accepted: True Accepted}}}
  - {is: degraded NotAccepted, object: {kind: Backend, conditions: {Invalid: False Accepted}}}
  - is: degraded NotAccepted
    object:
      kind: EnvoyPatchPolicy
      status: {ancestors: [{conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: ResourceNotFound}]}]}
  - story: it is made before its route, is overridden on another, and then loses its Secret
    then:
      - {at: 1h, is: unknown NotReported}
      - at: 2h
        object:
          status: {ancestors: [{conditions: [{type: Accepted, status: "True"}, {type: Overridden, status: "True"}, {type: Warning, status: "True"}]}]}
        is: healthy Accepted
      - at: 1d
        object: {status: {ancestors: [{conditions: [{type: Accepted, status: "False", reason: Invalid}]}]}}
        opens: warning NotAccepted
