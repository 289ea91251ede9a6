# Sample objects of submariner.io.
# A real cluster has one Submariner, named submariner; here each object is its own scenario.
# All names, addresses and secrets are made up. Times assume that now is 2026-01-15T12:00:00Z (1768478400).
---
# Namespace of the objects below.
apiVersion: v1
kind: Namespace
metadata:
  name: submariner-operator
---
# Healthy pair: the passive gateway comes first and has no connections; Globalnet off; secrets in spec and annotation.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: submariner
  namespace: submariner-operator
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"submariner.io/v1alpha1","kind":"Submariner","metadata":{"annotations":{},"name":"submariner","namespace":"submariner-operator"},"spec":{"broker":"k8s","brokerK8sApiServer":"203.0.113.200:6443","brokerK8sApiServerToken":"CANARY-broker-token","brokerK8sCA":"CANARY0broker0ca","brokerK8sRemoteNamespace":"submariner-k8s-broker","cableDriver":"libreswan","ceIPSecDebug":false,"ceIPSecPSK":"CANARY-ipsec-psk","clusterCIDR":"","clusterID":"west","connectionHealthCheck":{"enabled":true,"intervalSeconds":1,"maxPacketLossCount":5},"debug":false,"namespace":"submariner-operator","natEnabled":true,"serviceCIDR":"","serviceDiscoveryEnabled":true,"version":"0.19.0"}}
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
  serviceDiscoveryEnabled: true
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 2
      desiredNumberScheduled: 2
      numberMisscheduled: 0
      numberReady: 2
      observedGeneration: 1
      numberAvailable: 2
      updatedNumberScheduled: 2
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: passive
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-12
      hostname: west-gw-2
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.12"
      public_ip: "203.0.113.12"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.18"
    statusFailure: ""
    connections: []
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.17"
    statusFailure: ""
    connections:
    - status: connected
      statusMessage: ""
      endpoint:
        cluster_id: east
        cable_name: submariner-cable-east-192-0-2-21
        hostname: east-gw-1
        subnets: ["198.51.100.32/28", "198.51.100.48/28"]
        private_ip: "192.0.2.21"
        public_ip: "203.0.113.21"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.49"
      usingIP: "203.0.113.21"
      usingNAT: true
      latencyRTT:
        last: "812.406µs"
        min: "498.31µs"
        average: "1.034719ms"
        max: "14.2ms"
        stdDev: "950ns"
    - status: connected
      statusMessage: ""
      endpoint:
        cluster_id: north
        cable_name: submariner-cable-north-192-0-2-31
        hostname: north-gw-1
        subnets: ["198.51.100.64/28", "198.51.100.80/28"]
        private_ip: "192.0.2.31"
        public_ip: "203.0.113.31"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.81"
      usingIP: "203.0.113.31"
      usingNAT: true
      latencyRTT:
        last: "1.203114s"
        min: "88.512ms"
        average: "240.77301ms"
        max: "1m2.5s"
        stdDev: "31.004ms"
---
# No status: the first reconcile has not completed.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: unseen
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
---
# Alone in the cluster set: an active gateway with no connections.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: no-peers
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 1
      observedGeneration: 1
      numberAvailable: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.17"
    statusFailure: ""
    connections: []
---
# No node is labelled as a gateway: 0 of 0 pods ready, zero counters omitted.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: no-gateway-node
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 0
      desiredNumberScheduled: 0
      numberMisscheduled: 0
      numberReady: 0
      observedGeneration: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    mismatchedContainerImages: false
  gateways: []
---
# Only passive gateways: nobody leads.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: no-active
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 2
      desiredNumberScheduled: 2
      numberMisscheduled: 0
      numberReady: 2
      observedGeneration: 1
      numberAvailable: 2
      updatedNumberScheduled: 2
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: passive
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.17"
    statusFailure: ""
    connections: []
  - version: v0.19.0
    haStatus: passive
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-12
      hostname: west-gw-2
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.12"
      public_ip: "203.0.113.12"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.18"
    statusFailure: ""
    connections: []
