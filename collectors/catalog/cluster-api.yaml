# Up to v1beta1, conditions carry a severity and Ready sums them up. From v1beta2, Available does for
# what owns machines, and failures move to status.deprecated. The rules read both.
operator:
  name: Cluster API
  version: ae7ff047db49
  source: github.com/kubernetes-sigs/cluster-api
  controllers:
    - kinds: [cluster.x-k8s.io, addons.cluster.x-k8s.io, runtime.cluster.x-k8s.io]
      images: [cluster-api-controller]
      leases: [controller-leader-election-capi]
    - {kinds: [KubeadmConfig], images: [kubeadm-bootstrap-controller], leases: [kubeadm-bootstrap-manager-leader-election-capi]}
    - kinds: [KubeadmControlPlane]
      images: [kubeadm-control-plane-controller]
      leases: [kubeadm-control-plane-manager-leader-election-capi]
    - kinds: [AWSCluster, AWSMachine, AWSMachinePool, AWSManagedCluster, AWSManagedControlPlane, AWSManagedMachinePool]
      images: [cluster-api-aws-controller]
    - kinds: [AzureCluster, AzureMachine, AzureMachinePool, AzureManagedCluster, AzureManagedControlPlane, AzureManagedMachinePool]
      images: [cluster-api-azure-controller]
    - {kinds: [VSphereCluster, VSphereMachine, VSphereVM], images: [cluster-api-vsphere-controller]}
