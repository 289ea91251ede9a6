# Invented objects, model-labelled.
base: {apiVersion: submariner.io/v1, kind: Endpoint}
cases:
  - {object: {spec: {cluster_id: east}}, is: unknown NotReported}