---
# Two active gateways after a failover, both listing the same peer.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: two-active
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 2
      desiredNumberScheduled: 2
      numberMisscheduled: 0
      numberReady: 2
      observedGeneration: 1
      numberAvailable: 2
      updatedNumberScheduled: 2
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.17"
    statusFailure: ""
    connections:
    - status: connected
      statusMessage: ""
      endpoint:
        cluster_id: east
        cable_name: submariner-cable-east-192-0-2-21
        hostname: east-gw-1
        subnets: ["198.51.100.32/28", "198.51.100.48/28"]
        private_ip: "192.0.2.21"
        public_ip: "203.0.113.21"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.49"
      usingIP: "203.0.113.21"
      usingNAT: true
      latencyRTT:
        last: "812.406µs"
        min: "498.31µs"
        average: "1.034719ms"
        max: "14.2ms"
        stdDev: "950ns"
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-12
      hostname: west-gw-2
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.12"
      public_ip: "203.0.113.12"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.18"
    statusFailure: ""
    connections:
    - status: connected
      statusMessage: ""
      endpoint:
        cluster_id: east
        cable_name: submariner-cable-east-192-0-2-21
        hostname: east-gw-1
        subnets: ["198.51.100.32/28", "198.51.100.48/28"]
        private_ip: "192.0.2.21"
        public_ip: "203.0.113.21"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.49"
      usingIP: "203.0.113.21"
      usingNAT: true
      latencyRTT:
        last: "812.406µs"
        min: "498.31µs"
        average: "1.034719ms"
        max: "14.2ms"
        stdDev: "950ns"
---
# One tunnel in error, still showing the latency of its last reply.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: tunnel-error
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 1
      observedGeneration: 1
      numberAvailable: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.17"
    statusFailure: ""
    connections:
    - status: connected
      statusMessage: ""
      endpoint:
        cluster_id: east
        cable_name: submariner-cable-east-192-0-2-21
        hostname: east-gw-1
        subnets: ["198.51.100.32/28", "198.51.100.48/28"]
        private_ip: "192.0.2.21"
        public_ip: "203.0.113.21"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.49"
      usingIP: "203.0.113.21"
      usingNAT: true
      latencyRTT:
        last: "812.406µs"
        min: "498.31µs"
        average: "1.034719ms"
        max: "14.2ms"
        stdDev: "950ns"
    - status: error
      statusMessage: Failed to successfully ping the remote endpoint IP "198.51.100.113"
      endpoint:
        cluster_id: south
        cable_name: submariner-cable-south-192-0-2-41
        hostname: south-gw-1
        subnets: ["198.51.100.96/28", "198.51.100.112/28"]
        private_ip: "192.0.2.41"
        public_ip: "203.0.113.41"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.113"
      usingIP: "203.0.113.41"
      usingNAT: true
      latencyRTT:
        last: "812.406µs"
        min: "498.31µs"
        average: "1.034719ms"
        max: "14.2ms"
        stdDev: "950ns"
---
# Connecting; the all-zero latency means no reply yet.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: connecting
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 1
      observedGeneration: 1
      numberAvailable: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.17"
    statusFailure: ""
    connections:
    - status: connecting
      statusMessage: ""
      endpoint:
        cluster_id: east
        cable_name: submariner-cable-east-192-0-2-21
        hostname: east-gw-1
        subnets: ["198.51.100.32/28", "198.51.100.48/28"]
        private_ip: "192.0.2.21"
        public_ip: "203.0.113.21"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.49"
      usingIP: "203.0.113.21"
      usingNAT: true
      latencyRTT:
        last: "0s"
        min: "0s"
        average: "0s"
        max: "0s"
        stdDev: "0s"
---
# Gateway failure with an empty connection list and a crash-looping container.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: gateway-failure
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 0
      observedGeneration: 1
      numberUnavailable: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates:
    - waiting:
        reason: CrashLoopBackOff
        message: back-off 5m0s restarting failed container
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.17"
    statusFailure: 'Error retrieving driver connections: exit status 33'
    connections: []
