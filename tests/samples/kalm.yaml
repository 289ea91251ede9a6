# Sample objects of core.kalm.dev/v1alpha1; most kinds are cluster-scoped.
# All names, addresses and secrets are made up. Times assume that now is 2026-01-15T12:00:00Z (1768478400).
---
# Namespace of the objects below.
apiVersion: v1
kind: Namespace
metadata:
  name: kalm-apps
  labels:
    kalm-enabled: 'true'
---
# Token that never expires; the name is the SHA-256 of spec.token; no status is the norm.
apiVersion: core.kalm.dev/v1alpha1
kind: AccessToken
metadata:
  name: "055b8f981c68b64dfa59f898bc3aa0fd7693f18608f5c36f1f6cdeafd2e26585"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"core.kalm.dev/v1alpha1","kind":"AccessToken","metadata":{"annotations":{},"name":"055b8f981c68b64dfa59f898bc3aa0fd7693f18608f5c36f1f6cdeafd2e26585"},"spec":{"creator":"ops-CANARY@example.com","memo":"CANARY memo: forever","rules":[{"kind":"components","name":"*","namespace":"kalm-apps","verb":"edit"}],"token":"CANARY-forever-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}
spec:
  token: CANARY-forever-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  creator: ops-CANARY@example.com
  memo: 'CANARY memo: forever'
  rules:
  - verb: edit
    namespace: kalm-apps
    kind: components
    name: '*'
---
# Token that expires in three days.
apiVersion: core.kalm.dev/v1alpha1
kind: AccessToken
metadata:
  name: "30d64e9998ab2cadc7d145414dfe1b6d65649b643ce6f3c33a7e06739314546b"
spec:
  token: CANARY-soon-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  creator: ops-CANARY@example.com
  memo: 'CANARY memo: soon'
  rules:
  - verb: edit
    namespace: kalm-apps
    kind: components
    name: '*'
  expiredAt: "2026-01-18T12:00:00Z"
---
# Expired token: nothing in the object says so but the date.
apiVersion: core.kalm.dev/v1alpha1
kind: AccessToken
metadata:
  name: dff8812477a8a65e3c07baf6aec91cd6137c749579ea9f06b4d872f1f4b0318b
spec:
  token: CANARY-expired-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  creator: ops-CANARY@example.com
  memo: 'CANARY memo: expired'
  rules:
  - verb: edit
    namespace: kalm-apps
    kind: components
    name: '*'
  expiredAt: "2025-12-31T00:00:00Z"
---
# Expiry written by hand with an offset; usage status as the schema allows it (Unix seconds).
apiVersion: core.kalm.dev/v1alpha1
kind: AccessToken
metadata:
  name: "3688c06130df620bd113e4f6d4109061de101325c4556d2e432afb6a352de681"
spec:
  token: CANARY-used-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  creator: ops-CANARY@example.com
  memo: 'CANARY memo: used'
  rules:
  - verb: edit
    namespace: kalm-apps
    kind: components
    name: '*'
  expiredAt: "2026-06-30T23:59:59+02:00"
status:
  lastUsedAt: 1768474800
  usedCount: 42
---
# lastUsedAt 0 means never, not 1970.
apiVersion: core.kalm.dev/v1alpha1
kind: AccessToken
metadata:
  name: "26f414aea667ad1d31b395d1b58ee2b1c896bb2377750ca029a0ca09634e733f"
spec:
  token: CANARY-unused-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  creator: ops-CANARY@example.com
  memo: 'CANARY memo: unused'
  rules:
  - verb: edit
    namespace: kalm-apps
    kind: components
    name: '*'
status:
  lastUsedAt: 0
  usedCount: 0
---
# Issued certificate with 60 days left.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: shop
spec:
  domains: [shop.example.com]
  httpsCertIssuer: default-http01-issuer
status:
  conditions:
  - type: Ready
    status: 'True'
    reason: Ready
    message: Certificate is up to date and has not expired
  expireTimestamp: 1773662400
  isSignedByTrustedCA: true
---
# Wildcard certificate with 5 days left.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: wildcard
spec:
  domains: ['*.example.com']
  httpsCertIssuer: default-dns01-issuer
status:
  conditions:
  - type: Ready
    status: 'True'
    reason: Ready
    message: Certificate is up to date and has not expired
  expireTimestamp: 1768910400
  isSignedByTrustedCA: true
  wildcardCertDNSChallengeDomainMap:
    example.com: "3f9c1a.acme.example.com"
---
# Status without conditions: cert-manager has not answered yet; 0 is not a date.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: requested
spec:
  domains: [requested.example.com]
  httpsCertIssuer: default-http01-issuer
status:
  expireTimestamp: 0
  isSignedByTrustedCA: false
---
# Being issued.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: issuing
spec:
  domains: [issuing.example.com]
  httpsCertIssuer: default-http01-issuer
status:
  conditions:
  - type: Ready
    status: 'False'
    reason: InProgress
    message: Waiting for the certificate request to complete
  expireTimestamp: 0
  isSignedByTrustedCA: false
---
# Not ready for another reason passed on from cert-manager.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: lapsed
spec:
  domains: [lapsed.example.com]
  httpsCertIssuer: default-http01-issuer
status:
  conditions:
  - type: Ready
    status: 'False'
    reason: Expired
    message: Certificate has expired
  expireTimestamp: 0
  isSignedByTrustedCA: false
---
# Ready is Unknown.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: undecided
spec:
  domains: [undecided.example.com]
  httpsCertIssuer: default-http01-issuer
status:
  conditions:
  - type: Ready
    status: Unknown
  expireTimestamp: 0
  isSignedByTrustedCA: false
---
# APIFail on an issued certificate: the old expiry is kept.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: api-error
spec:
  domains: [api-error.example.com]
  httpsCertIssuer: default-http01-issuer
status:
  conditions:
  - type: Ready
    status: 'False'
    reason: APIFail
    message: the object has been modified
  expireTimestamp: 1771070400
  isSignedByTrustedCA: true
---
# Uploaded certificate that expired ten days ago and is still Ready.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: uploaded-expired
spec:
  domains: [uploaded-expired.example.com]
  isSelfManaged: true
  selfManagedCertSecretName: uploaded-expired-tls
status:
  conditions:
  - type: Ready
    status: 'True'
  expireTimestamp: 1767614400
  isSignedByTrustedCA: true
---
# Uploaded data that does not parse: Ready with expiry 0.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: uploaded-garbage
spec:
  domains: [uploaded-garbage.example.com]
  isSelfManaged: true
  selfManagedCertSecretName: uploaded-garbage-tls
status:
  conditions:
  - type: Ready
    status: 'True'
  expireTimestamp: 0
  isSignedByTrustedCA: false
---
# Uploaded certificate whose Secret is missing.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: uploaded-missing
spec:
  domains: [uploaded-missing.example.com]
  isSelfManaged: true
  selfManagedCertSecretName: uploaded-missing-tls
status:
  conditions:
  - type: Ready
    status: 'False'
    reason: APIFail
    message: Secret "uploaded-missing-tls" not found
  expireTimestamp: 0
  isSignedByTrustedCA: false
---
# Private certificate expiring after 2038: needs 64 bits; untrusted is not a fault.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: internal
spec:
  domains: [internal.example.com]
  isSelfManaged: true
  selfManagedCertSecretName: internal-tls
status:
  conditions:
  - type: Ready
    status: 'True'
  expireTimestamp: 2524608000
  isSignedByTrustedCA: false
---
# No status: a wildcard certificate waits for the ACME server.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: waiting-wildcard
spec:
  domains: ['*.example.org']
  httpsCertIssuer: default-dns01-issuer
---
# A working HTTP-01 issuer never gets a status.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCertIssuer
metadata:
  name: default-http01-issuer
spec:
  http01:
    email: certs-CANARY@example.com
---
# A working DNS-01 issuer: no status, credentials in the spec.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCertIssuer
metadata:
  name: default-dns01-issuer
spec:
  dns01:
    baseACMEDomain: acme.example.com
    configs:
      example.com:
        username: CANARY-acme-user
        password: CANARY-acme-password
        fulldomain: "3f9c1a.acme.example.com"
        subdomain: "3f9c1a"
---
# Test CA issuer: the empty object selects the type; no status.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCertIssuer
metadata:
  name: default-cert-issuer
spec:
  caForTest: {}
---
# Cloudflare issuer, the only type that reports ok.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCertIssuer
metadata:
  name: cloudflare-ok
spec:
  acmeCloudFlare:
    email: dns-CANARY@example.com
    apiTokenSecretName: cloudflare-ok
status:
  ok: true
---
# Cloudflare issuer whose token Secret went away.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCertIssuer
metadata:
  name: cloudflare-broken
spec:
  acmeCloudFlare:
    email: dns-CANARY@example.com
    apiTokenSecretName: cloudflare-broken
status:
  ok: false
---
# Cloudflare issuer that has never worked: no status.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCertIssuer
metadata:
  name: cloudflare-never-ok
spec:
  acmeCloudFlare:
    email: dns-CANARY@example.com
    apiTokenSecretName: cloudflare-never-ok
---
# Ready ACME server with an address.
apiVersion: core.kalm.dev/v1alpha1
kind: ACMEServer
metadata:
  name: acme-server
spec:
  acmeDomain: acme.example.com
  nsDomain: ns.acme.example.com
status:
  ready: true
  nameServerIP: "203.0.113.53"
---
# Ready with a host name and no address (a real cluster has only one ACMEServer).
apiVersion: core.kalm.dev/v1alpha1
kind: ACMEServer
metadata:
  name: acme-by-name
spec:
  acmeDomain: acme.example.com
  nsDomain: ns.acme.example.com
status:
  ready: true
  nameServerHostname: lb.example.net
---
# Waiting for its load balancer.
apiVersion: core.kalm.dev/v1alpha1
kind: ACMEServer
metadata:
  name: acme-pending
spec:
  acmeDomain: acme.example.com
  nsDomain: ns.acme.example.com
status:
  ready: false
---
# Record confirmed at the DNS provider.
apiVersion: core.kalm.dev/v1alpha1
kind: DNSRecord
metadata:
  name: shop-record
spec:
  domain: shop.example.com
  dnsType: A
  dnsTarget: "203.0.113.80"
status:
  isConfigured: true
---
# Record not found at the provider after writing it.
apiVersion: core.kalm.dev/v1alpha1
kind: DNSRecord
metadata:
  name: late-record
spec:
  domain: late.example.com
  dnsType: A
  dnsTarget: "203.0.113.80"
status:
  isConfigured: false
---
# No status: no DNS provider is set up, or the zone is unknown.
apiVersion: core.kalm.dev/v1alpha1
kind: DNSRecord
metadata:
  name: unmanaged-record
spec:
  domain: unmanaged.example.com
  dnsType: A
  dnsTarget: "203.0.113.80"
---
# Domain: never has status fields.
apiVersion: core.kalm.dev/v1alpha1
kind: Domain
metadata:
  name: shop-domain
spec:
  domain: shop.example.com
  dnsType: A
  dnsTarget: "203.0.113.80"
---
# Login succeeded.
apiVersion: core.kalm.dev/v1alpha1
kind: DockerRegistry
metadata:
  name: verified
spec:
  host: https://verified.example.com
status:
  authenticationVerified: true
---
# Login worked once and now fails: false is stored as an empty status.
apiVersion: core.kalm.dev/v1alpha1
kind: DockerRegistry
metadata:
  name: revoked
spec:
  host: https://revoked.example.com
status: {}
---
# Login has never worked, or has not been tried: no status.
apiVersion: core.kalm.dev/v1alpha1
kind: DockerRegistry
metadata:
  name: never-verified
spec:
  host: https://never-verified.example.com
---
# Every destination matches a Service port; a header match holds a secret.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpRoute
metadata:
  name: web
spec:
  hosts: [shop.example.com]
  paths: [/web]
  methods: [GET, POST]
  schemes: [https]
  destinations:
  - host: web.kalm-apps.svc.cluster.local:8080
    weight: 1
  conditions:
  - type: header
    name: x-api-key
    operator: equal
    value: CANARY-header-key
status:
  destinationsStatus:
  - destinationHost: web.kalm-apps.svc.cluster.local:8080
    status: normal
---
# One of two destinations has no Service.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpRoute
metadata:
  name: split
spec:
  hosts: [shop.example.com]
  paths: [/split]
  methods: [GET, POST]
  schemes: [https]
  destinations:
  - host: web.kalm-apps.svc.cluster.local:8080
    weight: 9
  - host: web-next.kalm-apps.svc.cluster.local:8080
    weight: 1
status:
  destinationsStatus:
  - destinationHost: web.kalm-apps.svc.cluster.local:8080
    status: normal
  - destinationHost: web-next.kalm-apps.svc.cluster.local:8080
    status: error
    error: No HttpRoute destination matched
---
# The same destination twice, both in error: the host is not a unique key.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpRoute
metadata:
  name: twice
spec:
  hosts: [shop.example.com]
  paths: [/twice]
  methods: [GET, POST]
  schemes: [https]
  destinations:
  - host: gone.kalm-apps.svc.cluster.local:8080
    weight: 1
  - host: gone.kalm-apps.svc.cluster.local:8080
    weight: 1
status:
  destinationsStatus:
  - destinationHost: gone.kalm-apps.svc.cluster.local:8080
    status: error
    error: No HttpRoute destination matched
  - destinationHost: gone.kalm-apps.svc.cluster.local:8080
    status: error
    error: No HttpRoute destination matched
---
# No status yet.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpRoute
metadata:
  name: unseen
spec:
  hosts: [shop.example.com]
  paths: [/unseen]
  methods: [GET, POST]
  schemes: [https]
  destinations:
  - host: web.kalm-apps.svc.cluster.local:8080
    weight: 1
---
# Component: the status is always empty; secrets in env, files and the annotation.
apiVersion: core.kalm.dev/v1alpha1
kind: Component
metadata:
  name: web
  namespace: kalm-apps
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"core.kalm.dev/v1alpha1","kind":"Component","metadata":{"annotations":{},"name":"web","namespace":"kalm-apps"},"spec":{"env":[{"name":"DB_PASSWORD","type":"static","value":"CANARY-db-password"}],"image":"shop/web:1.4.2","ports":[{"containerPort":8080,"protocol":"http","servicePort":8080}],"preInjectedFiles":[{"content":"CANARY-file-content","mountPath":"/etc/app/key","runnable":false}],"replicas":3,"workloadType":"server"}}
spec:
  image: shop/web:1.4.2
  workloadType: server
  replicas: 3
  ports:
  - containerPort: 8080
    servicePort: 8080
    protocol: http
  env:
  - name: DB_PASSWORD
    type: static
    value: CANARY-db-password
  preInjectedFiles:
  - mountPath: /etc/app/key
    content: CANARY-file-content
    runnable: false
