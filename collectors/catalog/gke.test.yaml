# Invented objects, model-labelled.
complete: true
base: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate}
cases:
  - story: it is issued, and its domain moves before the renewal
    object: {status: {certificateStatus: Provisioning, domainStatus: [{domain: example.com, status: FailedNotVisible}]}}
    is: progressing Issuing
    then:
      - {at: 1h, object: {status: {certificateStatus: Active, expireTime: $now+90d}}, is: healthy Active}
      - {at: 60d, object: {status: {certificateStatus: RenewalFailed}}, opens: warning IssuanceFailed}
      - {at: 90d1h, opens: critical Expired}
---
complete: true
base: {apiVersion: networking.gke.io/v1beta1, kind: ServiceNetworkEndpointGroup}
cases:
  - {object: {conditions: {Initialized: True, Synced: True}}, is: healthy Synced}
  - {object: {conditions: {Initialized: True, Synced: False NegSyncFailed}}, is: progressing Retrying, then: [{at: 10m, is: degraded SyncFailed}]}
---
base: {apiVersion: monitoring.googleapis.com/v1, kind: PodMonitoring}
cases:
  - {object: {conditions: {ConfigurationCreateSuccess: True}}, is: healthy Configured}
  - {object: {conditions: {ConfigurationCreateSuccess: False ScrapeConfigError}}, is: degraded InvalidSpec}
  - {object: {kind: OperatorConfig}, is: unknown NotReported}
  - {object: {apiVersion: cloud.google.com/v1, kind: BackendConfig}, is: unknown NotReported}
  - {object: {apiVersion: networking.gke.io/v1, kind: Network, conditions: {Ready: False}}, is: degraded}
