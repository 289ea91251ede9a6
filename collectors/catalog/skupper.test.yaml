# Invented objects, model-labelled.
base:
  apiVersion: skupper.io/v2alpha1
  kind: Link
  metadata: {creationTimestamp: $now}
  status: {status: Pending}
  conditions: {Configured: True, Ready: False Pending}
cases:
  - {is: suspended NoListener, object: {kind: Connector, conditions: {Matched: False Pending}}}
  - {is: degraded ConfigurationFailed, object: {kind: AccessToken, status: {status: Error}}}
  - {is: unknown NotReported, object: {kind: AccessGrant, status: null, conditions: null}}
  - story: a link comes up, survives a router's restart, and then goes down
    object: &down {status: {status: Pending}, conditions: {Operational: False Pending, Ready: False Pending}}
    is: progressing Pending
    then:
      - {at: 8m, object: &up {status: {status: Ready}, conditions: {Operational: True, Ready: True}}, is: healthy Ready}
      - {at: 1h, object: *down}
      - {at: 1h1m, object: *up}
      - {at: 1d, object: *down}
      - {at: 1d5m, opens: critical LinkDown}
  - story: a listener has no connector
    object: {kind: Listener, conditions: {Matched: False Pending}}
    then: [{at: 15m, opens: warning ProgressDeadlineExceeded}]
