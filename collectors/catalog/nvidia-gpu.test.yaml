# Invented objects, model-labelled.
base:
  apiVersion: nvidia.com/v1
  kind: ClusterPolicy
  status: {state: ready}
  conditions: {Ready: True Reconciled, Error: False Ready}
cases:
  - {is: healthy Ready, object: {conditions: {Ready: True NoGPUNodes}}}
  - {is: suspended NotInUse, object: {status: {state: ignored}}}
  - {is: progressing WaitingForLabels, object: {conditions: {Ready: True NFDLabelsMissing}}}
  - story: a new node builds its driver
    object: &installing {status: {state: notReady}, conditions: {Ready: False Error, Error: True OperandNotReady}}
    then:
      - {at: 20m, is: progressing Installing}
      - {at: 21m, object: {status: {state: ready}, conditions: {Ready: True Reconciled, Error: False Ready}}}
  - story: the driver does not build for a new kernel
    object: *installing
    then: [{at: 1h, opens: warning ProgressDeadlineExceeded}]
  - story: two drivers select the same node
    object: {kind: NVIDIADriver, status: {state: notReady}, conditions: {Ready: False Error, Error: True ConflictingNodeSelector}}
    then: [{at: 5m, opens: warning ReconcileFailed}]
---
base: {apiVersion: nfd.k8s-sigs.io/v1alpha1, kind: NodeFeature}
cases: [{is: unknown NotReported}]
