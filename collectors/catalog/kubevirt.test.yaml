# Invented objects, model-labelled.
base:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
  spec: {runStrategy: Always}
cases:
  - case: edited since it started
    object: {metadata: {generation: 3}, status: {observedGeneration: 2, printableStatus: Running, ready: true, conditions: [{type: Ready, status: "True"}, {type: RestartRequired, status: "True"}]}}
    is: healthy Running
  - case: halted
    object: {spec: {runStrategy: Halted}, status: {printableStatus: Stopped, conditions: [{type: Ready, status: "False", reason: VMINotExists}]}}
    is: suspended Stopped
  - case: stopped, but should run
    object: {status: {printableStatus: Stopped}}
    is: progressing Starting
    then: [{at: 15m, is: degraded ProgressDeadlineExceeded}]
  - case: crashing
    object: {status: {printableStatus: CrashLoopBackOff}}
    is: degraded StartFailed
  - case: over quota
    object: {status: {printableStatus: Starting, conditions: [{type: Failure, status: "True", reason: FailedCreate}]}}
    is: degraded Failed
  - case: its node is gone
    object: {status: {printableStatus: Unknown}}
    is: unknown NodeUnreachable
  - case: paused
    object: {status: {printableStatus: Paused}}
    is: suspended Paused
  - case: importing a disk
    object: {status: {printableStatus: Provisioning}}
    is: progressing Transferring
    then: [{at: 1h, is: progressing Transferring}]
  - case: stopping
    object: {status: {printableStatus: Stopping}}
    is: progressing Stopping
---
base:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: cannot migrate
    object: {status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: LiveMigratable, status: "False", reason: DisksNotLiveMigratable}]}}
    is: healthy Running
  - case: crashed
    object: {status: {phase: Failed}}
    is: degraded Failed
  - case: shut down
    object: {status: {phase: Succeeded}}
    is: suspended Stopped
  - case: its node is gone
    object: {status: {phase: Unknown}}
    is: unknown NodeUnreachable
  - case: no volume
    object: {status: {phase: Pending, conditions: [{type: Synchronized, status: "False", reason: FailedPvcNotFound}]}}
    is: degraded ReconcileFailed
  - case: no room
    object: {status: {phase: Scheduling, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}}
    is: progressing Starting
    then: [{at: 5m, is: degraded Unschedulable}]
  - case: importing a disk
    object: {status: {phase: Pending, conditions: [{type: Provisioning, status: "True"}]}}
    is: progressing Transferring
---
base:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstanceMigration
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: done
    object: {status: {phase: Succeeded}}
    is: healthy Succeeded
  - case: running
    object: {status: {phase: PreparingTarget}}
    is: progressing Running
  - case: failed
    object: {status: {phase: Failed}}
    is: degraded MigrationFailed
    then: [{at: 25h, is: suspended}]
---
base:
  apiVersion: pool.kubevirt.io/v1alpha1
  kind: VirtualMachinePool
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
  spec: {replicas: 2}
cases:
  - case: ready
    object: {status: {replicas: 2, readyReplicas: 2}}
    is: healthy Ready
  - case: one short
    object: {status: {replicas: 2, readyReplicas: 1}}
    is: progressing Scaling
  - case: over quota
    object: {status: {conditions: [{type: ReplicaFailure, status: "True"}]}}
    is: degraded ReplicaFailure
---
base:
  apiVersion: kubevirt.io/v1
  kind: KubeVirt
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: deployed
    object: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "False"}]}}
    is: healthy Available
  - case: updating
    object: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}, {type: Degraded, status: "True"}]}}
    is: progressing Installing
  - case: a component is down
    object: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "True"}]}}
    is: degraded Unavailable
  - case: cannot deploy
    object: {status: {conditions: [{type: Synchronized, status: "False", reason: DeploymentFailed}]}}
    is: degraded InstallFailed
---
base:
  apiVersion: snapshot.kubevirt.io/v1beta1
  kind: VirtualMachineSnapshot
  metadata: {generation: 1, creationTimestamp: "2026-01-15T12:00:00Z"}
cases:
  - case: done
    object: {status: {phase: Succeeded, readyToUse: true, conditions: [{type: Progressing, status: "False"}]}}
    is: healthy Succeeded
  - case: running
    object: {status: {phase: InProgress, readyToUse: false}}
    is: progressing Running
  - case: failed
    object: {status: {phase: Failed}}
    is: degraded CopyFailed
  - case: a volume's snapshot is gone
    object: {status: {phase: Succeeded, readyToUse: false, error: {message: CANARY}}}
    is: degraded VolumeFailed
---
base:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {creationTimestamp: $now}
  spec: {runStrategy: Always}
cases:
  - story: its disk takes hours to fill, and it runs until it crashes
    object: {status: {printableStatus: Provisioning}}
    then:
      - {at: 3h, object: {status: {printableStatus: Starting}}}
      - {at: 3h5m, object: {status: {printableStatus: Running, ready: true}}}
      - at: 1d
        object: &crashing {status: {printableStatus: CrashLoopBackOff, ready: false, startFailure: {consecutiveFailCount: 1}}}
        opens: warning StartFailed
      - {at: 1d1m, object: {status: {printableStatus: Starting}}}
      - {at: 1d5m, opens: critical GuestDown}
  - {story: it has never started, object: *crashing, opens: warning StartFailed, then: [{at: 1d}]}
---
base:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstanceMigration
  spec: {vmiName: guest}
  status: {phase: Failed, migrationState: {endTimestamp: $now}}
cases:
  - story: a second attempt succeeds
    opens: info MigrationFailed
    then:
      - at: 5m
        with: {again: {kind: VirtualMachineInstanceMigration, spec: {vmiName: guest}, status: {phase: Succeeded, migrationState: {endTimestamp: $now}}}}
        is: suspended PastFailure
