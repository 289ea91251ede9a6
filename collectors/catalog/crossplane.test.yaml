# Invented objects, model-labelled.
base:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: installed
    object: {status: {conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "True"}]}}
    is: healthy Installed
  - case: its pod does not come up
    object: {status: {conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "False", reason: UnhealthyPackageRevision}]}}
    is: progressing Installing
    then: [{at: 5m, is: degraded PackageUnhealthy}]
  - case: an upgrade cannot be pulled
    object: {status: {conditions: [{type: Installed, status: "False", reason: UnpackingPackage}, {type: Healthy, status: "True"}]}}
    is: progressing Installing
    then: [{at: 5m, is: degraded InstallFailed}]
  - case: activated by hand
    object: {status: {conditions: [{type: Installed, status: "False", reason: InactivePackageRevision}]}}
    is: suspended Inactive
---
base:
  apiVersion: pkg.crossplane.io/v1
  kind: ProviderRevision
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: active
    object: {status: {conditions: [{type: RevisionHealthy, status: "True"}, {type: RuntimeHealthy, status: "True"}, {type: RuntimeActive, status: "False", reason: AwaitingActivation}]}}
    is: healthy Installed
  - case: replaced
    object: {spec: {desiredState: Inactive}, status: {conditions: [{type: Healthy, status: "False"}]}}
    is: suspended Inactive
  - case: its pod does not come up
    object: {status: {conditions: [{type: RevisionHealthy, status: "True"}, {type: RuntimeHealthy, status: "False"}]}}
    is: progressing Installing
    then: [{at: 5m, is: degraded PackageUnhealthy}]
---
base:
  apiVersion: pkg.crossplane.io/v1beta1
  kind: Lock
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: resolved
    object: {status: {conditions: [{type: Resolved, status: "True"}]}}
    is: healthy Resolved
  - case: conflict
    object: {status: {conditions: [{type: Resolved, status: "False", reason: DependencyResolutionFailed}]}}
    is: degraded DependencyFailed
  - case: an older release
    is: unknown NotReported
---
base:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: served
    object: {status: {conditions: [{type: Established, status: "True"}, {type: Offered, status: "True"}]}}
    is: healthy Established
  - case: its claim is not served
    object: {status: {conditions: [{type: Established, status: "True"}, {type: Offered, status: "False"}]}}
    is: progressing Establishing
---
base:
  apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceDefinition
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: not activated
    object: {status: {conditions: [{type: Established, status: "False", reason: InactiveManagedResource}]}}
    is: suspended Inactive
  - case: activated
    object: {status: {conditions: [{type: Established, status: "True"}]}}
    is: healthy Established
---
base:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: valid
    object: {status: {conditions: [{type: ValidPipeline, status: "True"}]}}
    is: healthy Valid
  - case: wrong function
    object: {status: {conditions: [{type: ValidPipeline, status: "False", reason: MissingCapabilities}]}}
    is: degraded InvalidPipeline
---
base:
  apiVersion: apiextensions.crossplane.io/v1
  kind: Composition
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: no status
    is: unknown NotReported
---
base:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: done
    object: {status: {conditions: [{type: Succeeded, status: "True"}]}}
    is: healthy Succeeded
  - case: running
    object: {status: {conditions: [{type: Succeeded, status: Unknown, reason: PipelineRunning}]}}
    is: progressing Running
  - case: failed
    object: {status: {conditions: [{type: Succeeded, status: "False", reason: PipelineError}]}}
    is: degraded RunFailed
    then: [{at: 25h, is: suspended}]
---
base:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: scheduled
    object: {status: {conditions: [{type: Scheduling, status: "True"}, {type: Synced, status: "True"}]}}
    is: healthy Active
  - case: paused
    object: {status: {conditions: [{type: Scheduling, status: "False", reason: SchedulePaused}]}}
    is: suspended Paused
  - case: bad schedule
    object: {status: {conditions: [{type: Scheduling, status: "False", reason: ScheduleInvalid}]}}
    is: degraded ReconcileFailed
