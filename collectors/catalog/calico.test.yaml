# Invented objects, model-labelled.
complete: true
base: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, metadata: {name: calico, namespace: null}}
cases:
  - story: calico-node is rolled out, and later one of its pods keeps crashing
    object: &sound {conditions: {Available: True, Progressing: False, Degraded: False}}
    is: healthy Available
    then:
      - {at: 1d, object: {conditions: {Available: False, Progressing: True ResourceNotReady}}, is: progressing Updating}
      - {at: 1d50m, object: *sound}
      - {at: 2d, object: {conditions: {Available: False, Degraded: True PodFailure}}}
      - {at: 2d5m, opens: warning Degraded}
  - object: {metadata: {generation: 2}, status: {conditions: [{type: Available, status: "True", observedGeneration: 1}]}}
    is: healthy Available
  - {object: {kind: Installation, conditions: {Ready: False}}, is: unknown NotReported}
  - {object: {apiVersion: crd.projectcalico.org/v1, kind: BlockAffinity, spec: {state: confirmed}}, is: unknown NotReported}
