# Invented objects, model-labelled.
base:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: two shards
    object: {spec: {replicas: 2, shards: 2}, status: {availableReplicas: 4, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
    is: healthy Available
    samples: {kube_vitals_ready_replicas: 4, kube_vitals_desired_replicas: 4}
  - case: serves an old configuration
    object: {status: {conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "False", reason: ReconciliationFailed}]}}
    is: degraded ReconcileFailed
  - case: it has never been up
    object: {status: {conditions: [{type: Available, status: "False", reason: NoPodReady}, {type: Reconciled, status: "True"}]}}
    is: progressing PodsNotReady
    then: [{at: 30m, is: degraded ProgressDeadlineExceeded}]
  - case: one pod is down
    object: {status: {conditions: [{type: Available, status: Degraded, reason: SomePodsNotReady}, {type: Reconciled, status: "True"}]}}
    is: progressing PodsNotReady
    then: [{at: 30m, is: degraded ProgressDeadlineExceeded}]
---
base:
  apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: no status
    is: unknown NotReported
  - case: accepted
    object: {status: {bindings: [{conditions: [{type: Accepted, status: "True"}]}]}}
    is: healthy Accepted
  - case: one of two refuses it
    object: {status: {bindings: [{conditions: [{type: Accepted, status: "True"}]}, {conditions: [{type: Accepted, status: "False", reason: InvalidConfiguration}]}]}}
    is: degraded NotAccepted
---
base:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {generation: 1, creationTimestamp: $now-90d}
  spec: {replicas: 2}
  conditions: {Available: True, Reconciled: True}
cases:
  - story: it is created, and waits for its volumes
    object: {metadata: {creationTimestamp: $now}, conditions: {Available: False StatefulSetNotFound}}
    then:
      - {at: 5s, object: &down {conditions: {Available: False NoPodReady}}}
      - {at: 12m, object: &some {status: {conditions: [{type: Available, status: Degraded, lastTransitionTime: $now}]}}}
      - {at: 13m, object: &up {conditions: {Available: True, Reconciled: True}}, is: healthy}
  - story: an upgrade replays the WAL of each pod
    object: {metadata: {generation: 2}}
    then: [{at: 1s, object: *some}, {at: 28m, object: *up, is: healthy}]
  - story: a single replica is upgraded
    object: {<<: *down, spec: {replicas: 1}}
    then: [{at: 6m, object: *up, is: healthy}]
  - story: it is scaled to zero and back, and gains a shard
    object: {spec: {replicas: 0}}
    then:
      - {at: 1h, is: suspended ScaledToZero}
      - {at: 1d, object: {<<: *down, spec: {replicas: 2}}}
      - {at: 1d3m, object: *up}
      - {at: 2d, object: {<<: *down, spec: {shards: 2}}}
      - {at: 2d2m, object: *up, is: healthy}
  - story: the operator restarts, and it is paused and deleted
    object: {conditions: {Reconciled: Unknown NotFound}}
    then:
      - {at: 1m, object: *up}
      - {at: 1h, object: {<<: *down, spec: {paused: true}}, is: suspended}
      - {at: 1d, object: {spec: {paused: false}}}
      - {at: 1d3m, object: *up, is: healthy}
      - {at: 2d, object: deleted}
  - story: a Secret is lost, and then its pods run out of memory
    object: {conditions: {Reconciled: False ReconciliationFailed}}
    opens: warning ReconcileFailed
    then: [{at: 1h, object: *down}, {at: 1h6m}, {at: 1h7m, opens: critical Unavailable}]
  - story: one pod cannot be placed
    object: *some
    then: [{at: 29m}, {at: 30m, opens: warning ProgressDeadlineExceeded}]
  - story: its first start fails
    object: {<<: *down, metadata: {creationTimestamp: $now}}
    then: [{at: 30m, opens: warning ProgressDeadlineExceeded}, {at: 1d}]
