# Invented objects, model-labelled.
base: {apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition}
cases:
  - {object: {}, is: unknown NotReported}
