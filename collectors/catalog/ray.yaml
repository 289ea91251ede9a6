operator:
  name: KubeRay
  version: feeaf72facab
  source: github.com/ray-project/kuberay
  controllers: [{images: [kuberay/operator], leases: [ray-operator-leader]}]
spec:
  resources:
    # Once ready, status.state stays so whatever becomes of the pods.
    - groupVersionKind: {group: ray.io, kind: RayCluster}
      resourcePlural: rayclusters
      hiddenFields: &hidden [env, rayStartParams, redisPassword, runtimeEnvYAML, serveConfigV2, entrypoint]
      exposes: &exposes Environment variables, runtime environments and Redis's password, where it is written into the spec.
      # The status is not written when only the generation has changed.
      lifecycle: &unobserved {observedGeneration: false}
      health:
        - when: isTrue('ReplicaFailure') || status.?state.orValue('') in ['failed', 'unhealthy']
          state: degraded
          reason: ReconcileFailed
          message: The operator cannot create or delete its pods.
        # A cluster that a RayJob owns serves only that job, so this critical rule leaves it out.
        - when: >-
            isTrue('RayClusterProvisioned') && isFalse('HeadPodReady') &&
            metadata.?labels[?'ray.io/originated-from-crd'].orValue('') != 'RayJob'
          since: condition('HeadPodReady').?lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: HeadDown
          severity: critical
          message: Its head has not been ready for {age}.
        # GPU nodes and large images are slow to come. RayClusterSuspended is dated by the creation or the last resumption.
        - when: isFalse('RayClusterProvisioned') && !(isTrue('HeadPodReady') && spec.?enableInTreeAutoscaling.orValue(false))
          since: condition('RayClusterSuspended').?lastTransitionTime
          deadline: 1h
          state: progressing
          reason: Provisioning
          message: Its pods are starting.
        # An autoscaler may ask for more than there is room for.
        - when: >-
            isFalse('HeadPodReady') || status.?readyWorkerReplicas.or(status.?availableWorkerReplicas).orValue(0) <
            (spec.?enableInTreeAutoscaling.orValue(false) ? status.?minWorkerReplicas : status.?desiredWorkerReplicas).orValue(0)
          deadline: 1h
          state: progressing
          reason: WaitingForInstances
          message: Not all pods are ready.
        - {when: "isTrue('HeadPodReady') || status.?state.orValue('') == 'ready'", state: healthy, reason: Ready, message: Its head and workers are ready.}
        - {when: size(status) > 0, deadline: 1h, state: progressing, reason: Provisioning, message: Its pods are starting.}
      advice:
        ReconcileFailed: Read the ReplicaFailure condition. Check quotas, and that the pod templates are valid.
        HeadDown: Read the HeadPodReady condition and the head's log. Check whether it ran out of memory, and that it reaches its Redis.

    - groupVersionKind: {group: ray.io, kind: RayJob}
      resourcePlural: rayjobs
      runOf: {kind: RayCronJob, ref: "metadata.?labels[?'ray.io/cronjob-name']"}
      hiddenFields: *hidden
      exposes: *exposes
      lifecycle: *unobserved
      health:
        - when: >-
            status.?jobDeploymentStatus.orValue('') in ['Failed', 'ValidationFailed'] ||
            status.?jobDeploymentStatus.orValue('') == 'Complete' && status.?jobStatus.orValue('') == 'FAILED'
          finished: status.?endTime
          state: degraded
          reason: RunFailed
          message: The job failed.
        - when: status.?jobDeploymentStatus.orValue('') == 'Suspended' || status.?jobStatus.orValue('') == 'STOPPED'
          state: suspended
          reason: Stopped
          message: The job was stopped.
        - {path: [status, jobDeploymentStatus], equals: Complete, finished: "status.?endTime", state: healthy, reason: Completed, message: The job is complete.}
        - when: status.?jobDeploymentStatus.orValue('') == 'Running' && status.?jobStatus.orValue('') == 'RUNNING'
          state: healthy
          reason: Running
          message: The job is running.
        - {when: size(status) > 0, deadline: 12h, state: progressing, reason: Starting, message: "The job waits for its cluster, or to be submitted."}
      advice:
        RunFailed: Read status.reason and status.message, and run `kubectl logs job/NAME -n NAMESPACE`.
    - groupVersionKind: {group: ray.io, kind: RayCronJob}
      resourcePlural: raycronjobs
      schedule: {runs: RayJob}
      hiddenFields: *hidden
      exposes: *exposes
      noStatus: true

    - groupVersionKind: {group: ray.io, kind: RayService}
      resourcePlural: rayservices
      hiddenFields: *hidden
      exposes: *exposes
      lifecycle: *unobserved
      health:
        # KubeRay gives this reason only to a RayService that was ready before.
        - when: isFalse('Ready') && condition('Ready').reason == 'ZeroServeEndpoints'
          state: degraded
          reason: NoEndpoints
          severity: critical
          message: No pod serves it any more.
        - when: >-
            condition('Ready').reason in ['ValidationFailed', 'InitializingTimeout'] ||
            ['activeServiceStatus', 'pendingServiceStatus'].exists(cluster,
              status[?cluster].?applicationStatuses.orValue({}).exists(name, app, app.?status.orValue('') in ['DEPLOY_FAILED', 'UNHEALTHY']))
          state: degraded
          reason: ApplicationFailed
          message: An application could not be deployed, or is unhealthy.
        - when: isFalse('Ready') || isTrue('UpgradeInProgress')
          deadline: 1h
          state: progressing
          reason: Deploying
          message: A new cluster is being prepared.
        - {when: "isTrue('Ready')", state: healthy, reason: Serving, message: It is serving.}
      advice:
        NoEndpoints: Read the log of its RayCluster's head, and the applications in status.activeServiceStatus.
        ApplicationFailed: Read the Ready condition, and each application's message in status.activeServiceStatus and status.pendingServiceStatus.
