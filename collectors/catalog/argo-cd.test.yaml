# Invented objects, model-labelled.
complete: true
base: {apiVersion: argoproj.io/v1alpha1, kind: Application, status: {health: {status: Healthy}, sync: {status: Synced}, reconciledAt: "2026-01-15T12:00:00Z"}}
cases:
  - object: {}
    is: healthy Synced
    samples: {last_sync_timestamp_seconds: 1768478400}
    then: [{at: 119m, is: healthy Synced}, {at: 121m, is: unknown StaleStatus}]
  - object: {status: {conditions: [{type: OrphanedResourceWarning}], operationState: {phase: Failed}}}
    is: healthy Synced
  - object: {metadata: {annotations: {argocd.argoproj.io/skip-reconcile: "true"}}}
    is: suspended Suspended
  - object: {status: {conditions: [{type: ComparisonError}], sync: {status: Unknown}}}
    is: degraded ReconcileFailed
    says: Argo CD reports ComparisonError.
  - object: {status: {sourceHydrator: {currentOperation: {phase: Failed}}}}
    is: degraded ReconcileFailed
  - object: {status: {operationState: {phase: Failed}, sync: {status: OutOfSync}}}
    is: degraded SyncFailed
  - object: {status: {operationState: {phase: Failed, syncResult: {resources: [{hookType: PostSync, hookPhase: Failed}]}}}}
    is: degraded SyncFailed
  - object: {status: {health: {status: Degraded}, operationState: {phase: Running}}}
    is: degraded ResourcesDegraded
  - object: {status: {operationState: {phase: Running, startedAt: "2026-01-15T12:00:00Z"}}}
    is: progressing Syncing
    then: [{at: 61m, is: degraded ProgressDeadlineExceeded}]
  - object: {spec: {syncPolicy: {automated: {}}}, status: {health: {status: Missing}, sync: {status: OutOfSync}}}
    is: progressing ResourcesMissing
  - object: {status: {health: {status: Progressing}}}
    is: progressing RollingOut
  - object: {status: {health: {status: Unknown}}}
    is: unknown NotAssessed
  - object: {spec: {syncPolicy: {automated: {}}}, status: {sync: {status: OutOfSync}}}
    is: progressing OutOfSync
    then:
    - {at: 10m, object: {status: {reconciledAt: "2026-01-15T12:10:00Z"}}, is: progressing OutOfSync}
    - {at: 16m, is: degraded ProgressDeadlineExceeded}
  - object: {status: {sync: {status: OutOfSync}, history: [{deployedAt: "2026-01-14T08:00:00Z"}]}}
    is: suspended AwaitingSync
    samples: {last_sync_timestamp_seconds: 1768377600}
  - object: {status: {health: {status: Suspended}}}
    is: suspended ResourcesSuspended
---
complete: true
base: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet}
cases:
  - object: {status: {conditions: [{type: ErrorOccurred, status: "False"}, {type: ResourcesUpToDate, status: "True"}, {type: RolloutProgressing, status: "False"}]}}
    is: healthy UpToDate
  - object: {status: {conditions: [{type: ErrorOccurred, status: "True"}]}}
    is: degraded ReconcileFailed
  - object: {status: {conditions: [{type: ResourcesUpToDate, status: "True"}, {type: InvalidRolloutConfig, status: "True"}]}}
    is: degraded RolloutFailed
  - object: {status: {conditions: [{type: ResourcesUpToDate, status: "True"}, {type: RolloutProgressing, status: "True"}]}}
    is: progressing RollingOut
---
base: {apiVersion: argoproj.io/v1alpha1, kind: AppProject}
cases:
  - object: {status: {jwtTokensByRole: {}}}
    is: unknown NotReported
---
base:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: $now}
  spec: {syncPolicy: {automated: {}}}
  status:
    reconciledAt: $now
    health: {status: Healthy, lastTransitionTime: $now}
    sync: {status: Synced, revision: a}
    operationState: {phase: Succeeded, finishedAt: $now, syncResult: {revision: a}}