---
# Route agents in mid-rollout: mixed images, one pod down.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: rolling
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 1
      observedGeneration: 1
      numberAvailable: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 4
      observedGeneration: 1
      numberAvailable: 4
      numberUnavailable: 1
      updatedNumberScheduled: 2
    nonReadyContainerStates:
    - waiting:
        reason: ContainerCreating
    mismatchedContainerImages: true
  globalnetDaemonSetStatus:
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.17"
    statusFailure: ""
    connections:
    - status: connected
      statusMessage: ""
      endpoint:
        cluster_id: east
        cable_name: submariner-cable-east-192-0-2-21
        hostname: east-gw-1
        subnets: ["198.51.100.32/28", "198.51.100.48/28"]
        private_ip: "192.0.2.21"
        public_ip: "203.0.113.21"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.49"
      usingIP: "203.0.113.21"
      usingNAT: true
      latencyRTT:
        last: "812.406µs"
        min: "498.31µs"
        average: "1.034719ms"
        max: "14.2ms"
        stdDev: "950ns"
---
# Globalnet and a load balancer in use; one Globalnet container has exited.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: globalnet
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
  globalCIDR: "203.0.113.128/26"
  loadBalancerEnabled: true
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus:
    status:
      ingress:
      - ip: "203.0.113.11"
        ipMode: VIP
        ports:
        - port: 4500
          protocol: UDP
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 1
      observedGeneration: 1
      numberAvailable: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 0
      observedGeneration: 1
      numberUnavailable: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates:
    - terminated:
        exitCode: 1
        reason: Error
        startedAt: "2026-01-15T11:58:02Z"
        finishedAt: "2026-01-15T11:58:03Z"
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
        using-loadbalancer: 'true'
      healthCheckIP: "198.51.100.17"
    statusFailure: ""
    connections:
    - status: connected
      statusMessage: ""
      endpoint:
        cluster_id: east
        cable_name: submariner-cable-east-192-0-2-21
        hostname: east-gw-1
        subnets: ["198.51.100.32/28", "198.51.100.48/28"]
        private_ip: "192.0.2.21"
        public_ip: "203.0.113.21"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.49"
      usingIP: "203.0.113.21"
      usingNAT: true
      latencyRTT:
        last: "812.406µs"
        min: "498.31µs"
        average: "1.034719ms"
        max: "14.2ms"
        stdDev: "950ns"
  globalCIDR: "203.0.113.128/26"
---
# Globalnet was switched off, but its last DaemonSet status was left behind; load balancer still pending.
apiVersion: submariner.io/v1alpha1
kind: Submariner
metadata:
  name: globalnet-leftover
  namespace: submariner-operator
spec:
  broker: k8s
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  ceIPSecPSK: CANARY-ipsec-psk
  ceIPSecDebug: false
  cableDriver: libreswan
  clusterID: west
  clusterCIDR: ""
  serviceCIDR: ""
  namespace: submariner-operator
  natEnabled: true
  debug: false
  version: "0.19.0"
  connectionHealthCheck:
    enabled: true
    intervalSeconds: 1
    maxPacketLossCount: 5
  loadBalancerEnabled: true
