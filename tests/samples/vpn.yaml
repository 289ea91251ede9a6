# Sample objects of vpn.beebs.dev/v1.
# All names, addresses and secrets are made up. Times assume that now is 2026-01-15T12:00:00Z (1768478400).
---
# Namespace of the objects below.
apiVersion: v1
kind: Namespace
metadata:
  name: vpn
---
# No status: the controller has not seen it yet.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: unseen
  namespace: vpn
spec:
  secret: unseen-credentials
  maxSlots: 5
---
# Pending: the first write stores explicit nulls.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: fresh
  namespace: vpn
spec:
  secret: fresh-credentials
  maxSlots: 5
status:
  phase: Pending
  message: Resource first appeared to the controller.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: null
  activeSlots: null
---
# Verifying for the first time: activeSlots and lastVerified are still null.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: first-check
  namespace: vpn
spec:
  secret: first-check-credentials
  maxSlots: 5
  verify:
    timeout: "90s"
status:
  phase: Verifying
  message: Waiting on verification Pod to start.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: null
  activeSlots: null
---
# Verified: normally lasts milliseconds; timestamps with six fractional digits.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: just-verified
  namespace: vpn
spec:
  secret: just-verified-credentials
  maxSlots: 5
  verify:
    interval: "24h"
status:
  phase: Verified
  message: VPN credentials verified as authentic.
  lastUpdated: "2026-01-15T11:59:59.640131+00:00"
  lastVerified: "2026-01-15T11:59:59.640127+00:00"
  activeSlots: null
---
# Ready: idle, verified 8h49m ago with a 24h interval.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: idle
  namespace: vpn
spec:
  secret: idle-credentials
  maxSlots: 5
  tags: [eu-north]
  verify:
    interval: "24h"
    timeout: "60s"
status:
  phase: Ready
  message: VPN service is ready to use.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: "2026-01-15T03:10:41.902113058+00:00"
  activeSlots: 0
---
# Active: 2 of 5 slots; the interval is valid here but is not a Go duration.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: busy
  namespace: vpn
spec:
  secret: busy-credentials
  maxSlots: 5
  tags: [default, eu-west]
  namespaces: [vpn]
  verify:
    interval: "1 day, 12 hours"
status:
  phase: Active
  message: VPN service is in use by 2 Masks.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: "2026-01-15T03:10:41.902113058+00:00"
  activeSlots: 2
---
# Active and full; verified once months ago with no interval, so never overdue.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: full
  namespace: vpn
spec:
  secret: full-credentials
  maxSlots: 1
status:
  phase: Active
  message: VPN service is in use by 1 Masks.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: "2025-09-02T08:00:13.005+00:00"
  activeSlots: 1
---
# Active with more slots in use than maxSlots, which was lowered afterwards.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: shrunk
  namespace: vpn
spec:
  secret: shrunk-credentials
  maxSlots: 2
  verify:
    interval: "1M"
status:
  phase: Active
  message: VPN service is in use by 4 Masks.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: "2026-01-15T03:10:41.902113058+00:00"
  activeSlots: 4
---
# maxSlots 0 (no division by it); skip makes the interval irrelevant; timestamp without a fraction.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: drained
  namespace: vpn
spec:
  secret: drained-credentials
  maxSlots: 0
  verify:
    skip: true
    interval: "1h"
status:
  phase: Ready
  message: VPN service is ready to use.
  lastUpdated: "2026-01-15T11:59:50+00:00"
  lastVerified: null
  activeSlots: 0
---
# Re-verification is overdue and blocked: it needs a slot and the provider is full; activeSlots is frozen.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: blocked-recheck
  namespace: vpn
spec:
  secret: blocked-recheck-credentials
  maxSlots: 3
  verify:
    interval: "6h"
status:
  phase: Verifying
  message: Waiting for the verification Mask to be assigned a slot.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: "2026-01-12T09:30:00.771420345+00:00"
  activeSlots: 3
---
# ErrVerifyFailed: lastVerified keeps the last success; the phase soon flips back to Verifying.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: bad-login
  namespace: vpn
spec:
  secret: bad-login-credentials
  maxSlots: 5
  verify:
    interval: "86400"
