# qdr-operator: two meshes of AMQP routers, and an edge router on every node.
# Every name and address is made up, and the times take 2026-01-15T12:00:00Z as now.
---
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: backbone
  namespace: messaging
  creationTimestamp: '2025-10-20T09:00:00Z'
  labels:
    team: messaging
spec:
  deploymentPlan:
    size: 3
    role: interior
    placement: AntiAffinity
  listeners:
  - port: 5672
  - port: 8080
    http: true
  interRouterListeners:
  - port: 55672
  edgeListeners:
  - port: 45672
  connectors:
  - name: broker
    host: broker.messaging.svc
    port: 5672
  addresses:
  - prefix: orders
    distribution: balanced
  - prefix: events
    distribution: multicast
  linkRoutes:
  - prefix: orders
    direction: in
    connection: broker
status:
  pods:
  - backbone-6d5f8c7b94-x2k7p
  - backbone-6d5f8c7b94-b9wqz
  - backbone-6d5f8c7b94-m4tld
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: '2025-10-20T09:00:00Z'
---
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: edge
  namespace: messaging
  creationTimestamp: '2025-10-20T09:00:00Z'
  labels:
    team: messaging
spec:
  deploymentPlan:
    role: edge
    placement: Every
  listeners:
  - port: 5672
  - port: 8080
    http: true
  edgeConnectors:
  - host: backbone.messaging.svc
    port: 45672
status:
  pods:
  - edge-4jx9d
  - edge-qp2wz
  - edge-t7m6b
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: '2025-10-20T09:00:00Z'
---
# Wrong: scaled to four routers this morning, but only two were ever created.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: telemetry
  namespace: messaging
  creationTimestamp: '2025-10-20T09:00:00Z'
  labels:
    team: messaging
spec:
  deploymentPlan:
    size: 4
    role: interior
    placement: Any
  listeners:
  - port: 5672
  - port: 8080
    http: true
  addresses:
  - prefix: events
    distribution: multicast
status:
  pods:
  - telemetry-7c49b6d58f-h8vnc
  - telemetry-7c49b6d58f-r5zj2
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: '2025-10-20T09:00:00Z'
  - type: ScalingUp
    reason: Instance spec count updated
    transitionTime: '2026-01-15T08:20:00Z'
