# Kalm: a web shop, with its certificates, DNS and routes.
# Every name and address is made up, and the times take 2026-01-15T12:00:00Z as now.
---
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: shop
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  domains:
  - shop.example.com
  httpsCertIssuer: default-http01-issuer
status:
  conditions:
  - type: Ready
    status: 'True'
  expireTimestamp: 1773662400
  isSignedByTrustedCA: true
---
# Still healthy, but with only five days left.
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCert
metadata:
  name: wildcard
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  domains:
  - '*.example.com'
  httpsCertIssuer: cloudflare
status:
  conditions:
  - type: Ready
    status: 'True'
  expireTimestamp: 1768910400
  isSignedByTrustedCA: true
---
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCertIssuer
metadata:
  name: default-http01-issuer
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  http01: {}
---
apiVersion: core.kalm.dev/v1alpha1
kind: HttpsCertIssuer
metadata:
  name: cloudflare
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  acmeCloudFlare:
    apiTokenSecretName: cloudflare-token
status:
  ok: true
---
apiVersion: core.kalm.dev/v1alpha1
kind: ACMEServer
metadata:
  name: acme-server
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  acmeDomain: acme.example.com
  nsDomain: ns.acme.example.com
status:
  ready: true
  nameServerIP: 203.0.113.53
---
apiVersion: core.kalm.dev/v1alpha1
kind: DNSRecord
metadata:
  name: shop
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  domain: shop.example.com
  dnsType: A
  dnsTarget: 203.0.113.80
status:
  isConfigured: true
---
apiVersion: core.kalm.dev/v1alpha1
kind: HttpRoute
metadata:
  name: shop
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  hosts:
  - shop.example.com
  paths:
  - /
  destinations:
  - host: web.shop.svc.cluster.local:8080
    weight: 1
status:
  destinationsStatus:
  - destinationHost: web.shop.svc.cluster.local:8080
    status: normal
---
apiVersion: core.kalm.dev/v1alpha1
kind: DockerRegistry
metadata:
  name: images
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  host: https://images.example.com
status:
  authenticationVerified: true
---
apiVersion: core.kalm.dev/v1alpha1
kind: Component
metadata:
  name: web
  namespace: shop
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  image: images.example.com/shop/web:1.4.2
  workloadType: server
  replicas: 3
status: {}
---
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPlugin
metadata:
  name: add-header
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  src: function BeforeDeploymentSave(d) { return d; }
status:
  compiledSuccessfully: true
---
apiVersion: core.kalm.dev/v1alpha1
kind: ComponentPluginBinding
metadata:
  name: web-add-header
  namespace: shop
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  pluginName: add-header
  componentName: web
  isDisabled: false
status:
  configValid: true
---
apiVersion: core.kalm.dev/v1alpha1
kind: AccessToken
metadata:
  name: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
  creationTimestamp: '2025-08-11T13:00:00Z'
  labels:
    team: shop
spec:
  memo: deploy pipeline
  expiredAt: '2026-03-01T00:00:00Z'
status:
  lastUsedAt: 1768474800
  usedCount: 42
