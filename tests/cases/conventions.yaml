# How --watch judges a kind that nobody has written rules for.

watch: Queue.example.com
complete: true
base: {apiVersion: example.com/v1, kind: Queue}
cases:
- {object: {status: {phase: Running, ready: false}}, is: degraded NotReady}
- {object: {}, is: unknown NoStatus}
- {object: {status: {}}, is: unknown NoStatus}
- {object: {status: all is well}, is: unknown NoStatus}
- {object: {summary: {pass: 3}}, is: unknown NotReported}
- {object: {status: {conditions: {Ready: {type: Ready, status: "False"}}}}, is: degraded NotReady}
- {object: {status: {containerState: {running: {startedAt: $now}}}}, is: healthy PhaseReady}
- {object: {status: {containerState: {running: {startedAt: $now}}, readyReplicas: 0}}, is: progressing PhasePending}
- {object: {status: {containerState: {waiting: {reason: ContainerCreating}}}}, is: progressing PhasePending}
- {object: {status: {containerState: {waiting: {reason: CrashLoopBackOff}}}}, is: degraded PhaseFailed}
- {object: {status: {containerState: {terminated: {exitCode: 2}}}}, is: degraded ErrorReported}
- {object: {status: {readyShards: 2, desiredShards: 3}}, is: progressing TooFewReplicas}
- {object: {status: {readyShards: 3, totalShards: 3}}, is: healthy ReplicasReady}
- {object: {status: {lastFailureTime: $now, lastSuccessTime: $now-1h}}, is: degraded ErrorReported}
- {object: {status: {lastFailureTime: $now-1h, lastSuccessTime: $now}}, is: unknown NoEvidence}
- {object: {status: {replicas: 3, conditions: fine}}, is: unknown NoEvidence}
- {object: {status: {conditions: [{type: Initialized, status: "True"}, 7, {}]}}, is: unknown NoEvidence}
- {object: {status: {conditions: [{type: Synced, status: "True"}]}}, is: healthy ConditionsMet}
- {object: {status: {conditions: [{type: Degraded, status: "False"}]}}, is: healthy ConditionsMet}

- object: {status: {conditions: [{type: Ready, status: "True", reason: Issued, message: CANARY}]}}
  is: healthy Ready
  says: Ready is True (Issued).
- {object: {status: {conditions: [{type: Available, status: true}]}}, is: healthy Ready}
- {object: {status: {conditions: [{type: Healthy, status: "true"}]}}, is: healthy Ready}
- {object: {status: {conditions: [{type: Ready, status: "False"}]}}, is: degraded NotReady}
- {object: {status: {conditions: [{type: Ready, status: Unknown}]}}, is: unknown ReadinessUnknown}
- {object: {status: {conditions: [{type: Ready}]}}, is: unknown ReadinessUnknown}
- object: {status: {conditions: [{type: Ready, status: "True"}, {type: Healthy, status: "False"}]}}
  is: degraded NotReady
- object: {status: {conditions: [{type: Ready, status: "True"}, {type: Stalled, status: "True"}]}}
  is: degraded Stalled
- object: {status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]}}
  is: degraded Degraded
- {object: {status: {conditions: [{type: Failed, status: "True"}]}}, is: degraded Failed}
- object: {status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False"}]}}
  is: degraded NotSynced
- object: {status: {conditions: [{type: Ready, status: Unknown}, {type: Reconciling, status: "True"}]}}
  is: progressing Reconciling
- {object: {status: {conditions: [{type: Reconciling, status: "True"}]}}, is: progressing Reconciling}
# Flux retries a failure for ever, and a finished Deployment stays Progressing.
- object: {status: {conditions: [{type: Ready, status: "False"}, {type: Reconciling, status: "True"}]}}
  is: degraded NotReady
- object: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}}
  is: healthy Ready
# A history: the newest counts, else the last.
- object:
    status:
      conditions:
      - {type: Ready, status: "False", lastTransitionTime: "2026-01-15T11:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2026-01-14T11:00:00Z"}
  is: degraded NotReady
- object: {status: {conditions: [{type: Ready, status: "True"}, {type: Ready, status: "False"}]}}
  is: degraded NotReady

- object: {metadata: {generation: 3}, status: {observedGeneration: "2", phase: Ready}}
  is: progressing GenerationBehind
  says: The operator has observed generation 2 of 3.
- object:
    metadata: {generation: 3}
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
  is: progressing GenerationBehind
- object:
    metadata: {generation: 1}
    status: {observedGeneration: -1, conditions: [{type: Ready, status: "False", observedGeneration: 1}]}
  is: degraded NotReady
- object: {metadata: {generation: 3}, status: {observedGeneration: 5f7c9d, phase: Healthy}}
  is: healthy PhaseReady

