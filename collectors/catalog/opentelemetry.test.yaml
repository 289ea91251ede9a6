# Invented objects, model-labelled.
base:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  spec: {mode: deployment, replicas: 2}
  status: {scale: {statusReplicas: 2/2}}
  conditions: {Ready: True Reconciled}
cases:
  - {is: healthy Ready}
  - {is: healthy Ready, object: {spec: {mode: daemonset}, status: {scale: {statusReplicas: 29/30}}}}
  - {is: suspended Unmanaged, object: {spec: {managementState: unmanaged}}}
  - {is: suspended ScaledToZero, object: {spec: {replicas: 0}, status: {scale: {statusReplicas: 0/0}}}}
  - {is: progressing Starting, object: {status: {scale: {statusReplicas: 0/0}}}}
  - {is: unknown NotReported, object: {spec: {mode: sidecar}, status: {scale: {}}}}
  - story: an edit meets a conflict, and rolls out
    object: {conditions: {Ready: False ReconcileError}}
    is: progressing Reconciling
    then:
      - {at: 5s, object: {conditions: {Ready: True Reconciled}, status: {scale: {statusReplicas: 2/3}}}, is: progressing WaitingForInstances}
      - {at: 2m, object: {status: {scale: {statusReplicas: 2/2}}}, is: healthy}
  - story: an edit cannot be applied
    object: {conditions: {Ready: False ReconcileError}}
    then: [{at: 5m, opens: warning ReconcileFailed}]
  - story: every pod crashes while Ready stays True
    with:
      pods:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {ownerReferences: [{apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, name: it, controller: true}]}
        spec: {replicas: 2}
        status: {availableReplicas: 2}
    then:
      - at: 1h
        object: {metadata: {managedFields: [{subresource: status, time: $now}]}, status: {scale: {statusReplicas: 0/2}}}
        with: {pods: {status: {availableReplicas: 0}}}
      - {at: 1h5m, opens: critical WorkloadUnavailable}
---
base: {apiVersion: opentelemetry.io/v1alpha1, kind: Instrumentation}
cases:
  - {is: unknown NotReported}
  - {is: unknown NotReported, object: {kind: TargetAllocator, status: {version: 0.140.0}}}
  - {is: healthy, object: {kind: ClusterObservability, status: {phase: Ready}, conditions: {Ready: True, Conflicted: False}}}
