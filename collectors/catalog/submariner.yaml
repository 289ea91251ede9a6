# The kinds that have no built-in collector, such as Endpoint and Cluster, are bookkeeping.
operator: {name: Submariner, version: 5b70b1e43f8d, source: github.com/submariner-io/submariner}
spec:
  resources:
    - {groupVersionKind: {group: submariner.io, kind: "*"}, noStatus: true}
