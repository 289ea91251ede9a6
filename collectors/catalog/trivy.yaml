# What a scan finds is no outage, and there are reports for each container, so the chart grants none.
operator: {name: Trivy Operator, version: 1006872c1463, source: github.com/aquasecurity/trivy-operator}
spec:
  resources:
    - {groupVersionKind: {group: aquasecurity.github.io, kind: "*"}, hiddenFields: [match], noStatus: true}
