operator:
  name: KServe
  version: aaac4e294dae
  source: github.com/kserve/kserve
  controllers:
    - kinds: [InferenceService, InferenceGraph, TrainedModel]
      labels: {control-plane: kserve-controller-manager}
      leases: [kserve-controller-manager-leader-lock]
    - {kinds: [LLMInferenceService], labels: {control-plane: llmisvc-controller-manager}}
    - kinds: [LocalModelCache, LocalModelNamespaceCache]
      labels: {control-plane: kserve-localmodel-controller-manager}
      leases: [kserve-local-model-manager-leader-lock]
spec:
  resources:
    - &service
      groupVersionKind: {group: serving.kserve.io, kind: InferenceService}
      resourcePlural: inferenceservices
      exposes: Environment variables that are written into the spec, such as a token for a model hub.
      # Its observedGeneration is copied from a Deployment or Knative Service. Models take long to load.
      lifecycle: {observedGeneration: false, progress: 45m}
      health:
        - {when: "isTrue('Stopped')", state: suspended, reason: Stopped, message: It is stopped.}
        # The previous model may still serve, with Ready True.
        - when: status.?modelStatus.?transitionStatus.orValue('') == 'BlockedByFailedLoad' || status.?modelStatus.?states.?activeModelState.orValue('') == 'FailedToLoad'
          state: degraded
          reason: ModelLoadFailed
          message: Its model cannot be loaded.
        - {when: "status.?modelStatus.?transitionStatus.orValue('') == 'InvalidSpec'", state: degraded, reason: Invalid, message: No runtime can serve its spec.}
        - when: status.?conditions.orValue([]).exists(c, c.?status.orValue('') == 'False' && c.?reason.orValue('').matches('Failed|Error|Invalid|NotFound|ProgressDeadlineExceeded'))
          state: degraded
          reason: RolloutFailed
          message: One of its components cannot be rolled out.
        # On Knative, a model that is scaled to zero can stay InProgress.
        - when: status.?modelStatus.?transitionStatus.orValue('') == 'InProgress' && !(isTrue('Ready') && isTrue('LatestDeploymentReady'))
          state: progressing
          reason: Loading
          message: Its model is being loaded.
        - {when: "isTrue('Ready')", state: healthy, reason: Ready, message: It is ready.}
        - {when: has(status.conditions), since: "condition('Ready').lastTransitionTime", state: progressing, reason: NotReady, message: It is not ready.}
      advice:
        ModelLoadFailed: Read status.modelStatus.lastFailureInfo and the storage initializer's log. Check the storage URI, its credentials, and the memory limit.
        Invalid: Check that an enabled ServingRuntime supports the model's format and protocol.
        RolloutFailed: Its conditions name the component. Describe that component's pods.
    - {<<: *service, groupVersionKind: {group: serving.kserve.io, kind: InferenceGraph}, resourcePlural: inferencegraphs}
    - {<<: *service, groupVersionKind: {group: serving.kserve.io, kind: LLMInferenceService}, resourcePlural: llminferenceservices, lifecycle: {progress: 45m}}
    - {groupVersionKind: {group: serving.kserve.io, kind: TrainedModel}, resourcePlural: trainedmodels}
    - groupVersionKind: {group: serving.kserve.io, kind: LLMInferenceServiceConfig}
      resourcePlural: llminferenceserviceconfigs
      health: [{state: unknown, reason: NotReported, message: KServe reports only whether it is in use.}]
    - {groupVersionKind: {group: serving.kserve.io, kind: ServingRuntime}, resourcePlural: servingruntimes, noStatus: true}
    - {groupVersionKind: {group: serving.kserve.io, kind: ClusterServingRuntime}, resourcePlural: clusterservingruntimes, clusterScoped: true, noStatus: true}
    - {groupVersionKind: {group: serving.kserve.io, kind: ClusterStorageContainer}, resourcePlural: clusterstoragecontainers, clusterScoped: true, noStatus: true}
    - &cache
      groupVersionKind: {group: serving.kserve.io, kind: LocalModelCache}
      resourcePlural: localmodelcaches
      clusterScoped: true
      health:
        - {when: "status.?copies.?failed.orValue(0) > 0", state: degraded, reason: DownloadFailed, message: A node cannot download the model.}
        - when: status.?copies.?available.orValue(0) < status.?copies.?total.orValue(0)
          deadline: 4h
          state: progressing
          reason: Downloading
          message: Not every node has the model yet.
        - {when: "status.?copies.?available.orValue(0) > 0", state: healthy, reason: Cached, message: Every node has the model.}
      advice:
        DownloadFailed: status.nodeStatus names the node. Read the log of its download job.
    - {<<: *cache, groupVersionKind: {group: serving.kserve.io, kind: LocalModelNamespaceCache}, resourcePlural: localmodelnamespacecaches, clusterScoped: false}
    - groupVersionKind: {group: serving.kserve.io, kind: LocalModelNode}
      resourcePlural: localmodelnodes
      clusterScoped: true
      health: [{state: unknown, reason: NotReported, message: Its health shows in the caches.}]
