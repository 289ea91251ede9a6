# The built-in kinds with their real scope, versions and status subresource, but with no schema.
apiVersion: v1
kind: List
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: maskproviders.vpn.beebs.dev}
  spec:
    group: vpn.beebs.dev
    names: {kind: MaskProvider, plural: maskproviders}
    scope: Namespaced
    versions: &v1-status
    - {name: v1, served: true, storage: true, subresources: {status: {}}, schema: &any {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: masks.vpn.beebs.dev}
  spec:
    group: vpn.beebs.dev
    names: {kind: Mask, plural: masks}
    scope: Namespaced
    versions: *v1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: maskconsumers.vpn.beebs.dev}
  spec:
    group: vpn.beebs.dev
    names: {kind: MaskConsumer, plural: maskconsumers}
    scope: Namespaced
    versions: *v1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: maskreservations.vpn.beebs.dev}
  spec:
    group: vpn.beebs.dev
    names: {kind: MaskReservation, plural: maskreservations}
    scope: Namespaced
    versions: *v1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: hoprds.hoprnet.org}
  spec:
    group: hoprnet.org
    names: {kind: Hoprd, plural: hoprds}
    scope: Namespaced
    versions: &hoprd
    - {name: v1alpha3, served: true, storage: true, subresources: {status: {}}, schema: *any}
    - {name: v1alpha2, served: true, storage: false, schema: *any}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: clusterhoprds.hoprnet.org}
  spec:
    group: hoprnet.org
    names: {kind: ClusterHoprd, plural: clusterhoprds}
    scope: Namespaced
    versions: *hoprd
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: identitypools.hoprnet.org}
  spec:
    group: hoprnet.org
    names: {kind: IdentityPool, plural: identitypools}
    scope: Namespaced
    versions: *hoprd
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: identityhoprds.hoprnet.org}
  spec:
    group: hoprnet.org
    names: {kind: IdentityHoprd, plural: identityhoprds}
    scope: Namespaced
    versions: *hoprd
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: submariners.submariner.io}
  spec:
    group: submariner.io
    names: {kind: Submariner, plural: submariners}
    scope: Namespaced
    versions: &v1alpha1-status
    - {name: v1alpha1, served: true, storage: true, subresources: {status: {}}, schema: *any}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: gateways.submariner.io}
  spec:
    group: submariner.io
    names: {kind: Gateway, plural: gateways}
    scope: Namespaced
    versions: &v1
    - {name: v1, served: true, storage: true, schema: *any}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: routeagents.submariner.io}
  spec:
    group: submariner.io
    names: {kind: RouteAgent, plural: routeagents}
    scope: Namespaced
    versions: *v1
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: clusterglobalegressips.submariner.io}
  spec:
    group: submariner.io
    names: {kind: ClusterGlobalEgressIP, plural: clusterglobalegressips}
    scope: Cluster
    versions: *v1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: globalegressips.submariner.io}
  spec:
    group: submariner.io
    names: {kind: GlobalEgressIP, plural: globalegressips}
    scope: Namespaced
    versions: *v1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: globalingressips.submariner.io}
  spec:
    group: submariner.io
    names: {kind: GlobalIngressIP, plural: globalingressips}
    scope: Namespaced
    versions: *v1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: brokers.submariner.io}
  spec:
    group: submariner.io
    names: {kind: Broker, plural: brokers}
    scope: Namespaced
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: servicediscoveries.submariner.io}
  spec:
    group: submariner.io
    names: {kind: ServiceDiscovery, plural: servicediscoveries}
    scope: Namespaced
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: interconnects.interconnectedcloud.github.io}
  spec:
    group: interconnectedcloud.github.io
    names: {kind: Interconnect, plural: interconnects}
    scope: Namespaced
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: accesstokens.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: AccessToken, plural: accesstokens}
    scope: Cluster
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: acmeservers.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: ACMEServer, plural: acmeservers}
    scope: Cluster
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: components.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: Component, plural: components}
    scope: Namespaced
    versions: &v1alpha1
    - {name: v1alpha1, served: true, storage: true, schema: *any}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: componentplugins.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: ComponentPlugin, plural: componentplugins}
    scope: Cluster
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: componentpluginbindings.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: ComponentPluginBinding, plural: componentpluginbindings}
    scope: Namespaced
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: dnsrecords.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: DNSRecord, plural: dnsrecords}
    scope: Cluster
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: dockerregistries.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: DockerRegistry, plural: dockerregistries}
    scope: Cluster
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: httproutes.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: HttpRoute, plural: httproutes}
    scope: Cluster
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: httpscerts.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: HttpsCert, plural: httpscerts}
    scope: Cluster
    versions: *v1alpha1-status
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: httpscertissuers.core.kalm.dev}
  spec:
    group: core.kalm.dev
    names: {kind: HttpsCertIssuer, plural: httpscertissuers}
    scope: Cluster
    versions: *v1alpha1-status