status:
  clusterID: west
  natEnabled: true
  version: "0.19.0"
  networkPlugin: generic
  serviceCIDR: "198.51.100.0/28"
  clusterCIDR: "198.51.100.16/28"
  deploymentInfo: {}
  loadBalancerStatus:
    status: {}
  gatewayDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 1
      observedGeneration: 1
      numberAvailable: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  routeAgentDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 5
      desiredNumberScheduled: 5
      numberMisscheduled: 0
      numberReady: 5
      observedGeneration: 1
      numberAvailable: 5
      updatedNumberScheduled: 5
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  globalnetDaemonSetStatus:
    lastResourceVersion: "48211"
    status:
      currentNumberScheduled: 1
      desiredNumberScheduled: 1
      numberMisscheduled: 0
      numberReady: 0
      observedGeneration: 1
      numberUnavailable: 1
      updatedNumberScheduled: 1
    nonReadyContainerStates: []
    mismatchedContainerImages: false
  gateways:
  - version: v0.19.0
    haStatus: active
    localEndpoint:
      cluster_id: west
      cable_name: submariner-cable-west-192-0-2-11
      hostname: west-gw-1
      subnets: ["198.51.100.0/28", "198.51.100.16/28"]
      private_ip: "192.0.2.11"
      public_ip: "203.0.113.11"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.17"
    statusFailure: ""
    connections:
    - status: connected
      statusMessage: ""
      endpoint:
        cluster_id: east
        cable_name: submariner-cable-east-192-0-2-21
        hostname: east-gw-1
        subnets: ["198.51.100.32/28", "198.51.100.48/28"]
        private_ip: "192.0.2.21"
        public_ip: "203.0.113.21"
        nat_enabled: true
        backend: libreswan
        backend_config:
          natt-discovery-port: "4490"
          preferred-server: 'false'
          udp-port: "4500"
        healthCheckIP: "198.51.100.49"
      usingIP: "203.0.113.21"
      usingNAT: true
      latencyRTT:
        last: "812.406µs"
        min: "498.31µs"
        average: "1.034719ms"
        max: "14.2ms"
        stdDev: "950ns"
---
# Active gateway with a fresh heartbeat; latencies in ns, µs, ms, s and minutes.
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: west-gw-1
  namespace: submariner-operator
  annotations:
    update-timestamp: "1768478397"
status:
  version: v0.19.0
  haStatus: active
  localEndpoint:
    cluster_id: west
    cable_name: submariner-cable-west-192-0-2-11
    hostname: west-gw-1
    subnets: ["198.51.100.0/28", "198.51.100.16/28"]
    private_ip: "192.0.2.11"
    public_ip: "203.0.113.11"
    nat_enabled: true
    backend: libreswan
    backend_config:
      natt-discovery-port: "4490"
      preferred-server: 'false'
      udp-port: "4500"
    healthCheckIP: "198.51.100.17"
  statusFailure: ""
  connections:
  - status: connected
    statusMessage: ""
    endpoint:
      cluster_id: east
      cable_name: submariner-cable-east-192-0-2-21
      hostname: east-gw-1
      subnets: ["198.51.100.32/28", "198.51.100.48/28"]
      private_ip: "192.0.2.21"
      public_ip: "203.0.113.21"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.49"
    usingIP: "203.0.113.21"
    usingNAT: true
    latencyRTT:
      last: "812.406µs"
      min: "498.31µs"
      average: "1.034719ms"
      max: "14.2ms"
      stdDev: "950ns"
  - status: connected
    statusMessage: ""
    endpoint:
      cluster_id: north
      cable_name: submariner-cable-north-192-0-2-31
      hostname: north-gw-1
      subnets: ["198.51.100.64/28", "198.51.100.80/28"]
      private_ip: "192.0.2.31"
      public_ip: "203.0.113.31"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.81"
    usingIP: "203.0.113.31"
    usingNAT: true
    latencyRTT:
      last: "1.203114s"
      min: "88.512ms"
      average: "240.77301ms"
      max: "1m2.5s"
      stdDev: "31.004ms"
---
# Passive gateway: no connections is correct.
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: west-gw-2
  namespace: submariner-operator
  annotations:
    update-timestamp: "1768478397"
status:
  version: v0.19.0
  haStatus: passive
  localEndpoint:
    cluster_id: west
    cable_name: submariner-cable-west-192-0-2-12
    hostname: west-gw-2
    subnets: ["198.51.100.0/28", "198.51.100.16/28"]
    private_ip: "192.0.2.12"
    public_ip: "203.0.113.12"
    nat_enabled: true
    backend: libreswan
    backend_config:
      natt-discovery-port: "4490"
      preferred-server: 'false'
      udp-port: "4500"
    healthCheckIP: "198.51.100.18"
  statusFailure: ""
  connections: []
