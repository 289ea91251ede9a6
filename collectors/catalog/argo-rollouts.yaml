operator:
  name: Argo Rollouts
  version: 9f8d111d8
  source: github.com/argoproj/argo-rollouts
  controllers: [{kinds: [Rollout, AnalysisRun, Experiment], images: [argo-rollouts], leases: [argo-rollouts-controller-lock]}]
spec:
  resources:
    - groupVersionKind: {group: argoproj.io, kind: Rollout}
      resourcePlural: rollouts
      hiddenFields: [env, args]
      exposes: Variables and arguments of its pods and analyses, where they are written into the spec.
      # The controller sets the Paused condition at every pause step, which is no suspension.
      lifecycle: {suspend: false}
      health:
        # Available is False from the creation, so a later transition shows that the Rollout has served.
        - when: >-
            isFalse('Available') && status.?availableReplicas.orValue(0) == 0 && spec.?replicas.orValue(1) > 0 &&
            has(metadata.creationTimestamp) && has(condition('Available').lastTransitionTime) &&
            timestamp(condition('Available').lastTransitionTime) > timestamp(metadata.creationTimestamp) + duration('5m')
          since: condition('Available').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: NoReplicasAvailable
          severity: critical
          message: No replica has been available for {age}.
        - when: isTrue('InvalidSpec')
          since: condition('InvalidSpec').?lastTransitionTime
          state: degraded
          reason: InvalidSpec
          message: Its spec is invalid.
        - when: status.?abort.orValue(false) || condition('Progressing').reason == 'RolloutAborted'
          since: status.?abortedAt
          state: degraded
          reason: RolloutAborted
          final: true
          message: The update was aborted.
        - when: >-
            status.?phase.orValue('') == 'Degraded' || isTrue('ReplicaFailure') ||
            condition('Progressing').reason in
            ['ProgressDeadlineExceeded', 'ReplicaSetCreateError', 'ServiceReferenceError']
          since: "condition(isTrue('ReplicaFailure') ? 'ReplicaFailure' : 'Progressing').?lastUpdateTime"
          state: degraded
          reason: RolloutFailed
          message: The rollout cannot make progress.
        - when: status.?pauseConditions.orValue([]).exists(c, c.?reason.orValue('').startsWith('Inconclusive'))
          since: status.pauseConditions[0].?startTime
          state: degraded
          reason: AnalysisInconclusive
          message: Its analysis neither passed nor failed, and the update waits for a person.
        # The controller's own deadline does not run during a pause.
        - when: isFalse('Available') && (spec.?paused.orValue(false) || size(status.?pauseConditions.orValue([])) > 0)
          since: condition('Available').lastTransitionTime
          heldFor: 15m
          state: degraded
          reason: ReplicasMissing
          message: It is paused with too few replicas available.
        - when: size(status.?pauseConditions.orValue([])) > 0
          since: status.pauseConditions[0].?startTime
          state: suspended
          reason: RolloutPaused
          partWay: true
          messageExpression: "'The update is paused part-way (' + status.pauseConditions[0].reason + ').'"
        - when: >-
            spec.?paused.orValue(false) && has(status.stableRS) &&
            status.stableRS != status.?currentPodHash.orValue('')
          state: suspended
          reason: RolloutPaused
          partWay: true
          message: The update was paused part-way, by hand.
        - when: spec.?paused.orValue(false)
          state: suspended
          reason: Suspended
          message: spec.paused is true.
        - when: >-
            isFalse('Available') && has(status.stableRS) &&
            status.stableRS == status.?currentPodHash.orValue('')
          since: condition('Available').lastTransitionTime
          state: progressing
          reason: Scaling
          message: Too few replicas are available.
        - when: >-
            has(status.workloadObservedGeneration) &&
            metadata.?annotations[?'rollout.argoproj.io/workload-generation']
            .orValue(status.workloadObservedGeneration) != status.workloadObservedGeneration
          state: progressing
          reason: RollingOut
          message: An edit of the workload that it refers to has not been observed.
        # Analysis steps take hours. Releases before 1.0 write no phase.
        - when: >-
            has(status.phase) ? status.phase in ['Progressing', 'Paused'] :
            has(status.currentPodHash) && (
              status.?updatedReplicas.orValue(0) < spec.?replicas.orValue(1) ||
              status.?availableReplicas.orValue(0) < status.?updatedReplicas.orValue(0) ||
              (spec.?strategy.?blueGreen.hasValue()
                ? status.?blueGreen.?activeSelector.orValue('') != status.currentPodHash
                : status.?replicas.orValue(0) > status.?updatedReplicas.orValue(0) ||
                  status.?stableRS.or(status.?canary.?stableRS).orValue('') != status.currentPodHash))
          since: condition('Progressing').?lastUpdateTime
          deadline: 6h
          state: progressing
          reason: RollingOut
          message: An update is under way.
        - when: "has(status.phase) ? status.phase == 'Healthy' : has(status.currentPodHash)"
          state: healthy
          reason: Available
          message: It is fully promoted and available.
      advice:
        InvalidSpec: The InvalidSpec condition names the field. Check that the Services, routes and templates that it refers to exist.
        NoReplicasAvailable: Run `kubectl argo rollouts get rollout NAME -n NAMESPACE`, and read the log and events of its pods.
        AnalysisInconclusive: Read the newest AnalysisRun's measurements. Then run `kubectl argo rollouts promote NAME -n NAMESPACE` or `kubectl argo rollouts abort NAME -n NAMESPACE`.
        RolloutAborted: The stable version is serving. Find the failed analysis with `kubectl argo rollouts get rollout NAME -n NAMESPACE`, then retry or go back to the stable spec.
        RolloutFailed: Run `kubectl argo rollouts get rollout NAME -n NAMESPACE`, and read the events of the newest ReplicaSet and its pods.
        ReplicasMissing: Read the events of its pods, and run `kubectl argo rollouts abort NAME -n NAMESPACE` if the new ones are at fault.
      gauges:
        ready: status.?availableReplicas.orValue(0)
        desired: spec.?replicas.orValue(1)

    - groupVersionKind: {group: argoproj.io, kind: AnalysisRun}
      resourcePlural: analysisruns
      explainsOwner: false  # its Rollout says what followed, and may have other faults
      hiddenFields: &hidden [env, args, headers, body, jsonBody, clientSecret]
      exposes: &exposes Arguments, headers and OAuth secrets of metric providers, where they are written into the spec.
      health: &run
        - phase: [Failed, Error, Inconclusive]
          finished: status.?completedAt
          state: degraded
          reason: RunFailed
          messageExpression: "'It ended as ' + status.phase + '.'"
        - {phase: [Successful], state: healthy, reason: Succeeded, message: It succeeded.}
        - phase: [Pending]
          since: status.?templateStatuses[?0].?lastTransitionTime
          state: progressing
          reason: Pending
          message: It has not started.
        # A run with no count or duration goes on for as long as its Rollout needs it.
        - {phase: [Running], deadline: none, state: progressing, reason: Running, message: It is running.}
      advice:
        RunFailed: Read `status.metricResults`. Failed means that a measurement was bad, Error that it could not be taken, and Inconclusive that a person must decide.

    - groupVersionKind: {group: argoproj.io, kind: Experiment}
      resourcePlural: experiments
      explainsOwner: false
      hiddenFields: [env, args]
      exposes: Variables and arguments of its pods and analyses, where they are written into the spec.
      health: *run
      advice:
        RunFailed: Read `status.templateStatuses` for pods that did not start, and `status.analysisRuns` for the analysis that did not pass.

    - groupVersionKind: {group: argoproj.io, kind: AnalysisTemplate}
      resourcePlural: analysistemplates
      hiddenFields: *hidden
      exposes: *exposes
      noStatus: true

    - groupVersionKind: {group: argoproj.io, kind: ClusterAnalysisTemplate}
      resourcePlural: clusteranalysistemplates
      clusterScoped: true
      hiddenFields: *hidden
      exposes: *exposes
      noStatus: true
