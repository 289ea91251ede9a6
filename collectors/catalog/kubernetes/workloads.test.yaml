# Invented objects, model-labelled.
watch: [deployments.apps]
complete: true
base:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {creationTimestamp: $now, generation: 1}
  spec: {replicas: 2}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2}
cases:
  - is: healthy RolledOut
  - {is: suspended ScaledToZero, object: {spec: {replicas: 0}, status: {replicas: null, updatedReplicas: null, availableReplicas: null}}}
  - {is: progressing NotObserved, object: {status: {}}}
  - {is: progressing GenerationBehind, object: {metadata: {generation: 2}}}
  - {is: progressing RollingOut, says: 1 of 2 pods are up to date., object: {status: {replicas: 3, updatedReplicas: 1}}}
  - {is: progressing RollingOut, object: {status: {replicas: 3}}}
  - is: progressing PodsMissing
    says: 1 of 2 pods are available.
    object: {status: {availableReplicas: 1}}
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - is: progressing PodsMissing
    object: {status: {availableReplicas: null}}
    then: [{at: 6m, is: degraded WorkloadUnavailable}]
  - {is: degraded ProgressDeadlineExceeded, object: {conditions: {Progressing: False ProgressDeadlineExceeded}}}
  - {is: degraded ReplicaFailure, object: {conditions: {ReplicaFailure: True FailedCreate}}}
  - {is: suspended Suspended, object: {spec: {paused: true}}}
  - {is: suspended RolloutPaused, object: {spec: {paused: true}, status: {updatedReplicas: null}}}
  - {is: suspended RolloutPaused, object: {spec: {paused: true}, metadata: {generation: 2}}}
---
watch: [statefulsets.apps]
complete: true
base:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {creationTimestamp: $now, generation: 1}
  spec: {replicas: 3, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}}
  status:
    {observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3,
     currentRevision: a, updateRevision: a}
cases:
  - is: healthy RolledOut
  - {is: healthy RolledOut, object: {status: {availableReplicas: null}}}
  - {is: progressing NotObserved, object: {status: {observedGeneration: null}}}
  - {is: progressing PodsMissing, object: {status: {availableReplicas: 2}}}
  - {is: progressing RollingOut, object: {status: {updateRevision: b}}}
  - {is: progressing RollingOut, object: {status: {replicas: 4}}}
  - {is: suspended ScaledToZero, object: {spec: {replicas: 0}, status: {replicas: 0}}}
  - is: progressing RollingOut
    object: {spec: {updateStrategy: {rollingUpdate: {partition: 1}}}, status: {updateRevision: b, updatedReplicas: 1}}
  - is: healthy RolledOut
    object: {spec: {updateStrategy: {rollingUpdate: {partition: 2}}}, status: {updateRevision: b, updatedReplicas: 1}}
  - is: suspended AwaitsDeletion
    object: {spec: {updateStrategy: {type: OnDelete}}, status: {updateRevision: b, updatedReplicas: 1}}
  - case: under OnDelete the current revision stays behind
    is: healthy RolledOut
    object: {spec: {updateStrategy: {type: OnDelete}}, status: {updateRevision: b}}
---
watch: [daemonsets.apps]
complete: true
base:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {creationTimestamp: $now, generation: 1}
  status: {observedGeneration: 1, desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 3}
cases:
  - is: healthy RolledOut
  - {is: progressing NotObserved, object: {status: {observedGeneration: null, desiredNumberScheduled: 0}}}
  - {is: progressing RollingOut, object: {status: {updatedNumberScheduled: 2}}}
  - {is: progressing PodsMissing, object: {status: {numberAvailable: 2}}}
  - {is: suspended AwaitsDeletion, object: {spec: {updateStrategy: {type: OnDelete}}, status: {updatedNumberScheduled: 2}}}
