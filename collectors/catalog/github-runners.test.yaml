# Invented objects, model-labelled.
base:
  apiVersion: actions.github.com/v1alpha1
  kind: AutoscalingRunnerSet
  metadata: {creationTimestamp: $now, annotations: {runner-scale-set-id: "7"}}
cases:
  - {case: an older controller that has had no job, is: healthy Registered}
  - {is: degraded RunnersFailed, object: {status: {failedEphemeralRunners: 2, runningEphemeralRunners: 1}}}
  - {is: unknown NotReported, object: {kind: AutoscalingListener}}
  - story: it scales from zero, and is edited during a long job
    object: {status: {phase: Running, pendingEphemeralRunners: 3}}
    is: progressing Starting
    then:
      - {at: 12m, object: {status: {pendingEphemeralRunners: 2, runningEphemeralRunners: 1}}, is: healthy Registered}
      - {at: 1h, object: {metadata: {managedFields: [{subresource: status, time: $now}]}, status: {phase: Pending, pendingEphemeralRunners: 0}}, is: progressing Updating}
      - {at: 3h, object: {status: {runningEphemeralRunners: 0}}}
      - {at: 3h10s, object: {status: {phase: Running}}, is: healthy}
  - story: GitHub refuses its credentials
    object: {metadata: {annotations: {}}}
    is: progressing Registering
    then: [{at: 15m, opens: warning ProgressDeadlineExceeded}]
  - story: its image cannot be pulled
    object: {status: {phase: Running, pendingEphemeralRunners: 3}}
    then: [{at: 30m, opens: warning ProgressDeadlineExceeded}]
  - {story: its runner is too old, object: {status: {phase: Outdated}}, opens: critical RunnerOutdated}
  - story: a runner's pod waits for a node
    object: {kind: EphemeralRunner, status: {phase: Pending}}
    with:
      pod:
        apiVersion: v1
        kind: Pod
        metadata:
          creationTimestamp: $now
          ownerReferences: [{apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, name: it, controller: true}]
        status: {phase: Pending}
    is: unknown NotReported
    then: [{at: 20m, is: progressing WaitingForPod}]
---
base: {apiVersion: actions.summerwind.dev/v1alpha1, kind: RunnerDeployment}
cases:
  - {is: healthy Ready, object: {status: {desiredReplicas: 10, readyReplicas: 7}}}
  - {is: healthy Ready, object: {status: {desiredReplicas: 0, readyReplicas: 0}}}
  - {is: progressing Starting, object: {status: {desiredReplicas: 2, readyReplicas: 0}}}
  - {is: unknown NotReported, object: {kind: HorizontalRunnerAutoscaler, status: {desiredReplicas: 2}}}