status: {}
---
# Defaults not filled in: workloadType means server, replicas means 1.
apiVersion: core.kalm.dev/v1alpha1
kind: Component
metadata:
  name: minimal
  namespace: kalm-apps
spec:
  image: shop/minimal:1.4.2
---
# Scaled to zero on purpose.
apiVersion: core.kalm.dev/v1alpha1
kind: Component
metadata:
  name: parked
  namespace: kalm-apps
spec:
  image: shop/parked:1.4.2
  workloadType: server
  replicas: 0
status: {}
---
# Scaled to zero by the controller for exceeding a quota.
apiVersion: core.kalm.dev/v1alpha1
kind: Component
metadata:
  name: over-quota
  namespace: kalm-apps
  labels:
    kalm-exceeding-quota: 'true'
    kalm-original-replicas: "2"
spec:
  image: shop/over-quota:1.4.2
  workloadType: statefulset
  replicas: 0
status: {}
---
# Cron job: replicas means nothing.
apiVersion: core.kalm.dev/v1alpha1
kind: Component
metadata:
  name: nightly
  namespace: kalm-apps
spec:
  image: shop/nightly:1.4.2
  workloadType: cronjob
  schedule: "0 3 * * *"
  replicas: 1
status: {}
---
# Daemon set: replicas means nothing.
apiVersion: core.kalm.dev/v1alpha1
kind: Component
metadata:
  name: agent
  namespace: kalm-apps
