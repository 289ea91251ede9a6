# Verdicts at 2026-01-15T12:00:00Z. A case with `health` is judged by those rules, and any other by
# the conventions of --watch. `conditions` is short for status.conditions.

- {object: {status: {phase: Running, ready: false}}, verdict: degraded NotReady}
- {object: {}, verdict: unknown NoStatus}
- {object: {status: {}}, verdict: unknown NoStatus}
- {object: {status: all is well}, verdict: unknown NoStatus}
- {object: {status: {replicas: 3, conditions: fine}}, verdict: unknown NoEvidence}
- {conditions: [{type: Initialized, status: "True"}, 7, {}], verdict: unknown NoEvidence}
- {conditions: [{type: Synced, status: "True"}], verdict: unknown NoEvidence}
- {conditions: [{type: Degraded, status: "False"}], verdict: unknown NoEvidence}

- conditions: [{type: Ready, status: "True", reason: Issued, message: CANARY}]
  verdict: healthy Ready
  message: Ready is True (Issued).
- {conditions: [{type: Available, status: true}], verdict: healthy Ready}
- {conditions: [{type: Healthy, status: "true"}], verdict: healthy Ready}
- {conditions: [{type: Ready, status: "False"}], verdict: degraded NotReady}
- {conditions: [{type: Ready, status: Unknown}], verdict: unknown ReadinessUnknown}
- {conditions: [{type: Ready}], verdict: unknown ReadinessUnknown}
- conditions: [{type: Ready, status: "True"}, {type: Healthy, status: "False"}]
  verdict: degraded NotReady
- conditions: [{type: Ready, status: "True"}, {type: Stalled, status: "True"}]
  verdict: degraded Stalled
- conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]
  verdict: degraded Degraded
- {conditions: [{type: Failed, status: "True"}], verdict: degraded Failed}
- conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False"}]
  verdict: degraded NotSynced
- conditions: [{type: Ready, status: Unknown}, {type: Reconciling, status: "True"}]
  verdict: progressing Reconciling
- {conditions: [{type: Reconciling, status: "True"}], verdict: progressing Reconciling}
# Flux retries a failure for ever, and a finished Deployment stays Progressing.
- conditions: [{type: Ready, status: "False"}, {type: Reconciling, status: "True"}]
  verdict: degraded NotReady
- conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]
  verdict: healthy Ready
# A history: the newest counts, else the last.
- conditions:
    - {type: Ready, status: "False", lastTransitionTime: "2026-01-15T11:00:00Z"}
    - {type: Ready, status: "True", lastTransitionTime: "2026-01-14T11:00:00Z"}
  verdict: degraded NotReady
- conditions: [{type: Ready, status: "True"}, {type: Ready, status: "False"}]
  verdict: degraded NotReady

- object: {metadata: {generation: 3}, status: {observedGeneration: "2", phase: Ready}}
  verdict: progressing GenerationBehind
  message: The operator has observed generation 2 of 3.
- object: {metadata: {generation: 3}}
  conditions: [{type: Ready, status: "True", observedGeneration: 2}]
  verdict: progressing GenerationBehind
- object: {metadata: {generation: 1}, status: {observedGeneration: -1}}
  conditions: [{type: Ready, status: "False", observedGeneration: 1}]
  verdict: degraded NotReady
- object: {metadata: {generation: 3}, status: {observedGeneration: 5f7c9d, phase: Healthy}}
  verdict: healthy PhaseReady

- object: {metadata: {generation: 2}, spec: {suspend: true}, status: {observedGeneration: 1}}
  verdict: suspended Suspended
  message: spec.suspend is true.
- object: {spec: {paused: true}}
  conditions: [{type: Ready, status: "False"}]
  verdict: suspended Suspended
- {object: {spec: {suspend: false}, status: {phase: Active}}, verdict: healthy PhaseReady}
- {conditions: [{type: Paused, status: "True"}], verdict: suspended Suspended}
- {conditions: [{type: Synced, status: "False", reason: ReconcilePaused}], verdict: suspended Suspended}

- object: {metadata: {deletionTimestamp: "2026-01-15T11:45:01Z"}, status: {phase: Failed}}
  verdict: progressing Deleting
- object:
    metadata: {deletionTimestamp: "2026-01-15T11:00:00Z", finalizers: [example.com/drain]}
    spec: {suspend: true}
  verdict: degraded StuckDeleting
  message: "Deletion was requested 1h ago; finalizers left: example.com/drain."

- {object: {status: {phase: RUNNING}}, verdict: healthy PhaseReady}
- {object: {status: {state: error}}, verdict: degraded PhaseFailed}
- {object: {status: {health: {status: Progressing}}}, verdict: progressing PhasePending}
- {object: {status: {phase: Stopped}}, verdict: suspended PhasePaused}
- {object: {status: {phase: Molting}}, verdict: unknown UnknownPhase}
- {object: {status: {phase: Running, health: {status: Degraded}}}, verdict: degraded PhaseFailed}
- {object: {status: {phase: Running, state: Molting}}, verdict: healthy PhaseReady}
- object: {status: {phase: Running}}
  conditions: [{type: ready, status: "False"}]
  verdict: degraded NotReady
- object: {status: {phase: Failed}}
  conditions: [{type: Ready, status: "True"}]
  verdict: degraded PhaseFailed

- health: &rules
    - {path: [status], missing: true, state: progressing, reason: New}
    - {path: [status, error], missing: false, state: degraded, reason: Error, message: See its log.}
    - {path: [status, phase], oneOf: [Failed, Lost], state: degraded, reason: Broken}
    - {path: [status, backup], olderThan: 26h, state: degraded, reason: BackupOverdue}
    - {path: [status, phase], equals: Pending, heldFor: 10m, state: degraded, reason: Stuck}
    - {path: [status, conditions, "[type=Ready]", status], equals: false, state: degraded, reason: Down}
    - {path: [status, phase], equals: Running, state: Healthy, reason: Running}
  object: {}
  verdict: progressing New
  message: status is missing.
- health: *rules
  object: {status: {error: CANARY, phase: Failed}}
  verdict: degraded Error
  message: See its log.
- health: *rules
  object: {status: {phase: Lost}}
  verdict: degraded Broken
  message: status.phase is Lost.
- health: *rules
  object: {status: {phase: Running, backup: "2026-01-14T09:00:00Z"}}
  verdict: degraded BackupOverdue
  message: status.backup is 27h old, limit 26h.
- health: *rules
  object: {status: {phase: Running, backup: "2026-01-14T11:00:00Z"}}
  verdict: healthy Running
- {health: *rules, object: {status: {phase: Running, backup: yesterday}}, verdict: unknown UnreadableTime}
- {health: *rules, object: {status: {phase: Pending}}, verdict: unknown NoRuleMatched}
- {health: *rules, conditions: [{type: Ready, status: "False"}], verdict: degraded Down}
- {health: *rules, conditions: [{type: Ready, status: Unknown}], verdict: unknown NoRuleMatched}
- {health: [{state: healthy, reason: Exists}], object: {}, verdict: healthy Exists}
- health: &misspelt
    - {path: [status, phase], equals: Lost, state: degraded, reason: Lost}
    - {path: [status, phase], equal: Failed, state: degraded, reason: Failed}
    - {state: healthy, reason: Fine}
  object: {status: {phase: Failed}}
  verdict: unknown InvalidRule
- {health: *misspelt, object: {status: {phase: Lost}}, verdict: degraded Lost}
- {health: {state: healthy, reason: NotAList}, object: {}, verdict: unknown InvalidRule}
