# How the conventions weigh the signs of a status against each other, and over time.

watch: Queue.example.com
base: {apiVersion: example.com/v1, kind: Queue}
cases:
- case: progress counts from the condition
  object:
    status:
      conditions: [{type: Ready, status: "False", reason: Creating, lastTransitionTime: "2026-01-15T11:50:00Z"}]
  is: progressing Reconciling
  says: "Ready is False (Creating)."
  then:
  - {at: 5m, is: degraded ProgressDeadlineExceeded}
- case: work explains why it is not ready, but only for so long
  object:
    status:
      conditions:
      - {type: Ready, status: "False", reason: DoesNotExist, lastTransitionTime: "2026-01-15T11:50:00Z"}
      - {type: Issuing, status: "True", lastTransitionTime: "2026-01-15T11:59:00Z"}
  is: progressing Reconciling
  then:
  - {at: 5m, is: degraded ProgressDeadlineExceeded}
- case: so does a phase
  object:
    status:
      phase: Provisioning
      conditions: [{type: Ready, status: "False"}]
  is: progressing PhasePending
- case: no work explains a failure
  object:
    status:
      phase: Provisioning
      conditions:
      - {type: Ready, status: "False", reason: QuotaExceeded}
      - {type: Creating, status: "True"}
  is: degraded NotReady
- case: a failure elsewhere ends the waiting
  object:
    status:
      conditions:
      - {type: Ready, status: "False", reason: Creating}
      - {type: Synced, status: "False", reason: ReconcileError}
  is: degraded NotSynced
- case: Ready is quoted before a phase
  object:
    status:
      phase: Failed
      conditions: [{type: Ready, status: "False"}]
  is: degraded NotReady
- case: Unknown with a reason is at work
  object:
    status:
      conditions: [{type: Ready, status: "Unknown", reason: RevisionMissing}]
  is: progressing Reconciling
- case: Unknown with a failure
  object:
    status:
      conditions: [{type: Ready, status: "Unknown", reason: ProbeFailed}]
  is: degraded NotReady
- case: NotReady is Ready turned round
  object:
    status:
      conditions: [{type: NotReady, status: "True", reason: Creating}]
  is: progressing Reconciling
- case: a new object may be not ready
  object:
    metadata: {creationTimestamp: "2026-01-15T11:55:00Z"}
    status:
      conditions: [{type: Ready, status: "False", reason: Unavailable}]
  is: progressing NotReadyYet
  then:
  - {at: 10m, is: degraded NotReady}
- case: but it may not fail
  object:
    metadata: {creationTimestamp: "2026-01-15T11:55:00Z"}
    status:
      conditions: [{type: Ready, status: "False", reason: SecretNotFound}]
  is: degraded NotReady
- case: a creation in the future gives no grace
  object:
    metadata: {creationTimestamp: "2027-01-01T00:00:00Z"}
    status:
      conditions: [{type: Ready, status: "False", reason: Unavailable}]
  is: degraded NotReady
- case: a status of zeros is none
  object:
    metadata: {creationTimestamp: "2026-01-15T11:55:00Z"}
    status: {revision: 0, members: [], url: ""}
  is: progressing NoStatus
  then:
  - {at: 10m, is: unknown NoStatus}

# A good sign hides no bad one.
- case: a fault holds
  object:
    status:
      conditions:
      - {type: Ready, status: "True"}
      - {type: DiskPressure, status: "True"}
  is: degraded ConditionFailed
- case: a part names a failure
  object:
    status:
      conditions:
      - {type: Ready, status: "True"}
      - {type: Archiving, status: "False", reason: ArchivingFailing}
  is: degraded ConditionFailed
  says: "Archiving is False (ArchivingFailing)."
- case: the severity is Error
  object:
    status:
      conditions:
      - {type: Ready, status: "True"}
      - {type: NetworkReady, status: "False", severity: Error}
  is: degraded ConditionFailed
- case: a fault with no status holds by being listed
  object:
    status:
      phase: Running
      conditions: [{type: ComparisonError}]
  is: degraded ConditionFailed
- case: the status is a word for a failure
  object:
    status:
      conditions: [{type: Available, status: "Degraded"}]
  is: degraded NotReady
- case: it finished by failing
  object:
    status:
      conditions: [{type: Finished, status: "True", reason: Failed}]
  is: degraded ConditionFailed
- case: an unknown type holds for a failure
  object:
    status:
      conditions: [{type: Molted, status: "True", reason: ReconcileError}]
  is: degraded ConditionFailed
- case: the phase of a part
  object:
    status:
      jobStatus: {state: FAILED}
      conditions: [{type: Ready, status: "True"}]
  is: degraded PhaseFailed
  says: "The phase is FAILED (status.jobStatus.state)."
- case: the health of what it runs
  object:
    status: {state: Created, store: {health: HEALTH_WARN}}
  is: degraded PhaseFailed
- case: an error field
  object:
    status:
      error: {message: CANARY}
      conditions: [{type: Ready, status: "True"}]
  is: degraded ErrorReported
- case: a flag
  object:
    status: {state: Completed, pass: false}
  is: degraded NotReady