spec:
  image: shop/agent:1.4.2
  workloadType: daemonset
  replicas: 1
status: {}
---
# Plugin that compiles; configSchema is free-form.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPlugin
metadata:
  name: add-header
spec:
  src: function BeforeDeploymentSave(d) { return d; }
  configSchema:
    type: object
    required: [key]
    properties:
      key:
        type: string
status:
  compiledSuccessfully: true
---
# Plugin that compiled once and was then broken.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPlugin
metadata:
  name: regressed
spec:
  src: function (
status:
  compiledSuccessfully: false
---
# Plugin that has never compiled: no status.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPlugin
metadata:
  name: never-compiled
spec:
  src: function (
---
# Valid binding: configError is absent.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPluginBinding
metadata:
  name: valid
  namespace: kalm-apps
spec:
  pluginName: add-header
  componentName: web
  isDisabled: false
  config:
    key: CANARY-plugin-config
status:
  configValid: true
---
# Invalid from the start: configValid is absent, only configError is there.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPluginBinding
metadata:
  name: invalid
  namespace: kalm-apps
spec:
  pluginName: add-header
  componentName: web
  isDisabled: false
status:
  configError: Configuration is required.
---
# Valid once, then broken: both fields are there.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPluginBinding
metadata:
  name: regressed
  namespace: kalm-apps
spec:
  pluginName: add-header
  componentName: web
  isDisabled: false
  config:
    key: 7
status:
  configValid: false
  configError: 'key: Invalid type. Expected: string, given: integer'
---
# Repaired: configError is an empty string.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPluginBinding
metadata:
  name: repaired
  namespace: kalm-apps
spec:
  pluginName: add-header
  componentName: web
  isDisabled: false
  config:
    key: CANARY-plugin-config
status:
  configValid: true
  configError: ""
---
# Disabled binding.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPluginBinding
metadata:
  name: disabled
  namespace: kalm-apps
spec:
  pluginName: add-header
  componentName: web
  isDisabled: true
  config:
    key: CANARY-plugin-config
status:
  configValid: true
---
# No status: its plugin does not exist.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPluginBinding
metadata:
  name: orphan
  namespace: kalm-apps
spec:
  pluginName: absent-plugin
  componentName: web
  isDisabled: false
  config:
    key: CANARY-plugin-config
---
# Kalm RoleBinding: the name ends in the MD5 of the subject.
apiVersion: core.kalm.dev/v1alpha1
kind: RoleBinding
metadata:
  name: kalm-apps-rolebinding-0cfdc63e83d7fe4cf2d0f58080699671
  namespace: kalm-apps
spec:
  subject: developers-CANARY
  subjectType: group
  role: editor
  creator: ops-CANARY@example.com
---
# Expired grant.
apiVersion: core.kalm.dev/v1alpha1
kind: RoleBinding
metadata:
  name: kalm-apps-rolebinding-a304d1b271086ccfcc1df543f42d80a9
  namespace: kalm-apps
spec:
  subject: audit-CANARY@example.com
  subjectType: user
  role: viewer
  creator: ops-CANARY@example.com
  expiredAt: "2025-11-30T00:00:00Z"
---
# Suspended subject.
apiVersion: core.kalm.dev/v1alpha1
kind: RoleBinding
metadata:
  name: cluster-rolebinding-768e11ac470a61122252c8e49abeb4d5
  namespace: kalm-apps
spec:
  subject: support-CANARY@example.com
  subjectType: user
  role: suspended
  creator: ops-CANARY@example.com
---
# Single sign-on: client secrets and a password hash in the spec.
apiVersion: core.kalm.dev/v1alpha1
kind: SingleSignOnConfig
metadata:
  name: sso
  namespace: kalm-apps
spec:
  domain: sso.example.com
  issuerClientId: kalm
  issuerClientSecret: CANARY-issuer-secret
  connectors:
  - type: oidc
    id: corp
    name: Corporate login
    config:
      clientID: kalm
      clientSecret: CANARY-connector-secret
  temporaryUser:
    username: admin
    userId: "00000000-0000-4000-8000-000000000001"
    email: admin-CANARY@example.com
    passwordHash: CANARY-password-hash
status: {}
---
# ProtectedEndpoint: empty status.
apiVersion: core.kalm.dev/v1alpha1
kind: ProtectedEndpoint
metadata:
  name: component-web
  namespace: kalm-apps
spec:
  name: web
  ports: [8080]
  groups: [developers-CANARY]
status: {}
---
# LogSystem: no status.
apiVersion: core.kalm.dev/v1alpha1
kind: LogSystem
metadata:
  name: logs
  namespace: kalm-apps
spec:
  stack: plg-monolithic
  plgConfig:
    loki:
      image: logs/loki:1.6.0
      retentionDays: 7
      diskSize: "10Gi"
    grafana:
      image: logs/grafana:6.7.0
    promtail:
      image: logs/promtail:1.6.0
---
# ComponentTemplate: has no status and no controller.
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentTemplate
metadata:
  name: web-template
spec:
  name: web
  image: shop/web:1.4.2
