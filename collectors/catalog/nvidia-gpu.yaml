operator:
  name: NVIDIA GPU Operator
  version: a22dbf671f2e
  source: github.com/NVIDIA/gpu-operator
  # The validator's DaemonSet has the same image.
  controllers: [{images: [gpu-operator], names: [gpu-operator], leases: [53822513.nvidia.com]}]
spec:
  resources:
    - &policy
      groupVersionKind: {group: nvidia.com, kind: ClusterPolicy}
      resourcePlural: clusterpolicies
      clusterScoped: true
      hiddenFields: [env]
      exposes: The environment variables of the driver and its tools, such as a proxy's address.
      health:
        - {phase: [ignored, disabled], state: suspended, reason: NotInUse, message: The operator does not act on it.}
        - when: isTrue('Error') && condition('Error').reason in ['ReconcileFailed', 'ConflictingNodeSelector']
          since: condition('Error').?lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: ReconcileFailed
          message: The operator cannot apply the spec.
        # Error is True whenever a new node builds its driver.
        - when: isTrue('Error') || status.?state.orValue('') == 'notReady'
          since: "isTrue('Error') ? condition('Error').?lastTransitionTime : optional.none()"
          deadline: 1h
          state: progressing
          reason: Installing
          message: The driver or one of its tools is not ready on every GPU node.
        - when: condition('Ready').reason == 'NFDLabelsMissing'
          state: progressing
          reason: WaitingForLabels
          message: No node has the labels of Node Feature Discovery, so no GPU is found.
        - {phase: [ready], state: healthy, reason: Ready, message: The driver and its tools are ready on every GPU node.}
      advice:
        ReconcileFailed: Read the Error condition and the operator's log.
        ProgressDeadlineExceeded: The Error condition names the parts that are not ready. Begin with the driver's pod, which fails on a kernel that it cannot build for.
    - {<<: *policy, groupVersionKind: {group: nvidia.com, kind: NVIDIADriver}, resourcePlural: nvidiadrivers}
    - {<<: *policy, groupVersionKind: {group: nvidia.com, kind: GPUCluster}, resourcePlural: gpuclusters}

    # The operator's chart installs Node Feature Discovery, which writes one of these for each node.
    - {groupVersionKind: {group: nfd.k8s-sigs.io, kind: "*"}, noStatus: true}
