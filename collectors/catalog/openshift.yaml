# With the cluster-version, ingress, machine-api and machine-config operators of the same owner.
operator:
  name: OpenShift
  version: 2a3d73913b5a
  source: github.com/openshift/api
  # Its images are named by digest alone.
  controllers:
    - {kinds: [ClusterVersion], labels: {k8s-app: cluster-version-operator}}
    - {kinds: [IngressController], labels: {name: ingress-operator}}
    - {kinds: [MachineConfigPool, KubeletConfig, ContainerRuntimeConfig], labels: {k8s-app: machine-config-controller}}
    - {kinds: [Machine, MachineSet, MachineHealthCheck], labels: {api: clusterapi, k8s-app: controller}}
spec:
  resources:
    # Upgradeable is no fault, and an update makes both Available and Degraded flicker.
    - groupVersionKind: {group: config.openshift.io, kind: ClusterOperator}
      resourcePlural: clusteroperators
      clusterScoped: true
      dependsOn:
        - group: operator.openshift.io
          kind: IngressController
          ref: >-
            metadata.name == 'ingress' || metadata.name in ['authentication', 'console'] &&
            ['Available', 'Degraded'].exists(name, condition(name).reason.matches('^(OAuth(Server)?)?Route'))
            ? [{'namespace': 'openshift-ingress-operator', 'name': 'default'}] : []
        - group: machineconfiguration.openshift.io
          kind: MachineConfigPool
          ref: "metadata.name == 'machine-config' && condition('Degraded').reason == 'RequiredPoolsFailed' ? ['master'] : []"
      health:
        # A ClusterOperator lists its versions once it has been rolled out.
        - when: isFalse('Available') && size(status.?versions.orValue([])) > 0
          since: condition('Available').?lastTransitionTime
          heldFor: 10m
          state: degraded
          reason: Unavailable
          severity: critical
          message: The component has been unavailable for {age}.
        - &degraded
          when: isTrue('Degraded')
          since: condition('Degraded').?lastTransitionTime
          heldFor: 15m
          state: degraded
          reason: Degraded
          message: It has been degraded for {age}.
        - &starting
          when: isFalse('Available')
          since: condition('Available').?lastTransitionTime
          deadline: 45m
          state: progressing
          reason: WaitingForAvailability
          message: It is not available.
        - &unsettled {when: "isTrue('Degraded')", deadline: none, state: progressing, reason: Recovering, message: It has just turned degraded.}
        - when: isTrue('Progressing')
          since: condition('Progressing').?lastTransitionTime
          deadline: 2h
          state: progressing
          reason: Updating
          message: The component is being rolled out.
        - &available {when: "isTrue('Available')", state: healthy, reason: Available, message: It is available.}
      advice:
        Unavailable: &operator Run `oc describe clusteroperator NAME`. Its conditions name the failing part, and its related objects the namespaces to look in.
        Degraded: *operator
        ProgressDeadlineExceeded: *operator

    # RetrievedUpdates is False in every disconnected cluster.
    - groupVersionKind: {group: config.openshift.io, kind: ClusterVersion}
      resourcePlural: clusterversions
      clusterScoped: true
      health:
        - {when: "isTrue('Invalid')", state: degraded, reason: InvalidSpec, message: Its spec is invalid.}
        - when: isFalse('ReleaseAccepted')
          since: condition('ReleaseAccepted').?lastTransitionTime
          heldFor: 15m
          state: degraded
          reason: ReleaseRefused
          message: The wanted release cannot be fetched or verified, or a precondition blocks it.
        # This rule waits longer than a ClusterOperator's, so that the ClusterOperator at fault alerts first.
        - when: isTrue('Failing')
          since: condition('Failing').?lastTransitionTime
          heldFor: 20m
          state: degraded
          reason: ApplyFailed
          message: The release has failed to apply for {age}.
        - when: isTrue('Progressing')
          since: condition('Progressing').?lastTransitionTime
          deadline: 6h
          state: progressing
          reason: Updating
          message: The cluster is being installed or updated.
        - {when: "isTrue('Failing') || isFalse('ReleaseAccepted')", deadline: none, state: progressing, reason: Recovering, message: The release has just failed to load or apply.}
        - *available
      advice:
        InvalidSpec: The Invalid condition names the field.
        ReleaseRefused: Run `oc adm upgrade` to see why. `oc adm upgrade --clear` withdraws the request.
        ApplyFailed: &version Run `oc adm upgrade` and `oc get clusteroperators` to see what the release waits for.
        ProgressDeadlineExceeded: *version

    - groupVersionKind: {group: operator.openshift.io, kind: IngressController}
      resourcePlural: ingresscontrollers
      health:
        - {when: "isFalse('Admitted')", state: degraded, reason: InvalidSpec, message: The operator has refused it.}
        - {when: "spec.?replicas.orValue(1) == 0", state: suspended, reason: ScaledToZero, message: No routers are wanted.}
        # Available is False from the creation until it first serves, so a later date shows that it has.
        - when: >-
            isFalse('Available') && has(metadata.creationTimestamp) && has(condition('Available').lastTransitionTime) &&
            timestamp(condition('Available').lastTransitionTime) > timestamp(metadata.creationTimestamp) + duration('10m')
          since: condition('Available').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: Unavailable
          severity: critical
          message: Its routers, load balancer or DNS record have been unavailable for {age}.
        - {<<: *degraded, heldFor: 10m}
        - *starting
        - *unsettled
        - when: isTrue('Progressing')
          since: condition('Progressing').?lastTransitionTime
          deadline: 1h
          state: progressing
          reason: Updating
          message: Its routers or load balancer are being changed.
        - *available
      advice:
        InvalidSpec: Read the Admitted condition. Its domain must differ from that of every other IngressController.
        Unavailable: &ingress Its conditions name the part. Look at `router-NAME`, the Deployment and the Service, in openshift-ingress.
        Degraded: *ingress
      gauges:
        ready: status.?availableReplicas

    - groupVersionKind: {group: machineconfiguration.openshift.io, kind: MachineConfigPool}
      resourcePlural: machineconfigpools
      clusterScoped: true
      health:
        - {when: "isTrue('RenderDegraded')", state: degraded, reason: RenderFailed, message: Its MachineConfigs cannot be merged.}
        - {when: "isTrue('Degraded') || isTrue('NodeDegraded')", state: degraded, reason: Degraded, message: Its config cannot be built or applied.}
        # Updating is also True while a node is cordoned or not ready.
        - when: isTrue('Updating') && status.?updatedMachineCount.orValue(0) >= status.?machineCount.orValue(1)
          heldFor: 1h
          state: degraded
          reason: NodesUnavailable
          message: Its nodes have the config, but one has been cordoned or not ready for {age}.
        - when: isTrue('Updating')
          since: condition('Updating').?lastTransitionTime
          deadline: 12h
          state: progressing
          reason: Updating
          message: Its nodes are being updated, or one is not ready.
        - {when: "isTrue('Updated')", state: healthy, reason: Updated, message: All of its nodes have the config.}
      advice:
        RenderFailed: The RenderDegraded condition names the MachineConfig. Correct or delete it.
        Degraded: The NodeDegraded condition names the node. Read the log of its machine-config-daemon; a drain that a PodDisruptionBudget blocks is a common cause.
        NodesUnavailable: &nodes Run `oc get nodes`, and look at those that are not ready or have scheduling disabled.
        ProgressDeadlineExceeded: *nodes
      gauges:
        ready: status.?readyMachineCount
        desired: status.?machineCount

    # Their conditions are a log, of which only the last entry counts.
    - groupVersionKind: {group: machineconfiguration.openshift.io, kind: KubeletConfig}
      resourcePlural: kubeletconfigs
      clusterScoped: true
      health: &lastEntry
        - when: status.?conditions.orValue([]).last().optMap(c, c.type == 'Failure' || c.status == 'False').orValue(false)
          state: degraded
          reason: InvalidSpec
          message: No MachineConfig could be made from it.
        - {when: "size(status.?conditions.orValue([])) > 0", state: healthy, reason: Rendered, message: A MachineConfig was made from it.}
      advice: &lastEntryAdvice
        InvalidSpec: Read its last condition, and check that its selector matches a MachineConfigPool.
    - groupVersionKind: {group: machineconfiguration.openshift.io, kind: ContainerRuntimeConfig}
      resourcePlural: containerruntimeconfigs
      clusterScoped: true
      health: *lastEntry
      advice: *lastEntryAdvice

    # Drainable is False on every sound control plane machine.
    - groupVersionKind: {group: machine.openshift.io, kind: Machine}
      resourcePlural: machines
      health:
        - {phase: [Failed], state: degraded, reason: MachineFailed, message: "Its instance could not be created, or is gone."}
        - phase: [Provisioning, Provisioned]
          since: metadata.?creationTimestamp
          deadline: 1h
          state: progressing
          reason: Provisioning
          message: It has no node yet.
        - {phase: [Running], state: healthy, reason: Running, message: Its instance exists and has a node.}
      advice:
        MachineFailed: Read `status.errorMessage`. A failed Machine is not retried, so mend the cause and delete it.
        ProgressDeadlineExceeded: Read its events. If the instance runs, look for a pending request with `oc get csr`.

    - groupVersionKind: {group: machine.openshift.io, kind: MachineSet}
      resourcePlural: machinesets
      health:
        - {when: has(status.errorReason), state: degraded, reason: InvalidSpec, message: The controller cannot make its Machines.}
        - when: size(status) > 0 && status.?readyReplicas.orValue(0) < spec.?replicas.orValue(1)
          deadline: 1h
          state: progressing
          reason: WaitingForNodes
          message: Fewer of its nodes are ready than are wanted.
      advice:
        InvalidSpec: Read `status.errorMessage`.
        ProgressDeadlineExceeded: Run `oc get machines.machine.openshift.io -n NAMESPACE -o wide`, and look at those whose node is missing or not ready.
      gauges:
        ready: status.?readyReplicas.orValue(0)
        desired: spec.?replicas

    - groupVersionKind: {group: machine.openshift.io, kind: ControlPlaneMachineSet}
      resourcePlural: controlplanemachinesets
      health:
        - {when: "spec.?state.orValue('') == 'Inactive'", state: suspended, reason: Inactive, message: It manages no machines.}
        - {when: "isTrue('Error')", state: degraded, reason: ReconcileFailed, message: Its controller keeps failing.}
        - *degraded
        - *starting
        - *unsettled
        - when: isTrue('Progressing') && condition('Progressing').reason == 'NeedsUpdateReplicas' && spec.?strategy.?type.orValue('') == 'OnDelete'
          state: suspended
          reason: RolloutHeld
          partWay: true
          message: Its machines are replaced only as they are deleted.
        - when: isTrue('Progressing')
          since: condition('Progressing').?lastTransitionTime
          deadline: 4h
          state: progressing
          reason: Updating
          message: The control plane's machines are being replaced.
        - *available
      advice:
        ReconcileFailed: Read the Error condition, and the log of control-plane-machine-set-operator.
        Degraded: Read the Degraded condition, and check that each control plane Machine has a ready node.

    - groupVersionKind: {group: machine.openshift.io, kind: MachineHealthCheck}
      resourcePlural: machinehealthchecks
      health:
        - {when: "metadata.?annotations[?'cluster.x-k8s.io/paused'].hasValue()", state: suspended, reason: Paused, message: An annotation pauses it.}
        - when: isFalse('RemediationAllowed')
          since: condition('RemediationAllowed').?lastTransitionTime
          heldFor: 15m
          state: degraded
          reason: RemediationBlocked
          message: So many machines are unhealthy that it replaces none.
        - {when: "isFalse('RemediationAllowed')", deadline: none, state: progressing, reason: WaitingForNodes, message: Too many machines are unhealthy or new.}
        - {when: "isTrue('RemediationAllowed')", state: healthy, reason: Watching, message: It may replace unhealthy machines.}
        - &silent {state: unknown, reason: NotReported, message: It says nothing of its health.}
      advice:
        RemediationBlocked: Find what the unhealthy nodes share, such as a zone, and mend that or delete their Machines.

    - groupVersionKind: {group: apps.openshift.io, kind: DeploymentConfig}
      resourcePlural: deploymentconfigs
      hiddenFields: [env, args, command]
      exposes: The arguments and literal environment of its pods.
      health:
        - {when: "spec.?replicas.orValue(0) == 0 || spec.?test.orValue(false)", state: suspended, reason: ScaledToZero, message: No replicas are wanted.}
        - when: isFalse('Progressing') && condition('Progressing').reason != 'RolloutCancelled' || isTrue('ReplicaFailure')
          state: degraded
          reason: RolloutFailed
          message: Its last rollout failed.
        - {<<: *starting, deadline: 15m}
        - when: size(status) > 0 && status.?availableReplicas.orValue(0) < spec.replicas || condition('Progressing').status == 'Unknown' || condition('Progressing').reason in ['NewReplicationControllerCreated', 'ReplicationControllerUpdated']
          state: progressing
          reason: Updating
          message: It is being rolled out, or lacks pods.
        - *available
      advice:
        RolloutFailed: Run `oc logs dc/NAME -n NAMESPACE`, mend the cause, and run `oc rollout latest dc/NAME -n NAMESPACE`.
      gauges:
        ready: status.?readyReplicas.orValue(0)
        desired: spec.?replicas

    # The rest is not named, so that the chart does not grant it. A Route can hold its private key.
    - groupVersionKind: {group: route.openshift.io, kind: "*"}
      hiddenFields: [key]
      health:
        - when: status.?ingress.orValue([]).exists(router, router.conditions.isTrue('Admitted'))
          state: healthy
          reason: Admitted
          message: A router serves it.
        - when: status.?ingress.orValue([]).exists(router, router.conditions.isFalse('Admitted'))
          state: degraded
          reason: Rejected
          message: Every router that selects it has rejected it.
        - *silent
      advice:
        Rejected: Read `status.ingress`. Usually an older Route has the host, or the certificate is invalid.

    - groupVersionKind: {group: build.openshift.io, kind: "*"}
      hiddenFields: [env, buildArgs, secret, dockerfile]
      health:
        - {phase: [Failed, Error], finished: "status.?completionTimestamp", state: degraded, reason: BuildFailed, message: The build failed.}
        - {phase: [Cancelled], state: suspended, reason: Cancelled, message: The build was cancelled.}
        - {phase: [New, Pending, Running], since: "metadata.?creationTimestamp", deadline: 12h, state: progressing, reason: Building, message: The build is under way.}
        - {phase: [Complete], state: healthy, reason: Built, message: The build is complete.}
        - *silent
      advice:
        BuildFailed: Run `oc logs build/NAME -n NAMESPACE`.

    # A ClusterOperator sums up the conditions of each of the platform's kinds. Add-ons have none.
    - groupVersionKind: {group: operator.openshift.io, kind: "*"}
      hiddenFields: [observedConfig, unsupportedConfigOverrides]
      lifecycle: &any-generation {observedGeneration: false}
      health:
        - <<: *silent
          when: >-
            size(status.?conditions.orValue([])) == 0 ||
            kind.matches('^(Authentication|CloudCredential|Cluster(API|CSIDriver|VersionOperator)|Config|Console|CSISnapshotController|DNS|Etcd|Ingress|InsightsOperator|Kube(APIServer|ControllerManager|Scheduler|StorageVersionMigrator)|MachineConfiguration|Network|OLM|OpenShift(APIServer|ControllerManager)|ServiceCA|Storage)$')
    - {groupVersionKind: {group: "*.operator.openshift.io", kind: "*"}, lifecycle: *any-generation, noStatus: true}
    - {groupVersionKind: {group: config.openshift.io, kind: "*"}, hiddenFields: [httpProxy, httpsProxy], lifecycle: *any-generation, noStatus: true}
    - groupVersionKind: {group: machineconfiguration.openshift.io, kind: "*"}
      hiddenFields: [config, internalRegistryPullSecret, httpProxy, httpsProxy]
      lifecycle: *any-generation
      noStatus: true
    - {groupVersionKind: {group: oauth.openshift.io, kind: "*"}, hiddenFields: [secret, additionalSecrets, authorizeToken, refreshToken, codeChallenge], noStatus: true}
    - {groupVersionKind: {group: template.openshift.io, kind: "*"}, hiddenFields: [objects, parameters], noStatus: true}
    - {groupVersionKind: {group: image.openshift.io, kind: "*"}, hiddenFields: [dockerImageMetadata, dockerImageConfig], noStatus: true}
    - {groupVersionKind: {group: apiserver.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: authorization.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: autoscaling.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: cloudcredential.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: console.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: helm.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: insights.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: network.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: project.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: quota.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: security.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: security.internal.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: tuned.openshift.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: user.openshift.io, kind: "*"}, noStatus: true}
    - groupVersionKind: {group: monitoring.openshift.io, kind: "*"}
      health: [{<<: *silent, when: "size(status.?conditions.orValue([])) == 0"}]
