# Invented objects, model-labelled.
base: {apiVersion: traefik.io/v1alpha1, kind: IngressRoute}
cases:
  - story: Traefik is scaled to zero
    object: {}
    with:
      traefik:
        apiVersion: apps/v1
        kind: Deployment
        spec: {replicas: 0, template: {spec: {containers: [{image: "rancher/mirrored-library-traefik:3.3.6"}]}}}
    is: unknown NotReported
    then: [{at: 5m, opens: {traefik: critical OperatorDown}}]
  - {object: {apiVersion: traefik.containo.us/v1alpha1, kind: Middleware}, is: unknown NotReported}
