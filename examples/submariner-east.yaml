# Submariner in east, one of three clusters. Each has a namespace of its own here, so that one
# exporter can show both ends of every tunnel.
# Every name and address is made up, and the times take 2026-01-15T12:00:00Z as now.
---
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: submariner
  namespace: submariner-east
  creationTimestamp: '2025-06-17T14:00:00Z'
  labels:
    team: network
spec:
  clusterID: east
  version: 0.19.0
  cableDriver: libreswan
  ceIPSecPSKSecret: submariner-ipsec-psk
  globalCIDR: 242.2.0.0/16
status:
  clusterID: east
  version: 0.19.0
  networkPlugin: OVNKubernetes
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    status:
      desiredNumberScheduled: 1
      numberReady: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    status:
      desiredNumberScheduled: 2
      numberReady: 2
      updatedNumberScheduled: 2
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    status:
      desiredNumberScheduled: 1
      numberReady: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    statusFailure: ''
    localEndpoint:
      cluster_id: east
      hostname: east-gw-1
      backend: libreswan
      public_ip: 203.0.113.21
    connections:
    - status: connected
      endpoint:
        cluster_id: west
        hostname: west-gw-1
        backend: libreswan
        public_ip: 203.0.113.11
      latencyRTT:
        last: 70.278ms
        min: 64.077ms
        average: 68.900ms
        max: 130.910ms
        stdDev: 826.8µs
    - status: error
      endpoint:
        cluster_id: north
        hostname: north-gw-1
        backend: libreswan
        public_ip: 203.0.113.31
      latencyRTT:
        last: 42.024ms
        min: 38.316ms
        average: 41.200ms
        max: 78.280ms
        stdDev: 494.4µs
---
# Wrong: the tunnel between east and north is down. It still shows its last good latency.
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: east-gw-1
  namespace: submariner-east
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
    cluster_id: east
    hostname: east-gw-1
    backend: libreswan
    public_ip: 203.0.113.21
  connections:
  - status: connected
    endpoint:
      cluster_id: west
      hostname: west-gw-1
      backend: libreswan
      public_ip: 203.0.113.11
    latencyRTT:
      last: 70.278ms
      min: 64.077ms
      average: 68.900ms
      max: 130.910ms
      stdDev: 826.8µs
  - status: error
    endpoint:
      cluster_id: north
      hostname: north-gw-1
      backend: libreswan
      public_ip: 203.0.113.31
    latencyRTT:
      last: 42.024ms
      min: 38.316ms
      average: 41.200ms
      max: 78.280ms
      stdDev: 494.4µs
