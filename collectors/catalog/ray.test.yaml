# Invented objects, model-labelled.
base:
  apiVersion: ray.io/v1
  kind: RayCluster
  status: {state: ready, desiredWorkerReplicas: 2, readyWorkerReplicas: 2, minWorkerReplicas: 1}
  conditions: {HeadPodReady: True, RayClusterProvisioned: True, RayClusterSuspended: False}
cases:
  - {is: healthy Ready, object: {metadata: {generation: 3}, status: {observedGeneration: 2}}}
  - {is: healthy Ready, object: {spec: {enableInTreeAutoscaling: true}, status: {desiredWorkerReplicas: 40}}}
  - {is: progressing WaitingForInstances, object: {status: {readyWorkerReplicas: null}}}
  - {is: degraded ReconcileFailed, object: {conditions: {ReplicaFailure: True FailedCreateWorkerPod}}}
  - story: it waits for GPU nodes, serves, and loses its head
    object: {status: {state: null}, conditions: {HeadPodReady: False, RayClusterProvisioned: False}}
    is: progressing Provisioning
    then:
      - {at: 40m, object: {status: {state: ready}, conditions: {HeadPodReady: True, RayClusterProvisioned: True}}}
      - {at: 1d, object: {conditions: {HeadPodReady: False CrashLoopBackOff}}}
      - {at: 1d5m, opens: critical HeadDown}
---
base: {apiVersion: ray.io/v1, kind: RayJob}
cases:
  - {is: suspended Stopped, object: {status: {jobDeploymentStatus: Complete, jobStatus: STOPPED}}}
  - story: it fails once, and succeeds when it is retried
    object: {status: {jobDeploymentStatus: Retrying, jobStatus: FAILED}}
    is: progressing Starting
    then:
      - {at: 20m, object: {status: {jobDeploymentStatus: Running, jobStatus: RUNNING}}, is: healthy Running}
      - {at: 2d, object: {status: {jobDeploymentStatus: Complete, jobStatus: SUCCEEDED, endTime: $now}}, is: healthy Completed}
  - story: it fails
    object: {status: {jobDeploymentStatus: Failed, jobStatus: FAILED, endTime: $now}}
    opens: info RunFailed
  - story: the runs of a schedule keep failing
    object: {kind: RayCronJob, metadata: {creationTimestamp: $now-9d}}
    with:
      first: &failed
        kind: RayJob
        metadata: {labels: {ray.io/cronjob-name: it}}
        status: {jobDeploymentStatus: Failed, endTime: $now}
    opens: {first: info RunFailed}
    then: [{at: 1h, with: {second: *failed}, opens: {it: warning RunsFailing}}]
---
base: {apiVersion: ray.io/v1, kind: RayService, conditions: {Ready: True NonZeroServeEndpoints}}
cases:
  - story: an upgrade's new cluster cannot deploy the application
    object: {conditions: {UpgradeInProgress: True}}
    is: progressing Deploying
    then:
      - {at: 20m, object: {status: {pendingServiceStatus: {applicationStatuses: {app: {status: DEPLOY_FAILED}}}}}, opens: warning ApplicationFailed}
  - story: it starts, serves, and loses its endpoints
    object: {conditions: {Ready: False Initializing}}
    then:
      - {at: 30m, object: {conditions: {Ready: True NonZeroServeEndpoints}}, is: healthy Serving}
      - {at: 1d, object: {conditions: {Ready: False ZeroServeEndpoints}}, opens: critical NoEndpoints}
