# The verdict of each object in tests/samples/, by file, kind and name, as its comment implies at
# 2026-01-15T12:00:00Z. The samples have no creationTimestamp, so none of them is known to be new or
# to be stuck. Kinds marked null have no collector, and no health.
vpn.yaml:
  Namespace: null
  MaskProvider:
    unseen: unknown NoStatus
    fresh: progressing Pending
    first-check: progressing Verifying
    just-verified: progressing Verified
    idle: healthy Ready
    busy: healthy Active
    full: healthy Active
    shrunk: healthy Active
    drained: healthy Ready
    blocked-recheck: degraded VerificationOverdue
    bad-login: degraded VerifyFailed
    lost-secret: degraded SecretNotFound
    bad-interval: degraded InvalidVerifyInterval
    stale: unknown StaleStatus
    with-overrides: healthy Ready
    leaving: progressing Deleting
  Mask:
    new-job: progressing Pending
    crawler: healthy Active
    queued-job: progressing WaitingForSlot
    wrong-tag: degraded NoProviders
    blocked-recheck-verify: progressing WaitingForSlot
    finished-job: progressing Deleting
  MaskConsumer:
    new-job: progressing Pending
    crawler: healthy Active
    queued-job: progressing WaitingForSlot
    promoted-job: progressing WaitingForSlot
    wrong-tag: degraded NoProviders
    finished-job: progressing Deleting
  MaskReservation:
    busy-0: healthy Active
    busy-1: progressing Pending
    busy-2: progressing Deleting

hoprd.yaml:
  Namespace: null
  Hoprd: &nodes
    unseen: unknown NoStatus
    starting: progressing Initializing
    no-identity: progressing Initializing
    relay-1: healthy Running
    solo: healthy Running
    parked: suspended Disabled
    stopping: progressing Stopping
    resuming: progressing Starting
    refused-edit: degraded Failed
    leaving: progressing Deleting
  ClusterHoprd:
    <<: &clusters
      relay: healthy Ready
      new-fleet: progressing Initialized
      growing: progressing NotScaled
      scaling: progressing Scaling
      paused: suspended Disabled
      empty: suspended ScaledToZero
      short: degraded ReplicaMismatch
      refused-fleet: degraded Failed
      old-fleet: progressing Deleting
    drifted: progressing NotScaled
  IdentityPool: &pools
    main: healthy Ready
    exhausted: healthy Ready
    new-pool: progressing Initialized
    overdrawn: degraded OutOfSync
    drifted: healthy Ready
    refused-pool: degraded Failed
    no-wallet: unknown NoStatus
  IdentityHoprd: &identities
    main-1: healthy InUse
    main-2: healthy Ready
    main-11: progressing Initialized
    main-12: degraded Failed
    missing-1: unknown NoStatus

hoprd-v1alpha3.yaml:
  Namespace: null
  Hoprd:
    <<: *nodes
    stopping: progressing SpecNotObserved
    resuming: progressing SpecNotObserved
  ClusterHoprd: *clusters
  IdentityPool: *pools
  IdentityHoprd:
    <<: *identities
    main-13: healthy Ready

submariner.yaml:
  Namespace: null
  Endpoint: null
  Cluster: null
  Submariner:
    submariner: healthy Connected
    unseen: unknown NoStatus
    no-peers: healthy NoPeers
    no-gateway-node: degraded NoGatewayNodes
    no-active: degraded NoActiveGateway
    two-active: degraded MultipleActiveGateways
    tunnel-error: degraded ConnectionError
    connecting: progressing Connecting
    gateway-failure: degraded GatewayFailure
    rolling: progressing RollingOut
    globalnet: degraded PodsNotReady
    globalnet-leftover: healthy Connected
  Gateway:
    west-gw-1: healthy Connected
    west-gw-2: healthy Passive
    west-gw-3: unknown StaleStatus
    west-gw-4: degraded ConnectionError
    west-gw-5: degraded GatewayFailure
    west-gw-6: healthy Connected
  RouteAgent:
    west-worker-1: healthy Connected
    west-gw-1: healthy NotChecked
    west-worker-2: degraded ConnectionError
    west-worker-3: progressing Connecting
    west-worker-4: healthy NoPeers
  ServiceDiscovery:
    service-discovery: unknown NotReported
  Broker:
    submariner-broker: unknown NotReported
  ClusterGlobalEgressIP:
    cluster-egress.submariner.io: healthy Allocated
    second-egress: degraded AllocationFailed
  GlobalEgressIP:
    batch-egress: healthy Allocated
    legacy-egress: healthy Allocated
  GlobalIngressIP:
    orders: healthy Allocated
    billing: degraded AllocationFailed

interconnect.yaml:
  Namespace: null
  Interconnect:
    unseen: unknown NoStatus
    mesh: healthy PodsPresent
    deployed: healthy PodsPresent
    scaled: healthy PodsPresent
    long-history: healthy PodsPresent
    scaling-now: progressing Scaling
    rolling: progressing Scaling
    short: degraded PodsMissing
    edge-agents: healthy PodsPresent
    per-node: degraded UnsupportedPlacement
    null-pods: degraded NoPods
    phase-creating: progressing Creating
    phase-running: healthy PodsPresent
    phase-failed: degraded Failed

kalm.yaml:
  Namespace: null
  ComponentTemplate: null
  Domain: null
  LogSystem: null
  ProtectedEndpoint: null
  RoleBinding: null
  SingleSignOnConfig: null
  AccessToken:
    "055b8f981c68": healthy Valid
    "30d64e9998ab": healthy Valid
    "dff8812477a8": degraded Expired
    "3688c06130df": healthy Valid
    "26f414aea667": healthy Valid
  HttpsCert:
    shop: healthy Ready
    wildcard: healthy Ready
    requested: progressing Issuing
    issuing: progressing Issuing
    lapsed: degraded NotReady
    undecided: unknown ReadyUnknown
    api-error: degraded NotReady
    uploaded-expired: degraded Expired
    uploaded-garbage: degraded UnreadableCertificate
    uploaded-missing: degraded NotReady
    internal: healthy Ready
    waiting-wildcard: progressing Issuing
  HttpsCertIssuer:
    default-http01-issuer: unknown NotReported
    default-dns01-issuer: unknown NotReported
    default-cert-issuer: unknown NotReported
    cloudflare-ok: healthy Ready
    cloudflare-broken: degraded NotReady
    cloudflare-never-ok: degraded NotReady
  ACMEServer:
    acme-server: healthy Ready
    acme-by-name: healthy Ready
    acme-pending: progressing WaitingForAddress
  DNSRecord:
    shop-record: healthy Configured
    late-record: degraded NotConfigured
    unmanaged-record: unknown NoStatus
  DockerRegistry:
    verified: healthy Verified
    revoked: degraded AuthFailed
    never-verified: degraded AuthFailed
  HttpRoute:
    web: healthy Routed
    split: degraded DestinationMissing
    twice: degraded DestinationMissing
    unseen: unknown NoStatus
  Component:
    web: unknown NotReported
    minimal: unknown NotReported
    parked: suspended ScaledToZero
    over-quota: degraded ExceedingQuota
    nightly: unknown NotReported
    agent: unknown NotReported
  ComponentPlugin:
    add-header: healthy Compiled
    regressed: degraded CompileFailed
    never-compiled: degraded CompileFailed
  ComponentPluginBinding:
    valid: healthy ConfigValid
    invalid: degraded ConfigInvalid
    regressed: degraded ConfigInvalid
    repaired: healthy ConfigValid
    disabled: suspended Disabled
    orphan: unknown NoStatus