- case: too few replicas
  object:
    spec: {instances: 3}
    status:
      readyInstances: 1
      conditions: [{type: Ready, status: "True"}]
  is: progressing TooFewReplicas
  then:
  - {at: 15m, is: degraded ProgressDeadlineExceeded}
- case: an update under way
  object:
    status:
      conditions:
      - {type: Ready, status: "True", lastTransitionTime: "2026-01-15T10:00:00Z"}
      - {type: Updating, status: "True", lastTransitionTime: "2026-01-15T11:59:00Z"}
  is: progressing Reconciling

# A minor sign raises no alarm.
- case: faults that do not hold
  object:
    status:
      conditions:
      - {type: Ready, status: "True"}
      - {type: MemoryPressure, status: "False"}
      - {type: ValidateFailed, status: "False", reason: NoErrors}
      - {type: Fallback, status: "Unknown"}
  is: healthy Ready
- case: an unmet part of a ready object
  object:
    status:
      conditions:
      - {type: Ready, status: "True"}
      - {type: CronJobAvailable, status: "False", reason: CronJobNotAvailable}
  is: healthy Ready
- case: what is off, idle or on offer
  object:
    status:
      phase: Running
      conditions:
      - {type: BackupReady, status: "False", reason: NotConfigured}
      - {type: Active, status: "False"}
      - {type: UpdateAvailable, status: "False"}
      - {type: Warning, status: "True"}
  is: healthy PhaseReady
- case: an ability, and what is only Info
  object:
    status:
      conditions:
      - {type: Ready, status: "True"}
      - {type: Upgradeable, status: "False", reason: IncompatibleVersion}
      - {type: ProbeReady, status: "False", reason: ProbeFailed, severity: Info}
  is: healthy Ready
- case: the last word of a type is what it asserts
  object:
    status:
      conditions:
      - {type: Ready, status: "True"}
      - {type: ErrorPagesReady, status: "True"}
  is: healthy Ready
- case: work that is only still listed
  object:
    status:
      conditions:
      - {type: Creating, status: "True", lastTransitionTime: "2026-01-15T10:00:00Z"}
      - {type: Ready, status: "True", lastTransitionTime: "2026-01-15T10:05:00Z"}
  is: healthy Ready
- case: the idle parts of a finished run
  object:
    status:
      phase: Succeeded
      conditions:
      - {type: Ready, status: "False", reason: PodCompleted}
      - {type: PodsReady, status: "False"}
  is: healthy PhaseReady
- case: the past, the wished for, and empty errors
  object:
    status:
      phase: Running
      previousPhase: Failed
      desiredState: Stopped
      lastError: CANARY
      errorMessage: ""
      errors: 2
      backupStatus: Pending
      history: [{conditions: [{type: Failed, status: "True"}]}]
  is: healthy PhaseReady
- case: a flag that was left behind
  object:
    status:
      ready: false
      conditions: [{type: Ready, status: "True"}]
  is: healthy Ready
- case: replicas that are updated by hand
  object:
    spec: {replicas: 2, updateStrategy: {type: OnDelete}}
    status: {readyReplicas: 2, updatedReplicas: 0}
  is: healthy ReplicasReady
- case: an autoscaler overrules the spec
  object:
    spec: {replicas: 5}
    status: {desiredReplicas: 1, readyReplicas: 1}
  is: healthy ReplicasReady

# Where nothing weightier speaks.
- case: a field that ends in Status
  object:
    status: {updateStatus: expanding}
  is: progressing PhasePending
- case: a flag that is true
  object:
    status: {readyToUse: true}
  is: healthy Ready
- case: the last error
  object:
    status: {lastError: CANARY}
  is: degraded ErrorReported
- case: of a sentence only the deciding word is shown
  object:
    status: {currentState: login CANARY was denied}
  is: degraded PhaseFailed
  says: "The phase is …denied… (status.currentState)."
- case: replicas that are not updated
  object:
    spec: {replicas: 2}
    status: {readyReplicas: 2, updatedReplicas: 1}
  is: progressing TooFewReplicas
  says: "1 of 2 replicas are updated."
- case: a paused rollout
  object:
    status:
      conditions:
      - {type: Available, status: "True"}
      - {type: Progressing, status: "Unknown", reason: DeploymentPaused}
  is: suspended Paused

# The conditions of each of several controllers.
- case: one of two refuses it
  object:
    status:
      parents:
      - {controllerName: c0, conditions: [{type: Accepted, status: "True"}]}
      - {controllerName: c1, conditions: [{type: ResolvedRefs, status: "False", reason: BackendNotFound}]}
  is: degraded ConditionFailed
  says: "ResolvedRefs is False (BackendNotFound) in status.parents."
- case: an entry that was left behind
  object:
    metadata: {generation: 2}
    status:
      parents:
      - {controllerName: c0, conditions: [{type: Accepted, status: "False", observedGeneration: 1}]}
      - {controllerName: c1, conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}
  is: healthy ConditionsMet
- case: none has seen the edit
  object:
    metadata: {generation: 2}
    status:
      parents:
      - {controllerName: c0, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}
  is: progressing GenerationBehind