- object: {metadata: {generation: 2}, spec: {suspend: true}, status: {observedGeneration: 1}}
  is: suspended Suspended
  says: spec.suspend is true.
- object:
    spec: {paused: true}
    status: {conditions: [{type: Ready, status: "False"}]}
  is: suspended Suspended
- {object: {spec: {suspend: false}, status: {phase: Active}}, is: healthy PhaseReady}
- {object: {status: {conditions: [{type: Paused, status: "True"}]}}, is: suspended Suspended}
- {object: {status: {conditions: [{type: Synced, status: "False", reason: ReconcilePaused}]}}, is: suspended Suspended}

- object: {metadata: {deletionTimestamp: "2026-01-15T11:45:01Z"}, status: {phase: Failed}}
  is: progressing Deleting
- object:
    metadata: {deletionTimestamp: "2026-01-15T11:00:00Z", finalizers: [example.com/drain]}
    spec: {suspend: true}
  is: degraded StuckDeleting
  says: "Deletion was requested 1h ago; finalizers left: example.com/drain."

- {object: {status: {phase: RUNNING}}, is: healthy PhaseReady}
- {object: {status: {state: error}}, is: degraded PhaseFailed}
- {object: {status: {health: {status: Progressing}}}, is: progressing PhasePending}
- {object: {status: {phase: Stopped}}, is: suspended PhasePaused}
- {object: {status: {phase: Molting}}, is: unknown UnknownPhase}
- {object: {status: {phase: Running, health: {status: Degraded}}}, is: degraded PhaseFailed}
- {object: {status: {phase: Running, state: Molting}}, is: healthy PhaseReady}
- object:
    status: {phase: Running, conditions: [{type: ready, status: "False"}]}
  is: degraded NotReady
- object:
    status: {phase: Failed, conditions: [{type: Ready, status: "True"}]}
  is: degraded PhaseFailed

- {object: {status: {conditions: [{type: Accepted, status: "False"}]}}, is: degraded ConditionFailed}
- {object: {status: {errorMessage: CANARY}}, is: degraded ErrorReported, says: status.errorMessage is set.}
- {object: {status: {conditions: [{type: ReconciliationPaused, status: "True"}]}}, is: suspended Paused}
- {object: {status: {conditions: [{type: Succeeded, status: Unknown, reason: Running}]}}, is: progressing RunInProgress}
- object: {metadata: {creationTimestamp: "2026-01-15T11:50:00Z"}, status: {ready: false}}
  is: progressing NotReadyYet
  says: "Created 10m ago: status.ready is false."
  then: [{at: 5m, is: degraded NotReady}]
- {object: {status: {phase: Running, conditions: [{type: PodsReady, status: "False"}]}}, is: progressing ConditionUnmet}
- object: {spec: {replicas: 3}, status: {readyReplicas: 1}}
  is: progressing TooFewReplicas
  says: 1 of 3 replicas are ready.
- {object: {spec: {replicas: 3}, status: {readyReplicas: 3}}, is: healthy ReplicasReady}
- {object: {spec: {replicas: 0}, status: {observedGeneration: 1}}, is: suspended ScaledToZero}
- object:
    spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
    status: {readyReplicas: 3, updatedReplicas: 1}
  is: suspended RolloutHeld

- case: the series of a watched object
  object:
    metadata: {generation: 3, creationTimestamp: "2026-01-15T11:00:00Z"}
    status:
      observedGeneration: 1
      conditions: [{type: Ready, status: "True", reason: Issued, lastTransitionTime: "2026-01-15T12:00:00Z"}]
  samples:
    resource_condition type=Ready status=True: 1
    resource_condition_info reason=Issued: 1
    resource_condition_transition_timestamp_seconds: 1768478400
    resource_generation_lag: 2
    resource_creation_timestamp_seconds: 1768474800
    resource_deletion_timestamp_seconds: none

- case: a reason that is no plain word counts, but is not shown
  object: {status: {conditions: [{type: Ready, status: "False", reason: "failed to reach postgres://u:CANARY@db"}]}}
  is: degraded NotReady
  says: Ready is False (…).
  samples: {resource_condition_info type=Ready reason=…: 1}
- {object: {status: {state: "pq: password CANARY for user app"}}, says: The phase "…" is not a known one.}
- {object: {status: {state: "app:CANARY"}}, says: The phase "…" is not a known one.}
- {object: {status: {state: hooks.example.com/services/CANARY}}, says: The phase "…" is not a known one.}
- {object: {status: {oauthState: CANARY7-failed}}, says: The phase is …failed… (status.oauthState).}
- object: {status: {conditions: [{type: Degraded, status: "True", reason: "Route_SyncError::Pods_Down"}]}}
  says: Degraded is True (Route_SyncError::Pods_Down).