---
# Dead gateway: still active and connected, but the heartbeat is an hour old.
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: west-gw-3
  namespace: submariner-operator
  annotations:
    update-timestamp: "1768474800"
status:
  version: v0.19.0
  haStatus: active
  localEndpoint:
    cluster_id: west
    cable_name: submariner-cable-west-192-0-2-13
    hostname: west-gw-3
    subnets: ["198.51.100.0/28", "198.51.100.16/28"]
    private_ip: "192.0.2.13"
    public_ip: "203.0.113.13"
    nat_enabled: true
    backend: libreswan
    backend_config:
      natt-discovery-port: "4490"
      preferred-server: 'false'
      udp-port: "4500"
    healthCheckIP: "198.51.100.19"
  statusFailure: ""
  connections:
  - status: connected
    statusMessage: ""
    endpoint:
      cluster_id: east
      cable_name: submariner-cable-east-192-0-2-21
      hostname: east-gw-1
      subnets: ["198.51.100.32/28", "198.51.100.48/28"]
      private_ip: "192.0.2.21"
      public_ip: "203.0.113.21"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.49"
    usingIP: "203.0.113.21"
    usingNAT: true
    latencyRTT:
      last: "812.406µs"
      min: "498.31µs"
      average: "1.034719ms"
      max: "14.2ms"
      stdDev: "950ns"
---
# One peer each: error, connecting, and connected before the first ping reply.
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: west-gw-4
  namespace: submariner-operator
  annotations:
    update-timestamp: "1768478397"
status:
  version: v0.19.0
  haStatus: active
  localEndpoint:
    cluster_id: west
    cable_name: submariner-cable-west-192-0-2-14
    hostname: west-gw-4
    subnets: ["198.51.100.0/28", "198.51.100.16/28"]
    private_ip: "192.0.2.14"
    public_ip: "203.0.113.14"
    nat_enabled: true
    backend: libreswan
    backend_config:
      natt-discovery-port: "4490"
      preferred-server: 'false'
      udp-port: "4500"
    healthCheckIP: "198.51.100.20"
  statusFailure: ""
  connections:
  - status: error
    statusMessage: Failed to successfully ping the remote endpoint IP "198.51.100.113"
    endpoint:
      cluster_id: south
      cable_name: submariner-cable-south-192-0-2-41
      hostname: south-gw-1
      subnets: ["198.51.100.96/28", "198.51.100.112/28"]
      private_ip: "192.0.2.41"
      public_ip: "203.0.113.41"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.113"
    usingIP: "203.0.113.41"
    usingNAT: true
    latencyRTT:
      last: "812.406µs"
      min: "498.31µs"
      average: "1.034719ms"
      max: "14.2ms"
      stdDev: "950ns"
  - status: connecting
    statusMessage: ""
    endpoint:
      cluster_id: lab
      cable_name: submariner-cable-lab-192-0-2-51
      hostname: lab-gw-1
      subnets: ["198.51.100.128/28", "198.51.100.144/28"]
      private_ip: "192.0.2.51"
      public_ip: "203.0.113.51"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.145"
    usingIP: "203.0.113.51"
    usingNAT: true
    latencyRTT:
      last: "0s"
      min: "0s"
      average: "0s"
      max: "0s"
      stdDev: "0s"
  - status: connected
    statusMessage: ""
    endpoint:
      cluster_id: edge
      cable_name: submariner-cable-edge-192-0-2-61
      hostname: edge-gw-1
      subnets: ["198.51.100.160/28", "198.51.100.176/28"]
      private_ip: "192.0.2.61"
      public_ip: "203.0.113.61"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.177"
    usingIP: "203.0.113.61"
    usingNAT: true
    latencyRTT:
      last: "0s"
      min: "0s"
      average: "0s"
      max: "0s"
      stdDev: "0s"
