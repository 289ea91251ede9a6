# Sample objects of hoprnet.org/v1alpha3.
# A freshly loaded object has generation 1, so "behind" is written as observedGeneration 0.
# All names, addresses and secrets are made up. Times assume that now is 2026-01-15T12:00:00Z (1768478400).
---
# Namespace of the objects below.
apiVersion: v1
kind: Namespace
metadata:
  name: hopr
---
# No status: the controller has not seen it yet.
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: unseen
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  identityName: main-9
---
# Initializing.
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: starting
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  identityName: main-3
status:
  phase: Initializing
  observedGeneration: 1
---
# Initializing for ever: no usable identity (its pool does not exist).
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: no-identity
  namespace: hopr
spec:
  identityPoolName: missing
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  identityName: missing-1
status:
  phase: Initializing
  observedGeneration: 1
---
# Running, child of a ClusterHoprd; secrets in config, env and the annotation.
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: relay-1
  namespace: hopr
  labels:
    hoprds.hoprnet.org/cluster: relay
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"hoprnet.org/v1alpha3","kind":"Hoprd","metadata":{"annotations":{},"name":"relay-1","namespace":"hopr"},"spec":{"config":"identity:\n  password: CANARY-identity-password\napi:\n  enable: true\n  auth: !Token CANARY-api-token\n","deleteDatabase":false,"deployment":{"env":"- name: HOPRD_API_TOKEN\n  value: CANARY-env-token\n"},"enabled":true,"identityName":"main-1","identityPoolName":"main","service":{"portsAllocation":10,"type":"ClusterIP"},"version":"3.0.0"}}
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  deleteDatabase: false
  deployment:
    env: |
      - name: HOPRD_API_TOKEN
        value: CANARY-env-token
  identityName: main-1
  enabled: true
status:
  phase: Running
  observedGeneration: 1
---
# Running with enabled absent, which means true.
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: solo
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  identityName: main-4
status:
  phase: Running
  observedGeneration: 1
---
# Stopped on purpose.
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: parked
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  identityName: main-5
  enabled: false
status:
  phase: Stopped
  observedGeneration: 1
---
# Disabled but still Running: the edit has not been applied yet (observedGeneration is behind).
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: stopping
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  identityName: main-6
  enabled: false
status:
  phase: Running
  observedGeneration: 0
---
# Enabled but still Stopped: the edit has not been applied yet (observedGeneration is behind).
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: resuming
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  identityName: main-7
  enabled: true
status:
  phase: Stopped
  observedGeneration: 0
---
# Failed: an edit was refused; the controller clears this on its next pass.
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: refused-edit
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  identityName: main-8
status:
  phase: Failed
  observedGeneration: 1
---
# Deleting (delete it with --wait=false to get the deletionTimestamp).
apiVersion: hoprnet.org/v1alpha3
kind: Hoprd
metadata:
  name: leaving
  namespace: hopr
  finalizers: [hoprds.hoprnet.org/finalizer]
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  identityName: main-10
status:
  phase: Deleting
  observedGeneration: 1
---
# Ready cluster; secrets as in Hoprd.
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: relay
  namespace: hopr
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"hoprnet.org/v1alpha3","kind":"ClusterHoprd","metadata":{"annotations":{},"name":"relay","namespace":"hopr"},"spec":{"config":"identity:\n  password: CANARY-identity-password\napi:\n  enable: true\n  auth: !Token CANARY-api-token\n","enabled":true,"identityPoolName":"main","replicas":1,"service":{"portsAllocation":10,"type":"ClusterIP"},"version":"3.0.0"}}
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  replicas: 1
  enabled: true
status:
  phase: Ready
  observedGeneration: 1
  currentNodes: 1
---
# Initialized: just created.
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: new-fleet
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  replicas: 2
status:
  phase: Initialized
  observedGeneration: 1
  currentNodes: 0
---
# NotScaled: between two node creations.
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: growing
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  replicas: 3
status:
  phase: NotScaled
  observedGeneration: 1
  currentNodes: 1
---
# Scaling: also where it stays when creating a node fails.
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: scaling
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  replicas: 3
status:
  phase: Scaling
  observedGeneration: 1
  currentNodes: 2
---
# Ready although every node is switched off.
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: paused
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  replicas: 2
  enabled: false
status:
  phase: Ready
  observedGeneration: 1
  currentNodes: 2
---
# Ready with zero replicas.
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: empty
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  replicas: 0
status:
  phase: Ready
  observedGeneration: 1
  currentNodes: 0
---
# Ready with fewer nodes than replicas: any edit turns Failed into Ready without checking.
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: short
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  replicas: 3
status:
  phase: Ready
  observedGeneration: 1
  currentNodes: 2
---
# Failed: an immutable field was edited; stays until the next edit.
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: refused-fleet
  namespace: hopr
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  replicas: 2
status:
  phase: Failed
  observedGeneration: 1
  currentNodes: 2
---
# Deleting (delete it with --wait=false to get the deletionTimestamp).
apiVersion: hoprnet.org/v1alpha3
kind: ClusterHoprd
metadata:
  name: old-fleet
  namespace: hopr
  finalizers: [hoprds.hoprnet.org/finalizer]
spec:
  identityPoolName: main
  version: "3.0.0"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  service:
    type: ClusterIP
    portsAllocation: 10
  replicas: 1
