# Also read: the trainer's release 1.9 (3a3a1da8d528), mpi-operator, notebooks (177b09865626) and katib (33c8ff4e5d18).
operator:
  name: Kubeflow
  version: 8c0f5059bd51
  source: github.com/kubeflow/trainer
  controllers:
    - {images: [trainer-controller-manager], leases: [trainer.kubeflow.org], kinds: [trainer.kubeflow.org]}
    - {images: [training-operator], kinds: [PyTorchJob, TFJob, XGBoostJob, PaddleJob, JAXJob]}
    - {images: [mpi-operator], kinds: [MPIJob]}
    - {images: [notebook-controller], kinds: [Notebook]}
    - {images: [tensorboard-controller], kinds: [Tensorboard]}
    - {images: [katib-controller], kinds: [Experiment]}
spec:
  resources:
    - &job
      groupVersionKind: {group: kubeflow.org, kind: PyTorchJob}
      resourcePlural: pytorchjobs
      hiddenFields: [env, args, command]
      exposes: The arguments and environment variables of its pods.
      health:
        - &failed
          when: isTrue('Failed')
          finished: status.?completionTime.or(condition('Failed').?lastTransitionTime)
          state: degraded
          reason: RunFailed
          message: The run failed.
        - &complete {when: "isTrue('Succeeded') || isTrue('Complete')", state: healthy, reason: Completed, message: The run is complete.}
        - &suspended {when: "isTrue('Suspended')", state: suspended, reason: Paused, message: "It is suspended, or waits in a queue."}
        - {when: "isTrue('Running')", state: healthy, reason: Running, message: It is running.}
        # The wait for GPUs can be long.
        - {when: size(status) > 0, deadline: 12h, state: progressing, reason: Starting, message: Its pods are not running yet.}
      advice:
        RunFailed: Read the Failed condition, and the log of the pod that failed first.
    - {<<: *job, groupVersionKind: {group: kubeflow.org, kind: TFJob}, resourcePlural: tfjobs}
    - {<<: *job, groupVersionKind: {group: kubeflow.org, kind: MPIJob}, resourcePlural: mpijobs}
    - {<<: *job, groupVersionKind: {group: kubeflow.org, kind: XGBoostJob}, resourcePlural: xgboostjobs}
    - {<<: *job, groupVersionKind: {group: kubeflow.org, kind: PaddleJob}, resourcePlural: paddlejobs}
    - {<<: *job, groupVersionKind: {group: kubeflow.org, kind: JAXJob}, resourcePlural: jaxjobs}
    - {<<: *job, groupVersionKind: {group: kubeflow.org, kind: Experiment}, resourcePlural: experiments}
    - <<: *job
      groupVersionKind: {group: trainer.kubeflow.org, kind: TrainJob}
      resourcePlural: trainjobs
      health:
        - *failed
        - *complete
        - *suspended
        - when: status.?jobsStatus.orValue([]).exists(job, job.?ready.orValue(0) > 0)
          state: healthy
          reason: Running
          message: It is running.
        - {when: size(status) > 0, deadline: 12h, state: progressing, reason: Starting, message: Its pods are not running yet.}

    - groupVersionKind: {group: kubeflow.org, kind: Notebook}
      resourcePlural: notebooks
      hiddenFields: [env, args, command]
      exposes: The arguments and environment variables of its pod.
      health:
        - when: "'kubeflow-resource-stopped' in metadata.?annotations.orValue({})"
          state: suspended
          reason: Stopped
          message: It was stopped, by its user or for being idle.
        - {when: "status.?readyReplicas.orValue(0) > 0", state: healthy, reason: Ready, message: Its server is ready.}
        # The conditions are those of its pod, and there are none while it has no pod.
        - when: size(status.?containerState.orValue({})) > 0 || size(status.?conditions.orValue([])) > 0
          since: >-
            condition('Ready').?lastTransitionTime.or(condition('PodScheduled').?lastTransitionTime)
              .or(metadata.?creationTimestamp)
          deadline: 30m
          state: progressing
          reason: Starting
          message: Its server is not ready.
        - {when: size(status) > 0, state: progressing, reason: WaitingForPod, message: It has no pod.}
      advice:
        ProgressDeadlineExceeded: Read status.containerState, and run `kubectl describe notebook NAME -n NAMESPACE` for its pod's events.
    # It is judged by its Deployment.
    - {groupVersionKind: {group: tensorboard.kubeflow.org, kind: Tensorboard}, resourcePlural: tensorboards, noStatus: true}

    # Settings such as PodDefault and the runtimes, and an Experiment's many parts. Any other kind that has a
    # status is left to the conventions.
    - &rest
      groupVersionKind: {group: kubeflow.org, kind: "*"}
      hiddenFields: [env]
      exposes: The environment variables that a PodDefault or a runtime sets.
      health:
        - when: kind in ['Trial', 'Suggestion'] || size(status) == 0
          state: unknown
          reason: NotReported
          message: It is a setting, or its health shows in its Experiment.
    - {<<: *rest, groupVersionKind: {group: trainer.kubeflow.org, kind: "*"}}
