operator:
  name: Kueue
  version: ff69552e79ad
  source: github.com/kubernetes-sigs/kueue
  controllers: [{images: [kueue], leases: [c1f6bfd2.kueue.x-k8s.io]}]
spec:
  resources:
    - groupVersionKind: {group: kueue.x-k8s.io, kind: ClusterQueue}
      resourcePlural: clusterqueues
      clusterScoped: true
      dependsOn:
        - kind: AdmissionCheck
          ref: spec.?admissionChecks.orValue([]) + spec.?admissionChecksStrategy.?admissionChecks.orValue([]).map(check, check.name)
      health:
        - &stopped {when: "condition('Active').reason == 'Stopped'", state: suspended, reason: Stopped, message: Its stopPolicy holds it.}
        # Objects that are applied together arrive in any order.
        - &inactive
          when: isFalse('Active')
          since: condition('Active').?lastTransitionTime
          heldFor: 2m
          state: degraded
          reason: Inactive
          messageExpression: "'No workload is admitted through it (' + condition('Active').reason + ').'"
        - &waiting {when: "isFalse('Active')", state: progressing, reason: Activating, message: It is not active yet.}
        - &active {when: "isTrue('Active')", state: healthy, reason: Active, message: It is active.}
      advice:
        Inactive: The Active condition names the ResourceFlavor, Topology or AdmissionCheck that is missing or inactive.

    - groupVersionKind: {group: kueue.x-k8s.io, kind: LocalQueue}
      resourcePlural: localqueues
      health:
        - *stopped
        # The reason is the same whether the ClusterQueue is held or broken, so the ClusterQueue's own verdict says
        # which.
        - when: condition('Active').reason == 'ClusterQueueIsInactive'
          state: suspended
          reason: ClusterQueueInactive
          partWay: true
          message: Its ClusterQueue is held or broken.
        - *inactive
        - *waiting
        - *active
      advice:
        Inactive: Check that spec.clusterQueue names a ClusterQueue that exists.

    - groupVersionKind: {group: kueue.x-k8s.io, kind: AdmissionCheck}
      resourcePlural: admissionchecks
      clusterScoped: true
      health: [*inactive, *waiting, *active]
      advice:
        Inactive: Read the Active condition, and check the config that spec.parameters names.
    - groupVersionKind: {group: kueue.x-k8s.io, kind: MultiKueueCluster}
      resourcePlural: multikueueclusters
      clusterScoped: true
      health: [*inactive, *waiting, *active]
      advice:
        Inactive: Read the Active condition. Check its kubeconfig, and that the worker cluster answers.

    # Settings, and a Workload for each job. To wait or be evicted is a Workload's ordinary life.
    - groupVersionKind: {group: kueue.x-k8s.io, kind: "*"}
      hiddenFields: [env, args, command]
      exposes: The copy of a job's pod templates in its Workload.
      noStatus: true
