# An invented outage, as of 2026-01-15T12:00:00Z: a policy webhook has run out of memory, and Flux can apply nothing.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: shop, namespace: flux-system}
spec: {dependsOn: [{name: infra}]}
status:
  conditions:
    - type: Ready
      status: "False"
      reason: DependencyNotReady
      message: dependency 'flux-system/infra' is not ready
      lastTransitionTime: "2026-01-15T11:26:00Z"
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: infra, namespace: flux-system}
status:
  conditions:
    - type: Ready
      status: "False"
      reason: ReconciliationFailed
      message: 'failed calling webhook "validate.kyverno.svc-fail"'
      lastTransitionTime: "2026-01-15T11:24:00Z"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: kyverno-resource-validating-webhook-cfg}
webhooks:
  - {name: validate.kyverno.svc-fail, clientConfig: {service: {namespace: kyverno, name: kyverno-svc}}}
---
apiVersion: v1
kind: Service
metadata: {name: kyverno-svc, namespace: kyverno}
spec: {selector: {app: kyverno}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kyverno, namespace: kyverno}
spec:
  replicas: 1
  template: {metadata: {labels: {app: kyverno}}}
status:
  conditions:
    - {type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-01-15T11:20:00Z"}
---
apiVersion: v1
kind: Pod
metadata:
  name: kyverno-7c9f8d6b5-x2x4q
  namespace: kyverno
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: kyverno-7c9f8d6b5, controller: true}]
status:
  phase: Running
  conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-15T11:20:00Z"}]
  containerStatuses:
    - name: kyverno
      ready: false
      restartCount: 11
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {reason: OOMKilled, exitCode: 137}}
