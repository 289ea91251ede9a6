# Invented objects, model-labelled.
base:
  apiVersion: opensearch.opster.io/v1
  kind: OpenSearchCluster
  spec: {nodePools: [{replicas: 3}]}
  status: {phase: RUNNING, initialized: true, health: green}
cases:
  - {is: healthy Available, object: {spec: {nodePools: [{replicas: 1}]}, status: {health: yellow}}}
  - {is: progressing Upgrading, object: {status: {phase: UPGRADING, health: yellow}}}
  - story: it forms, and a node restarts
    object: {status: {initialized: null, health: unknown}}
    is: progressing Bootstrapping
    then:
      - {at: 12m, object: {status: {initialized: true, health: green}}}
      - {at: 1d, object: {status: {health: yellow}}, is: progressing Recovering}
      - {at: 1d20m, object: {status: {health: green}}, is: healthy Available}
  - story: it loses a node for good, and then another
    object: {status: {health: yellow}}
    then:
      - {at: 1h, opens: warning ProgressDeadlineExceeded}
      - {at: 2h, object: {status: {health: red}}, opens: critical ShardsUnavailable}
  - story: it stops answering
    object: {status: {health: unknown}}
    is: progressing Connecting
    then: [{at: 10m, opens: warning Unreachable}]
---
base: {apiVersion: opensearch.org/v1, kind: OpensearchRole}
cases:
  - {is: healthy Applied, object: {status: {state: CREATED}}}
  - {is: progressing WaitingForCluster, object: {status: {state: PENDING}}}
  - {is: suspended NotManaged, object: {status: {state: IGNORED}}}
  - {is: degraded ApplyFailed, object: {status: {state: ERROR}}}