status:
  phase: ErrVerifyFailed
  message: Verification timed out waiting for Pod to schedule.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: "2026-01-13T10:00:02.118734920+00:00"
  activeSlots: 0
---
# ErrSecretNotFound: activeSlots is a leftover from the last Active write.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: lost-secret
  namespace: vpn
spec:
  secret: lost-secret-credentials
  maxSlots: 5
status:
  phase: ErrSecretNotFound
  message: Secret 'lost-secret-credentials' does not exist.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: "2026-01-15T03:10:41.902113058+00:00"
  activeSlots: 2
---
# Unparsable interval: the controller errors on every pass, so the object is frozen in Verified.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: bad-interval
  namespace: vpn
spec:
  secret: bad-interval-credentials
  maxSlots: 5
  verify:
    interval: daily
status:
  phase: Verified
  message: VPN credentials verified as authentic.
  lastUpdated: "2026-01-14T16:20:07.450925871+00:00"
  lastVerified: "2026-01-14T16:20:07.450918233+00:00"
  activeSlots: null
---
# Active with a three-hour-old heartbeat: the controller is not running.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: stale
  namespace: vpn
spec:
  secret: stale-credentials
  maxSlots: 5
status:
  phase: Active
  message: VPN service is in use by 1 Masks.
  lastUpdated: "2026-01-15T09:00:04.227561090+00:00"
  lastVerified: "2026-01-15T03:10:41.902113058+00:00"
  activeSlots: 1
---
# Inline credentials in the pod overrides, repeated in the last-applied annotation.
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: with-overrides
  namespace: vpn
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"vpn.beebs.dev/v1","kind":"MaskProvider","metadata":{"annotations":{},"name":"with-overrides","namespace":"vpn"},"spec":{"maxSlots":5,"secret":"with-overrides-credentials","verify":{"interval":"12h","overrides":{"containers":{"init":{},"probe":{},"vpn":{"env":[{"name":"OPENVPN_PASSWORD","value":"CANARY-vpn-password"}]}},"pod":{}}}}}
spec:
  secret: with-overrides-credentials
  maxSlots: 5
  verify:
    interval: "12h"
    overrides:
      pod: {}
      containers:
        init: {}
        probe: {}
        vpn:
          env:
          - name: OPENVPN_PASSWORD
            value: CANARY-vpn-password
status:
  phase: Ready
  message: VPN service is ready to use.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: "2026-01-15T03:10:41.902113058+00:00"
  activeSlots: 0
---
# Terminating (delete it with --wait=false to get the deletionTimestamp).
apiVersion: vpn.beebs.dev/v1
kind: MaskProvider
metadata:
  name: leaving
  namespace: vpn
  finalizers: [vpn.beebs.dev/finalizer]
spec:
  secret: leaving-credentials
  maxSlots: 5
status:
  phase: Terminating
  message: Resource deletion is pending garbage collection.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  lastVerified: "2026-01-15T03:10:41.902113058+00:00"
  activeSlots: 0
---
# Pending Mask.
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: new-job
  namespace: vpn
spec: {}
status:
  phase: Pending
  message: Resource first appeared to the controller.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
---
# Active Mask.
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: crawler
  namespace: vpn
spec:
  providers: [default]
status:
  phase: Active
  message: Reserving slot with the assigned MaskProvider.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
---
# Waiting Mask: suitable providers exist but are full.
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: queued-job
  namespace: vpn
spec: {}
status:
  phase: Waiting
  message: Waiting on a slot from a MaskProvider.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
---
# ErrNoProviders: no usable provider carries the tag.
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: wrong-tag
  namespace: vpn
spec:
  providers: [ap-south]
status:
  phase: ErrNoProviders
  message: No valid MaskProviders available.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
---
# Short-lived Mask the operator makes to verify a provider; providers is null.
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: blocked-recheck-verify
  namespace: vpn
  labels:
    app: vpn-operator
    vpn.beebs.dev/verify: "00000000-0000-4000-8000-000000000002"
spec:
  providers: null
status:
  phase: Waiting
  message: Waiting on a slot from a MaskProvider.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
