# Invented objects, model-labelled.
complete: true
base: {apiVersion: cert-manager.io/v1, kind: Certificate}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}], renewalTime: "2026-02-14T12:00:00Z", notAfter: "2026-03-16T12:00:00Z"}}
    is: healthy Ready
    samples: {expiry_timestamp_seconds: 1773662400, renewal_timestamp_seconds: 1771070400}
    then: [{at: 722h, is: unknown StaleStatus}, {at: 1441h, is: degraded Expired}]
  - object: {spec: {renewal: {policy: Disabled}}, status: {conditions: [{type: Ready, status: "True"}], renewalTime: "2026-01-14T08:00:00Z"}}
    is: healthy Ready
    samples: {renewal_timestamp_seconds: none}
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "False", reason: Failed}], notAfter: "2026-03-16T12:00:00Z"}}
    is: degraded IssuanceFailed
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "True"}], lastFailureTime: "2026-01-14T08:00:00Z"}}
    is: degraded IssuanceFailed
  - object: {status: {conditions: [{type: Ready, status: "True", observedGeneration: 3}, {type: Issuing, status: "False", reason: Failed, observedGeneration: 2}], lastFailureTime: "2026-01-14T08:00:00Z"}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist}, {type: Issuing, status: "True", lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: progressing Issuing
    then: [{at: 61m, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist, lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: progressing Issuing
  - object: {status: {conditions: [{type: Ready, status: "False", reason: InvalidKeyPair}]}}
    is: degraded NotReady
---
complete: true
base: {apiVersion: cert-manager.io/v1, kind: CertificateRequest}
cases:
  - object: {status: {conditions: [{type: Approved, status: "True"}, {type: Ready, status: "True", reason: Issued}]}}
    is: healthy Issued
  - object: {status: {conditions: [{type: Approved, status: "True"}, {type: Ready, status: "False", reason: Pending}]}}
    is: progressing Issuing
  - object: {status: {conditions: [{type: Denied, status: "True"}]}}
    is: degraded RequestDenied
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Failed}], failureTime: "2026-01-15T12:00:00Z"}}
    is: degraded IssuanceFailed
    then: [{at: 25h, is: suspended PastFailure}]
---
base: {apiVersion: cert-manager.io/v1, kind: Issuer}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy
  - object: {status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair}]}}
    is: degraded
---
base: {apiVersion: cert-manager.io/v1, kind: ClusterIssuer}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy
  - object: {status: {conditions: [{type: Ready, status: "False", reason: ErrInitIssuer}]}}
    is: degraded
---
complete: true
base: {apiVersion: acme.cert-manager.io/v1, kind: Order}
cases:
  - object: {status: {state: valid}}
    is: healthy Valid
  - object: {status: {state: ready}}
    is: progressing Validating
  - object: {status: {state: errored, failureTime: "2026-01-15T12:00:00Z"}}
    is: degraded ValidationFailed
    then: [{at: 25h, is: suspended PastFailure}]
---
complete: true
base: {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
cases:
  - object: {status: {state: valid}}
    is: healthy Valid
  - object: {status: {state: pending, presented: true}}
    is: progressing Validating
    then: [{at: 61m, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {state: invalid}}
    is: degraded ValidationFailed
---
base:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: $now}
  spec: {issuerRef: {name: ca}}
cases:
  - story: its Secret is deleted, and is made again only the first time
    object: &issued {status: {revision: 1}, conditions: {Ready: True Ready, Issuing: null}}
    then:
      - {at: 1d, object: &issuing {conditions: {Ready: False DoesNotExist, Issuing: True DoesNotExist}}}
      - {at: 1d3m, object: *issued}
      - {at: 2d, object: *issuing}
      - {at: 2d5m, opens: critical SecretLost}
  - story: its issuer does not exist
    object: *issuing
    with: {another: {kind: Issuer, conditions: {Ready: True}}}
    says: The certificate is being issued. Issuer here/ca does not exist.
    then: [{at: 2m, opens: warning DependencyMissing}]
  - story: one that lives for an hour is not renewed
    object: {<<: *issued, status: {renewalTime: $now+40m, notAfter: $now+1h}}
    then:
      - {at: 44m, is: healthy}
      - {at: 45m, is: unknown StaleStatus}
      - {at: 46m, object: {conditions: {Issuing: True Renewing}}}
      - {at: 50m, opens: warning RenewalOverdue}
      - {at: 1h, opens: critical Expired}
