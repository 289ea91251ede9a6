# Invented objects, model-labelled.
base:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  status: {jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}}
cases:
  - {is: healthy Running, object: {}}
  - {is: healthy Ready, object: {status: {jobStatus: null}}}
  - {is: healthy Completed, object: {status: {jobManagerDeploymentStatus: MISSING, jobStatus: {state: FINISHED}}}}
  - {is: degraded JobManagerFailed, object: {status: {jobManagerDeploymentStatus: ERROR}}}
  - {is: degraded JobFailed, object: {status: {jobStatus: {state: FAILED}}}}
  - {is: degraded RolledBack, object: {status: {reconciliationStatus: {state: ROLLED_BACK}}}}
  - {is: degraded ReconcileFailed, object: {status: {error: CANARY}}}
  - {is: degraded JobCancelled, object: {status: {jobStatus: {state: CANCELED}}}}
  - is: progressing Updating
    object: {status: {reconciliationStatus: {state: UPGRADING}, jobStatus: {state: FINISHED}}}
  - {is: suspended Paused, object: {status: {lifecycleState: SUSPENDED, jobStatus: {state: CANCELED}}}}
  - {is: progressing WaitingForInstances, object: {status: {jobManagerDeploymentStatus: DEPLOYING}}}
  - is: progressing Changing
    object: {status: {jobStatus: {state: RESTARTING}}}
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
---
base:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkSessionJob
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Running, object: {status: {jobStatus: {state: RUNNING}, error: TimeoutException}}}
  - {is: degraded ReconcileFailed, object: {status: {jobStatus: {state: RUNNING}, error: ValidationException}}}
---
base:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkBlueGreenDeployment
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Running, object: {status: {jobStatus: {state: RUNNING}, blueGreenState: ACTIVE_BLUE}}}
  - {is: progressing Updating, object: {status: {jobStatus: {state: RUNNING}, blueGreenState: SAVEPOINTING_BLUE}}}
---
base:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkStateSnapshot
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Completed, object: {status: {state: COMPLETED}}}
  - {is: degraded SnapshotFailed, object: {status: {state: FAILED}}}
  - {is: suspended Abandoned, object: {status: {state: ABANDONED}}}
  - {is: progressing Creating, object: {status: {state: IN_PROGRESS}}}
---
base:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {creationTimestamp: $now-90d}
  status: {jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}}
cases:
  - story: its savepoints fail, until one succeeds
    with:
      a: &failed {kind: FlinkStateSnapshot, spec: {jobReference: {kind: FlinkDeployment, name: it}}, status: {state: FAILED, resultTimestamp: $now}}
    opens: {a: info SnapshotFailed}
    then:
      - {at: 1h, with: {b: *failed}, opens: warning RunsFailing}
      - {at: 2h, with: {c: {<<: *failed, status: {state: COMPLETED, resultTimestamp: $now}}}, is: {it: healthy, a: suspended PastFailure}}
