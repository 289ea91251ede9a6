# Invented objects, model-labelled.
complete: true
base: {apiVersion: management.cattle.io/v3, kind: Cluster}
cases:
  - story: it is created, its agent reconnects, and later the agent stays away
    object: {conditions: {Provisioned: Unknown, Connected: False}}
    is: progressing Provisioning
    then:
      - at: 40m
        object: &up {status: {version: {gitVersion: v1.34.1}}, conditions: {Provisioned: True, Connected: True, Ready: True}}
        is: healthy Ready
      - {at: 1d, object: &away {conditions: {Connected: False, Ready: False Disconnected}}}
      - {at: 1d3m, object: *up}
      - {at: 2d, object: *away}
      - {at: 2d10m, opens: critical Unreachable}
  - story: an update fails
    object: {conditions: {Ready: True, Updated: False Error}}
    then: [{at: 10m, opens: warning ProvisioningFailed}]
  - {object: {kind: Setting}, is: unknown NotReported}
  - {object: {apiVersion: provisioning.cattle.io/v1, conditions: {Ready: False}}, is: unknown NotReported}
---
complete: true
base: {apiVersion: catalog.cattle.io/v1, kind: ClusterRepo}
cases:
  - {object: {conditions: {Downloaded: True}}, is: healthy Downloaded}
  - {object: {spec: {enabled: false}, conditions: {Downloaded: False}}, is: suspended Disabled}
  - object: {spec: {url: "oci://example.com/charts"}, conditions: {Downloaded: True, OCIDownloaded: False}}
    is: progressing Retrying
    then: [{at: 2h, is: degraded ProgressDeadlineExceeded}]
---
base: {apiVersion: catalog.cattle.io/v1, kind: App}
cases:
  - {object: {spec: {info: {status: deployed}}}, is: healthy Deployed}
  - {object: {spec: {info: {status: pending-upgrade}}}, is: progressing Installing}
  - {object: {spec: {info: {status: failed}}}, is: degraded ReleaseFailed}
  - {object: {kind: Operation}, is: unknown NotReported}