---
# Terminating Mask (delete it with --wait=false to get the deletionTimestamp).
apiVersion: vpn.beebs.dev/v1
kind: Mask
metadata:
  name: finished-job
  namespace: vpn
  finalizers: [vpn.beebs.dev/finalizer]
spec: {}
status:
  phase: Terminating
  message: Resource deletion is pending garbage collection.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
---
# Pending consumer: provider is null.
apiVersion: vpn.beebs.dev/v1
kind: MaskConsumer
metadata:
  name: new-job
  namespace: vpn
spec:
  providers: null
status:
  phase: Pending
  message: Resource first appeared to the controller.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  provider: null
---
# Active consumer: same name as its Mask; slot 0 is a real slot.
apiVersion: vpn.beebs.dev/v1
kind: MaskConsumer
metadata:
  name: crawler
  namespace: vpn
spec:
  providers: [default]
status:
  phase: Active
  message: Reserving slot with the assigned MaskProvider.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  provider:
    name: busy
    namespace: vpn
    uid: "00000000-0000-4000-8000-000000000001"
    slot: 0
    reservation: "00000000-0000-4000-8000-000000000010"
    secret: crawler-00000000-0000-4000-8000-000000000001
---
# Waiting consumer.
apiVersion: vpn.beebs.dev/v1
kind: MaskConsumer
metadata:
  name: queued-job
  namespace: vpn
spec:
  providers: null
status:
  phase: Waiting
  message: Waiting on a slot from a MaskProvider.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  provider: null
---
# Provider already assigned while the phase still says Waiting.
apiVersion: vpn.beebs.dev/v1
kind: MaskConsumer
metadata:
  name: promoted-job
  namespace: vpn
spec:
  providers: null
status:
  phase: Waiting
  message: reserved slot 1 for MaskProvider vpn/busy
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  provider:
    name: busy
    namespace: vpn
    uid: "00000000-0000-4000-8000-000000000001"
    slot: 1
    reservation: "00000000-0000-4000-8000-000000000011"
    secret: promoted-job-00000000-0000-4000-8000-000000000001
---
# ErrNoProviders consumer.
apiVersion: vpn.beebs.dev/v1
kind: MaskConsumer
metadata:
  name: wrong-tag
  namespace: vpn
spec:
  providers: [ap-south]
status:
  phase: ErrNoProviders
  message: No valid MaskProviders available.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  provider: null
---
# Terminating consumer (delete it with --wait=false to get the deletionTimestamp).
apiVersion: vpn.beebs.dev/v1
kind: MaskConsumer
metadata:
  name: finished-job
  namespace: vpn
  finalizers: [vpn.beebs.dev/finalizer]
spec:
  providers: null
status:
  phase: Terminating
  message: Resource deletion is pending garbage collection.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
  provider:
    name: busy
    namespace: vpn
    uid: "00000000-0000-4000-8000-000000000001"
    slot: 2
    reservation: "00000000-0000-4000-8000-000000000012"
    secret: finished-job-00000000-0000-4000-8000-000000000001
---
# Active reservation, named <provider>-<slot>; the spec points at the consumer.
apiVersion: vpn.beebs.dev/v1
kind: MaskReservation
metadata:
  name: busy-0
  namespace: vpn
spec:
  name: crawler
  namespace: vpn
  uid: "00000000-0000-4000-8000-000000000020"
status:
  phase: Active
  message: MaskReservation is in use by the MaskConsumer.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
---
# Pending reservation.
apiVersion: vpn.beebs.dev/v1
kind: MaskReservation
metadata:
  name: busy-1
  namespace: vpn
spec:
  name: promoted-job
  namespace: vpn
  uid: "00000000-0000-4000-8000-000000000021"
status:
  phase: Pending
  message: Resource first appeared to the controller.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
---
# Terminating reservation (delete it with --wait=false to get the deletionTimestamp).
apiVersion: vpn.beebs.dev/v1
kind: MaskReservation
metadata:
  name: busy-2
  namespace: vpn
  finalizers: [vpn.beebs.dev/finalizer]
spec:
  name: finished-job
  namespace: vpn
  uid: "00000000-0000-4000-8000-000000000022"
status:
  phase: Terminating
  message: Resource deletion is pending garbage collection.
  lastUpdated: "2026-01-15T11:59:52.318204771+00:00"
