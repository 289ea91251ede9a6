# With Triggers (github.com/tektoncd/triggers, 088902973).
operator:
  name: Tekton
  version: 3ee1745ae
  source: github.com/tektoncd/pipeline
  controllers:
    # Its images are named by a hash. A CustomRun has a controller of its own.
    - {kinds: [PipelineRun, TaskRun], labels: {app: tekton-pipelines-controller}}
    - {kinds: [EventListener], labels: {app: tekton-triggers-controller}}
spec:
  resources:
    - groupVersionKind: {group: tekton.dev, kind: PipelineRun}
      resourcePlural: pipelineruns
      hiddenFields: &hidden [params, env, args, script, results, terminationMessage, terminated]
      exposes: &exposes Parameters, variables, scripts and the results of steps.
      # A finished run is not reconciled again.
      lifecycle: &lifecycle {observedGeneration: false}
      health:
        - &cancelled
          when: >-
            isFalse('Succeeded') && condition('Succeeded').reason in
            ['Cancelled', 'PipelineRunCancelled', 'TaskRunCancelled', 'CustomRunCancelled']
          state: suspended
          reason: Cancelled
          message: It was cancelled.
        - &failed
          when: isFalse('Succeeded')
          finished: status.?completionTime
          state: degraded
          reason: RunFailed
          messageExpression: "'It ended as ' + condition('Succeeded').reason + '.'"
        - &succeeded {when: "isTrue('Succeeded')", state: healthy, reason: Succeeded, message: It succeeded.}
        - &held
          when: spec.?status.orValue('') in ['PipelineRunPending', 'TaskRunPending']
          state: suspended
          reason: Suspended
          message: spec.status holds it back.
        # Tekton ends a run at its timeout, so one that outlives it has no controller.
        - &overdue
          when: >-
            has(status.startTime) &&
            duration(spec.?timeouts.?pipeline.or(spec.?timeout).orValue('0s')) > duration('0s')
          after: >-
            timestamp(status.startTime) + duration('15m') +
            duration(spec.?timeouts.?pipeline.or(spec.?timeout).value())
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: It is well past its timeout, and has not been ended.
        - &running
          when: condition('Succeeded').status != ''
          deadline: none
          state: progressing
          reason: Running
          message: It is running.
      advice:
        RunFailed: Run `tkn pipelinerun describe NAME -n NAMESPACE` to find the task, and `tkn pipelinerun logs NAME -n NAMESPACE`.
        StaleStatus: &staleAdvice Check that tekton-pipelines-controller is running.

    - groupVersionKind: {group: tekton.dev, kind: TaskRun}
      resourcePlural: taskruns
      hiddenFields: *hidden
      exposes: *exposes
      lifecycle: *lifecycle
      health:
        - *cancelled
        - when: condition('Succeeded').reason == 'FailureIgnored'
          state: suspended
          reason: FailureIgnored
          message: It failed, and its pipeline is set to go on.
        - *failed
        - *succeeded
        - *held
        - *overdue
        - *running
      advice:
        RunFailed: Run `tkn taskrun describe NAME -n NAMESPACE` to find the step, and `tkn taskrun logs NAME -n NAMESPACE`.
        StaleStatus: *staleAdvice

    - groupVersionKind: {group: tekton.dev, kind: CustomRun}
      resourcePlural: customruns
      hiddenFields: *hidden
      exposes: *exposes
      lifecycle: *lifecycle
      health: [*cancelled, *failed, *succeeded, *running]
      advice:
        RunFailed: Read the Succeeded condition, and the log of the controller for the kind in `spec.customRef`.

    - {groupVersionKind: {group: tekton.dev, kind: Pipeline}, resourcePlural: pipelines, noStatus: true, hiddenFields: *hidden, exposes: *exposes}
    - {groupVersionKind: {group: tekton.dev, kind: Task}, resourcePlural: tasks, noStatus: true, hiddenFields: *hidden, exposes: *exposes}
    - {groupVersionKind: {group: tekton.dev, kind: StepAction}, resourcePlural: stepactions, noStatus: true, hiddenFields: *hidden, exposes: *exposes}
    - {groupVersionKind: {group: tekton.dev, kind: VerificationPolicy}, resourcePlural: verificationpolicies, noStatus: true}

    - groupVersionKind: {group: triggers.tekton.dev, kind: EventListener}
      resourcePlural: eventlisteners
      hiddenFields: &triggerHidden [params, env, value, resourcetemplates]
      exposes: &triggerExposes Parameters, variables and the objects that a trigger creates.
      health:
        # Ready is False, with no reason, also while its pods start.
        - when: isFalse('Ready') || isFalse('Available')
          since: "condition(isFalse('Available') ? 'Available' : 'Ready').?lastTransitionTime"
          state: progressing
          reason: Deploying
          message: Its Deployment or Service is not ready.
        - {when: "isTrue('Ready')", state: healthy, reason: Ready, message: It is ready.}
      advice:
        ProgressDeadlineExceeded: Run `kubectl logs deployment/el-NAME -n NAMESPACE`. The usual cause is a service account that may not list Triggers or interceptors.

    - {groupVersionKind: {group: triggers.tekton.dev, kind: Trigger}, resourcePlural: triggers, noStatus: true, hiddenFields: *triggerHidden, exposes: *triggerExposes}
    - {groupVersionKind: {group: triggers.tekton.dev, kind: TriggerTemplate}, resourcePlural: triggertemplates, noStatus: true, hiddenFields: *triggerHidden, exposes: *triggerExposes}
    - {groupVersionKind: {group: triggers.tekton.dev, kind: TriggerBinding}, resourcePlural: triggerbindings, noStatus: true, hiddenFields: *triggerHidden, exposes: *triggerExposes}
    - {groupVersionKind: {group: triggers.tekton.dev, kind: ClusterTriggerBinding}, resourcePlural: clustertriggerbindings, clusterScoped: true, noStatus: true, hiddenFields: *triggerHidden, exposes: *triggerExposes}
    # Their status is only an address.
    - {groupVersionKind: {group: triggers.tekton.dev, kind: Interceptor}, resourcePlural: interceptors, noStatus: true}
    - {groupVersionKind: {group: triggers.tekton.dev, kind: ClusterInterceptor}, resourcePlural: clusterinterceptors, clusterScoped: true, noStatus: true}

    # Not by name, so that the chart does not grant it.
    - groupVersionKind: {group: resolution.tekton.dev, kind: "*"}
      hiddenFields: [params, data]
      exposes: The whole of each file that was fetched.
      health: [{state: unknown, reason: NotReported, message: Its health shows in the run that asked for it.}]
