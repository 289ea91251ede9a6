operator:
  name: Traefik
  version: a8a66d009870
  source: github.com/traefik/traefik-helm-chart
  controllers: [{images: [traefik, mirrored-library-traefik, hardened-traefik, traefik-hub]}]
spec:
  resources:
    # This kind is listed by name so that the chart grants it, and a Traefik that is down is reported.
    - {groupVersionKind: {group: traefik.io, kind: IngressRoute}, resourcePlural: ingressroutes, noStatus: true}
    - {groupVersionKind: {group: traefik.io, kind: "*"}, hiddenFields: &secret [customRequestHeaders, plugin], noStatus: true}
    - {groupVersionKind: {group: traefik.containo.us, kind: "*"}, hiddenFields: *secret, noStatus: true}
