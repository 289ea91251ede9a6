# Invented objects, model-labelled.
complete: true
base: {apiVersion: argoproj.io/v1alpha1, kind: Workflow}
cases:
  - object: {status: {phase: Succeeded}}
    is: healthy Succeeded
  - object: {status: {phase: Failed, finishedAt: "2026-01-15T12:00:00Z"}}
    is: degraded RunFailed
    then: [{at: 25h, is: suspended PastFailure}]
  - object: {spec: {shutdown: Terminate}, status: {phase: Failed}}
    is: suspended Cancelled
  - object: {status: {phase: Pending}}
    is: progressing Pending
  - object: {status: {phase: Running}}
    is: progressing Running
    then: [{at: 48h, is: progressing Running}]
---
complete: true
base: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow}
cases:
  - object: {status: {lastScheduledTime: "2026-01-15T12:00:00Z", succeeded: 4, failed: 1}}
    is: healthy Scheduled
  - object: {status: {lastScheduledTime: "2026-01-15T12:00:00Z", succeeded: 0, failed: 2}}
    is: degraded NeverSucceeded
  - object: {status: {conditions: [{type: SpecError, status: "True"}]}}
    is: degraded InvalidSpec
  - object: {status: {lastScheduledTime: "2026-01-14T08:00:00Z", conditions: [{type: SubmissionError, status: "True"}]}}
    is: degraded SubmissionFailed
  - object: {status: {phase: Stopped}}
    is: suspended Stopped
  - object: {}
    is: unknown NotReported
---
base: {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate}
cases:
  - object: {}
    is: unknown NotReported
---
base: {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTaskSet}
cases:
  - {is: unknown NotReported, object: {}}
  - {case: another project's kind in this group, is: degraded PhaseFailed, object: {kind: RolloutManager, status: {phase: Failure}}}
---
base:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {creationTimestamp: $now-9d}
  status: {lastScheduledTime: $now, succeeded: 200}
cases:
  - story: its runs keep failing, and only the newest failure is kept
    with:
      w1: &failed
        kind: Workflow
        metadata: {labels: {workflows.argoproj.io/cron-workflow: it}}
        status: {phase: Failed, finishedAt: $now}
    opens: {w1: info RunFailed}
    then:
      - {at: 1h, with: {w1: deleted, w2: *failed}, opens: warning RunsFailing}
      - {at: 2h, with: {w2: deleted, w3: *failed}}
      - at: 3h
        with: {w4: {<<: *failed, status: {phase: Succeeded, finishedAt: $now}}}
        is: {it: healthy, w3: suspended PastFailure}
