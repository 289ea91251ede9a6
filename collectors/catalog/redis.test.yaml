# Invented objects, model-labelled.
base: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, spec: {clusterSize: 3}}
cases:
  - {is: unknown NotReported, object: {kind: Redis}}
  - {is: unknown NotReported, object: {kind: RedisReplication, spec: {clusterSize: 1}}}
  - {is: degraded NodesFailed, object: {status: {state: Failed}}}
  - {is: suspended ReconciliationPaused, object: {metadata: {annotations: {rediscluster.opstreelabs.in/skip-reconcile: "true"}}}}
  - story: a cluster forms, and later loses a node
    object: {status: {state: Initializing}}
    is: progressing WaitingForInstances
    then:
      - {at: 3m, object: {status: {state: Bootstrap}}}
      - {at: 5m, object: {status: {state: Ready}}, is: healthy Ready}
      - {at: 1d, object: {status: {state: Failed}}, opens: warning NodesFailed}
  - story: a failover, and then one that does not end
    object: {kind: RedisReplication, status: {}}
    is: progressing WaitingForMaster
    then:
      - {at: 1m, object: {status: {masterNode: it-1}}, is: healthy HasMaster}
      - {at: 1d, object: {status: {masterNode: null}}}
      - {at: 1d15m, opens: warning ProgressDeadlineExceeded}