---
# statusFailure set on a gateway that could not start.
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: west-gw-5
  namespace: submariner-operator
  annotations:
    update-timestamp: "1768478397"
status:
  version: v0.19.0
  haStatus: passive
  localEndpoint:
    cluster_id: west
    cable_name: submariner-cable-west-192-0-2-15
    hostname: west-gw-5
    subnets: ["198.51.100.0/28", "198.51.100.16/28"]
    private_ip: "192.0.2.15"
    public_ip: "203.0.113.15"
    nat_enabled: true
    backend: libreswan
    backend_config:
      natt-discovery-port: "4490"
      preferred-server: 'false'
      udp-port: "4500"
    healthCheckIP: "198.51.100.21"
  statusFailure: 'error starting the cable engine: exit status 1'
  connections: []
---
# WireGuard without health checks: no latencyRTT, and a statusMessage on a healthy tunnel.
apiVersion: submariner.io/v1
kind: Gateway
metadata:
  name: west-gw-6
  namespace: submariner-operator
  annotations:
    update-timestamp: "1768478397"
status:
  version: v0.19.0
  haStatus: active
  localEndpoint:
    cluster_id: west
    cable_name: submariner-cable-west-192-0-2-16
    hostname: west-gw-6
    subnets: ["198.51.100.0/28", "198.51.100.16/28"]
    private_ip: "192.0.2.16"
    public_ip: "203.0.113.16"
    nat_enabled: true
    backend: wireguard
    backend_config:
      natt-discovery-port: "4490"
      preferred-server: 'false'
      udp-port: "4500"
      publicKey: ZXhhbXBsZS1wdWJsaWMta2V5LW5vdC1zZWNyZXQtMDA=
  statusFailure: ""
  connections:
  - status: connected
    statusMessage: Rx=18204 Bytes, Tx=20116 Bytes
    endpoint:
      cluster_id: east
      cable_name: submariner-cable-east-192-0-2-21
      hostname: east-gw-1
      subnets: ["198.51.100.32/28", "198.51.100.48/28"]
      private_ip: "192.0.2.21"
      public_ip: "203.0.113.21"
      nat_enabled: true
      backend: wireguard
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
        publicKey: ZXhhbXBsZS1wdWJsaWMta2V5LW5vdC1zZWNyZXQtMDA=
        LastChecked: "1768478392114"
        ReceiveBytes: "18204"
        TransmitBytes: "20116"
    usingIP: "203.0.113.21"
    usingNAT: true
---
# Route agent on a worker that reaches its peer.
apiVersion: submariner.io/v1
kind: RouteAgent
metadata:
  name: west-worker-1
  namespace: submariner-operator
status:
  version: v0.19.0
  statusFailure: ""
  remoteEndpoints:
  - status: connected
    statusMessage: ""
    spec:
      cluster_id: east
      cable_name: submariner-cable-east-192-0-2-21
      hostname: east-gw-1
      subnets: ["198.51.100.32/28", "198.51.100.48/28"]
      private_ip: "192.0.2.21"
      public_ip: "203.0.113.21"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.49"
    latencyRTT:
      last: "812.406µs"
      min: "498.31µs"
      average: "1.034719ms"
      max: "14.2ms"
      stdDev: "950ns"
---
# On a gateway node the status is none, which is not a fault.
apiVersion: submariner.io/v1
kind: RouteAgent
metadata:
  name: west-gw-1
  namespace: submariner-operator
status:
  version: v0.19.0
  statusFailure: ""
  remoteEndpoints:
  - status: none
    statusMessage: Health check is not performed on gateway nodes
    spec:
      cluster_id: east
      cable_name: submariner-cable-east-192-0-2-21
      hostname: east-gw-1
      subnets: ["198.51.100.32/28", "198.51.100.48/28"]
      private_ip: "192.0.2.21"
      public_ip: "203.0.113.21"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.49"
---
# A worker that cannot reach one peer; no latencyRTT on error.
apiVersion: submariner.io/v1
kind: RouteAgent
metadata:
  name: west-worker-2
  namespace: submariner-operator
