# Sample objects of hoprnet.org/v1alpha2.
# All names, addresses and secrets are made up. Times assume that now is 2026-01-15T12:00:00Z (1768478400).
---
# Namespace of the objects below.
apiVersion: v1
kind: Namespace
metadata:
  name: hopr
---
# No status: the controller has not seen it yet.
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: unseen
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
---
# Initializing: the identity is not in the status yet.
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: starting
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
status:
  phase: Initializing
  updateTimestamp: "2026-01-15T11:59:10.204+00:00"
  checksum: "6475036541322307995"
---
# Initializing for ever: no usable identity, and updateTimestamp is renewed on every retry.
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: no-identity
  namespace: hopr
spec:
  identityPoolName: missing
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
status:
  phase: Initializing
  updateTimestamp: "2026-01-15T11:59:41.087355912+00:00"
  checksum: "9683998812748659571"
---
# Running, child of a ClusterHoprd; secrets in config, env and the annotation; checksum exceeds int64; an old timestamp is normal.
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: relay-1
  namespace: hopr
  labels:
    hoprds.hoprnet.org/cluster: relay
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"hoprnet.org/v1alpha2","kind":"Hoprd","metadata":{"annotations":{},"name":"relay-1","namespace":"hopr"},"spec":{"config":"identity:\n  password: CANARY-identity-password\napi:\n  enable: true\n  auth: !Token CANARY-api-token\n","deleteDatabase":false,"deployment":{"env":"- name: HOPRD_API_TOKEN\n  value: CANARY-env-token\n"},"enabled":true,"identityName":"main-1","identityPoolName":"main","service":{"type":"ClusterIP"},"supportedRelease":"saint-louis","version":"2.2.3"}}
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  deleteDatabase: false
  deployment:
    env: |
      - name: HOPRD_API_TOKEN
        value: CANARY-env-token
  identityName: main-1
  enabled: true
status:
  phase: Running
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "13854711753510518631"
  identityName: main-1
---
# Running with enabled absent, which means true.
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: solo
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
status:
  phase: Running
  updateTimestamp: "2026-01-02T07:45:00.120394+00:00"
  checksum: "6009194928248149225"
  identityName: main-4
---
# Stopped on purpose.
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: parked
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  enabled: false
status:
  phase: Stopped
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "13540023707420385782"
  identityName: main-5
---
# Disabled but still Running: the edit has not been applied yet.
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: stopping
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  enabled: false
status:
  phase: Running
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "11432674114268570010"
  identityName: main-6
---
# Enabled but still Stopped: the edit has not been applied yet.
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: resuming
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  enabled: true
status:
  phase: Stopped
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "17904388186140836704"
  identityName: main-7
---
# Failed: an edit was refused; the controller clears this on its next pass.
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: refused-edit
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
status:
  phase: Failed
  updateTimestamp: "2026-01-15T11:59:41.087355912+00:00"
  checksum: "15425481430797255536"
  identityName: main-8
---
# Deleting (delete it with --wait=false to get the deletionTimestamp).
apiVersion: hoprnet.org/v1alpha2
kind: Hoprd
metadata:
  name: leaving
  namespace: hopr
  finalizers: [hoprds.hoprnet.org/finalizer]
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
status:
  phase: Deleting
  updateTimestamp: "2026-01-15T11:59:41.087355912+00:00"
  checksum: "12921892134061620429"
  identityName: main-10
---
# Ready cluster; secrets as in Hoprd.
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: relay
  namespace: hopr
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"hoprnet.org/v1alpha2","kind":"ClusterHoprd","metadata":{"annotations":{},"name":"relay","namespace":"hopr"},"spec":{"config":"identity:\n  password: CANARY-identity-password\napi:\n  enable: true\n  auth: !Token CANARY-api-token\n","enabled":true,"identityPoolName":"main","replicas":1,"service":{"type":"ClusterIP"},"supportedRelease":"saint-louis","version":"2.2.3"}}
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 1
  enabled: true
status:
  phase: Ready
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "7507424583930357948"
  currentNodes: 1
---
# Initialized: just created.
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: new-fleet
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 2
status:
  phase: Initialized
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "3389510386812140757"
  currentNodes: 0
---
# NotScaled: between two node creations.
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: growing
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 3
status:
  phase: NotScaled
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "10504119158122769001"
  currentNodes: 1
---
# Scaling: also where it stays when creating a node fails.
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: scaling
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 3
status:
  phase: Scaling
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "6232119951980818831"
  currentNodes: 2
---
# Ready although every node is switched off.
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: paused
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 2
  enabled: false
status:
  phase: Ready
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "12081429762278534578"
  currentNodes: 2
---
# Ready with zero replicas.
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: empty
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 0
status:
  phase: Ready
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "3322806064301589100"
  currentNodes: 0
---
# currentNodes is a running tally and has drifted below zero.
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: drifted
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 1
status:
  phase: NotScaled
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "7887104138535929631"
  currentNodes: -1
---
# Ready with fewer nodes than replicas: any edit turns Failed into Ready without checking.
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: short
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 3
status:
  phase: Ready
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "17991888806503356114"
  currentNodes: 2
---
# Failed: an immutable field was edited; stays until the next edit.
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: refused-fleet
  namespace: hopr
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 2
status:
  phase: Failed
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "8613448287828852645"
  currentNodes: 2
