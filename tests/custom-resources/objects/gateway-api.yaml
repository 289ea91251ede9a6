apiVersion: v1
kind: List
items:
  - apiVersion: gateway.networking.k8s.io/v1beta1
    kind: Gateway
    metadata: &metadata
      name: shop
      namespace: shop
      creationTimestamp: "2026-01-01T00:00:00Z"
      labels: {app.kubernetes.io/name: shop, name: shadows-the-name, costCenter: c7}
    spec:
      gatewayClassName: edge
      listeners:
        - {name: http, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: All}}}
        - {name: https, port: 443, protocol: HTTPS, hostname: "*.example.com", tls: {mode: Terminate}}
    status:
      addresses: [{type: IPAddress, value: 192.0.2.10}]
      conditions: &conditions [{type: Accepted, status: "True"}, {type: Programmed, status: Unknown}]
      listeners: [{name: http, attachedRoutes: 0}, {name: https, attachedRoutes: 2}]
  - apiVersion: gateway.networking.k8s.io/v1beta1
    kind: GatewayClass
    metadata: {name: edge, creationTimestamp: "2026-01-01T00:00:00Z", labels: {tier: edge}}
    spec: {controllerName: example.com/edge}
    status: {conditions: *conditions, supportedFeatures: [HTTPRoute, {name: TLSRoute}]}
  - &route
    apiVersion: gateway.networking.k8s.io/v1beta1
    kind: HTTPRoute
    metadata: *metadata
    spec:
      hostnames: [shop.example.com, www.example.com]
      parentRefs:
        - &parent {group: gateway.networking.k8s.io, kind: Gateway, name: shop, port: 443}
        - {name: internal, namespace: staging, sectionName: http}
    status:
      parents: [{controllerName: example.com/edge, parentRef: *parent}]
  - {<<: *route, metadata: {name: bare, namespace: shop}, spec: {}, status: {parents: []}}
  - {<<: *route, apiVersion: gateway.networking.k8s.io/v1alpha2, kind: GRPCRoute}
  - {<<: *route, apiVersion: gateway.networking.k8s.io/v1alpha2, kind: TCPRoute}
  - {<<: *route, apiVersion: gateway.networking.k8s.io/v1alpha2, kind: TLSRoute}
  - {<<: *route, apiVersion: gateway.networking.k8s.io/v1alpha2, kind: UDPRoute}
  - apiVersion: gateway.networking.k8s.io/v1alpha2
    kind: BackendTLSPolicy
    metadata: *metadata
    spec: {targetRef: {group: "", kind: Service, name: shop}}
