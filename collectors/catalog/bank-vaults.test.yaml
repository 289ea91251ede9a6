# Invented objects, model-labelled.
base:
  apiVersion: vault.banzaicloud.com/v1alpha1
  kind: Vault
  status: {leader: it-0, conditions: [{type: Healthy, status: "True"}]}
cases:
  - {is: healthy Ready}
  - story: its first pod is moved to another node
    object: &moving {status: {leader: "", conditions: [{type: Healthy, status: "False", error: connection refused}]}}
    then:
      - {at: 8m, is: progressing WaitingForInstances}
      - {at: 9m, object: {status: {leader: it-1, conditions: [{type: Healthy, status: "True"}]}}}
  - story: a pod does not come back
    object: *moving
    then: [{at: 15m, opens: warning ProgressDeadlineExceeded}]
  - story: it stays sealed after a restart
    object: {status: {leader: "", conditions: [{type: Healthy, status: "False"}]}}
    then: [{at: 5m, opens: critical NoLeader}]
