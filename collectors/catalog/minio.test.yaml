# Invented objects, model-labelled.
base: {apiVersion: minio.min.io/v2, kind: Tenant, status: {currentState: Initialized, healthStatus: green}}
cases:
  - {is: degraded ReconcileFailed, object: {status: {currentState: Tenant credentials are not set properly}}}
  - {is: unknown NotReported, object: {apiVersion: sts.min.io/v1beta1, kind: PolicyBinding, status: null}}
  - story: a new drive is healed
    object: {status: {currentState: Waiting for Tenant to be healthy, healthStatus: yellow, drivesHealing: 1}}
    is: progressing Healing
    then: [{at: 9h, object: {status: {healthStatus: green, drivesHealing: null}}, is: healthy}]
  - story: it is red while it first starts, and during an upgrade
    object: {status: {currentState: Waiting for Tenant to be healthy, healthStatus: red}}
    is: progressing Provisioning
    then:
      - {at: 6m, object: &well {status: {currentState: Initialized, healthStatus: green, usage: {rawCapacity: 4096}}}}
      - {at: 1d, object: {status: {currentState: Updating MinIO Version, healthStatus: red}}}
      - {at: 1d2m, object: *well, is: healthy Initialized}
  - story: it loses a node, and then its quorum
    object: {status: {currentState: Waiting for Tenant to be healthy, healthStatus: yellow, drivesOffline: 4, usage: {rawCapacity: 4096}}}
    opens: warning DrivesOffline
    then: [{at: 1h, object: {status: {healthStatus: red, drivesOffline: 8}}, opens: critical NoQuorum}]
