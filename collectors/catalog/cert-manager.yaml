operator:
  name: cert-manager
  version: 2d0d7f7f7
  source: github.com/cert-manager/cert-manager
  controllers: [{images: [cert-manager-controller], leases: [cert-manager-controller]}]
spec:
  resources:
    - groupVersionKind: {group: cert-manager.io, kind: Certificate}
      resourcePlural: certificates
      dependsOn: [{kind: Issuer, ref: spec.issuerRef, reasons: [Issuing, IssuanceFailed, RenewalOverdue, SecretLost, Expired]}]
      hiddenFields: [password]
      exposes: A keystore's password, where it is written into the spec.
      health:
        # Ready stays True after the certificate has expired if cert-manager is down.
        - when: has(status.notAfter)
          after: timestamp(status.notAfter)
          state: degraded
          reason: Expired
          severity: critical
          message: The certificate has expired.
        # A failure stays on record when the edit that caused it has been taken back. With server-side
        # apply, Issuing is also False after a success.
        - when: >-
            (isFalse('Issuing') && condition('Issuing').reason != 'Issued' || has(status.lastFailureTime)) &&
            !(isTrue('Ready') && isFalse('Issuing') &&
              condition('Issuing').?observedGeneration.orValue(0) <
              condition('Ready').?observedGeneration.orValue(0))
          since: status.?lastFailureTime.or(condition('Issuing').?lastTransitionTime)
          state: degraded
          reason: IssuanceFailed
          message: The last attempt to issue the certificate failed.
        # A revision shows that it was issued before.
        - when: has(status.revision) && isFalse('Ready') && condition('Ready').reason in ['DoesNotExist', 'MissingData']
          since: condition('Ready').?lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: SecretLost
          severity: critical
          message: Its Secret has been gone or empty for {age}, and no new certificate has been issued.
        # A short-lived certificate would expire within the usual deadline.
        - when: >-
            isTrue('Issuing') && has(status.renewalTime) && has(status.notAfter) &&
            timestamp(status.notAfter) - timestamp(status.renewalTime) < duration('2h')
          after: >-
            timestamp(status.renewalTime) +
            duration(string((timestamp(status.notAfter) - timestamp(status.renewalTime)).getSeconds() / 2) + 's')
          state: degraded
          reason: RenewalOverdue
          message: Half of the time for its renewal has passed.
        - when: isTrue('Issuing')
          since: condition('Issuing').lastTransitionTime
          deadline: 1h
          state: progressing
          reason: Issuing
          message: The certificate is being issued.
        # Ready turns False a moment before Issuing turns True, and True a moment after Issuing has gone.
        - when: >-
            isFalse('Ready') && condition('Ready').reason in
            ['DoesNotExist', 'MissingData', 'RequestChanged', 'SecretMismatch', 'IncorrectIssuer']
          since: condition('Ready').lastTransitionTime
          state: progressing
          reason: Issuing
          message: The certificate is about to be issued.
        - when: isFalse('Ready')
          state: degraded
          reason: NotReady
          messageExpression: "'Ready is False (' + condition('Ready').reason + ').'"
        # The grace is a quarter of the time that renewal leaves, and at most an hour.
        - when: has(status.renewalTime) && spec.?renewal.?policy.orValue('') != 'Disabled'
          after: >-
            cel.bind(due, timestamp(status.renewalTime), due + duration(string(
              has(status.notAfter) ? [(timestamp(status.notAfter) - due).getSeconds() / 4, 3600].min() : 3600) + 's'))
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: Renewal is late, and has not begun.
        - {when: "isTrue('Ready')", state: healthy, reason: Ready, message: It is ready.}
      advice:
        Expired: Run `cmctl status certificate NAME -n NAMESPACE` to see where renewal stopped, and check that cert-manager is running.
        IssuanceFailed: Run `cmctl status certificate NAME -n NAMESPACE` for the issuer's answer. Retries back off for up to 32 hours, so after a fix run `cmctl renew NAME -n NAMESPACE`.
        NotReady: Run `cmctl status certificate NAME -n NAMESPACE`, and check that nothing else writes to its Secret.
        ProgressDeadlineExceeded: &follow Run `cmctl status certificate NAME -n NAMESPACE`, which follows it to its request, Order and Challenges.
        RenewalOverdue: *follow
        SecretLost: Restore the Secret from a backup, or run `cmctl status certificate NAME -n NAMESPACE` to see what the new certificate waits for.
        StaleStatus: Check that the cert-manager controller is running and holds its leader lease.
      gauges:
        expiry: status.?notAfter
        renewal: "spec.?renewal.?policy.orValue('') == 'Disabled' ? optional.none() : status.?renewalTime"

    - groupVersionKind: {group: cert-manager.io, kind: CertificateRequest}
      resourcePlural: certificaterequests
      dependsOn: [{kind: Issuer, ref: spec.issuerRef, reasons: [Issuing, IssuanceFailed]}]
      # A stuck request explains its Certificate. A failed one is replaced at each retry, so the incident belongs to the
      # Certificate.
      runOf:
        kind: Certificate
        ref: "isTrue('Ready') || has(status.failureTime) ? metadata.?annotations[?'cert-manager.io/certificate-name'] : optional.none()"
      health:
        - when: isTrue('Denied') || condition('Ready').reason == 'Denied'
          finished: status.?failureTime
          state: degraded
          reason: RequestDenied
          message: An approver denied the request.
        - when: isTrue('InvalidRequest') || condition('Ready').reason == 'Failed'
          finished: status.?failureTime
          state: degraded
          reason: IssuanceFailed
          message: The issuer did not sign the request.
        - {when: "isTrue('Ready')", finished: "condition('Ready').?lastTransitionTime", state: healthy, reason: Issued, message: The request was signed.}
        - when: size(status) > 0
          since: metadata.?creationTimestamp
          deadline: 1h
          state: progressing
          reason: Issuing
          message: The request waits for its approver or issuer.
      advice:
        DependencyMissing: Create that issuer, or correct `spec.issuerRef` in the Certificate that made this request.
        RequestDenied: The Denied condition names the approver and its policy. Change the Certificate or the policy.
        IssuanceFailed: The Ready condition has the issuer's answer. For ACME, read the Order whose name starts with NAME.

    - groupVersionKind: {group: cert-manager.io, kind: Issuer}
      resourcePlural: issuers
      advice: &issuerAdvice
        NotReady: No certificate of this issuer can be renewed. Check the Secret that it names, and that its ACME, Vault or Venafi server answers.

    - groupVersionKind: {group: cert-manager.io, kind: ClusterIssuer}
      resourcePlural: clusterissuers
      clusterScoped: true
      advice: *issuerAdvice

    - groupVersionKind: {group: acme.cert-manager.io, kind: Order}
      resourcePlural: orders
      dependsOn: &issuer [{group: cert-manager.io, kind: Issuer, ref: spec.issuerRef, reasons: [Validating]}]
      health: &acme
        - phase: [invalid, expired, errored]
          finished: status.?failureTime
          state: degraded
          reason: ValidationFailed
          messageExpression: "'Its ACME state is ' + status.state + '.'"
        - phase: [valid]
          state: healthy
          reason: Valid
          message: The ACME server accepted it.
        - when: size(status) > 0
          since: metadata.?creationTimestamp
          deadline: 1h
          state: progressing
          reason: Validating
          message: ACME validation is under way.
      advice:
        ValidationFailed: Read `status.reason` here and on its Challenges. The usual causes are a rate limit, a CAA record and a failed challenge.

    - groupVersionKind: {group: acme.cert-manager.io, kind: Challenge}
      resourcePlural: challenges
      dependsOn: *issuer
      health: *acme
      advice:
        ValidationFailed: Read `status.reason`. HTTP-01 needs port 80 to reach the solver from outside; DNS-01 needs the TXT record in the public zone.
        ProgressDeadlineExceeded: Read `status.reason`. cert-manager waits until its own check of the HTTP path or the TXT record passes, from inside the cluster.
