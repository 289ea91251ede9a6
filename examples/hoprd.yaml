# hoprd-operator: a cluster of three relay nodes, and two nodes for staging.
# Every name and address is made up, and the times take 2026-01-15T12:00:00Z as now.
---
apiVersion: hoprnet.org/v1alpha3
kind: IdentityPool
metadata:
  name: main
  namespace: hopr
  creationTimestamp: '2025-12-08T09:30:00Z'
  labels:
    team: relay
  generation: 1
spec:
  network: dufour
  secretName: main-wallet
status:
  phase: Ready
  size: 8
  locked: 3
  observedGeneration: 1
---
# No identity is free.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityPool
metadata:
  name: staging
  namespace: hopr
  creationTimestamp: '2025-12-08T09:30:00Z'
  labels:
    team: relay
  generation: 1
spec:
  network: rotsee
  secretName: staging-wallet
status:
  phase: Ready
  size: 1
  locked: 1
  observedGeneration: 1
---
apiVersion: hoprnet.org/v1alpha3
kind: IdentityHoprd
metadata:
  name: staging-1
  namespace: hopr
  creationTimestamp: '2025-12-08T09:30:00Z'
  labels:
    team: relay
  generation: 1
spec:
  identityPoolName: staging
status:
  phase: InUse
  hoprdNodeName: staging-a
  observedGeneration: 1
---
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: relay
  namespace: hopr
  creationTimestamp: '2025-12-08T09:30:00Z'
  labels:
    team: relay
  generation: 1
spec:
  version: 3.0.0
  enabled: true
  replicas: 3
  identityPoolName: main
status:
  phase: Ready
  currentNodes: 3
  observedGeneration: 1
---
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: relay-1
  namespace: hopr
  creationTimestamp: '2025-12-08T09:30:00Z'
  labels:
    team: relay
    hoprds.hoprnet.org/cluster: relay
  generation: 1
spec:
  version: 3.0.0
  enabled: true
  identityPoolName: main
  identityName: main-1
status:
  phase: Running
  observedGeneration: 1
---
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: relay-2
  namespace: hopr
  creationTimestamp: '2025-12-08T09:30:00Z'
  labels:
    team: relay
    hoprds.hoprnet.org/cluster: relay
  generation: 1
spec:
  version: 3.0.0
  enabled: true
  identityPoolName: main
  identityName: main-2
status:
  phase: Running
  observedGeneration: 1
---
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: relay-3
  namespace: hopr
  creationTimestamp: '2025-12-08T09:30:00Z'
  labels:
    team: relay
    hoprds.hoprnet.org/cluster: relay
  generation: 1
spec:
  version: 3.0.0
  enabled: true
  identityPoolName: main
  identityName: main-3
status:
  phase: Running
  observedGeneration: 1
---
# Switched off on purpose.
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: staging-a
  namespace: hopr
  creationTimestamp: '2025-12-08T09:30:00Z'
  labels:
    team: relay
  generation: 1
spec:
  version: 3.0.0
  enabled: false
  identityPoolName: staging
  identityName: staging-1
status:
  phase: Stopped
  observedGeneration: 1
---
# Wrong: its identity does not exist, so it never starts.
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: staging-b
  namespace: hopr
  creationTimestamp: '2026-01-15T10:12:00Z'
  labels:
    team: relay
  generation: 1
spec:
  version: 3.1.0
  enabled: true
  identityPoolName: staging
  identityName: staging-2
status:
  phase: Initializing
  observedGeneration: 1
