# Invented objects, model-labelled.
base: {apiVersion: wgpolicyk8s.io/v1alpha2, kind: PolicyReport}
cases:
  - {object: {summary: {pass: 3, fail: 2}}, is: unknown NotReported}
