operator:
  name: Contour
  version: 31c4bb38e0a5
  source: github.com/projectcontour/contour
  controllers:
    # Envoy's pods and the Gateway provisioner have the same image. Its Lease's name is too common.
    - {kinds: [HTTPProxy, ExtensionService], images: [contour], argument: serve}
spec:
  resources:
    - groupVersionKind: {group: projectcontour.io, kind: HTTPProxy}
      resourcePlural: httpproxies
      exposes: The values of headers that a route matches or sets.
      health:
        # Contour drops the whole host for these errors. For others, it may serve the remaining routes.
        - when: >-
            has(spec.virtualhost) && isFalse('Valid') &&
            condition('Valid').?errors.orValue([]).exists(e, e.?type.orValue('') in ['TLSError', 'VirtualHostError'])
          wasHealthy: true
          heldFor: 3m
          state: degraded
          reason: HostDropped
          severity: critical
          message: Its host was served, and has not been for {age}.
        - {when: "status.?currentStatus.orValue('') == 'orphaned'", state: degraded, reason: Orphaned, message: No root HTTPProxy includes it.}
        - &invalid
          when: isFalse('Valid') || status.?currentStatus.orValue('') == 'invalid'
          since: condition('Valid').lastTransitionTime
          state: degraded
          reason: Invalid
          message: Contour finds errors in it.
        - &valid {when: "isTrue('Valid') || status.?currentStatus.orValue('') == 'valid'", state: healthy, reason: Valid, message: It is valid.}
        # The CRD's default status.
        - when: status.?currentStatus.orValue('') == 'NotReconciled' && has(metadata.creationTimestamp)
          after: timestamp(metadata.creationTimestamp) + duration('15m')
          state: unknown
          reason: NoController
          message: No Contour has taken it up.
        - when: status.?currentStatus.orValue('') == 'NotReconciled'
          since: metadata.creationTimestamp
          state: progressing
          reason: WaitingForController
          message: No Contour has taken it up yet.
      advice:
        HostDropped: Run `kubectl describe httpproxy NAME -n NAMESPACE`. Look for a missing TLS Secret, or another HTTPProxy with the same hostname.
        Orphaned: Add it to the includes of a valid root HTTPProxy, or delete it.
        Invalid: The Valid condition lists the errors. Look for a missing Service, port or TLS Secret, or a hostname that is used twice.
        NoController: Check its ingress class, and that a Contour watches its namespace.
    - groupVersionKind: {group: projectcontour.io, kind: ExtensionService}
      resourcePlural: extensionservices
      health: [*invalid, *valid]
      advice:
        Invalid: The Valid condition lists the errors. Look for a missing Service, port or CA Secret.
    - {groupVersionKind: {group: projectcontour.io, kind: TLSCertificateDelegation}, resourcePlural: tlscertificatedelegations, noStatus: true}
    - {groupVersionKind: {group: projectcontour.io, kind: ContourConfiguration}, resourcePlural: contourconfigurations, noStatus: true}
    - {groupVersionKind: {group: projectcontour.io, kind: ContourDeployment}, resourcePlural: contourdeployments, noStatus: true}
