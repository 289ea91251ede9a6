operator:
  name: Spark operator
  version: 38082f3318e9
  source: github.com/kubeflow/spark-operator
  # The webhook has the same image.
  controllers: [{images: [spark-operator/controller, spark-operator], names: ["!*-webhook"]}]
spec:
  resources:
    - groupVersionKind: {group: sparkoperator.k8s.io, kind: SparkApplication}
      resourcePlural: sparkapplications
      runOf: {kind: ScheduledSparkApplication, ref: "metadata.?labels[?'sparkoperator.k8s.io/scheduled-app-name']"}
      hiddenFields: &secrets
        [fs.s3a.secret.key, fs.s3a.session.token, spark.hadoop.fs.s3a.secret.key, spark.hadoop.fs.s3a.session.token,
         spark.authenticate.secret]
      exposes: &config Spark and Hadoop settings, arguments and environment variables, which can hold keys.
      health:
        - when: status.?applicationState.?state.orValue('') in ['FAILED', 'FAILING']
          finished: status.?terminationTime
          state: degraded
          reason: RunFailed
          message: The application failed.
        - when: status.?applicationState.?state.orValue('') == 'SUBMISSION_FAILED'
          finished: status.?lastSubmissionAttemptTime
          state: degraded
          reason: SubmissionFailed
          message: The application could not be submitted.
        - when: status.?applicationState.?state.orValue('') == 'UNKNOWN'
          state: unknown
          reason: DriverUnknown
          message: The state of the driver's pod is not known.
        - when: status.?applicationState.?state.orValue('') == 'SUSPENDED'
          state: suspended
          reason: Paused
          message: The application is suspended.
        - when: status.?applicationState.?state.orValue('') == 'COMPLETED'
          finished: status.?terminationTime
          state: healthy
          reason: Completed
          message: The application is complete.
        # With dynamic allocation, one executor is enough to work.
        - when: >-
            status.?applicationState.?state.orValue('') == 'RUNNING' &&
            cel.bind(states, status.?executorState.orValue({}).transformList(pod, state, state),
            cel.bind(dynamic, spec.?dynamicAllocation.?enabled.orValue(false) ||
              spec.?sparkConf.orValue({}).exists(key, value,
                key.endsWith('.dynamicAllocation.enabled') && value == 'true'),
            'PENDING' in states &&
            size(states.filter(state, state == 'RUNNING')) < (dynamic ? 1 : spec.?executor.?instances.orValue(1))))
          deadline: 1h
          state: progressing
          reason: WaitingForInstances
          message: The driver runs, and waits for executors.
        - when: status.?applicationState.?state.orValue('') == 'RUNNING'
          state: healthy
          reason: Running
          message: The application is running.
        - when: >-
            status.?applicationState.?state.orValue('') in
            ['SUBMITTED', 'PENDING_RERUN', 'INVALIDATING', 'SUCCEEDING', 'SUSPENDING', 'RESUMING']
          deadline: 1h
          state: progressing
          reason: Changing
          messageExpression: "'The state is ' + status.applicationState.state + '.'"
      advice:
        RunFailed: Read status.applicationState.errorMessage and the driver's log.
        SubmissionFailed: Read status.applicationState.errorMessage. Check the service account and quotas.
        DriverUnknown: Check the node of the driver's pod.

    - groupVersionKind: {group: sparkoperator.k8s.io, kind: ScheduledSparkApplication}
      resourcePlural: scheduledsparkapplications
      schedule: {runs: SparkApplication}
      hiddenFields: *secrets
      exposes: *config
      health:
        - when: status.?scheduleState.orValue('') == 'FailedValidation'
          state: degraded
          reason: InvalidSpec
          final: true
          message: The schedule is not valid.
        # With Forbid, the next run rightly waits for the last one to end.
        - when: has(status.nextRun) && spec.?concurrencyPolicy.orValue('') != 'Forbid'
          after: timestamp(status.nextRun) + duration('1h')
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: The next run is more than an hour overdue.
        - when: status.?scheduleState.orValue('') == 'Scheduled'
          state: healthy
          reason: Scheduled
          message: The schedule is in force.
      advice:
        InvalidSpec: Read status.reason, and correct the cron expression or the time zone.
        StaleStatus: Check that the operator runs, and watches this namespace.

    - groupVersionKind: {group: sparkoperator.k8s.io, kind: SparkConnect}
      resourcePlural: sparkconnects
      hiddenFields: *secrets
      exposes: *config
