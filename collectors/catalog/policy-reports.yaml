# A violation is no outage, and there is a report for each object, so the chart grants none.
operator: {name: Policy reports, version: 25056e1f3eb5, source: github.com/kubernetes-sigs/wg-policy-prototypes}
spec:
  resources:
    - {groupVersionKind: {group: wgpolicyk8s.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: openreports.io, kind: "*"}, noStatus: true}