status:
  version: v0.19.0
  statusFailure: ""
  remoteEndpoints:
  - status: connected
    statusMessage: ""
    spec:
      cluster_id: east
      cable_name: submariner-cable-east-192-0-2-21
      hostname: east-gw-1
      subnets: ["198.51.100.32/28", "198.51.100.48/28"]
      private_ip: "192.0.2.21"
      public_ip: "203.0.113.21"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.49"
    latencyRTT:
      last: "812.406µs"
      min: "498.31µs"
      average: "1.034719ms"
      max: "14.2ms"
      stdDev: "950ns"
  - status: error
    statusMessage: Failed to successfully ping the remote endpoint IP "198.51.100.113"
    spec:
      cluster_id: south
      cable_name: submariner-cable-south-192-0-2-41
      hostname: south-gw-1
      subnets: ["198.51.100.96/28", "198.51.100.112/28"]
      private_ip: "192.0.2.41"
      public_ip: "203.0.113.41"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.113"
---
# Empty status string: no ping result yet.
apiVersion: submariner.io/v1
kind: RouteAgent
metadata:
  name: west-worker-3
  namespace: submariner-operator
status:
  version: v0.19.0
  statusFailure: ""
  remoteEndpoints:
  - status: ""
    statusMessage: ""
    spec:
      cluster_id: east
      cable_name: submariner-cable-east-192-0-2-21
      hostname: east-gw-1
      subnets: ["198.51.100.32/28", "198.51.100.48/28"]
      private_ip: "192.0.2.21"
      public_ip: "203.0.113.21"
      nat_enabled: true
      backend: libreswan
      backend_config:
        natt-discovery-port: "4490"
        preferred-server: 'false'
        udp-port: "4500"
      healthCheckIP: "198.51.100.49"
---
# No remote clusters.
apiVersion: submariner.io/v1
kind: RouteAgent
metadata:
  name: west-worker-4
  namespace: submariner-operator
status:
  version: v0.19.0
  statusFailure: ""
  remoteEndpoints: []
---
# Endpoint of the local active gateway; never has a status.
apiVersion: submariner.io/v1
kind: Endpoint
metadata:
  name: west-submariner-cable-west-192-0-2-11
  namespace: submariner-operator
spec:
  cluster_id: west
  cable_name: submariner-cable-west-192-0-2-11
  hostname: west-gw-1
  subnets: ["198.51.100.0/28", "198.51.100.16/28"]
  private_ip: "192.0.2.11"
  public_ip: "203.0.113.11"
  nat_enabled: true
  backend: libreswan
  backend_config:
    natt-discovery-port: "4490"
    preferred-server: 'false'
    udp-port: "4500"
  healthCheckIP: "198.51.100.17"
---
# Endpoint copied from a remote cluster.
apiVersion: submariner.io/v1
kind: Endpoint
metadata:
  name: east-submariner-cable-east-192-0-2-21
  namespace: submariner-operator
spec:
  cluster_id: east
  cable_name: submariner-cable-east-192-0-2-21
  hostname: east-gw-1
  subnets: ["198.51.100.32/28", "198.51.100.48/28"]
  private_ip: "192.0.2.21"
  public_ip: "203.0.113.21"
  nat_enabled: true
  backend: libreswan
  backend_config:
    natt-discovery-port: "4490"
    preferred-server: 'false'
    udp-port: "4500"
  healthCheckIP: "198.51.100.49"
---
# A member of the cluster set; never has a status.
apiVersion: submariner.io/v1
kind: Cluster
metadata:
  name: east
  namespace: submariner-operator
spec:
  cluster_id: east
  service_cidr: ["198.51.100.32/28"]
  cluster_cidr: ["198.51.100.48/28"]
  global_cidr: []
---
# ServiceDiscovery: holds a copy of the broker token and gets no status.
apiVersion: submariner.io/v1alpha1
kind: ServiceDiscovery
metadata:
  name: service-discovery
  namespace: submariner-operator
