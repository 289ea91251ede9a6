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
  - story: it runs, is replaced, queues, is suspended and is deleted
    with: {w1: {<<: *failed, status: {phase: Running}}}
    then:
      - {at: 3h, with: {w1: {status: &succeeded {phase: Succeeded, finishedAt: $now}}, w2: {<<: *failed, status: {phase: Running}}}}
      # The concurrency policy Replace ends the run that is under way.
      - {at: 4h, with: {w2: {spec: {shutdown: Terminate}, status: {phase: Failed, finishedAt: $now}}, w3: {<<: *failed, status: {phase: Pending}}}}
      - {at: 6h, with: {w3: {spec: {suspend: true}, status: {phase: Running}}}}
      - {at: 2d, with: {w3: {spec: {suspend: null}, status: *succeeded}}, is: healthy}
      - {at: 3d, object: {spec: {suspend: true}}, is: suspended}
      - {at: 9d, object: {spec: {suspend: false}}, is: healthy}
      - {at: 10d, object: deleted, with: {w1: deleted, w2: deleted, w3: deleted}}
  - story: one run fails, and the next succeeds
    with: {w1: *failed}
    opens: {w1: info RunFailed}
    then: [{at: 1h, with: {w2: {<<: *failed, status: *succeeded}}, is: {it: healthy, w1: suspended PastFailure}}]
  - story: a quota refuses its runs, which a failed run does not explain
    with: {w1: {<<: *failed, metadata: {labels: {workflows.argoproj.io/cron-workflow: it}, ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, name: it, uid: u, controller: true}]}}}
    opens: {w1: info RunFailed}
    then: [{at: 1m, object: {conditions: {SubmissionError: True}}, opens: warning SubmissionFailed}]
  - story: its template is deleted
    then: [{at: 1h, object: {conditions: {SpecError: True}}, opens: warning InvalidSpec}]