spec:
  resources:
    - groupVersionKind: {group: cluster.x-k8s.io, kind: Cluster}
      resourcePlural: clusters
      exposes: The values of a topology's variables.
      lifecycle: &slow {progress: 45m, deadlinePerReason: true, deletionGrace: "duration('30m')"}
      health:
        - &failed
          when: >-
            status.?phase.orValue('') == 'Failed' || [status, status.?deprecated.?v1beta1.orValue({})].exists(s,
              s.?failureReason.orValue('') != '' || s.?failureMessage.orValue('') != '')
          state: degraded
          reason: Failed
          message: It has failed, and Cluster API will not retry.
        # A preflight check also fails, with that severity, while the control plane is upgraded.
        - &error
          when: >-
            status.?conditions.orValue([]).exists(c, c.?status.orValue('') == 'False' &&
              (c.?severity.orValue('') == 'Error' || c.?reason.orValue('') in ['ReconcileFailed', 'InPlaceUpdateFailed']) &&
              c.?reason.orValue('') != 'PreflightCheckFailed')
          state: degraded
          reason: ReconcileFailed
          message: One of its conditions reports an error.
        - when: isTrue('ControlPlaneInitialized') && isFalse('RemoteConnectionProbe')
          since: condition('RemoteConnectionProbe').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: Unreachable
          severity: critical
          message: Its API server cannot be reached.
        - phase: [Pending, Provisioning]
          state: progressing
          reason: Provisioning
          message: It is being provisioned.
        - &unavailable
          when: condition('Available').status != '' && !isTrue('Available')
          since: condition('Available').lastTransitionTime
          deadline: 30m
          state: progressing
          reason: Unavailable
          message: It is not available.
        - &rolling
          when: isTrue('RollingOut') || condition('Ready').reason == 'RollingUpdateInProgress'
          since: "condition(isTrue('RollingOut') ? 'RollingOut' : 'Ready').lastTransitionTime"
          deadline: 12h
          state: progressing
          reason: RollingOut
          message: Its machines are being replaced.
        - &notReady
          when: condition('Ready').status != '' && !isTrue('Ready')
          since: condition('Ready').lastTransitionTime
          state: progressing
          reason: NotReady
          message: It is not ready.
        - &ready {when: "isTrue('Available') || isTrue('Ready')", state: healthy, reason: Ready, message: It is ready.}
      advice:
        <<: &advice
          Failed: Read failureMessage in its status. A failed machine must be deleted so that it is replaced.
          ReconcileFailed: Read the conditions that are False, and the log of the provider that they point to.
        ReconcileFailed: Run `clusterctl describe cluster NAME --show-conditions all -n NAMESPACE`, and read the log of the provider that it points to.
        Unreachable: Check the control plane's machines, its load balancer, and the network from the management cluster.

    - groupVersionKind: {group: cluster.x-k8s.io, kind: Machine}
      resourcePlural: machines
      lifecycle:
        progress: 30m
        deadlinePerReason: true
        # A Machine's deletion lasts as long as its node takes to drain.
        deletionGrace: >-
          duration(spec.?nodeDrainTimeout.orValue(string(spec.?deletion.?nodeDrainTimeoutSeconds.orValue(0)) + 's'))
      health:
        - *failed
        - when: isFalse('HealthCheckSucceeded')
          since: condition('HealthCheckSucceeded').lastTransitionTime
          state: degraded
          reason: HealthCheckFailed
          message: A MachineHealthCheck finds it unhealthy.
        - *error
        - when: has(status.certificatesExpiryDate)
          after: timestamp(status.certificatesExpiryDate)
          state: degraded
          reason: Expired
          severity: critical
          message: Its control plane certificates have expired.
        - phase: [Pending, Provisioning, Provisioned, Updating]
          state: progressing
          reason: Provisioning
          message: It is being provisioned or updated.
        # Before v1beta2, Ready does not include the health of the node.
        - when: isFalse('NodeHealthy') || condition('NodeHealthy').status == 'Unknown'
          since: condition('NodeHealthy').lastTransitionTime
          deadline: 15m
          state: progressing
          reason: NodeNotReady
          message: Its node is not healthy.
        - *notReady
        - {phase: [Running], state: healthy, reason: Ready, message: It is ready.}
      advice:
        <<: *advice
        HealthCheckFailed: Look at its node. If the machine is not being replaced, see whether the MachineHealthCheck allows remediation.
        StuckDeleting: Read its Deleting or DrainingSucceeded condition, which names the pods that hold up the drain, and the log of its provider.
        Expired: Roll the control plane out again, and set its certificatesExpiryDays so that this happens by itself.
      gauges:
        expiry: status.?certificatesExpiryDate

    - &machines
      groupVersionKind: {group: cluster.x-k8s.io, kind: MachineDeployment}
      resourcePlural: machinedeployments
      lifecycle: {progress: 30m, deadlinePerReason: true, deletionGrace: "duration('30m')"}
      health:
        - *failed
        - *error
        - *unavailable
        - *rolling
        - &scaling
          when: >-
            isTrue('ScalingUp') || isTrue('ScalingDown') ||
            status.?phase.orValue('') in ['Pending', 'Provisioning', 'ScalingUp', 'ScalingDown', 'Scaling'] ||
            size(status) > 0 && status.?readyReplicas.orValue(0) < spec.?replicas.orValue(0)
          state: progressing
          reason: Scaling
          messageExpression: "string(status.?readyReplicas.orValue(0)) + ' of ' + string(spec.?replicas.orValue(0)) + ' machines are ready.'"
        - *notReady
        - *ready
        # A MachineSet has neither condition in v1beta2, nor has a MachineDeployment in v1alpha3.
        - when: status.?phase.orValue('') == 'Running' || kind == 'MachineSet' && has(status.observedGeneration)
          state: healthy
          reason: MachinesReady
          message: All its machines are ready.
      advice: *advice
      gauges: &replicas
        ready: status.?readyReplicas.orValue(0)
        desired: spec.?replicas
    - {<<: *machines, groupVersionKind: {group: cluster.x-k8s.io, kind: MachineSet}, resourcePlural: machinesets}
    - {<<: *machines, groupVersionKind: {group: cluster.x-k8s.io, kind: MachinePool}, resourcePlural: machinepools}

    - groupVersionKind: {group: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane}
      resourcePlural: kubeadmcontrolplanes
      hiddenFields: &bootstrapSecrets [token, tlsBootstrapToken, passwd, content]
      exposes: &bootstrapData Bootstrap tokens, password hashes, and the files and commands that machines boot with.
      lifecycle: *slow
      health:
        - *failed
        # Both are False for some minutes whenever a machine joins or leaves.
        - when: isFalse('EtcdClusterHealthy') || isFalse('ControlPlaneComponentsHealthy')
          since: "condition(isFalse('EtcdClusterHealthy') ? 'EtcdClusterHealthy' : 'ControlPlaneComponentsHealthy').lastTransitionTime"
          heldFor: 10m
          state: degraded
          reason: ControlPlaneUnhealthy
          message: etcd or a component of the control plane is not healthy.
        - when: isFalse('EtcdClusterHealthy') || isFalse('ControlPlaneComponentsHealthy')
          state: progressing
          reason: ControlPlaneSettling
          message: etcd or a component of the control plane is not healthy at the moment.
        - *error
        - *unavailable
        - *rolling
        - *scaling
        - *notReady
        - *ready
      advice:
        <<: *advice
        ControlPlaneUnhealthy: The conditions of its Machines name the pod or etcd member. Do not delete a machine until etcd has a quorum without it.
      gauges: *replicas

    - groupVersionKind: {group: cluster.x-k8s.io, kind: MachineHealthCheck}
      resourcePlural: machinehealthchecks
      lifecycle: {progress: 30m}
      health:
        - {when: "isFalse('RemediationAllowed')", state: degraded, reason: RemediationBlocked, message: Too many machines are unhealthy for any to be replaced.}
        - when: status.?currentHealthy.orValue(0) < status.?expectedMachines.orValue(0)
          state: progressing
          reason: MachinesUnhealthy
          messageExpression: "string(status.?currentHealthy.orValue(0)) + ' of ' + string(status.expectedMachines) + ' machines are healthy.'"
        - {when: "isTrue('RemediationAllowed') || has(status.expectedMachines)", state: healthy, reason: MachinesHealthy, message: All its machines are healthy.}
      advice:
        RemediationBlocked: Look for what the machines have in common, such as the network or a zone, before you raise the limit.
      gauges:
        ready: status.?currentHealthy.orValue(0)
        desired: status.?expectedMachines

    - groupVersionKind: {group: cluster.x-k8s.io, kind: ClusterClass}
      resourcePlural: clusterclasses
      health:
        - {when: "isFalse('VariablesReady') || isFalse('VariablesReconciled')", state: degraded, reason: VariablesFailed, message: Its variables cannot be discovered.}
        - {when: "isTrue('VariablesReady') || isTrue('VariablesReconciled')", state: healthy, reason: Ready, message: It is ready.}
      advice:
        VariablesFailed: Check the runtime extensions that its patches name.
    - {groupVersionKind: {group: cluster.x-k8s.io, kind: MachineDrainRule}, resourcePlural: machinedrainrules, noStatus: true}
    - {groupVersionKind: {group: clusterctl.cluster.x-k8s.io, kind: Provider}, resourcePlural: providers, noStatus: true}

    - groupVersionKind: {group: addons.cluster.x-k8s.io, kind: ClusterResourceSet}
      resourcePlural: clusterresourcesets
      health:
        - {when: "isFalse('ResourcesApplied')", state: degraded, reason: ApplyFailed, message: Its resources cannot be applied to a cluster.}
        - {when: "isTrue('ResourcesApplied')", state: healthy, reason: Applied, message: Its resources are applied.}
        - {when: has(status.observedGeneration), state: unknown, reason: NotReported, message: It has not been applied to any cluster.}
      advice:
        ApplyFailed: Check that its ConfigMaps and Secrets exist, that the Secrets have the resource-set type, and that the cluster can be reached.
    - {groupVersionKind: {group: addons.cluster.x-k8s.io, kind: ClusterResourceSetBinding}, resourcePlural: clusterresourcesetbindings, noStatus: true}

    - groupVersionKind: {group: ipam.cluster.x-k8s.io, kind: IPAddressClaim}
      resourcePlural: ipaddressclaims
      health:
        - {when: "condition('Ready').reason in ['AllocationFailed', 'PoolExhausted']", state: degraded, reason: AllocationFailed, message: It cannot be given an address.}
        - *notReady
        - {when: "status.?addressRef.?name.orValue('') != ''", state: healthy, reason: Allocated, message: It has an address.}
      advice:
        AllocationFailed: See whether the pool has free addresses.
    - {groupVersionKind: {group: ipam.cluster.x-k8s.io, kind: IPAddress}, resourcePlural: ipaddresses, noStatus: true}

    - groupVersionKind: {group: runtime.cluster.x-k8s.io, kind: ExtensionConfig}
      resourcePlural: extensionconfigs
      clusterScoped: true
      health:
        - {when: "isFalse('Discovered')", state: degraded, reason: Unreachable, message: The extension's handlers cannot be discovered.}
        - {when: "isTrue('Discovered')", state: healthy, reason: Ready, message: It is ready.}
      advice:
        Unreachable: Check the extension's Service and CA bundle.

    # This entry fits any provider, since all of them follow Cluster API's contract.
    - &provider
      groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: "*"}
      lifecycle: *slow
      health:
        - when: "!has(status.conditions) && !has(status.ready) && kind.matches('(Template|Identity|FailureDomain)$')"
          state: unknown
          reason: NotReported
          message: The provider reports no health for it.
        - *failed
        - *error
        - when: status.?conditions.orValue([]).exists(c, c.?status.orValue('') == 'True' && c.?type.orValue('').matches('(Creating|Updating|Upgrading)$'))
          deadline: 2h
          state: progressing
          reason: Updating
          message: The cloud is creating or updating it.
        - *unavailable
        - *rolling
        - *notReady
        - {when: "status.?ready.orValue(true) == false", state: progressing, reason: Provisioning, message: It is being provisioned.}
        - *ready
        - when: status.?ready.orValue(false) == true || status.?initialization.orValue({}).exists(step, done, done == true)
          state: healthy
          reason: Provisioned
          message: It is provisioned.
      advice: *advice
    - &bootstrap
      <<: *provider
      groupVersionKind: {group: bootstrap.cluster.x-k8s.io, kind: "*"}
      hiddenFields: *bootstrapSecrets
      exposes: *bootstrapData
    - {<<: *bootstrap, groupVersionKind: {group: controlplane.cluster.x-k8s.io, kind: "*"}}
    # The common kinds are also listed by name, so that the chart can grant them.
    - {<<: *bootstrap, groupVersionKind: {group: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig}, resourcePlural: kubeadmconfigs}
    - {<<: *provider, groupVersionKind: {group: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane}, resourcePlural: awsmanagedcontrolplanes}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AWSCluster}, resourcePlural: awsclusters}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AWSMachine}, resourcePlural: awsmachines}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AWSMachinePool}, resourcePlural: awsmachinepools}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster}, resourcePlural: awsmanagedclusters}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool}, resourcePlural: awsmanagedmachinepools}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AzureCluster}, resourcePlural: azureclusters}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AzureMachine}, resourcePlural: azuremachines}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AzureMachinePool}, resourcePlural: azuremachinepools}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AzureManagedCluster}, resourcePlural: azuremanagedclusters}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AzureManagedControlPlane}, resourcePlural: azuremanagedcontrolplanes}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: AzureManagedMachinePool}, resourcePlural: azuremanagedmachinepools}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: VSphereCluster}, resourcePlural: vsphereclusters}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: VSphereMachine}, resourcePlural: vspheremachines}
    - {<<: *provider, groupVersionKind: {group: infrastructure.cluster.x-k8s.io, kind: VSphereVM}, resourcePlural: vspherevms}
