# Invented objects, model-labelled.
base: {apiVersion: secrets-store.csi.x-k8s.io/v1, kind: SecretProviderClassPodStatus}
cases:
  - {object: {status: {mounted: true, podName: web}}, is: unknown NotReported}
