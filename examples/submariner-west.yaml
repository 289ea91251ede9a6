# Submariner in west, one of three clusters. Each has a namespace of its own here, so that one
# exporter can show both ends of every tunnel.
# Every name and address is made up, and the times take 2026-01-15T12:00:00Z as now.
---
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: submariner
  namespace: submariner-west
  creationTimestamp: '2025-06-17T14:00:00Z'
  labels:
    team: network
spec:
  clusterID: west
  version: 0.19.0
  cableDriver: libreswan
  ceIPSecPSKSecret: submariner-ipsec-psk
  globalCIDR: 242.1.0.0/16
  loadBalancerEnabled: true
status:
  clusterID: west
  version: 0.19.0
  networkPlugin: OVNKubernetes
  loadBalancerStatus:
    status:
      ingress:
      - ip: 203.0.113.11
  gatewayDaemonSetStatus:
    status:
      desiredNumberScheduled: 2
      numberReady: 2
      updatedNumberScheduled: 2
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    status:
      desiredNumberScheduled: 3
      numberReady: 3
      updatedNumberScheduled: 3
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    status:
      desiredNumberScheduled: 2
      numberReady: 2
      updatedNumberScheduled: 2
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    statusFailure: ''
    localEndpoint:
      cluster_id: west
      hostname: west-gw-1
      backend: libreswan
      public_ip: 203.0.113.11
    connections:
    - status: connected
      endpoint:
        cluster_id: east
        hostname: east-gw-1
        backend: libreswan
        public_ip: 203.0.113.21
      latencyRTT:
        last: 69.768ms
        min: 63.612ms
        average: 68.400ms
        max: 129.960ms
        stdDev: 820.8µs
    - status: connected
      endpoint:
        cluster_id: north
        hostname: north-gw-1
        backend: libreswan
        public_ip: 203.0.113.31
      latencyRTT:
        last: 114.546ms
        min: 104.439ms
        average: 112.300ms
        max: 213.370ms
        stdDev: 1.348ms
  - version: v0.19.0
    haStatus: passive
    statusFailure: ''
    localEndpoint:
      cluster_id: west
      hostname: west-gw-2
      backend: libreswan
      public_ip: 203.0.113.12
    connections: []
---
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: west-gw-1
  namespace: submariner-west
  creationTimestamp: '2025-06-17T14:00:00Z'
  labels:
    team: network
  annotations:
    update-timestamp: '1768478397'
status:
  version: v0.19.0
  haStatus: active
  statusFailure: ''
  localEndpoint:
    cluster_id: west
    hostname: west-gw-1
    backend: libreswan
    public_ip: 203.0.113.11
  connections:
  - status: connected
    endpoint:
      cluster_id: east
      hostname: east-gw-1
      backend: libreswan
      public_ip: 203.0.113.21
    latencyRTT:
      last: 69.768ms
      min: 63.612ms
      average: 68.400ms
      max: 129.960ms
      stdDev: 820.8µs
  - status: connected
    endpoint:
      cluster_id: north
      hostname: north-gw-1
      backend: libreswan
      public_ip: 203.0.113.31
    latencyRTT:
      last: 114.546ms
      min: 104.439ms
      average: 112.300ms
      max: 213.370ms
      stdDev: 1.348ms
---
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: west-gw-2
  namespace: submariner-west
  creationTimestamp: '2025-06-17T14:00:00Z'
  labels:
    team: network
  annotations:
    update-timestamp: '1768478397'
status:
  version: v0.19.0
  haStatus: passive
  statusFailure: ''
  localEndpoint:
    cluster_id: west
    hostname: west-gw-2
    backend: libreswan
    public_ip: 203.0.113.12
  connections: []
---
apiVersion: submariner.io/v1
kind: RouteAgent
metadata:
  name: west-worker-1
  namespace: submariner-west
  creationTimestamp: '2025-06-17T14:00:00Z'
  labels:
    team: network
status:
  version: v0.19.0
  statusFailure: ''
  remoteEndpoints:
  - status: connected
    spec:
      cluster_id: east
      hostname: east-gw-1
      backend: libreswan
      public_ip: 203.0.113.21
    latencyRTT:
      last: 70.380ms
      min: 64.170ms
      average: 69.000ms
      max: 131.100ms
      stdDev: 828.0µs
  - status: connected
    spec:
      cluster_id: north
      hostname: north-gw-1
      backend: libreswan
      public_ip: 203.0.113.31
    latencyRTT:
      last: 115.158ms
      min: 104.997ms
      average: 112.900ms
      max: 214.510ms
      stdDev: 1.355ms
---
apiVersion: submariner.io/v1alpha1
kind: Broker
metadata:
  name: submariner-broker
  namespace: submariner-k8s-broker
  creationTimestamp: '2025-06-17T14:00:00Z'
  labels:
    team: network
spec:
  globalnetEnabled: true
---
apiVersion: submariner.io/v1alpha1
kind: ServiceDiscovery
metadata:
  name: service-discovery
  namespace: submariner-west
  creationTimestamp: '2025-06-17T14:00:00Z'
  labels:
    team: network
spec:
  clusterID: west
  version: 0.19.0
---
apiVersion: submariner.io/v1
kind: ClusterGlobalEgressIP
metadata:
  name: cluster-egress.submariner.io
  creationTimestamp: '2025-06-17T14:00:00Z'
  labels:
    team: network
spec:
  numGlobalIPs: 2
status:
  conditions:
  - type: Allocated
    status: 'True'
    reason: Success
    lastTransitionTime: '2025-06-17T14:00:05Z'
  allocatedIPs:
  - 242.1.0.1
  - 242.1.0.2
---
apiVersion: submariner.io/v1
kind: GlobalEgressIP
metadata:
  name: batch
  namespace: shop
  creationTimestamp: '2025-11-20T10:00:00Z'
  labels:
    team: shop
spec:
  numberOfIPs: 1
status:
  conditions:
  - type: Allocated
    status: 'True'
    reason: Success
    lastTransitionTime: '2025-11-20T10:00:01Z'
  allocatedIPs:
  - 242.1.0.3
---
apiVersion: submariner.io/v1
kind: GlobalIngressIP
metadata:
  name: orders
  namespace: shop
  creationTimestamp: '2025-11-20T10:02:00Z'
  labels:
    team: shop
spec:
  target: ClusterIPService
status:
  conditions:
  - type: Allocated
    status: 'True'
    reason: Success
    lastTransitionTime: '2025-11-20T10:02:01Z'
  allocatedIP: 242.1.255.253
