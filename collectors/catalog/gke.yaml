# With gke-managed-certs (3498c2a06d02) and prometheus-engine (2ffde4ec7b7e) of github.com/GoogleCloudPlatform.
operator:
  name: GKE add-ons
  version: acbcf5d66dd9
  source: github.com/kubernetes/ingress-gce
  # The controllers of the other kinds run in Google's control plane.
  controllers: [{kinds: [PodMonitoring, ClusterPodMonitoring], images: [prometheus-engine/operator]}]
spec:
  resources:
    - groupVersionKind: {group: networking.gke.io, kind: ManagedCertificate}
      resourcePlural: managedcertificates
      health:
        - when: status.?expireTime.orValue('') != ''
          after: timestamp(status.expireTime)
          state: degraded
          reason: Expired
          severity: critical
          message: The certificate has expired.
        - when: status.?certificateStatus.orValue('').contains('Failed')
          state: degraded
          reason: IssuanceFailed
          messageExpression: "'Its status is ' + status.certificateStatus + '.'"
        - {when: "status.?certificateStatus.orValue('') == 'Active'", state: healthy, reason: Active, message: The certificate is active.}
        # A domain is FailedNotVisible also while its DNS record spreads.
        - {when: size(status) > 0, deadline: 2h, state: progressing, reason: Issuing, message: The certificate is being issued.}
      advice:
        IssuanceFailed: &domains Read `status.domainStatus`. Each domain must resolve to the Ingress that names this certificate, and its CAA record must allow Google.
        Expired: *domains
        ProgressDeadlineExceeded: *domains
      gauges:
        expiry: "optional.ofNonZeroValue(status.?expireTime.orValue(''))"

    - groupVersionKind: {group: networking.gke.io, kind: ServiceNetworkEndpointGroup}
      resourcePlural: servicenetworkendpointgroups
      health:
        - when: &failing isFalse('Initialized') || isFalse('Synced')
          since: "condition(isFalse('Initialized') ? 'Initialized' : 'Synced').?lastTransitionTime"
          heldFor: 10m
          state: degraded
          reason: SyncFailed
          message: The load balancer has not been told of the Service's pods for {age}.
        - {when: *failing, state: progressing, reason: Retrying, message: The last sync failed.}
        - {when: "isTrue('Initialized') || isTrue('Synced')", state: healthy, reason: Synced, message: Its endpoints are in sync.}
      advice:
        SyncFailed: Read its conditions and the Service's events. Check the project's quota, and that no other group has its name.

    - &scrape
      groupVersionKind: {group: monitoring.googleapis.com, kind: PodMonitoring}
      resourcePlural: podmonitorings
      hiddenFields: [params, proxyUrl]
      exposes: The parameters and proxy of a scrape.
      health:
        - {when: "isFalse('ConfigurationCreateSuccess')", state: degraded, reason: InvalidSpec, message: No scrape config could be made from it.}
        - {when: "isTrue('ConfigurationCreateSuccess')", state: healthy, reason: Configured, message: The collectors have its scrape config.}
      advice:
        InvalidSpec: Read the log of gmp-operator, and check the endpoints and their relabeling rules.
    - {<<: *scrape, groupVersionKind: {group: monitoring.googleapis.com, kind: ClusterPodMonitoring}, resourcePlural: clusterpodmonitorings, clusterScoped: true}

    # These are settings and bookkeeping. Conventions judge the few that have conditions.
    - groupVersionKind: {group: networking.gke.io, kind: "*"}
      health: &settings
        - {when: "size(status.?conditions.orValue([])) == 0", state: unknown, reason: NotReported, message: It says nothing of its health.}
    - {groupVersionKind: {group: cloud.google.com, kind: "*"}, hiddenFields: [clientSecret, customRequestHeaders], health: *settings}
    - {groupVersionKind: {group: monitoring.googleapis.com, kind: "*"}, health: *settings}
    - {groupVersionKind: {group: auto.gke.io, kind: "*"}, health: *settings}
    - {groupVersionKind: {group: datalayer.gke.io, kind: "*"}, health: *settings}
    - {groupVersionKind: {group: hub.gke.io, kind: "*"}, health: *settings}
    - {groupVersionKind: {group: node.gke.io, kind: "*"}, health: *settings}
    - {groupVersionKind: {group: internal.autoscaling.gke.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: nodemanagement.gke.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: warden.gke.io, kind: "*"}, noStatus: true}
