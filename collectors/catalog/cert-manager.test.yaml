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
  - story: it is issued by ACME, renewed, edited and deleted
    with:
      ca: {kind: Issuer, conditions: {Ready: True ACMEAccountRegistered}}
      r1: &request
        kind: CertificateRequest
        metadata:
          creationTimestamp: $now
          annotations: {cert-manager.io/certificate-name: it}
          ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: it, uid: u, controller: true}]
        spec: {issuerRef: {name: ca}}
        conditions: {Approved: True, Ready: False Pending}
      o1: &order
        apiVersion: acme.cert-manager.io/v1
        kind: Order
        metadata: {creationTimestamp: $now, ownerReferences: [{apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: r1, uid: r1, controller: true}]}
        status: {state: pending}
      c1: &challenge
        apiVersion: acme.cert-manager.io/v1
        kind: Challenge
        metadata: {creationTimestamp: $now, ownerReferences: [{apiVersion: acme.cert-manager.io/v1, kind: Order, name: o1, uid: o1, controller: true}]}
        status: {state: pending}
    object: *issuing
    then:
      - {at: 25m, with: {c1: deleted, o1: {status: {state: valid}}, r1: {conditions: {Ready: True Issued}}}}
      # One controller ends the issuance, and another then sets Ready.
      - {at: 25m1s, object: {status: {revision: 1}, conditions: {Issuing: null}}}
      - {at: 25m2s, object: {status: &term {renewalTime: $now+60d, notAfter: $now+90d}, conditions: {Ready: True Ready}}, is: healthy}
      - {at: 60d26m, object: {conditions: {Issuing: True Renewing}}, is: progressing Issuing}
      - {at: 60d30m, object: {status: *term, conditions: {Issuing: False Issued}}, is: healthy}
      - {at: 70d, object: {conditions: {Ready: False RequestChanged}}}
      - {at: 70d1s, object: {conditions: {Issuing: True RequestChanged}}}
      - {at: 70d3m, object: {status: *term, conditions: {Ready: True Ready, Issuing: null}}, is: healthy}
      - {at: 80d, object: deleted, with: {r1: deleted, o1: deleted}}
  - story: a challenge never passes, and is the one root
    with: {r1: *request, o1: *order, c1: *challenge}
    object: *issuing
    then: [{at: 1h, opens: {c1: warning ProgressDeadlineExceeded}, is: degraded}]
  - story: each attempt to renew fails, which is one incident until it expires
    object: {<<: *issued, status: {revision: 1, renewalTime: $now, notAfter: $now+30d}}
    then:
      - {at: 1s, object: &renewing {conditions: {Issuing: True Renewing}}, with: {r1: *request}}
      - at: 1m
        with: {r1: &refused {status: {failureTime: $now}, conditions: {Ready: False Failed}}}
        opens: {r1: info IssuanceFailed}
      - {at: 61s, object: &backoff {status: {lastFailureTime: $now}, conditions: {Issuing: False Failed}}, opens: warning IssuanceFailed}
      - {at: 62m, object: *renewing, with: {r1: deleted, r2: *request}}
      - {at: 63m, object: *backoff, with: {r2: *refused}}
      - {at: 30d, opens: critical Expired}
  - story: a broken issuer explains a renewal that waits, and pages at the expiry
    object: {<<: *issued, status: {revision: 1, renewalTime: $now+1d, notAfter: $now+30d}}
    with: {ca: {kind: Issuer, conditions: {Ready: False ErrGetKeyPair}}}
    opens: {ca: warning NotReady}
    then:
      - {at: 1d, object: *renewing, with: {r1: *request}}
      - {at: 30d, opens: {ca: critical NotReady}}
  - story: it does not explain a Secret that two certificates write
    object: {conditions: {Ready: False IncorrectCertificate}}
    with: {ca: {kind: Issuer, conditions: {Ready: False ErrGetKeyPair}}}
    opens: {ca: warning NotReady, it: warning NotReady}