---
watch: [jobs.batch]
complete: true
base:
  apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: $now
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: nightly}]
cases:
  - {is: progressing Running, object: {metadata: {ownerReferences: null}}}
  - is: progressing Running
    object: {status: {active: 1, failed: 1, startTime: $now}}
    then: [{at: 2d, is: progressing Running}]
  - {is: progressing Running, object: {conditions: {SuccessCriteriaMet: True}}}
  - {is: healthy Complete, object: {conditions: {Complete: True}}}
  - {is: degraded JobFailed, object: {conditions: {FailureTarget: True DeadlineExceeded}}}
  - is: degraded JobFailed
    says: It has failed (BackoffLimitExceeded).
    object: {conditions: {Failed: True BackoffLimitExceeded}}
    then:
      - at: 1h
        with:
          next:
            kind: Job
            metadata: {ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: nightly}]}
            conditions: {Complete: True}
        is: suspended PastFailure
  - {is: suspended Suspended, object: {spec: {suspend: true}}}
---
watch: [pods]
complete: true
base:
  apiVersion: v1
  kind: Pod
  metadata: {creationTimestamp: $now}
  status: {phase: Running}
cases:
  - {is: healthy Ready, object: {conditions: {Ready: True}}}
  - {is: healthy Succeeded, object: {status: {phase: Succeeded}, conditions: {Ready: False PodCompleted}}}
  - {is: degraded PodFailed, says: It has failed (Evicted)., object: {status: {phase: Failed, reason: Evicted}}}
  - is: degraded PodFailed
    says: "It has failed: OOMKilled, exit code 137."
    object:
      status: {phase: Failed, containerStatuses: [{state: {terminated: {reason: OOMKilled, exitCode: 137, finishedAt: $now}}}]}
    then: [{at: 25h, is: suspended PastFailure}]
  - is: degraded CrashLoopBackOff
    says: "A container keeps stopping: Error, exit code 3."
    object:
      status:
        initContainerStatuses: [{state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 3}}}]
  - {is: degraded CrashLoopBackOff, object: {status: {containerStatuses: [{restartCount: 1, state: {terminated: {exitCode: 1}}}]}}}
  - is: degraded ImagePullBackOff
    says: A container cannot start (ErrImagePull).
    object: {status: {phase: Pending, containerStatuses: [{state: {waiting: {reason: ErrImagePull}}}]}}
  - is: degraded CannotStart
    object: {status: {phase: Pending, containerStatuses: [{state: {waiting: {reason: CreateContainerConfigError}}}]}}
  - is: progressing Unschedulable
    object: {status: {phase: Pending}, conditions: {PodScheduled: False Unschedulable}}
    then: [{at: 6m, is: degraded Unschedulable}]
  - is: progressing Starting
    object: {status: {phase: Pending, containerStatuses: [{state: {waiting: {reason: ContainerCreating}}}]}}
  - {is: progressing Running, object: {spec: {restartPolicy: Never}, conditions: {Ready: True}}}
  - is: progressing NotReady
    object: {conditions: {Ready: False ContainersNotReady}}
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - is: progressing Restarted
    object:
      conditions: {Ready: True}
      status: {containerStatuses: [{restartCount: 5, state: {running: {startedAt: $now}}, lastState: {terminated: {exitCode: 1}}}]}
    then: [{at: 3m, is: healthy Ready}]
---
watch: [persistentvolumeclaims]
complete: true
base: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {creationTimestamp: $now}}
cases:
  - {is: healthy Bound, object: {status: {phase: Bound}}}
  - {is: degraded VolumeLost, object: {status: {phase: Lost}}}
  - is: progressing Pending
    object: {status: {phase: Pending}}
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
---
watch: [services]
complete: true
base: {apiVersion: v1, kind: Service, metadata: {creationTimestamp: $now}, spec: {type: LoadBalancer}, status: {loadBalancer: {}}}
cases:
  - {is: unknown NotReported, object: {spec: {type: ClusterIP}}}
  - {is: healthy Provisioned, object: {status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}}
  - is: progressing Provisioning
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
