# Invented objects, model-labelled.
base: {apiVersion: aquasecurity.github.io/v1alpha1, kind: ClusterComplianceReport}
cases:
  - {object: {status: {summary: {failCount: 9, passCount: 40}}}, is: unknown NotReported}
