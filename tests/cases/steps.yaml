# Rules for an object's life over time. Invented objects, model-labelled.
base:
  apiVersion: example.com/v1
  kind: Store
  metadata: {creationTimestamp: $now, generation: 2}
  status: {phase: Starting}
resources:
  - &store
    groupVersionKind: {group: example.com, kind: Store}
    lifecycle: {deadlinePerReason: true, deletionGrace: duration(spec.drain)}
    health:
      - {phase: [Starting], wasHealthy: true, heldFor: 5m, state: degraded, reason: Down, severity: critical}
      - {phase: [Starting], state: progressing, reason: Starting}
      - {phase: [Copying], deadline: 6h, state: progressing, reason: Copying}
      - {phase: [Up], state: healthy, reason: Up}
cases:
  - story: a first start keeps its deadline, and is no outage
    then: [{at: 14m}, {at: 15m, opens: warning ProgressDeadlineExceeded}, {at: 1d}]
  - story: the same state is an outage once it has been healthy
    then:
      - {at: 10m, object: {status: {phase: Up}}}
      - {at: 1h, object: {status: {phase: Starting}}}
      - {at: 1h4m}
      - {at: 1h5m, opens: critical Down}
  - story: a short step after a long one gets its own time
    object: {status: {phase: Copying}}
    then: [{at: 5h, object: {status: {phase: Starting}}}, {at: 5h14m}, {at: 5h15m, opens: warning ProgressDeadlineExceeded}]
  - story: by default one clock runs through both
    resources: [{<<: *store, lifecycle: null}]
    object: {status: {phase: Copying}}
    then: [{at: 5h, object: {status: {phase: Starting}}, opens: warning ProgressDeadlineExceeded}]
  - story: a deletion gets its grace
    object: {metadata: {deletionTimestamp: $now}, spec: {drain: 1h}}
    then: [{at: 74m}, {at: 75m, opens: warning StuckDeleting}]
  - story: a grace that cannot be read is none
    object: {metadata: {deletionTimestamp: $now}, spec: {drain: soon}}
    unreadable: [deletionGrace]
    then: [{at: 15m, opens: warning StuckDeleting, unreadable: [deletionGrace]}]
