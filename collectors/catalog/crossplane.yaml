# Composite resources and claims live in groups of the user's choosing, so conventions judge them.
operator:
  name: Crossplane and its providers
  version: 2d040d2daf4e
  source: github.com/crossplane/crossplane
  # A provider has no fixed name. Its Deployment belongs to its revision, and is judged there.
  controllers:
    - kinds: [pkg.crossplane.io, apiextensions.crossplane.io, protection.crossplane.io, ops.crossplane.io]
      images: [crossplane]
      argument: core
      leases: [crossplane-leader-election-core]
spec:
  resources:
    - &package
      groupVersionKind: {group: pkg.crossplane.io, kind: Provider}
      resourcePlural: providers
      clusterScoped: true
      health:
        - when: condition('Installed').reason == 'InactivePackageRevision'
          state: suspended
          reason: Inactive
          message: Its revision is not active.
        # Each install and upgrade is unhealthy until its pod is up.
        - when: isFalse('Healthy')
          since: condition('Healthy').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: PackageUnhealthy
          message: Its current revision is not healthy.
        - when: isFalse('Installed')
          since: condition('Installed').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: InstallFailed
          message: The package cannot be unpacked.
        - {when: "isTrue('Installed') && isTrue('Healthy')", state: healthy, reason: Installed, message: It is installed and healthy.}
        - {when: has(status.conditions), state: progressing, reason: Installing, message: It is being installed.}
      advice:
        PackageUnhealthy: Describe the revision in status.currentRevision. Look for a missing dependency, a CRD that another package owns, or a pod that does not start.
        InstallFailed: Check the image and tag in spec.package, and the pull secret for its registry.
    - {<<: *package, groupVersionKind: {group: pkg.crossplane.io, kind: Configuration}, resourcePlural: configurations}
    - {<<: *package, groupVersionKind: {group: pkg.crossplane.io, kind: Function}, resourcePlural: functions}

    - &revision
      groupVersionKind: {group: pkg.crossplane.io, kind: ProviderRevision}
      resourcePlural: providerrevisions
      clusterScoped: true
      health:
        - {when: "spec.?desiredState.orValue('') == 'Inactive'", state: suspended, reason: Inactive, message: This revision is not active.}
        # Version 2 splits Healthy in two.
        - when: isFalse('RuntimeHealthy') && spec.?desiredState.orValue('') != 'Inactive'
          wasHealthy: true
          since: condition('RuntimeHealthy').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: RuntimeDown
          severity: critical
          message: Its pod has been down for {age}, so nothing that needs it is reconciled.
        - when: isFalse('Healthy') || isFalse('RevisionHealthy') || isFalse('RuntimeHealthy') || isFalse('Verified')
          since: status.conditions.filter(c, c.status == 'False').map(c, timestamp(c.lastTransitionTime)).max()
          heldFor: 5m
          state: degraded
          reason: PackageUnhealthy
          message: The revision or its pod is not healthy.
        - when: status.?conditions.orValue([]).exists(c, c.type in ['Healthy', 'RevisionHealthy', 'RuntimeHealthy', 'Verified'] && c.status != 'True')
          state: progressing
          reason: Installing
          message: It is being installed.
        - {when: "isTrue('Healthy') || isTrue('RevisionHealthy')", state: healthy, reason: Installed, message: It is installed and healthy.}
      advice:
        RuntimeDown: Read the log and events of the pods of the Deployment that it owns, in Crossplane's namespace.
        PackageUnhealthy: Read its conditions. Look for a missing dependency, a CRD that another package owns, a bad signature, or a pod that does not start.
    - {<<: *revision, groupVersionKind: {group: pkg.crossplane.io, kind: ConfigurationRevision}, resourcePlural: configurationrevisions}
    - {<<: *revision, groupVersionKind: {group: pkg.crossplane.io, kind: FunctionRevision}, resourcePlural: functionrevisions}

    - groupVersionKind: {group: pkg.crossplane.io, kind: Lock}
      resourcePlural: locks
      clusterScoped: true
      health:
        - {when: "isFalse('Resolved')", state: degraded, reason: DependencyFailed, message: The packages' dependencies cannot be resolved.}
        - {when: "isTrue('Resolved')", state: healthy, reason: Resolved, message: The packages' dependencies are resolved.}
        - &silent {when: "!has(status.conditions)", state: unknown, reason: NotReported, message: Crossplane reports no health for it.}
      advice:
        DependencyFailed: The Resolved condition names the package. Look for two packages that need different versions of it.
    - {groupVersionKind: {group: pkg.crossplane.io, kind: DeploymentRuntimeConfig}, resourcePlural: deploymentruntimeconfigs, clusterScoped: true, noStatus: true}
    - {groupVersionKind: {group: pkg.crossplane.io, kind: ControllerConfig}, resourcePlural: controllerconfigs, clusterScoped: true, noStatus: true}
    - {groupVersionKind: {group: pkg.crossplane.io, kind: ImageConfig}, resourcePlural: imageconfigs, clusterScoped: true, noStatus: true}

    - groupVersionKind: {group: apiextensions.crossplane.io, kind: CompositeResourceDefinition}
      resourcePlural: compositeresourcedefinitions
      clusterScoped: true
      health:
        - &established
          when: isTrue('Established') && !isFalse('Offered')
          state: healthy
          reason: Established
          message: Its kinds are served.
        - &establishing {when: has(status.conditions), state: progressing, reason: Establishing, message: Its kinds are not served yet.}
    - groupVersionKind: {group: apiextensions.crossplane.io, kind: ManagedResourceDefinition}
      resourcePlural: managedresourcedefinitions
      clusterScoped: true
      health:
        - {when: "condition('Established').reason == 'InactiveManagedResource'", state: suspended, reason: Inactive, message: No policy activates it.}
        - *established
        - *establishing
    - {groupVersionKind: {group: apiextensions.crossplane.io, kind: ManagedResourceActivationPolicy}, resourcePlural: managedresourceactivationpolicies, clusterScoped: true}
    - {groupVersionKind: {group: apiextensions.crossplane.io, kind: Composition}, resourcePlural: compositions, clusterScoped: true, noStatus: true}
    - groupVersionKind: {group: apiextensions.crossplane.io, kind: CompositionRevision}
      resourcePlural: compositionrevisions
      clusterScoped: true
      health:
        - {when: "isFalse('ValidPipeline')", state: degraded, reason: InvalidPipeline, message: A function in its pipeline cannot compose.}
        - {when: "isTrue('ValidPipeline')", state: healthy, reason: Valid, message: Its pipeline is valid.}
        - *silent
      advice:
        InvalidPipeline: Check that each function in the pipeline is installed and has the composition capability.
    # EnvironmentConfig is left out: it is free-form data, with no status.
    - {groupVersionKind: {group: apiextensions.crossplane.io, kind: Usage}, resourcePlural: usages, clusterScoped: true}
    - {groupVersionKind: {group: protection.crossplane.io, kind: Usage}, resourcePlural: usages}
    - {groupVersionKind: {group: protection.crossplane.io, kind: ClusterUsage}, resourcePlural: clusterusages, clusterScoped: true}

    - groupVersionKind: {group: ops.crossplane.io, kind: Operation}
      resourcePlural: operations
      clusterScoped: true
      runOf:
        ref: >-
          ['CronOperation', 'WatchOperation'].map(of,
            {'kind': of, 'name': metadata.?labels[?('ops.crossplane.io/' + of.lowerAscii())].orValue('')}).filter(one, one.name != '')
      health:
        - when: isFalse('Succeeded')
          finished: condition('Succeeded').?lastTransitionTime
          state: degraded
          reason: RunFailed
          message: Its pipeline failed.
        - {when: "isTrue('Succeeded')", finished: "condition('Succeeded').?lastTransitionTime", state: healthy, reason: Succeeded, message: Its pipeline succeeded.}
        - {when: has(status.conditions), state: progressing, reason: Running, message: Its pipeline is running.}
      advice:
        RunFailed: Its events name the step that failed; read that function's log.
    - &trigger
      groupVersionKind: {group: ops.crossplane.io, kind: CronOperation}
      resourcePlural: cronoperations
      clusterScoped: true
      schedule: {runs: Operation}
      health:
        - when: condition('Scheduling').reason == 'SchedulePaused' || condition('Watching').reason == 'WatchPaused'
          state: suspended
          reason: Paused
          message: It is paused.
        - when: isFalse('Scheduling') || isFalse('Watching') || isFalse('Synced')
          state: degraded
          reason: ReconcileFailed
          message: It cannot start operations.
        - {when: "isTrue('Scheduling') || isTrue('Watching')", state: healthy, reason: Active, message: It starts operations.}
      advice:
        ReconcileFailed: Check its schedule, or that the kind it watches exists and that Crossplane may list it.
    - {<<: *trigger, groupVersionKind: {group: ops.crossplane.io, kind: WatchOperation}, resourcePlural: watchoperations}

    # Managed resources: every provider sets the same conditions, through crossplane-runtime and Upjet.
    - &managed
      groupVersionKind: {group: "*.crossplane.io", kind: "*"}
      exposes: What a managed resource hands to its provider, such as the manifest of an Object or the values of a Release.
      # A cloud takes about as long to delete a database or a cluster as to create it.
      lifecycle: {deadlinePerReason: true, deletionGrace: "duration('30m')"}
      health:
        - <<: *silent
          when: "!has(status.conditions) && kind.matches('^(Cluster)?(ProviderConfig(Usage)?|StoreConfig|EnvironmentConfig)$')"
        - when: isFalse('LastAsyncOperation')
          since: condition('LastAsyncOperation').lastTransitionTime
          state: degraded
          reason: OperationFailed
          message: The last change to the external resource failed.
        # Resources that are made together wait for each other with the same reason as a real error.
        - when: isFalse('Synced') && !isTrue('Ready') && condition('Synced').message.startsWith('cannot resolve references')
          since: condition('Synced').lastTransitionTime
          deadline: 45m
          state: progressing
          reason: WaitingForDependency
          message: A resource that it refers to is not ready.
        - when: isFalse('Synced') && condition('Synced').reason != 'ReconcilePaused'
          since: condition('Synced').lastTransitionTime
          state: degraded
          reason: ReconcileFailed
          message: The provider cannot reconcile it.
        - {when: "isFalse('Healthy')", state: degraded, reason: Unhealthy, message: The provider reports it unhealthy.}
        - when: condition('Ready').reason == 'Creating' && !isTrue('Ready')
          since: condition('Ready').lastTransitionTime
          deadline: 45m
          state: progressing
          reason: Creating
          message: The external resource is being created.
        - when: isFalse('AsyncOperation')
          since: condition('AsyncOperation').lastTransitionTime
          deadline: 2h
          state: progressing
          reason: Updating
          message: The external resource is being changed.
        - {when: "isTrue('Ready')", state: healthy, reason: Available, message: The external resource is available.}
        # Providers also say Unavailable while the cloud modifies a resource.
        - when: isFalse('Ready') || isTrue('Synced')
          since: condition('Ready').lastTransitionTime
          deadline: 30m
          state: progressing
          reason: Unavailable
          message: The external resource is not available.
      advice:
        OperationFailed: The LastAsyncOperation condition has the cloud's answer. A change that needs the resource to be replaced is refused.
        ReconcileFailed: The Synced condition has the error. Check the ProviderConfig, its credentials and their rights, then spec.forProvider.
        Unhealthy: Read the Healthy condition, and look at the resource in the cloud.
    - {<<: *managed, groupVersionKind: {group: "*.upbound.io", kind: "*"}}
