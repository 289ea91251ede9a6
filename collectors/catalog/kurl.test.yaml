# Invented objects, model-labelled.
base: {apiVersion: cluster.kurl.sh/v1beta1, kind: Installer}
cases:
  - {object: {status: {}}, is: unknown NotReported}