spec:
  brokerK8sApiServer: "203.0.113.200:6443"
  brokerK8sRemoteNamespace: submariner-k8s-broker
  brokerK8sApiServerToken: CANARY-broker-token
  brokerK8sCA: CANARY0broker0ca
  clusterID: west
  namespace: submariner-operator
  debug: false
  version: "0.19.0"
---
# Broker: gets no status.
apiVersion: submariner.io/v1alpha1
kind: Broker
metadata:
  name: submariner-broker
  namespace: submariner-operator
spec:
  components: [service-discovery, connectivity]
  globalnetEnabled: true
  globalnetCIDRRange: "203.0.113.128/25"
  defaultGlobalnetClusterSize: 64
---
# The one honoured ClusterGlobalEgressIP, allocated.
apiVersion: submariner.io/v1
kind: ClusterGlobalEgressIP
metadata:
  name: cluster-egress.submariner.io
spec:
  numGlobalIPs: 2
status:
  conditions:
  - type: Allocated
    status: 'True'
    reason: Success
    message: Allocated 2 global IP(s)
    lastTransitionTime: "2026-01-10T08:15:30Z"
  allocatedIPs: ["203.0.113.129", "203.0.113.130"]
---
# Any other name is refused.
apiVersion: submariner.io/v1
kind: ClusterGlobalEgressIP
metadata:
  name: second-egress
spec: {}
status:
  conditions:
  - type: Allocated
    status: 'False'
    reason: InvalidInstance
    message: Only the well-known instance is supported
    lastTransitionTime: "2026-01-10T08:15:30Z"
---
# Allocated, with a second condition for a refused edit.
apiVersion: submariner.io/v1
kind: GlobalEgressIP
metadata:
  name: batch-egress
  namespace: submariner-operator
spec:
  numberOfIPs: 1
  podSelector:
    matchLabels:
      app: batch
status:
  conditions:
  - type: Allocated
    status: 'True'
    reason: Success
    message: Allocated 1 global IP(s)
    lastTransitionTime: "2026-01-10T08:15:30Z"
  - type: Updated
    status: 'False'
    reason: PodSelectorUpdateNotSupported
    message: The pod selector cannot be changed
    lastTransitionTime: "2026-01-10T08:15:30Z"
  allocatedIPs: ["203.0.113.131"]
---
# As older releases wrote it: the same type twice, and the last entry counts.
apiVersion: submariner.io/v1
kind: GlobalEgressIP
metadata:
  name: legacy-egress
  namespace: submariner-operator
spec: {}
status:
  conditions:
  - type: Allocated
    status: 'False'
    reason: IPPoolAllocationFailed
    message: No addresses left
    lastTransitionTime: "2023-03-01T10:00:00Z"
  - type: Allocated
    status: 'True'
    reason: Success
    message: Allocated 1 global IP(s)
    lastTransitionTime: "2023-03-01T10:20:00Z"
  allocatedIPs: ["203.0.113.132"]
---
# Allocated ingress address.
apiVersion: submariner.io/v1
kind: GlobalIngressIP
metadata:
  name: orders
  namespace: submariner-operator
spec:
  target: ClusterIPService
  serviceRef:
    name: orders
status:
  conditions:
  - type: Allocated
    status: 'True'
    reason: Success
    message: Allocated global IP
    lastTransitionTime: "2026-01-10T08:15:30Z"
  allocatedIP: "203.0.113.140"
---
# Pool exhausted: allocatedIP is an empty string.
apiVersion: submariner.io/v1
kind: GlobalIngressIP
metadata:
  name: billing
  namespace: submariner-operator
spec:
  target: ClusterIPService
  serviceRef:
    name: billing
status:
  conditions:
  - type: Allocated
    status: 'False'
    reason: IPPoolAllocationFailed
    message: No addresses left
    lastTransitionTime: "2026-01-10T08:15:30Z"
  allocatedIP: ""
