# With the address pools of Whereabouts, which is installed beside it.
operator: {name: Multus, version: 46fcc4112dcb, source: github.com/k8snetworkplumbingwg/network-attachment-definition-client}
spec:
  resources:
    - {groupVersionKind: {group: k8s.cni.cncf.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: whereabouts.cni.cncf.io, kind: "*"}, noStatus: true}
