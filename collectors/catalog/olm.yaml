# With OLM v1 (github.com/operator-framework/operator-controller, df2c201d).
operator:
  name: Operator Lifecycle Manager
  version: 3048ccd
  source: github.com/operator-framework/api
  controllers:
    - {kinds: [ClusterServiceVersion, OperatorGroup], labels: {app: olm-operator}}
    - {kinds: [Subscription, InstallPlan, CatalogSource], labels: {app: catalog-operator}}
    - {kinds: [ClusterExtension], labels: {control-plane: operator-controller-controller-manager}, leases: [9c4404e7.operatorframework.io]}
    - {kinds: [ClusterCatalog], labels: {control-plane: catalogd-controller-manager}, leases: [catalogd-operator-lock]}
spec:
  resources:
    - groupVersionKind: {group: operators.coreos.com, kind: Subscription}
      resourcePlural: subscriptions
      dependsOn:
        - kind: CatalogSource
          ref: "{'name': spec.source, 'namespace': spec.sourceNamespace}"
          reasons: [CatalogUnavailable, ResolutionFailed]
      hiddenFields: [env]
      exposes: The operator's variables, where they are written into the spec.
      health:
        - when: isTrue('ResolutionFailed')
          state: degraded
          reason: ResolutionFailed
          message: No version in its catalogs satisfies it.
        # An old InstallPlan may be deleted; it is missed only while it has work to do.
        - when: >-
            isTrue('InstallPlanFailed') || isTrue('BundleUnpackFailed') ||
            status.?state.orValue('') == 'UpgradeFailed' ||
            (isTrue('InstallPlanMissing') && status.?state.orValue('') != 'AtLatestKnown')
          state: degraded
          reason: InstallFailed
          message: Its bundle could not be unpacked, or its InstallPlan failed or is gone.
        - when: isTrue('CatalogSourcesUnhealthy')
          since: condition('CatalogSourcesUnhealthy').?lastTransitionTime
          state: progressing
          reason: CatalogUnavailable
          message: A catalog that it uses is missing or unhealthy.
        # Manual approval is how a version is pinned.
        - when: >-
            isTrue('InstallPlanPending') && condition('InstallPlanPending').reason == 'RequiresApproval' &&
            has(status.installedCSV)
          state: healthy
          reason: UpgradeAvailable
          message: It is installed, and an upgrade waits for approval.
        - when: isTrue('InstallPlanPending') && condition('InstallPlanPending').reason == 'RequiresApproval'
          since: condition('InstallPlanPending').?lastTransitionTime
          state: progressing
          reason: AwaitingApproval
          message: Its first InstallPlan waits for approval.
        - phase: [AtLatestKnown]
          when: "!isTrue('InstallPlanPending')"
          state: healthy
          reason: UpToDate
          message: It is at the newest version of its channel.
        - when: size(status) > 0
          since: status.?lastUpdated
          state: progressing
          reason: Installing
          message: It is being installed or upgraded.
      advice:
        ResolutionFailed: The ResolutionFailed condition lists the constraints. Check the package, channel and catalog, and look for a ClusterServiceVersion that no Subscription owns.
        InstallFailed: Read the InstallPlan in `status.installPlanRef`, and the unpack Job in the catalog's namespace. OLM does not retry a failed plan.
        ProgressDeadlineExceeded: Check its CatalogSource, and whether the InstallPlan in `status.installPlanRef` waits for approval.

    - groupVersionKind: {group: operators.coreos.com, kind: ClusterServiceVersion}
      resourcePlural: clusterserviceversions
      hiddenFields: [env]
      exposes: The operator's variables, where they are written into the spec.
      health:
        # OLM puts a copy into every namespace that the operator watches.
        - when: status.?reason.orValue('') == 'Copied' || metadata.?labels[?'olm.copiedFrom'].hasValue()
          state: unknown
          reason: NotReported
          message: It is a copy; the original has the verdict.
        - phase: [Failed]
          since: status.?lastTransitionTime
          state: degraded
          reason: InstallFailed
          messageExpression: "'Its phase is Failed (' + status.reason + ').'"
        - phase: [Pending, InstallReady, Installing, Replacing, Deleting]
          since: status.?lastTransitionTime
          state: progressing
          reason: Installing
          messageExpression: "'Its phase is ' + status.phase + '.'"
        - {phase: [Succeeded], state: healthy, reason: Installed, message: The operator is installed and available.}
      advice:
        InstallFailed: Read `status.message` and `status.requirementStatus`. Check the operator's Deployment, and that its namespace has exactly one OperatorGroup.

    - groupVersionKind: {group: operators.coreos.com, kind: InstallPlan}
      resourcePlural: installplans
      explainsOwner: false  # its Subscription goes on failing after the plan has become history
      hiddenFields: [manifest]
      exposes: The manifests of a bundle, which can include Secrets.
      health:
        - phase: [Failed]
          finished: condition('Installed').?lastTransitionTime
          state: degraded
          reason: InstallFailed
          message: The plan failed.
        - {phase: [RequiresApproval], state: suspended, reason: AwaitingApproval, partWay: true, message: It waits for approval.}
        - {phase: [Planning, Installing], state: progressing, reason: Installing, message: It is being carried out.}
        - {phase: [Complete], state: healthy, reason: Installed, message: It was carried out.}
      advice:
        InstallFailed: The Installed condition names the step. Fix the cause, then delete the plan and create its Subscription anew.

    - groupVersionKind: {group: operators.coreos.com, kind: CatalogSource}
      resourcePlural: catalogsources
      health:
        - when: status.?reason.orValue('') in ['SpecInvalidError', 'ConfigMapError', 'InvalidIntervalError']
          state: degraded
          reason: InvalidSpec
          messageExpression: "'OLM reports ' + status.reason + '.'"
        - when: >-
            status.?reason.orValue('') != 'RegistryServerError' &&
            status.?connectionState.?lastObservedState.orValue('') in ['READY', 'IDLE']
          state: healthy
          reason: Serving
          message: OLM can reach the catalog.
        # The connection also fails whenever the catalog's pod is replaced.
        - when: size(status) > 0
          since: status.?connectionState.?lastConnect
          state: progressing
          reason: CatalogUnavailable
          message: OLM cannot reach the catalog.
      advice:
        InvalidSpec: Read `status.message`, and check `spec.sourceType`, the ConfigMap and the polling interval.
        ProgressDeadlineExceeded: Check the catalog's pod, which is in this namespace, and that its image can be pulled.

    - groupVersionKind: {group: operators.coreos.com, kind: OperatorGroup}
      resourcePlural: operatorgroups
      health:
        # OLM lists these only while they hold.
        - when: condition('MultipleOperatorGroup').type != '' || condition('OperatorGroupServiceAccount').type != ''
          state: degraded
          reason: InvalidSpec
          message: Its namespace has another OperatorGroup, or its service account is missing.
        - {when: has(status.lastUpdated), state: healthy, reason: Resolved, message: Its namespaces are resolved.}
      advice:
        InvalidSpec: Keep one OperatorGroup in the namespace, and create the account in `spec.serviceAccountName`.

    # In these two, Progressing is True with the reason Succeeded when all is done.
    - groupVersionKind: {group: olm.operatorframework.io, kind: ClusterExtension}
      resourcePlural: clusterextensions
      clusterScoped: true
      hiddenFields: [inline]
      exposes: The extension's config, where it is written into the spec.
      health:
        - &failing
          when: >-
            condition('Progressing').reason in
            ['Retrying', 'Blocked', 'InvalidConfiguration', 'ProgressDeadlineExceeded']
          state: degraded
          reason: InstallFailed
          messageExpression: "'Its Progressing condition has the reason ' + condition('Progressing').reason + '.'"
        - when: condition('Progressing').reason == 'RollingOut' || isFalse('Installed') || isFalse('Available')
          state: progressing
          reason: Installing
          message: It is not yet installed and available.
        - {when: "isTrue('Installed')", state: healthy, reason: Installed, message: It is installed.}
      advice:
        InstallFailed: Read the Progressing condition. Check that a catalog has the package and version, and that the installer has the rights that the bundle needs.

    - groupVersionKind: {group: olm.operatorframework.io, kind: ClusterCatalog}
      resourcePlural: clustercatalogs
      clusterScoped: true
      health:
        - when: spec.?availabilityMode.orValue('') == 'Unavailable'
          state: suspended
          reason: Suspended
          message: spec.availabilityMode is Unavailable.
        - *failing
        - {when: "isTrue('Serving')", state: healthy, reason: Serving, message: The catalog is being served.}
        - {when: size(status) > 0, state: progressing, reason: CatalogUnavailable, message: The catalog is not being served.}
      advice:
        InstallFailed: Read the Progressing condition, and check that its image can be pulled.

    # Not by name, so that the chart does not grant them.
    - groupVersionKind: {group: operators.coreos.com, kind: "*"}
      health:
        - &silent
          when: kind in ['Operator', 'OperatorCondition', 'OLMConfig', 'PackageManifest']
          state: unknown
          reason: NotReported
          message: It says nothing of an operator's health.
    - {groupVersionKind: {group: packages.operators.coreos.com, kind: "*"}, health: [*silent]}
