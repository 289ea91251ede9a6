# Invented objects, model-labelled.
base: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMCluster, status: {updateStatus: operational}}
cases:
  - {is: healthy Operational}
  - {is: suspended Paused, object: {status: {updateStatus: paused}}}
  - {is: healthy, object: {status: {updateStatus: null, clusterStatus: operational}}}
  - story: its storage nodes restart one at a time
    object: {status: {updateStatus: expanding}}
    then: [{at: 25m, is: progressing WaitingForInstances}, {at: 26m, object: {status: {updateStatus: operational}}}]
  - story: a Secret is missing, through the operator's retries
    object: {status: {updateStatus: failed}}
    opens: warning ReconcileFailed
    then: [{at: 1m, object: {status: {updateStatus: expanding}}, is: degraded ReconcileFailed}]
  - story: an agent's pods never become ready
    object: {kind: VMAgent, status: {updateStatus: expanding}}
    then: [{at: 15m, opens: warning ProgressDeadlineExceeded}]
---
base: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMRule}
cases:
  - {is: healthy Applied, object: {status: {updateStatus: operational}}}
  - {is: unknown NotReported, then: [{at: 1d, is: unknown NotReported}]}
  - {is: unknown NotReported, object: {status: {updateStatus: ignored}}}
  - {is: degraded Rejected, object: {status: {status: failed}}}
  - {is: degraded Rejected, object: {kind: VMUser, status: {updateStatus: failed}}}
  - case: one of two servers rejects it
    object:
      status: {updateStatus: operational}
      conditions: {a.ops.vmalert.victoriametrics.com/Applied: True, b.ops.vmalert.victoriametrics.com/Applied: False}
    is: degraded Rejected
