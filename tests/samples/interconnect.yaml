# Sample objects of interconnectedcloud.github.io/v1alpha1.
# Interconnect holds only names of Secrets, so there is no fake secret here.
# All names, addresses and secrets are made up. Times assume that now is 2026-01-15T12:00:00Z (1768478400).
---
# Namespace of the objects below.
apiVersion: v1
kind: Namespace
metadata:
  name: messaging
---
# No status and an empty spec: defaults not yet written, size means 1.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: unseen
  namespace: messaging
spec: {}
---
# The usual healthy mesh: no phase, and Provisioning is the only condition, months old.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: mesh
  namespace: messaging
spec:
  deploymentPlan:
    size: 3
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: mesh-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
  sslProfiles:
  - name: default
    credentials: mesh-tls
    caCert: mesh-ca
status:
  revNumber: "731904"
  pods: [mesh-6d5f8c7b94-x2k7p, mesh-6d5f8c7b94-b9wqz, mesh-6d5f8c7b94-m4tld]
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
---
# Healthy, with a Deployed entry after Provisioning.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: deployed
  namespace: messaging
spec:
  deploymentPlan:
    size: 2
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: deployed-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: [deployed-6d5f8c7b94-x2k7p, deployed-6d5f8c7b94-b9wqz]
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
  - type: Deployed
    reason: deployment created
    transitionTime: "2025-10-20T09:00:02Z"
---
# Healthy, yet the newest entry is ScalingUp: nothing ever closes it.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: scaled
  namespace: messaging
spec:
  deploymentPlan:
    size: 4
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: scaled-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: [scaled-6d5f8c7b94-x2k7p, scaled-6d5f8c7b94-b9wqz, scaled-6d5f8c7b94-m4tld, scaled-6d5f8c7b94-h8vnc]
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
  - type: ScalingUp
    reason: Instance spec count updated
    transitionTime: "2025-12-01T13:05:44Z"
---
# Full history of six: types repeat, two entries share a second, the first entry has dropped off.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: long-history
  namespace: messaging
spec:
  deploymentPlan:
    size: 2
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: long-history-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: [long-history-6d5f8c7b94-x2k7p, long-history-6d5f8c7b94-b9wqz]
  conditions:
  - type: ScalingUp
    reason: Instance spec count updated
    transitionTime: "2025-11-02T10:00:00Z"
  - type: Provisioning
    reason: Configuration changed
    transitionTime: "2025-11-09T16:41:12Z"
  - type: ScalingDown
    reason: Instance spec count updated
    transitionTime: "2025-11-30T08:12:09Z"
  - type: ScalingUp
    reason: Instance spec count updated
    transitionTime: "2025-12-15T12:00:31Z"
  - type: ScalingDown
    reason: Instance spec count updated
    transitionTime: "2026-01-05T18:30:00Z"
  - type: Provisioning
    reason: Configuration changed
    transitionTime: "2026-01-05T18:30:00Z"
---
# Just scaled: the pod list is blanked although the old pods still run.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: scaling-now
  namespace: messaging
spec:
  deploymentPlan:
    size: 3
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: scaling-now-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: []
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
  - type: ScalingUp
    reason: Instance spec count updated
    transitionTime: "2026-01-15T11:59:58Z"
---
# Rolling update: one pod more than size.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: rolling
  namespace: messaging
spec:
  deploymentPlan:
    size: 2
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: rolling-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: [rolling-6d5f8c7b94-x2k7p, rolling-6d5f8c7b94-b9wqz, rolling-6d5f8c7b94-m4tld]
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
  - type: Provisioning
    reason: Configuration changed
    transitionTime: "2026-01-15T11:59:20Z"
---
# Fewer pods than size long after the last change.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: short
  namespace: messaging
spec:
  deploymentPlan:
    size: 3
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: short-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: [short-6d5f8c7b94-x2k7p]
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
  - type: ScalingUp
    reason: Instance spec count updated
    transitionTime: "2026-01-08T07:00:00Z"
---
# Placement Every: one pod per node, and size 1 means nothing.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: edge-agents
  namespace: messaging
spec:
  deploymentPlan:
    size: 1
    role: edge
    placement: Every
    livenessPort: 8888
    resources: {}
  users: edge-agents-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
  edgeConnectors:
  - host: "192.0.2.50"
    port: 45672
status:
  revNumber: "731904"
  pods: [edge-agents-4jx9d, edge-agents-qp2wz, edge-agents-t7m6b]
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
---
# Placement Node: accepted, but no workload is ever made, so no status appears.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: per-node
  namespace: messaging
spec:
  deploymentPlan:
    size: 1
    role: interior
    placement: Node
    livenessPort: 8888
    resources: {}
  users: per-node-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
---
# pods null, as the controller sends it when there are none; only a relaxed CRD stores this.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: null-pods
  namespace: messaging
spec:
  deploymentPlan:
    size: 1
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: null-pods-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: null
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
---
# phase Creating: declared in the API, but this controller never writes a phase.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: phase-creating
  namespace: messaging
spec:
  deploymentPlan:
    size: 1
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: phase-creating-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: []
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
  phase: Creating
---
# phase Running: declared in the API, but this controller never writes a phase.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: phase-running
  namespace: messaging
spec:
  deploymentPlan:
    size: 1
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: phase-running-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: [phase-running-6d5f8c7b94-x2k7p]
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
  phase: Running
---
# phase Failed: declared in the API, but this controller never writes a phase.
apiVersion: interconnectedcloud.github.io/v1alpha1
kind: Interconnect
metadata:
  name: phase-failed
  namespace: messaging
spec:
  deploymentPlan:
    size: 1
    role: interior
    placement: Any
    livenessPort: 8888
    resources: {}
  users: phase-failed-users
  listeners:
  - port: 5672
  - port: 8080
    http: true
    authenticatePeer: true
status:
  revNumber: "731904"
  pods: []
  conditions:
  - type: Provisioning
    reason: provision spec to desired state
    transitionTime: "2025-10-20T09:00:00Z"
  phase: Failed
