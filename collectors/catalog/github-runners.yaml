operator:
  name: GitHub Actions Runner Controller
  version: 2ee6b3b8e8d2
  source: github.com/actions/actions-runner-controller
  controllers:
    - {images: [gha-runner-scale-set-controller], kinds: [actions.github.com]}
    # The webhook and metrics servers have the same image.
    - {images: [actions-runner-controller], names: ["!*-server"], kinds: [actions.summerwind.dev]}
spec:
  resources:
    - groupVersionKind: {group: actions.github.com, kind: AutoscalingRunnerSet}
      resourcePlural: autoscalingrunnersets
      hiddenFields: &env [env]
      exposes: &exposes The runners' environment variables.
      health:
        - phase: [Outdated]
          state: degraded
          reason: RunnerOutdated
          severity: critical
          message: GitHub no longer accepts this version of the runner, so it takes no jobs.
        - when: status.?failedEphemeralRunners.orValue(0) > 0
          state: degraded
          reason: RunnersFailed
          messageExpression: "'The pods of ' + string(status.failedEphemeralRunners) + ' of its runners could not start.'"
        # Older controllers write no status until the first job. The annotation shows that GitHub has answered.
        - when: "!('runner-scale-set-id' in metadata.?annotations.orValue({})) && status.?phase.orValue('') != 'Running'"
          since: metadata.?creationTimestamp
          state: progressing
          reason: Registering
          message: It is not registered with GitHub yet.
        - {phase: [Pending], deadline: 6h, state: progressing, reason: Updating, message: An edit is applied once the running jobs have ended.}
        - when: status.?pendingEphemeralRunners.orValue(0) > 0 && status.?runningEphemeralRunners.orValue(0) == 0
          deadline: 30m
          state: progressing
          reason: Starting
          message: Runners are wanted, and none runs.
        - {state: healthy, reason: Registered, message: It is registered with GitHub.}
      advice:
        RunnerOutdated: Update the runner's image in spec.template.
        RunnersFailed: Run `kubectl get ephemeralrunners -n NAMESPACE` for the cause. Delete those that failed, since they take the place of new ones.
        ProgressDeadlineExceeded: If runners are pending, read their pods' events. Otherwise check githubConfigUrl and its Secret in the controller's log.
    # It is judged by its pod, which takes the jobs from GitHub.
    - groupVersionKind: {group: actions.github.com, kind: AutoscalingListener}
      resourcePlural: autoscalinglisteners
      hiddenFields: *env
      exposes: The listener's environment variables.
      noStatus: true

    - &pool
      groupVersionKind: {group: actions.summerwind.dev, kind: RunnerDeployment}
      resourcePlural: runnerdeployments
      hiddenFields: [env, dockerEnv]
      exposes: *exposes
      health:
        # Each job uses up a runner, so some are always being replaced.
        - when: status.?desiredReplicas.orValue(0) > 0 && status.?readyReplicas.orValue(0) == 0
          deadline: 30m
          state: progressing
          reason: Starting
          message: Runners are wanted, and none runs.
        - {when: has(status.desiredReplicas), state: healthy, reason: Ready, message: "Runners are ready, or none is wanted."}
      advice:
        ProgressDeadlineExceeded: Read the events of its runners' pods, and the controller's log for GitHub's answer.
    - {<<: *pool, groupVersionKind: {group: actions.summerwind.dev, kind: RunnerSet}, resourcePlural: runnersets}

    # Not by name, so that the chart does not grant them: each job makes a runner, and a Runner holds a token.
    - &runner
      groupVersionKind: {group: actions.github.com, kind: "*"}
      hiddenFields: [env, dockerEnv, token]
      exposes: The runners' environment variables, and the registration token in a Runner's status.
      explainsOwner: false
      health:
        # A pod that waits for a node is no outage.
        - when: >-
            kind.endsWith('Runner') && has(metadata.creationTimestamp) && !status.?ready.orValue(false) &&
            status.?phase.orValue('') in ['', 'Created', 'Pending', 'Running']
          after: timestamp(metadata.creationTimestamp) + duration('4m')
          deadline: none
          state: progressing
          reason: WaitingForPod
          message: Its pod is not ready.
        - {state: unknown, reason: NotReported, message: Its health shows in the set of runners.}
    - {<<: *runner, groupVersionKind: {group: actions.summerwind.dev, kind: "*"}}
