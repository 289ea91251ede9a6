# Invented objects, model-labelled.
complete: true
base: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, spec: {replicas: 3}, status: {phase: Healthy, stableRS: a, currentPodHash: a, replicas: 3, updatedReplicas: 3, availableReplicas: 3}}
cases:
  - object: {}
    is: healthy Available
    samples: {ready_replicas: 3, desired_replicas: 3}
  - object: {status: {phase: Degraded, conditions: [{type: InvalidSpec, status: "True"}]}}
    is: degraded InvalidSpec
  - object: {status: {phase: Degraded, abort: true}}
    is: degraded RolloutAborted
  - object: {status: {phase: Degraded, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
    is: degraded RolloutFailed
  - object: {status: {phase: Paused, currentPodHash: b, pauseConditions: [{reason: CanaryPauseStep}], conditions: [{type: Paused, status: "True"}]}}
    is: suspended RolloutPaused
  - object: {spec: {paused: true}, status: {phase: Paused, currentPodHash: b}}
    is: suspended RolloutPaused
  - object: {spec: {paused: true}, status: {phase: Paused, conditions: [{type: Paused, status: "True"}]}}
    is: suspended Suspended
  - object: {status: {phase: Paused, pauseConditions: [{reason: BlueGreenPause}], conditions: [{type: Available, status: "False", lastTransitionTime: "2026-01-14T08:00:00Z"}]}}
    is: degraded ReplicasMissing
  - object: {status: {phase: Progressing, availableReplicas: 1, conditions: [{type: Available, status: "False", lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: progressing Scaling
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {phase: Progressing, currentPodHash: b}}
    is: progressing RollingOut
    then: [{at: 5h, is: progressing RollingOut}, {at: 7h, is: degraded ProgressDeadlineExceeded}]
  - object: {metadata: {annotations: {rollout.argoproj.io/workload-generation: "2"}}, status: {workloadObservedGeneration: "1"}}
    is: progressing RollingOut
  - object: {status: {phase: null}}
    is: healthy Available
  - object: {status: {phase: null, updatedReplicas: 1}}
    is: progressing RollingOut
---
complete: true
base: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun}
cases:
  - object: {status: {phase: Successful}}
    is: healthy Succeeded
  - object: {status: {phase: Error, completedAt: "2026-01-15T12:00:00Z"}}
    is: degraded RunFailed
    then: [{at: 25h, is: suspended PastFailure}]
  - object: {status: {phase: Inconclusive}}
    is: degraded RunFailed
  - object: {status: {phase: Pending}}
    is: progressing Pending
  - object: {status: {phase: Running}}
    is: progressing Running
    then: [{at: 48h, is: progressing Running}]
---
complete: true
base: {apiVersion: argoproj.io/v1alpha1, kind: Experiment}
cases:
  - object: {status: {phase: Successful}}
    is: healthy Succeeded
  - object: {status: {phase: Error, completedAt: "2026-01-15T12:00:00Z"}}
    is: degraded RunFailed
    then: [{at: 25h, is: suspended PastFailure}]
  - object: {status: {phase: Inconclusive}}
    is: degraded RunFailed
  - object: {status: {phase: Pending}}
    is: progressing Pending
  - object: {status: {phase: Running}}
    is: progressing Running
    then: [{at: 48h, is: progressing Running}]
---
base: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisTemplate}
cases:
  - object: {}
    is: unknown NotReported
---
base:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {creationTimestamp: $now}
  spec: {replicas: 3}
  status: {phase: Healthy, stableRS: a, currentPodHash: a, availableReplicas: 3}
cases:
  - story: it is created, scaled, updated in steps, paused, scaled to zero and deleted
    object: &starting {status: {phase: Progressing, availableReplicas: null}, conditions: {Available: False, Progressing: True ReplicaSetUpdated}}
    then:
      - {at: 8m, object: &up {status: {phase: Healthy, availableReplicas: 3}, conditions: {Available: True}}, is: healthy}
      - {at: 1h, object: {spec: {replicas: 5}, status: {phase: Progressing}, conditions: {Available: False}}, is: progressing Scaling}
      - {at: 63m, object: *up}
      - {at: 2h, object: &update {status: {phase: Progressing, currentPodHash: b}}, with: {check: &analysis {kind: AnalysisRun, metadata: {ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: it, uid: u, controller: true}]}, status: {phase: Running}}}}
      - {at: 3h, object: {status: {phase: Paused, pauseConditions: [{reason: CanaryPauseStep, startTime: $now}]}}, is: suspended RolloutPaused}
      - {at: 2d, object: {status: {phase: Progressing, pauseConditions: null}}, is: progressing RollingOut}
      - {at: 2d1h, object: {status: {phase: Healthy, stableRS: b}}, with: {check: {status: {phase: Successful}}}, is: healthy}
      - {at: 3d, object: {spec: {replicas: 0}, status: {availableReplicas: null}}, is: healthy}
      - {at: 4d, object: {<<: *starting, spec: {replicas: 3}}}
      - {at: 4d2m, object: *up}
      - {at: 5d, object: deleted, with: {check: deleted}}
  - story: an analysis fails, and does not hide a later mistake in the spec
    object: *update
    with: {check: *analysis}
    then:
      - at: 10m
        with: {check: {status: {phase: Failed, completedAt: $now}}}
        object: {status: {phase: Degraded, abort: true, abortedAt: $now}}
        opens: {check: info RunFailed, it: warning RolloutAborted}
      - {at: 20h, object: {conditions: {InvalidSpec: True InvalidSpec}}, is: degraded InvalidSpec}
  - story: an analysis is inconclusive
    object: {status: {phase: Paused, currentPodHash: b, pauseConditions: [{reason: InconclusiveAnalysisRun, startTime: $now}]}}
    opens: warning AnalysisInconclusive
  - story: its first pods never start
    object: *starting
    then: [{at: 10m, object: &late {status: {phase: Degraded}, conditions: {Progressing: False ProgressDeadlineExceeded}}, opens: warning RolloutFailed}, {at: 1d}]
  - story: the new pods never start, and then the old ones go too
    object: *up
    then:
      - {at: 1h, object: *update}
      - {at: 70m, object: *late, opens: warning RolloutFailed}
      - {at: 2h, object: {status: {availableReplicas: null}, conditions: {Available: False}}}
      - {at: 125m, opens: critical NoReplicasAvailable}
