# Invented objects, model-labelled.
base:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: valid
    object: {status: {currentStatus: valid, conditions: [{type: Valid, status: "True"}]}}
    is: healthy Valid
  - case: invalid
    object: {status: {currentStatus: invalid, conditions: [{type: Valid, status: "False", reason: ErrorPresent}]}}
    is: degraded Invalid
  - story: its TLS Secret is missing from the start, and later once more
    object: &noSecret {spec: {virtualhost: {fqdn: example.com}}, status: {conditions: [{type: Valid, status: "False", errors: [{type: TLSError}]}]}}
    opens: warning Invalid
    then:
      - {at: 1h, object: {conditions: {Valid: True}}}
      - {at: 2h, object: *noSecret, opens: warning Invalid}
      - {at: 123m, opens: critical HostDropped}
  - case: orphaned
    object: {status: {currentStatus: orphaned, conditions: [{type: Valid, status: "False", reason: Orphaned}]}}
    is: degraded Orphaned
  - case: the default status
    object: {status: {currentStatus: NotReconciled}}
    is: progressing WaitingForController
    then: [{at: 16m, is: unknown NoController}]
---
base:
  apiVersion: projectcontour.io/v1alpha1
  kind: ExtensionService
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: valid
    object: {status: {conditions: [{type: Valid, status: "True"}]}}
    is: healthy Valid
  - case: invalid
    object: {status: {conditions: [{type: Valid, status: "False", reason: ErrorPresent}]}}
    is: degraded Invalid
