# An Installer records how the cluster was installed, with its join token, so the chart does not grant it.
operator: {name: kURL, version: 8e948cef79f9, source: github.com/replicatedhq/kurlkinds}
spec:
  resources:
    - {groupVersionKind: {group: cluster.kurl.sh, kind: "*"}, hiddenFields: [bootstrapToken, certKey, kubeadmToken, proxyAddress], noStatus: true}
