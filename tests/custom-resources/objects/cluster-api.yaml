apiVersion: v1
kind: List
items:
  - &plain
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      name: west
      namespace: fleet
      creationTimestamp: "2026-01-01T00:00:00Z"
      labels: {cluster.x-k8s.io/cluster-name: west, cluster.x-k8s.io/control-plane-name: west}
      annotations: {cluster.x-k8s.io/paused: ""}
      ownerReferences:
        - {apiVersion: example.com/v1, kind: Team, name: platform, uid: 11111111-aaaa}
        - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: west, uid: 22222222-bbbb}
    status:
      conditions: &conditions
        - {type: Available, status: "True", lastTransitionTime: "2026-01-02T03:04:05Z"}
        - {type: Paused, status: "False", lastTransitionTime: "2026-01-01T00:00:00Z"}
        - {type: UpToDate, status: Unknown}
  - {<<: *plain, apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet}
  - {<<: *plain, apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig}
  - {<<: *plain, apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevCluster}
  - {<<: *plain, apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachine}
  - {<<: *plain, apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerCluster}
  - {<<: *plain, apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerMachine}
  - {<<: *plain, apiVersion: ipam.cluster.x-k8s.io/v1beta2, kind: IPAddressClaim}
  - <<: *plain
    apiVersion: runtime.cluster.x-k8s.io/v1beta2
    kind: ExtensionConfig
    metadata: {name: hooks}
  - <<: *plain
    kind: Cluster
    spec:
      paused: true
      controlPlaneEndpoint: {host: 192.0.2.20, port: 6443}
      controlPlaneRef: {kind: KubeadmControlPlane, name: west}
      infrastructureRef: {kind: DockerCluster, name: west}
      topology: {classRef: {name: west}, version: v1.34.1}
    status: {phase: Provisioned, conditions: *conditions}
  - {<<: *plain, kind: Cluster, metadata: {name: new, namespace: fleet}, status: {}}
  - <<: *plain
    kind: Machine
    spec: &machine
      clusterName: west
      version: v1.34.1
      failureDomain: a
      providerID: "docker:////west-0"
      bootstrap: {configRef: {kind: KubeadmConfig, name: west}}
      infrastructureRef: {kind: DockerMachine, name: west}
    status:
      phase: Running
      conditions: *conditions
      certificatesExpiryDate: "2027-01-01T00:00:00Z"
      nodeRef: {name: west-0}
      nodeInfo: {kubeletVersion: v1.34.1, osImage: Debian GNU/Linux 12 (bookworm)}
      addresses: [{type: Hostname, address: west-0}, {type: InternalIP, address: 192.0.2.21}]
  - &scaled
    <<: *plain
    kind: MachineDeployment
    spec:
      clusterName: west
      version: v1.34.1
      replicas: 3
      rollout: {strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 25%}}}
      template: {spec: *machine}
    status: {phase: ScalingUp, replicas: 2, readyReplicas: 1, conditions: *conditions}
  - {<<: *scaled, kind: MachinePool}
  - {<<: *scaled, kind: MachineSet}
  - {<<: *scaled, apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane}
  - <<: *plain
    kind: MachineHealthCheck
    spec: {clusterName: west, remediation: {triggerIf: {unhealthyLessThanOrEqualTo: 40%}}}
    status: {currentHealthy: 2, expectedMachines: 3, conditions: *conditions}