---
base:
  apiVersion: rds.aws.upbound.io/v1beta1
  kind: Instance
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: available
    object: {status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "True"}]}}
    is: healthy Available
  - case: a database takes long to create
    object: {status: {conditions: [{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "True"}]}}
    is: progressing Creating
    then: [{at: 30m, is: progressing Creating}, {at: 45m, is: degraded ProgressDeadlineExceeded}]
  - case: ready, but its credentials have expired
    object: {status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "False", reason: ReconcileError}]}}
    is: degraded ReconcileFailed
  - case: a change was refused
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: LastAsyncOperation, status: "False", reason: AsyncUpdateFailure}]}}
    is: degraded OperationFailed
  - case: being changed
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: AsyncOperation, status: "False", reason: Ongoing}]}}
    is: progressing Updating
  - case: its subnet is not ready
    object: {status: {conditions: [{type: Synced, status: "False", reason: ReconcileError, message: "cannot resolve references: not ready"}]}}
    is: progressing WaitingForDependency
  - case: unavailable
    object: {status: {conditions: [{type: Ready, status: "False", reason: Unavailable}, {type: Synced, status: "True"}]}}
    is: progressing Unavailable
    then: [{at: 30m, is: degraded ProgressDeadlineExceeded}]
  - case: unhealthy
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: Healthy, status: "False"}]}}
    is: degraded Unhealthy
  - case: paused
    object: {status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False", reason: ReconcilePaused}]}}
    is: suspended
---
base:
  apiVersion: helm.crossplane.io/v1beta1
  kind: ProviderConfig
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: only counts its users
    object: {status: {users: 3}}
    is: unknown NotReported
---
base:
  apiVersion: rds.aws.upbound.io/v1beta1
  kind: Instance
  metadata: {generation: 1, creationTimestamp: $now-90d}
  conditions: {Ready: True Available, Synced: True ReconcileSuccess}
cases:
  - story: it waits for its subnet group, and is then created for its composite
    object:
      metadata:
        creationTimestamp: $now
        ownerReferences: [{apiVersion: example.com/v1, kind: XDatabase, name: x, uid: x, controller: true}]
      conditions: {Ready: null, Synced: "False ReconcileError cannot resolve references: not ready"}
    with:
      x:
        apiVersion: example.com/v1
        kind: XDatabase
        metadata: {creationTimestamp: $now}
        conditions: {Ready: False Creating, Synced: True ReconcileSuccess}
    then:
      - {at: 20m, object: {conditions: {Ready: False Creating, Synced: True ReconcileSuccess}}, is: {x: progressing}}
      # The provider fills in defaults, which is an edit that only Synced takes note of.
      - {at: 21m, object: {metadata: {generation: 2}, conditions: {Synced: True ReconcileSuccess}}}
      - {at: 59m, is: {it: progressing Creating, x: progressing}}
      - at: 1h
        object: &up {conditions: {Ready: True Available, Synced: True ReconcileSuccess, AsyncOperation: null}}
        with: {x: {conditions: {Ready: True Available}}}
        is: healthy
  - story: it is resized, and the cloud then restarts it
    object: {metadata: {generation: 2}}
    then:
      - {at: 2s, object: {conditions: {Synced: True ReconcileSuccess, AsyncOperation: False Ongoing}}}
      - {at: 90m, object: {conditions: {Ready: False Unavailable, AsyncOperation: True Finished}}}
      - {at: 100m, object: *up, is: healthy}
  - story: it is paused, resumed and deleted
    object: {conditions: {Synced: False ReconcilePaused}}
    then:
      - {at: 9d, object: *up}
      - {at: 10d, object: &deleting {metadata: {deletionTimestamp: $now}, conditions: {Ready: False Deleting}}}
      - {at: 10d40m, object: deleted}
  - story: the provider's credentials expire
    object: {conditions: {Synced: False ReconcileError}}
    opens: warning ReconcileFailed
  - story: the cloud refuses a change
    object: {conditions: {LastAsyncOperation: False AsyncUpdateFailure}}
    opens: warning OperationFailed
  - story: the cloud refuses to delete it
    object: *deleting
    then: [{at: 44m}, {at: 45m, opens: warning StuckDeleting}]
---
base:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {generation: 1, creationTimestamp: $now-90d}
  conditions: {Installed: True ActivePackageRevision, Healthy: True HealthyPackageRevision}
cases:
  - story: it is upgraded
    with:
      old: &revision
        kind: ProviderRevision
        metadata: {ownerReferences: [{apiVersion: pkg.crossplane.io/v1, kind: Provider, name: it, controller: true}]}
        spec: {desiredState: Active}
        conditions: {RevisionHealthy: True, RuntimeHealthy: True}
    then:
      - at: 1h
        object: &unhealthy {conditions: {Healthy: False UnhealthyPackageRevision}}
        with:
          old: {spec: {desiredState: Inactive}, conditions: {RuntimeHealthy: False}}
          new: &starting {<<: *revision, conditions: {RevisionHealthy: True, RuntimeHealthy: False UnhealthyPackageRevision}}
      - {at: 1h4m, object: {conditions: {Healthy: True}}, with: {new: *revision}}
      - {at: 1d, is: {it: healthy, old: suspended, new: healthy}}
  - story: its pod goes down
    with: {r: *revision}
    then: [{at: 1h, object: *unhealthy, with: {r: *starting}}, {at: 1h5m, opens: {r: critical RuntimeDown}}]
  - story: its pod never comes up
    object: *unhealthy
    with: {r: *starting}
    then: [{at: 5m, opens: {r: warning PackageUnhealthy}}, {at: 1d}]
---
base:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  metadata: {creationTimestamp: $now-90d}
  conditions: {Scheduling: True, Synced: True}
cases:
  - story: a success clears a failure, and two failures are its own incident
    with:
      a: &failed {kind: Operation, metadata: {labels: {ops.crossplane.io/cronoperation: it}}, conditions: {Succeeded: False PipelineError}}
    opens: {a: info RunFailed}
    then:
      - {at: 1h, with: {b: {<<: *failed, conditions: {Succeeded: True}}}, is: {a: suspended PastFailure}}
      - {at: 2h, with: {c: *failed}, opens: {c: info RunFailed}}
      - {at: 3h, with: {d: *failed}, opens: warning RunsFailing}
