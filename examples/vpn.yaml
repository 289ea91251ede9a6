# vpn-operator: four VPN accounts and the crawlers that use them.
# Every name and address is made up, and the times take 2026-01-15T12:00:00Z as now.
---
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: eu-north
  namespace: vpn
  creationTimestamp: '2025-09-02T08:00:00Z'
  labels:
    team: network
spec:
  secret: eu-north-credentials
  maxSlots: 5
  tags:
  - eu-north
  verify:
    interval: 24h
status:
  phase: Active
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
  lastVerified: '2026-01-15T03:10:41.902113058+00:00'
  activeSlots: 3
---
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: eu-west
  namespace: vpn
  creationTimestamp: '2025-09-02T08:00:00Z'
  labels:
    team: network
spec:
  secret: eu-west-credentials
  maxSlots: 10
  tags:
  - eu-west
  verify:
    interval: 1 week
status:
  phase: Ready
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
  lastVerified: '2026-01-12T18:45:09.114020377+00:00'
  activeSlots: 0
---
# Full, so a Mask is waiting for it.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: us-east
  namespace: vpn
  creationTimestamp: '2025-09-02T08:00:00Z'
  labels:
    team: network
spec:
  secret: us-east-credentials
  maxSlots: 2
  tags:
  - us-east
  verify:
    interval: 12h
status:
  phase: Active
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
  lastVerified: '2026-01-15T07:30:12.550871204+00:00'
  activeSlots: 2
---
# Wrong: its password was changed yesterday, and every verification since has failed.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: ap-south
  namespace: vpn
  creationTimestamp: '2025-09-02T08:00:00Z'
  labels:
    team: network
spec:
  secret: ap-south-credentials
  maxSlots: 5
  tags:
  - ap-south
  verify:
    interval: 24h
status:
  phase: ErrVerifyFailed
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
  lastVerified: '2026-01-14T10:00:02.118734920+00:00'
  activeSlots: 0
---
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: news-1
  namespace: crawlers
  creationTimestamp: '2026-01-14T22:00:00Z'
  labels:
    team: search
spec:
  providers:
  - eu-north
status:
  phase: Active
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
---
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: news-2
  namespace: crawlers
  creationTimestamp: '2026-01-14T22:00:00Z'
  labels:
    team: search
spec:
  providers:
  - eu-north
status:
  phase: Active
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
---
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: news-3
  namespace: crawlers
  creationTimestamp: '2026-01-14T22:00:00Z'
  labels:
    team: search
spec:
  providers:
  - eu-north
status:
  phase: Active
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
---
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: prices-1
  namespace: crawlers
  creationTimestamp: '2026-01-14T22:00:00Z'
  labels:
    team: search
spec:
  providers:
  - us-east
status:
  phase: Active
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
---
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: prices-2
  namespace: crawlers
  creationTimestamp: '2026-01-14T22:00:00Z'
  labels:
    team: search
spec:
  providers:
  - us-east
status:
  phase: Active
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
---
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: prices-3
  namespace: crawlers
  creationTimestamp: '2026-01-15T11:41:00Z'
  labels:
    team: search
spec:
  providers:
  - us-east
status:
  phase: Waiting
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
---
apiVersion: vpn.beebs.dev/v1
kind: MaskConsumer
metadata:
  name: news-1
  namespace: crawlers
  creationTimestamp: '2026-01-14T22:00:00Z'
  labels:
    team: search
spec:
  providers:
  - eu-north
status:
  phase: Active
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
  provider:
    name: eu-north
    namespace: vpn
    slot: 0
---
apiVersion: vpn.beebs.dev/v1
kind: MaskReservation
metadata:
  name: eu-north-0
  namespace: vpn
  creationTimestamp: '2026-01-14T22:00:01Z'
spec:
  name: news-1
  namespace: crawlers
status:
  phase: Active
  lastUpdated: '2026-01-15T11:59:52.318204771+00:00'