cases:
  - story: it is created, takes a commit, and is deleted
    object: {operation: {sync: {}}, status: {health: {status: Missing}, sync: {status: OutOfSync}, operationState: null}}
    is: progressing ResourcesMissing
    then:
      - {at: 1s, object: &syncing {status: {operationState: {phase: Running, startedAt: $now, finishedAt: null, syncResult: {revision: a}}}}}
      - at: 5m
        object: &synced
          operation: null
          status:
            reconciledAt: $now
            health: {status: Progressing, lastTransitionTime: $now}
            sync: {status: Synced}
            operationState: {phase: Succeeded, finishedAt: $now}
      - {at: 25m, object: &healthy {status: {reconciledAt: $now, health: {status: Healthy, lastTransitionTime: $now}}}, is: healthy}
      - {at: 60m, object: {operation: {sync: {}}, status: {reconciledAt: $now, sync: {status: OutOfSync, revision: b}}}}
      - {at: 61m, object: *syncing}
      - {at: 62m, object: *synced}
      # Its autoscaler has no metrics yet.
      - {at: 63m, object: &degraded {status: {health: {status: Degraded, lastTransitionTime: $now}}}}
      - {at: 64m, object: *healthy, is: healthy}
      - {at: 2h, object: {metadata: {deletionTimestamp: $now}}}
      - {at: 123m, object: deleted}
  - story: it waits for a first sync by hand, and later for one that adds a resource
    object: {spec: {syncPolicy: null}, status: {health: {status: Missing}, sync: {status: OutOfSync}, operationState: null}}
    is: progressing ResourcesMissing
    then:
      - {at: 1h, is: suspended AwaitingSync}
      - {at: 61m, object: *syncing}
      - {at: 62m, object: *synced}
      - {at: 63m, object: *healthy}
      - at: 70m
        object: {status: {health: {status: Missing}, sync: {status: OutOfSync}, history: [{id: 0}], resources: [{status: Synced}, {status: OutOfSync}]}}
      - {at: 2h, is: suspended AwaitingSync}
  - story: a closed sync window holds a commit back, and then a sync
    object: {status: {sync: {status: OutOfSync, revision: b}}}
    then:
      - {at: 1h, is: suspended AwaitingSync}
      - at: 61m
        object: {operation: {sync: {}}, status: {reconciledAt: $now, operationState: {phase: Running, startedAt: $now, message: Sync operation blocked by sync window}}}
      - {at: 170m, is: suspended AwaitingSync}
  - story: it holds back one of several sources
    object: {status: {sync: {status: OutOfSync, revision: null, revisions: [a, c]}, operationState: {syncResult: {revision: null, revisions: [a, b]}}}}
    then: [{at: 1h, is: suspended AwaitingSync}]
  - story: a resource is left to be pruned by hand
    object: {status: {sync: {status: OutOfSync}, resources: [{status: Synced}, {status: OutOfSync, requiresPruning: true}]}}
    then: [{at: 1h, is: suspended AwaitingSync}]
  - story: a sync does not make the difference go away
    object: {status: {sync: {status: OutOfSync}, resources: [{status: OutOfSync}]}}
    then: [{at: 15m, opens: warning ProgressDeadlineExceeded}]
  - story: all that was synced by hand is deleted
    object: {spec: {syncPolicy: null}, status: {health: {status: Missing}, sync: {status: OutOfSync}, history: [{id: 0}], resources: [{status: OutOfSync}]}}
    then: [{at: 15m, opens: warning ProgressDeadlineExceeded}]
  - story: its repository cannot be reached
    then:
      - at: 1h
        object: {status: {sync: {status: Unknown}, conditions: [{type: ComparisonError, lastTransitionTime: $now}]}}
        opens: warning ReconcileFailed
  - story: a hook fails
    then:
      - {at: 1h, object: *syncing}
      - {at: 65m, object: {status: {sync: {status: OutOfSync}, operationState: {phase: Failed, finishedAt: $now}}}, opens: warning SyncFailed}
  - story: its pods never come up, which does not hide its set's own fault
    object: {metadata: {ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: set, uid: set, controller: true}]}}
    then:
      - {at: 10m, object: *degraded, opens: warning ResourcesDegraded}
      - {at: 20m, with: {set: {kind: ApplicationSet, conditions: {ErrorOccurred: True}}}, opens: {set: warning ReconcileFailed}}
