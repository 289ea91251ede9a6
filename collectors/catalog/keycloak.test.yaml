# Invented objects, model-labelled.
base:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Ready
    object:
      spec: {instances: 2}
      status: {instances: 2, conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "False"}]}
    samples: {ready_replicas: 2, desired_replicas: 2}
  - is: degraded ReconcileFailed
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "True"}]}}
  - story: it starts slowly, and later loses its last instance
    object: &down {status: {instances: 0}, conditions: {Ready: False}}
    then:
      - {at: 12m, object: {status: {instances: 1}, conditions: {Ready: True}}}
      - {at: 1h, object: *down}
      - {at: 65m, opens: critical NoInstancesReady}
  - story: it is stopped by hand while its operator is paused
    object: {metadata: {annotations: {operator.keycloak.org/pause: "true"}}, conditions: {Ready: False}}
    then: [{at: 1h, is: suspended Ignored}]
  - {story: it never starts, object: *down, then: [{at: 15m, opens: warning ProgressDeadlineExceeded}, {at: 1d}]}
  - is: suspended ScaledToZero
    object: {spec: {instances: 0}, status: {conditions: [{type: Ready, status: "False"}]}}
  - {is: progressing Updating, object: {status: {conditions: [{type: RollingUpdate, status: "True"}]}}}
  - {is: progressing WaitingForInstances, object: {status: {conditions: [{type: Ready, status: "False"}]}}}
---
base:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: KeycloakRealmImport
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - is: healthy Completed
    object: {status: {conditions: [{type: Done, status: "True"}, {type: Started, status: "False"}]}}
  - {is: degraded ImportFailed, object: {status: {conditions: [{type: HasErrors, status: "True"}]}}}
  - is: progressing Importing
    object: {status: {conditions: [{type: Done, status: "False"}, {type: Started, status: "True"}]}}
