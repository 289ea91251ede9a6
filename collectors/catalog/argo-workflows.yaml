operator:
  name: Argo Workflows
  version: f016ad89eb
  source: github.com/argoproj/argo-workflows
  controllers:
    - {kinds: [Workflow, CronWorkflow], images: [workflow-controller], leases: [workflow-controller]}
spec:
  resources:
    - groupVersionKind: {group: argoproj.io, kind: Workflow}
      resourcePlural: workflows
      runOf: {kind: CronWorkflow, ref: "metadata.?labels[?'workflows.argoproj.io/cron-workflow']"}
      hiddenFields: &hidden [parameters, env, args, script, headers, outputs]
      exposes: &exposes Parameters, variables, scripts and the outputs of steps.
      health:
        - phase: [Failed]
          when: spec.?shutdown.orValue('') != ''
          state: suspended
          reason: Cancelled
          message: It was stopped on request.
        - phase: [Failed, Error]
          finished: status.?finishedAt
          state: degraded
          reason: RunFailed
          messageExpression: "'It ended as ' + status.phase + '.'"
        - {phase: [Succeeded], finished: "status.?finishedAt", state: healthy, reason: Succeeded, message: It succeeded.}
        # It may queue behind a semaphore or a limit on parallelism.
        - phase: [Pending]
          since: metadata.?creationTimestamp
          deadline: 6h
          state: progressing
          reason: Pending
          message: It has not started.
        # The controller enforces spec.activeDeadlineSeconds. Without that, a Workflow may run for any length of time.
        - {phase: [Running], deadline: none, state: progressing, reason: Running, message: It is running.}
      advice:
        RunFailed: Run `argo get NAME -n NAMESPACE` to find the step, and `argo logs NAME -n NAMESPACE`. Error means that a step could not be run at all.

    - groupVersionKind: {group: argoproj.io, kind: CronWorkflow}
      resourcePlural: cronworkflows
      schedule: {runs: Workflow}
      hiddenFields: *hidden
      exposes: *exposes
      health:
        - {when: "isTrue('SpecError')", state: degraded, reason: InvalidSpec, final: true, message: Its spec is invalid.}
        - {when: "isTrue('SubmissionError')", state: degraded, reason: SubmissionFailed, message: Its last Workflow could not be created.}
        - {phase: [Stopped], state: suspended, reason: Stopped, message: Its stop strategy has ended it.}
        - when: status.?failed.orValue(0) > 1 && status.?succeeded.orValue(0) == 0
          state: degraded
          reason: NeverSucceeded
          message: Every Workflow that it has run has failed.
        - {when: has(status.lastScheduledTime), state: healthy, reason: Scheduled, message: It has started its Workflows.}
        - {state: unknown, reason: NotReported, message: There is nothing to report before its first run.}
      advice:
        InvalidSpec: Run `argo cron get NAME -n NAMESPACE`. Check the schedule, the time zone and the templates that it refers to.
        SubmissionFailed: The SubmissionError condition has the API server's answer. Check quotas and admission policies.
        NeverSucceeded: &runs Run `argo list -l workflows.argoproj.io/cron-workflow=NAME -n NAMESPACE`, and read the newest.
        RunsFailing: *runs

    - groupVersionKind: {group: argoproj.io, kind: WorkflowTemplate}
      resourcePlural: workflowtemplates
      hiddenFields: *hidden
      exposes: *exposes
      noStatus: true

    - groupVersionKind: {group: argoproj.io, kind: ClusterWorkflowTemplate}
      resourcePlural: clusterworkflowtemplates
      clusterScoped: true
      hiddenFields: *hidden
      exposes: *exposes
      noStatus: true

    - groupVersionKind: {group: argoproj.io, kind: WorkflowEventBinding}
      resourcePlural: workfloweventbindings
      hiddenFields: [parameters]
      exposes: Parameters, where they are written into the spec.
      noStatus: true

    # The controller's bookkeeping, of which there is one for each pod or run. Not by name, so that
    # the chart does not grant them.
    - groupVersionKind: {group: argoproj.io, kind: "*"}
      health:
        - when: kind in ['WorkflowTaskResult', 'WorkflowTaskSet', 'WorkflowArtifactGCTask']
          state: unknown
          reason: NotReported
          message: Its health shows in its Workflow.
