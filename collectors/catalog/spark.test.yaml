# Invented objects, model-labelled.
base:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
cases:
  - {is: healthy Running, object: {status: {applicationState: {state: RUNNING}}}}
  - {is: healthy Completed, object: {status: {applicationState: {state: COMPLETED}}}}
  - is: degraded RunFailed
    object: {status: {applicationState: {state: FAILED}, terminationTime: "2026-01-15T11:00:00Z"}}
    then: [{at: 24h, is: suspended PastFailure}]
  - {is: degraded SubmissionFailed, object: {status: {applicationState: {state: SUBMISSION_FAILED}}}}
  - {is: unknown DriverUnknown, object: {status: {applicationState: {state: UNKNOWN}}}}
  - {is: suspended Paused, object: {status: {applicationState: {state: SUSPENDED}}}}
  - {is: progressing Changing, object: {status: {applicationState: {state: SUBMITTED}}}}
  - is: progressing WaitingForInstances
    object:
      spec: {executor: {instances: 2}}
      status: {applicationState: {state: RUNNING}, executorState: {a: RUNNING, b: PENDING}}
  - is: healthy Running
    object:
      spec: {executor: {instances: 2}, sparkConf: {spark.dynamicAllocation.enabled: "true"}}
      status: {applicationState: {state: RUNNING}, executorState: {a: RUNNING, b: PENDING}}
---
base:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {creationTimestamp: "2026-01-15T11:59:00Z"}
  status: {scheduleState: Scheduled, nextRun: "2026-01-15T13:00:00Z"}
cases:
  - is: healthy Scheduled
    object: {}
    then: [{at: 3h, is: unknown StaleStatus}]
  - is: healthy Scheduled
    object: {spec: {concurrencyPolicy: Forbid}}
    then: [{at: 3h, is: healthy Scheduled}]
  - {is: degraded InvalidSpec, object: {status: {scheduleState: FailedValidation}}}
---
base:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {creationTimestamp: $now-90d}
  status: {scheduleState: Scheduled}
cases:
  - story: its runs fail, until one succeeds
    with:
      a: &failed
        kind: SparkApplication
        metadata: {labels: {sparkoperator.k8s.io/scheduled-app-name: it}}
        status: {applicationState: {state: FAILED}, terminationTime: $now}
    opens: {a: info RunFailed}
    then:
      - {at: 1h, with: {b: *failed}, opens: warning RunsFailing}
      - at: 2h
        with: {c: {<<: *failed, status: {applicationState: {state: COMPLETED}, terminationTime: $now}}}
        is: {it: healthy, a: suspended PastFailure}