status:
  phase: Deleting
  observedGeneration: 1
  currentNodes: 1
---
# Ready pool with free identities.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityPool
metadata:
  name: main
  namespace: hopr
spec:
  network: testnet
  secretName: main-wallet
  funding:
    schedule: "0 1 * * *"
    nativeAmount: "0.1"
status:
  phase: Ready
  observedGeneration: 1
  size: 10
  locked: 8
---
# Ready but exhausted.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityPool
metadata:
  name: exhausted
  namespace: hopr
spec:
  network: testnet
  secretName: exhausted-wallet
status:
  phase: Ready
  observedGeneration: 1
  size: 2
  locked: 2
---
# Initialized: lasts milliseconds.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityPool
metadata:
  name: new-pool
  namespace: hopr
spec:
  network: testnet
  secretName: new-pool-wallet
status:
  phase: Initialized
  observedGeneration: 1
  size: 0
  locked: 0
---
# OutOfSync: more locked than exist.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityPool
metadata:
  name: overdrawn
  namespace: hopr
spec:
  network: testnet
  secretName: overdrawn-wallet
status:
  phase: OutOfSync
  observedGeneration: 1
  size: 1
  locked: 2
---
# Ready with a tally that has drifted below zero.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityPool
metadata:
  name: drifted
  namespace: hopr
spec:
  network: testnet
  secretName: drifted-wallet
status:
  phase: Ready
  observedGeneration: 1
  size: 3
  locked: -1
---
# Failed: network or secretName was edited.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityPool
metadata:
  name: refused-pool
  namespace: hopr
spec:
  network: testnet
  secretName: refused-pool-wallet
status:
  phase: Failed
  observedGeneration: 1
  size: 2
  locked: 1
---
# No status for ever: its wallet Secret is missing.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityPool
metadata:
  name: no-wallet
  namespace: hopr
spec:
  network: testnet
  secretName: no-wallet-wallet
---
# InUse; identityFile is the node key store and is repeated in the annotation.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityHoprd
metadata:
  name: main-1
  namespace: hopr
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"hoprnet.org/v1alpha3","kind":"IdentityHoprd","metadata":{"annotations":{},"name":"main-1","namespace":"hopr"},"spec":{"identityFile":"CANARY0keystore00001","identityPoolName":"main","moduleAddress":"0x0000000000000000000000000000000000000c01","nodeAddress":"0x0000000000000000000000000000000000000a01","safeAddress":"0x0000000000000000000000000000000000000b01"}}
spec:
  identityPoolName: main
  identityFile: CANARY0keystore00001
  nodeAddress: "0x0000000000000000000000000000000000000a01"
  safeAddress: "0x0000000000000000000000000000000000000b01"
  moduleAddress: "0x0000000000000000000000000000000000000c01"
status:
  phase: InUse
  observedGeneration: 1
  hoprdNodeName: relay-1
---
# Ready: free, hoprdNodeName absent.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityHoprd
metadata:
  name: main-2
  namespace: hopr
spec:
  identityPoolName: main
  identityFile: CANARY0keystore00002
  nodeAddress: "0x0000000000000000000000000000000000000a02"
  safeAddress: "0x0000000000000000000000000000000000000b02"
  moduleAddress: "0x0000000000000000000000000000000000000c02"
status:
  phase: Ready
  observedGeneration: 1
---
# Initialized: not yet counted by its pool.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityHoprd
metadata:
  name: main-11
  namespace: hopr
spec:
  identityPoolName: main
  identityFile: CANARY0keystore00011
  nodeAddress: "0x0000000000000000000000000000000000000a11"
  safeAddress: "0x0000000000000000000000000000000000000b11"
  moduleAddress: "0x0000000000000000000000000000000000000c11"
status:
  phase: Initialized
  observedGeneration: 1
---
# Failed: an edit was refused; hoprdNodeName was dropped.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityHoprd
metadata:
  name: main-12
  namespace: hopr
spec:
  identityPoolName: main
  identityFile: CANARY0keystore00012
  nodeAddress: "0x0000000000000000000000000000000000000a12"
  safeAddress: "0x0000000000000000000000000000000000000b12"
  moduleAddress: "0x0000000000000000000000000000000000000c12"
status:
  phase: Failed
  observedGeneration: 1
---
# observedGeneration stays behind for ever after a harmless edit.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityHoprd
metadata:
  name: main-13
  namespace: hopr
spec:
  identityPoolName: main
  identityFile: CANARY0keystore00013
  nodeAddress: "0x0000000000000000000000000000000000000a13"
  safeAddress: "0x0000000000000000000000000000000000000b13"
  moduleAddress: "0x0000000000000000000000000000000000000c13"
status:
  phase: Ready
  observedGeneration: 0
---
# No status for ever: its pool does not exist.
apiVersion: hoprnet.org/v1alpha3
kind: IdentityHoprd
metadata:
  name: missing-1
  namespace: hopr
spec:
  identityPoolName: missing
  identityFile: CANARY0keystore00001
  nodeAddress: "0x0000000000000000000000000000000000000a01"
  safeAddress: "0x0000000000000000000000000000000000000b01"
  moduleAddress: "0x0000000000000000000000000000000000000c01"