# Runs.
- case: a run may take hours
  object:
    status:
      conditions: [{type: Succeeded, status: "Unknown", reason: Running, lastTransitionTime: "2026-01-15T01:00:00Z"}]
  is: progressing RunInProgress
  then:
  - {at: 1h, is: degraded ProgressDeadlineExceeded}
- case: as a Job counts
  object:
    status: {phase: Running, active: 1, startTime: "2026-01-15T11:00:00Z"}
  is: progressing RunInProgress
- case: a failed run is degraded for a day
  object:
    status: {phase: Failed, completionTime: "2026-01-14T13:00:00Z"}
  is: degraded PhaseFailed
  then:
  - {at: 1h, is: suspended PastFailure, says: The run ended 24h ago with PhaseFailed.}
- case: a failed Job has no completionTime
  object:
    status:
      startTime: "2026-01-15T10:00:00Z"
      conditions: [{type: Failed, status: "True", lastTransitionTime: "2026-01-15T11:00:00Z"}]
  is: degraded Failed
  then:
  - {at: 23h, is: suspended PastFailure}
- case: an end in the future counts from when it was seen
  object:
    status: {phase: Failed, endTime: "2030-01-01T00:00:00Z"}
  is: degraded PhaseFailed
  then:
  - {at: 24h, is: suspended PastFailure}
- case: what has replicas is no run
  object:
    spec: {replicas: 1}
    status: {phase: Failed, readyReplicas: 0, endTime: "2026-01-01T00:00:00Z"}
  is: degraded PhaseFailed

# Incidents.
- case: a retry leaves one open, and good news ends it
  object:
    status:
      conditions: [{type: Ready, status: "False", reason: BuildFailed}]
  is: degraded NotReady
  then:
  - at: 1m
    object: {status: {conditions: [{type: Ready, status: "False", reason: Building}]}}
    is: degraded NotReady
  - {at: 2m, object: {status: {conditions: [{type: Ready, status: "True"}]}}, is: healthy Ready}
- case: a phase that may be the word for good ends one, and Unknown does not
  object:
    status: {phase: Failed}
  is: degraded PhaseFailed
  then:
  - {at: 1m, object: {status: {phase: Unknown}}, is: degraded PhaseFailed}
  - {at: 2m, object: {status: {phase: Molting}}, is: unknown UnknownPhase}
- case: so does an error that is cleared
  object:
    status: {url: a, error: CANARY}
  is: degraded ErrorReported
  then:
  - {at: 1m, object: {status: {error: null}}, is: unknown NoEvidence}

- case: what is synced and still being created waits for something outside
  object: {conditions: {Synced: True ReconcileSuccess, Ready: False Creating}}
  then: [{at: 44m, is: progressing Reconciling}, {at: 45m, is: degraded ProgressDeadlineExceeded}]

# Go leaves out what is 0 or false.
- case: a count that has vanished is 0, and the clock runs on
  object: {spec: {replicas: 3}, status: {phase: Running, readyReplicas: 1}}
  is: progressing TooFewReplicas
  then:
  - {at: 10m, object: {status: {readyReplicas: null}}, is: progressing TooFewReplicas, says: 0 of 3 replicas are ready.}
  - {at: 15m, is: degraded ProgressDeadlineExceeded}
  - {at: 20m, object: {status: {readyReplicas: 3}}, is: healthy PhaseReady}
- case: so it is after a time at zero replicas
  object: {spec: {replicas: 1}, status: {phase: Running, readyReplicas: 1}}
  then:
  - {at: 1m, object: {spec: {replicas: 0}, status: {readyReplicas: null}}, is: healthy PhaseReady}
  - {at: 2m, object: {spec: {replicas: 1}}, is: progressing TooFewReplicas}
- case: one that counts its pods, and none as ready
  object: {spec: {replicas: 3}, status: {phase: Running, replicas: 3}}
  is: progressing TooFewReplicas
  then: [{at: 15m, is: degraded ProgressDeadlineExceeded}]
- case: an operator that counts only for the scale subresource is believed
  object: {spec: {replicas: 3}, status: {phase: Running, replicas: 3, selector: app=it}}
  then: [{at: 1h, is: healthy PhaseReady}]
- case: an autoscaler that wants none leaves out both counts
  object: {spec: {replicas: 3}, status: {phase: Running, desiredReplicas: 1, readyReplicas: 1}}
  then: [{at: 1m, object: {status: {desiredReplicas: null, readyReplicas: null}}, is: healthy PhaseReady}]
- object: {spec: {replicas: 3}, status: {phase: Running, unavailableReplicas: 3}}
  says: 0 of 3 replicas are ready.
- object: {spec: {replicas: 3}, status: {phase: Running, replicas: 3, updatedReplicas: 3}}
  says: 0 of 3 replicas are ready.
- case: a flag that has vanished is false
  object: {status: {phase: Running, ready: true}}
  then:
  - {at: 1m, object: {status: {ready: null}}, is: degraded NotReady, says: status.ready is no longer true.}
  - {at: 2m, object: {status: {phase: Stopped}}, is: suspended PhasePaused}
