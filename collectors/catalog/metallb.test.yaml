# Invented objects, model-labelled.
complete: true
base: {apiVersion: metallb.io/v1beta1, kind: ConfigurationState}
cases:
  - {object: {status: {result: Valid}}, is: healthy Valid}
  - {object: {status: {result: Invalid}}, is: degraded InvalidSpec}
  - {object: {status: {result: Valid}, conditions: {configReconcilerValid: False UnknownError}}, is: progressing Retrying}
  - {object: {status: {result: Unknown}}, is: unknown NotReported}
  - {object: {kind: IPAddressPool, status: {assignedIPv4: 1, availableIPv4: 0}}, is: unknown NotReported}
  - {object: {kind: BGPPeer}, is: unknown NotReported}
---
base: {apiVersion: frrk8s.metallb.io/v1beta1, kind: BGPSessionState}
cases:
  - story: the router restarts, and later stays away
    object: &up {status: {bgpStatus: Established}}
    is: healthy Established
    then:
      - {at: 1h, object: {status: {bgpStatus: Connect}}, is: progressing Connecting}
      - {at: 1h4m, object: *up}
      - {at: 1d, object: {status: {bgpStatus: Active}}}
      - {at: 1d10m, opens: warning SessionDown}
  - {object: {kind: FRRNodeState, status: {lastConversionResult: success, lastReloadResult: success}}, is: unknown NotReported}
  - {object: {kind: FRRNodeState, status: {lastConversionResult: "failed: two ASNs"}}, is: degraded ReloadFailed}
