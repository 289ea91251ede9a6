# Submariner in north, one of three clusters. Each has a namespace of its own here, so that one
# exporter can show both ends of every tunnel.
# Every name and address is made up, and the times take 2026-01-15T12:00:00Z as now.
---
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: submariner
  namespace: submariner-north
  creationTimestamp: '2025-06-17T14:00:00Z'
  labels:
    team: network
spec:
  clusterID: north
  version: 0.19.0
  cableDriver: libreswan
  ceIPSecPSKSecret: submariner-ipsec-psk
  globalCIDR: 242.3.0.0/16
status:
  clusterID: north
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
      cluster_id: north
      hostname: north-gw-1
      backend: libreswan
      public_ip: 203.0.113.31
    connections:
    - status: connected
      endpoint:
        cluster_id: west
        hostname: west-gw-1
        backend: libreswan
        public_ip: 203.0.113.11
      latencyRTT:
        last: 113.934ms
        min: 103.881ms
        average: 111.700ms
        max: 212.230ms
        stdDev: 1.340ms
    - status: error
      endpoint:
        cluster_id: east
        hostname: east-gw-1
        backend: libreswan
        public_ip: 203.0.113.21
      latencyRTT:
        last: 42.330ms
        min: 38.595ms
        average: 41.500ms
        max: 78.850ms
        stdDev: 498.0µs
---
# Wrong: the tunnel between east and north is down. It still shows its last good latency.
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: north-gw-1
  namespace: submariner-north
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
    cluster_id: north
    hostname: north-gw-1
    backend: libreswan
    public_ip: 203.0.113.31
  connections:
  - status: connected
    endpoint:
      cluster_id: west
      hostname: west-gw-1
      backend: libreswan
      public_ip: 203.0.113.11
    latencyRTT:
      last: 113.934ms
      min: 103.881ms
      average: 111.700ms
      max: 212.230ms
      stdDev: 1.340ms
  - status: error
    endpoint:
      cluster_id: east
      hostname: east-gw-1
      backend: libreswan
      public_ip: 203.0.113.21
    latencyRTT:
      last: 42.330ms
      min: 38.595ms
      average: 41.500ms
      max: 78.850ms
      stdDev: 498.0µs
