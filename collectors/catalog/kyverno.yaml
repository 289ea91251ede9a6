# Policy reports, ephemeral reports and UpdateRequests come by the ten thousand. They are not named,
# so that the chart does not grant them.
operator:
  name: Kyverno
  version: 111e07bbec
  source: github.com/kyverno/kyverno
  controllers:
    - kinds: [ClusterPolicy, Policy, GlobalContextEntry, ValidatingPolicy, MutatingPolicy, GeneratingPolicy, ImageValidatingPolicy,
              NamespacedValidatingPolicy, NamespacedMutatingPolicy, NamespacedGeneratingPolicy, NamespacedImageValidatingPolicy]
      images: [kyverno]
      leases: [kyverno]
    - kinds: [ClusterCleanupPolicy, CleanupPolicy, DeletingPolicy, NamespacedDeletingPolicy]
      images: [kyverno/cleanup-controller]
      leases: [kyverno-cleanup-controller]
spec:
  resources:
    - groupVersionKind: {group: kyverno.io, kind: ClusterPolicy}
      resourcePlural: clusterpolicies
      clusterScoped: true
      hiddenFields: &hidden [data, headers, patchStrategicMerge, patchesJson6902]
      exposes: &exposes What its rules generate or patch in, which can be a Secret, and the headers of their calls.
      health: &policy
        # The reason is Failed also while the webhook is still being set up.
        - when: isFalse('Ready') || (condition('Ready').status == '' && !status.?ready.orValue(true))
          since: condition('Ready').?lastTransitionTime
          state: progressing
          reason: NotEnforced
          message: The policy is not in the admission webhook.
        - when: isTrue('Ready') || status.?ready.orValue(false)
          state: healthy
          reason: Ready
          message: The policy is in force.
      advice: &advice
        ProgressDeadlineExceeded: &lateAdvice The policy is not being enforced. Check that the admission controller is running and may write its webhook configurations.

    - {groupVersionKind: {group: kyverno.io, kind: Policy}, resourcePlural: policies, hiddenFields: *hidden, exposes: *exposes, health: *policy, advice: *advice}

    - groupVersionKind: {group: kyverno.io, kind: ClusterCleanupPolicy}
      resourcePlural: clustercleanuppolicies
      clusterScoped: true
      health: &cleanup
        - {when: has(status.lastExecutionTime), state: healthy, reason: Scheduled, message: It has run on its schedule.}
        - {state: unknown, reason: NotReported, message: There is nothing to report before its first run.}

    - {groupVersionKind: {group: kyverno.io, kind: CleanupPolicy}, resourcePlural: cleanuppolicies, health: *cleanup}
    - {groupVersionKind: {group: kyverno.io, kind: PolicyException}, resourcePlural: policyexceptions, noStatus: true}

    - groupVersionKind: {group: kyverno.io, kind: GlobalContextEntry}
      resourcePlural: globalcontextentries
      clusterScoped: true
      hiddenFields: [data, headers]
      exposes: The headers and body of its call.
      health:
        - {when: "isFalse('Ready')", state: degraded, reason: SyncFailed, message: Its data could not be loaded.}
        # Newer releases write no condition, only the time of the last good call.
        - when: has(status.lastRefreshTime) && has(spec.apiCall)
          after: >-
            cel.bind(interval, duration(spec.apiCall.?refreshInterval.orValue('10m')),
              timestamp(status.lastRefreshTime) + interval + interval + duration('15m'))
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: It has not been refreshed for over two intervals.
        - {when: "isTrue('Ready') || has(status.lastRefreshTime)", state: healthy, reason: Synced, message: Its data is loaded.}
        - {when: has(spec.kubernetesResource), state: unknown, reason: NotReported, message: Kyverno writes no status for a watched resource.}
      advice:
        SyncFailed: Check that the call answers, and that Kyverno may read the resource.
        StaleStatus: Check that the call answers, and that the admission controller is running.
      gauges:
        lastSync: status.?lastRefreshTime

    - groupVersionKind: {group: policies.kyverno.io, kind: ValidatingPolicy}
      resourcePlural: validatingpolicies
      clusterScoped: true
      health: &celPolicy
        - when: has(status.conditionStatus) && status.conditionStatus.conditions.isFalse('RBACPermissionsGranted')
          state: degraded
          reason: PermissionsMissing
          message: Kyverno may not read the resources that the policy matches.
        - when: "!status.?conditionStatus.?ready.orValue(true)"
          since: status.conditionStatus.conditions.condition('WebhookConfigured').?lastTransitionTime
          state: progressing
          reason: NotEnforced
          message: The policy is not in the admission webhook.
        - {when: "status.?conditionStatus.?ready.orValue(false)", state: healthy, reason: Ready, message: The policy is in force.}
      advice: &celAdvice
        PermissionsMissing: Give the reports controller get, list and watch on those resources, or turn background scanning off for the policy.
        ProgressDeadlineExceeded: *lateAdvice

    - {groupVersionKind: {group: policies.kyverno.io, kind: MutatingPolicy}, resourcePlural: mutatingpolicies, clusterScoped: true, health: *celPolicy, advice: *celAdvice}
    - {groupVersionKind: {group: policies.kyverno.io, kind: GeneratingPolicy}, resourcePlural: generatingpolicies, clusterScoped: true, health: *celPolicy, advice: *celAdvice}
    - {groupVersionKind: {group: policies.kyverno.io, kind: ImageValidatingPolicy}, resourcePlural: imagevalidatingpolicies, clusterScoped: true, health: *celPolicy, advice: *celAdvice}
    - {groupVersionKind: {group: policies.kyverno.io, kind: NamespacedValidatingPolicy}, resourcePlural: namespacedvalidatingpolicies, health: *celPolicy, advice: *celAdvice}
    - {groupVersionKind: {group: policies.kyverno.io, kind: NamespacedMutatingPolicy}, resourcePlural: namespacedmutatingpolicies, health: *celPolicy, advice: *celAdvice}
    - {groupVersionKind: {group: policies.kyverno.io, kind: NamespacedGeneratingPolicy}, resourcePlural: namespacedgeneratingpolicies, health: *celPolicy, advice: *celAdvice}
    - {groupVersionKind: {group: policies.kyverno.io, kind: NamespacedImageValidatingPolicy}, resourcePlural: namespacedimagevalidatingpolicies, health: *celPolicy, advice: *celAdvice}
    - {groupVersionKind: {group: policies.kyverno.io, kind: DeletingPolicy}, resourcePlural: deletingpolicies, clusterScoped: true, health: *cleanup}
    - {groupVersionKind: {group: policies.kyverno.io, kind: NamespacedDeletingPolicy}, resourcePlural: namespaceddeletingpolicies, health: *cleanup}
    - {groupVersionKind: {group: policies.kyverno.io, kind: PolicyException}, resourcePlural: policyexceptions, noStatus: true}