---
# Deleting (delete it with --wait=false to get the deletionTimestamp).
apiVersion: hoprnet.org/v1alpha2
kind: ClusterHoprd
metadata:
  name: old-fleet
  namespace: hopr
  finalizers: [hoprds.hoprnet.org/finalizer]
spec:
  identityPoolName: main
  version: "2.2.3"
  config: |
    identity:
      password: CANARY-identity-password
    api:
      enable: true
      auth: !Token CANARY-api-token
  supportedRelease: saint-louis
  service:
    type: ClusterIP
  replicas: 1
status:
  phase: Deleting
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "2698672345361354285"
  currentNodes: 1
---
# Ready pool with free identities.
apiVersion: hoprnet.org/v1alpha2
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
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "967781862181635051"
  size: 10
  locked: 8
---
# Ready but exhausted.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityPool
metadata:
  name: exhausted
  namespace: hopr
spec:
  network: testnet
  secretName: exhausted-wallet
status:
  phase: Ready
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "16882963429701450899"
  size: 2
  locked: 2
---
# Initialized: lasts milliseconds.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityPool
metadata:
  name: new-pool
  namespace: hopr
spec:
  network: testnet
  secretName: new-pool-wallet
status:
  phase: Initialized
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "6126747944892860066"
  size: 0
  locked: 0
---
# OutOfSync: more locked than exist.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityPool
metadata:
  name: overdrawn
  namespace: hopr
spec:
  network: testnet
  secretName: overdrawn-wallet
status:
  phase: OutOfSync
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "1745579999529180419"
  size: 1
  locked: 2
---
# Ready with a tally that has drifted below zero.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityPool
metadata:
  name: drifted
  namespace: hopr
spec:
  network: testnet
  secretName: drifted-wallet
status:
  phase: Ready
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "7887104138535929631"
  size: 3
  locked: -1
---
# Failed: network or secretName was edited.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityPool
metadata:
  name: refused-pool
  namespace: hopr
spec:
  network: testnet
  secretName: refused-pool-wallet
status:
  phase: Failed
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "9092662981465763905"
  size: 2
  locked: 1
---
# No status for ever: its wallet Secret is missing.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityPool
metadata:
  name: no-wallet
  namespace: hopr
spec:
  network: testnet
  secretName: no-wallet-wallet
---
# InUse; identityFile is the node key store and is repeated in the annotation.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityHoprd
metadata:
  name: main-1
  namespace: hopr
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"hoprnet.org/v1alpha2","kind":"IdentityHoprd","metadata":{"annotations":{},"name":"main-1","namespace":"hopr"},"spec":{"identityFile":"CANARY0keystore00001","identityPoolName":"main","moduleAddress":"0x0000000000000000000000000000000000000c01","nativeAddress":"0x0000000000000000000000000000000000000a01","peerId":"12D3KooWExamplePeer1","safeAddress":"0x0000000000000000000000000000000000000b01"}}
spec:
  identityPoolName: main
  identityFile: CANARY0keystore00001
  peerId: "12D3KooWExamplePeer1"
  nativeAddress: "0x0000000000000000000000000000000000000a01"
  safeAddress: "0x0000000000000000000000000000000000000b01"
  moduleAddress: "0x0000000000000000000000000000000000000c01"
status:
  phase: InUse
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "5537658870601596648"
  hoprdNodeName: relay-1
---
# Ready: free, hoprdNodeName absent.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityHoprd
metadata:
  name: main-2
  namespace: hopr
spec:
  identityPoolName: main
  identityFile: CANARY0keystore00002
  peerId: "12D3KooWExamplePeer2"
  nativeAddress: "0x0000000000000000000000000000000000000a02"
  safeAddress: "0x0000000000000000000000000000000000000b02"
  moduleAddress: "0x0000000000000000000000000000000000000c02"
status:
  phase: Ready
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "4760250042100866880"
---
# Initialized: not yet counted by its pool.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityHoprd
metadata:
  name: main-11
  namespace: hopr
spec:
  identityPoolName: main
  identityFile: CANARY0keystore00011
  peerId: "12D3KooWExamplePeer11"
  nativeAddress: "0x0000000000000000000000000000000000000a11"
  safeAddress: "0x0000000000000000000000000000000000000b11"
  moduleAddress: "0x0000000000000000000000000000000000000c11"
status:
  phase: Initialized
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "6474938968725209723"
---
# Failed: an edit was refused; hoprdNodeName was dropped.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityHoprd
metadata:
  name: main-12
  namespace: hopr
spec:
  identityPoolName: main
  identityFile: CANARY0keystore00012
  peerId: "12D3KooWExamplePeer12"
  nativeAddress: "0x0000000000000000000000000000000000000a12"
  safeAddress: "0x0000000000000000000000000000000000000b12"
  moduleAddress: "0x0000000000000000000000000000000000000c12"
status:
  phase: Failed
  updateTimestamp: "2025-11-03T14:21:09.553018264+00:00"
  checksum: "7737695764274334107"
---
# No status for ever: its pool does not exist.
apiVersion: hoprnet.org/v1alpha2
kind: IdentityHoprd
metadata:
  name: missing-1
  namespace: hopr
spec:
  identityPoolName: missing
  identityFile: CANARY0keystore00001
  peerId: "12D3KooWExamplePeer1"
  nativeAddress: "0x0000000000000000000000000000000000000a01"
  safeAddress: "0x0000000000000000000000000000000000000b01"
  moduleAddress: "0x0000000000000000000000000000000000000c01"
