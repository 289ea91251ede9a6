# Invented objects, model-labelled.
base: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, conditions: {Created: True}}
cases:
  - {is: unknown NotReported, object: {kind: Trial, conditions: {Failed: True}}}
  - {is: degraded RunFailed, object: {kind: Experiment, conditions: {Failed: True}}}
  - story: it waits in a queue and for GPUs, and trains for days
    object: {conditions: {Suspended: True}}
    is: suspended Paused
    then:
      - {at: 2d, object: {conditions: {Suspended: False}}, is: progressing Starting}
      - {at: 2d3h, object: {conditions: {Running: True}}}
      - {at: 6d, is: healthy Running}
      - {at: 7d, object: {conditions: {Running: False, Succeeded: True}}, is: healthy Completed}
  - story: a worker fails, and Running stays True
    object: {conditions: {Running: True, Failed: True}}
    opens: info RunFailed
    then: [{at: 2d, is: suspended PastFailure}]
---
base: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob}
cases:
  - {is: progressing Starting, object: {status: {jobsStatus: [{name: node, active: 1, ready: 0}]}}}
  - {is: healthy Running, object: {status: {jobsStatus: [{name: node, active: 1, ready: 1}]}}}
  - {is: healthy Completed, object: {conditions: {Complete: True}}}
  - {is: unknown NotReported, object: {kind: TrainingRuntime}}
---
base:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {creationTimestamp: $now-90d}
  status: {readyReplicas: 0, containerState: {}}
cases:
  - story: it is started again after a week
    object: {metadata: {annotations: {kubeflow-resource-stopped: $now}}}
    is: suspended Stopped
    then:
      - {at: 7d, object: {metadata: {annotations: {}}}, is: progressing WaitingForPod}
      - {at: 7d5s, object: {conditions: {PodScheduled: False Unschedulable}}, is: progressing Starting}
      - {at: 7d10m, object: {status: {readyReplicas: 1}, conditions: {PodScheduled: True, Ready: True}}, is: healthy Ready}
  - story: its image cannot be pulled
    object: {status: {containerState: {waiting: {reason: ImagePullBackOff}}}, conditions: {Ready: False ContainersNotReady}}
    then: [{at: 30m, opens: warning ProgressDeadlineExceeded}]
