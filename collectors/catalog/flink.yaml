operator:
  name: Flink operator
  version: 6e9caeb48118
  source: github.com/apache/flink-kubernetes-operator
  controllers: [{images: [flink-kubernetes-operator]}]
spec:
  resources:
    - groupVersionKind: {group: flink.apache.org, kind: FlinkDeployment}
      resourcePlural: flinkdeployments
      # The status repeats the whole spec as text.
      hiddenFields: &secrets
        [lastReconciledSpec, lastStableSpec, s3.secret-key, s3.secret.key, fs.s3a.secret.key, fs.oss.accessKeySecret]
      exposes: &config Flink's settings, job arguments and environment variables, which can hold keys.
      # A failure can leave observedGeneration behind, and must not be hidden as an unobserved edit.
      lifecycle: &on-success {observedGeneration: false, deadlinePerReason: true}
      schedule: &snapshots {runs: FlinkStateSnapshot}
      health:
        - when: status.?jobManagerDeploymentStatus.orValue('') == 'ERROR'
          state: degraded
          reason: JobManagerFailed
          message: The JobManager cannot start.
        - &job-failed
          when: >-
            status.?jobStatus.?state.orValue('') in ['FAILED', 'FAILING'] &&
            status.?lifecycleState.orValue('') != 'SUSPENDED'
          state: degraded
          reason: JobFailed
          message: The job has failed.
        - &rolled-back
          when: status.?reconciliationStatus.?state.orValue('') in ['ROLLING_BACK', 'ROLLED_BACK']
          state: degraded
          reason: RolledBack
          message: The last edit did not become stable, so the one before it runs.
        # Before 1.0 the error was part of reconciliationStatus.
        - &error
          when: >-
            status.?error.orValue('') != '' || status.?reconciliationStatus.?error.orValue('') != '' ||
            status.?lifecycleState.orValue('') == 'FAILED'
          state: degraded
          reason: ReconcileFailed
          message: The operator reports an error.
        - &updating
          when: >-
            status.?reconciliationStatus.?state.orValue('') == 'UPGRADING' ||
            has(status.observedGeneration) && status.observedGeneration < metadata.?generation.orValue(0)
          deadline: 1h
          state: progressing
          reason: Updating
          message: The last edit is being rolled out.
        - &suspended
          when: status.?lifecycleState.orValue('') == 'SUSPENDED' || status.?jobStatus.?state.orValue('') == 'SUSPENDED'
          state: suspended
          reason: Paused
          message: The job is suspended.
        # The operator removes the JobManager of a finished job after a while.
        - &finished
          when: status.?jobStatus.?state.orValue('') == 'FINISHED'
          state: healthy
          reason: Completed
          message: The job has finished.
        - &cancelled
          when: status.?jobStatus.?state.orValue('') == 'CANCELED'
          state: degraded
          reason: JobCancelled
          message: The job was cancelled, though it is meant to run.
        - when: status.?jobManagerDeploymentStatus.orValue('') in ['DEPLOYING', 'DEPLOYED_NOT_READY', 'MISSING']
          state: progressing
          reason: WaitingForInstances
          message: The JobManager is not ready.
        - &starting
          when: >-
            status.?jobStatus.?state.orValue('') in
            ['CREATED', 'INITIALIZING', 'RECONCILING', 'RESTARTING', 'CANCELLING']
          state: progressing
          reason: Changing
          messageExpression: "'The job is ' + status.jobStatus.state + '.'"
        - &running
          when: status.?jobStatus.?state.orValue('') == 'RUNNING'
          state: healthy
          reason: Running
          message: The job is running.
        - when: status.?jobManagerDeploymentStatus.orValue('') == 'READY' && !has(spec.job)
          state: healthy
          reason: Ready
          message: The session cluster is ready.
      advice:
        JobManagerFailed: Read status.error, and look at the JobManager's pod. Check its image and settings.
        JobFailed: &job-failed-advice Read status.error, and the exceptions in the JobManager's log.
        RolledBack: &rolled-back-advice Read the object's events for why the new spec failed, then correct or revert it.
        ReconcileFailed: &error-advice Read status.error and the operator's log.
        JobCancelled: &cancelled-advice Change spec.restartNonce to start it again, or set spec.job.state to suspended.

    - groupVersionKind: {group: flink.apache.org, kind: FlinkSessionJob}
      resourcePlural: flinksessionjobs
      hiddenFields: *secrets
      exposes: *config
      lifecycle: *on-success
      schedule: *snapshots
      dependsOn: [{kind: FlinkDeployment, ref: spec.deploymentName, reasons: [ReconcileFailed, Changing, Updating]}]
      health:
        - *job-failed
        - *rolled-back
        # The error of a temporary fault stays in the status while the job keeps running.
        - when: >-
            status.?error.orValue('') != '' &&
            (status.?jobStatus.?state.orValue('') != 'RUNNING' || status.error.contains('ValidationException'))
          state: degraded
          reason: ReconcileFailed
          message: The operator reports an error.
        - *updating
        - *suspended
        - *finished
        - *cancelled
        - *starting
        - *running
      advice:
        JobFailed: *job-failed-advice
        RolledBack: *rolled-back-advice
        ReconcileFailed: *error-advice
        JobCancelled: *cancelled-advice

    - groupVersionKind: {group: flink.apache.org, kind: FlinkBlueGreenDeployment}
      resourcePlural: flinkbluegreendeployments
      hiddenFields: *secrets
      exposes: *config
      health:
        - *job-failed
        - *error
        - *suspended
        - when: has(status.blueGreenState) && !status.blueGreenState.startsWith('ACTIVE_')
          deadline: 1h
          state: progressing
          reason: Updating
          message: The job is moving to the other deployment.
        - *finished
        - *starting
        - *running
      advice:
        JobFailed: *job-failed-advice
        ReconcileFailed: *error-advice

    - groupVersionKind: {group: flink.apache.org, kind: FlinkStateSnapshot}
      resourcePlural: flinkstatesnapshots
      runOf: {ref: spec.jobReference}
      health:
        - phase: [FAILED]
          finished: optional.ofNonZeroValue(status.?resultTimestamp.orValue(''))
          state: degraded
          reason: SnapshotFailed
          message: The snapshot failed.
        - phase: [ABANDONED]
          state: suspended
          reason: Abandoned
          message: The job stopped before the snapshot was complete.
        - phase: [TRIGGER_PENDING, IN_PROGRESS]
          since: metadata.creationTimestamp
          deadline: 2h
          state: progressing
          reason: Creating
          message: The snapshot is under way.
        - phase: [COMPLETED]
          finished: optional.ofNonZeroValue(status.?resultTimestamp.orValue(''))
          state: healthy
          reason: Completed
          message: The snapshot is complete.
      advice:
        SnapshotFailed: Read status.error, and check that the job can write to its savepoint directory.
