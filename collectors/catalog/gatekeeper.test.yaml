# Invented objects, model-labelled.
complete: true
base: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {generation: 1}}
cases:
  - story: an edit breaks its Rego
    object: {status: {created: true, byPod: [{observedGeneration: 1}]}}
    is: healthy Created
    then:
      - {at: 1d, object: {metadata: {generation: 2}}, is: progressing Loading}
      - {at: 1d1m, object: {status: {byPod: [{observedGeneration: 2, errors: [{code: ingest_error}]}]}}, opens: warning InvalidSpec}
---
base: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K8sRequiredLabels, metadata: {generation: 1}}
cases:
  - {object: {status: {totalViolations: 12, byPod: [{observedGeneration: 1, enforced: true}]}}, is: healthy Enforced}
  - {object: {status: {byPod: [{observedGeneration: 1, errors: [{message: bad parameter}]}]}}, is: degraded NotEnforced}
  - {object: {apiVersion: mutations.gatekeeper.sh/v1, kind: Assign, status: {byPod: [{observedGeneration: 1, enforced: true}]}}, is: healthy Enforced}
  - {object: {apiVersion: config.gatekeeper.sh/v1alpha1, kind: Config}, is: unknown NotReported}
  - {object: {apiVersion: status.gatekeeper.sh/v1beta1, kind: ConstraintPodStatus, metadata: {generation: 4}, status: {observedGeneration: 1}}, is: unknown NotReported}
