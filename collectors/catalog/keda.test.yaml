# Invented objects, model-labelled.
complete: true
base: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False", reason: ScalerNotActive}, {type: Fallback, status: Unknown}, {type: Paused, status: Unknown}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: Unknown, reason: PartialTriggerError}, {type: Active, status: "True"}]}}
    is: degraded TriggerFailed
  - object: {status: {conditions: [{type: Ready, status: "False", reason: ScaledObjectCheckFailed}]}}
    is: degraded NotReady
  - object: {status: {conditions: [{type: Ready, status: Unknown}, {type: Active, status: Unknown}]}}
    is: progressing Reconciling
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True"}]}}
    is: suspended Suspended
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True"}]}}
    is: degraded TriggerFailed
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: HPAActive, status: "False", reason: FailedGetExternalMetric}]}}
    is: progressing AutoscalerInactive
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
---
complete: true
base: {apiVersion: keda.sh/v1alpha1, kind: ScaledJob}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False", reason: ScalerNotActive}, {type: Fallback, status: Unknown}, {type: Paused, status: Unknown}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: Unknown, reason: PartialTriggerError}, {type: Active, status: "True"}]}}
    is: degraded TriggerFailed
  - object: {status: {conditions: [{type: Ready, status: "False", reason: ScaledJobCheckFailed}]}}
    is: degraded NotReady
  - object: {status: {conditions: [{type: Ready, status: Unknown}, {type: Active, status: Unknown}]}}
    is: progressing Reconciling
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True"}]}}
    is: suspended Suspended
---
base: {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication}
cases:
  - object: {status: {scaledobjects: worker}}
    is: unknown NotReported
---
complete: true
base: {apiVersion: eventing.keda.sh/v1alpha1, kind: CloudEventSource}
cases:
  - object: {status: {conditions: [{type: Ready, status: Unknown}, {type: Active, status: "True"}]}}
    is: healthy Active
  - object: {status: {conditions: [{type: Active, status: "False"}]}}
    is: degraded DeliveryFailed
---
complete: true
base: {apiVersion: eventing.keda.sh/v1alpha1, kind: ClusterCloudEventSource}
cases:
  - object: {status: {conditions: [{type: Ready, status: Unknown}, {type: Active, status: "True"}]}}
    is: healthy Active
  - object: {status: {conditions: [{type: Active, status: "False"}]}}
    is: degraded DeliveryFailed
---
base: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {creationTimestamp: $now}}
cases:
  - story: it is created, scales up and to zero, is paused and is deleted
    object: {conditions: {Ready: Unknown, Active: Unknown, Fallback: Unknown, Paused: Unknown}}
    then:
      - {at: 1s, object: {conditions: {Ready: True ScaledObjectReady, HPAActive: False FailedGetExternalMetric}}}
      - {at: 2m, object: &ready {conditions: {Ready: True ScaledObjectReady, Active: True ScalerActive, HPAActive: True}}, is: healthy}
      - {at: 1h, object: {conditions: {Active: False ScalerNotActive, HPAActive: True ScalingDisabled}}, is: healthy}
      - {at: 1d, object: {metadata: {annotations: {autoscaling.keda.sh/paused-replicas: "0"}}, conditions: {Paused: True ScaledObjectPaused}}, is: suspended}
      - {at: 3d, object: {metadata: {annotations: null}, conditions: {Paused: False ScaledObjectUnpaused}}, is: healthy}
      - {at: 4d, object: {metadata: {deletionTimestamp: $now}}}
      - {at: 4d5s, object: deleted}
  - story: its source goes down while only scaling in is paused
    object: {metadata: {annotations: {autoscaling.keda.sh/paused-scale-in: "true"}}, conditions: {Ready: True, Paused: True ScaledObjectPaused}}
    is: healthy
    then:
      - {at: 1h, object: {conditions: {Ready: False TriggerError}}, opens: warning TriggerFailed}
      - {at: 2h, object: {metadata: {annotations: {autoscaling.keda.sh/paused: "true"}}}, is: suspended}
  - story: its source goes down, and the fallback applies
    object: *ready
    then: [{at: 1h, object: {conditions: {Fallback: True FallbackExists}}, opens: warning TriggerFailed}]
  - story: its target is deleted
    object: *ready
    then: [{at: 1h, object: {conditions: {Ready: False ErrorGettingCurrentReplicas}}, opens: warning NotReady}]
  - story: the metrics server goes down
    object: *ready
    then: [{at: 1h, object: {conditions: {HPAActive: False FailedGetExternalMetric}}}, {at: 75m, opens: warning ProgressDeadlineExceeded}]
