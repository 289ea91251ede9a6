# A mount that fails is only in its pod's events, and there is a status for each pod, so the chart grants none.
operator: {name: Secrets Store CSI Driver, version: 0aad886f70e9, source: github.com/kubernetes-sigs/secrets-store-csi-driver}
spec:
  resources:
    - {groupVersionKind: {group: secrets-store.csi.x-k8s.io, kind: "*"}, hiddenFields: [parameters], noStatus: true}
