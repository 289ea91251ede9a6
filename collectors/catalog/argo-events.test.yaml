# Invented objects, model-labelled.
base: {apiVersion: argoproj.io/v1alpha1, kind: EventBus}
cases:
  - object: {status: {conditions: [{type: Configured, status: "True"}, {type: Deployed, status: "True"}]}}
    is: healthy Deployed
  - object: {status: {conditions: [{type: Configured, status: "False"}, {type: Deployed, status: "True"}]}}
    is: degraded InvalidSpec
  - object: {status: {conditions: [{type: Configured, status: "True"}, {type: Deployed, status: "False", reason: JetStreamServiceFailed}]}}
    is: degraded DeployFailed
  - object: {status: {conditions: [{type: Configured, status: Unknown}, {type: Deployed, status: Unknown}]}}
    is: progressing Deploying
---
complete: true
base: {apiVersion: argoproj.io/v1alpha1, kind: EventSource}
cases:
  - story: it is applied with its bus
    object: {conditions: {Deployed: False EventBusNotReady}}
    is: progressing WaitingForEventBus
    then: [{at: 1m, object: {conditions: {Deployed: True}}}]
  - object: {status: {conditions: [{type: SourcesProvided, status: "True"}, {type: Deployed, status: "True"}]}}
    is: healthy Deployed
  - object: {status: {conditions: [{type: SourcesProvided, status: "False"}, {type: Deployed, status: "True"}]}}
    is: degraded InvalidSpec
  - object: {status: {conditions: [{type: SourcesProvided, status: "True"}, {type: Deployed, status: "False", reason: GetEventBusFailed}]}}
    is: degraded DeployFailed
  - object: {status: {conditions: [{type: SourcesProvided, status: Unknown}, {type: Deployed, status: Unknown}]}}
    is: progressing Deploying
---
complete: true
base: {apiVersion: argoproj.io/v1alpha1, kind: Sensor}
cases:
  - story: a bus that fails explains it
    object: {conditions: {Deployed: False EventBusNotReady}}
    with: {default: {kind: EventBus, conditions: {Configured: False InvalidSpec}}}
    opens: {default: warning InvalidSpec}
    is: progressing WaitingForEventBus
    then: [{at: 1h, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {conditions: [{type: TriggersProvided, status: "True"}, {type: Deployed, status: "True"}]}}
    is: healthy Deployed
  - object: {status: {conditions: [{type: TriggersProvided, status: "False"}, {type: Deployed, status: "True"}]}}
    is: degraded InvalidSpec
  - object: {status: {conditions: [{type: TriggersProvided, status: "True"}, {type: Deployed, status: "False", reason: GetEventBusFailed}]}}
    is: degraded DeployFailed
  - object: {status: {conditions: [{type: TriggersProvided, status: Unknown}, {type: Deployed, status: Unknown}]}}
    is: progressing Deploying
