# Invented objects, model-labelled.
base: {apiVersion: core.kalm.dev/v1alpha1, kind: ProtectedEndpoint}
cases:
  - {object: {spec: {name: web}}, is: unknown NotReported}
