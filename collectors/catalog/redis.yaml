operator:
  name: Redis operator (OpsTree)
  version: 5dd04e17419a
  source: github.com/OT-CONTAINER-KIT/redis-operator
  controllers: [{images: [opstree/redis-operator, redis-operator/redis-operator], leases: [6cab913b.redis.opstreelabs.in]}]
spec:
  resources:
    - groupVersionKind: {group: redis.redis.opstreelabs.in, kind: RedisCluster}
      resourcePlural: redisclusters
      hiddenFields: &hidden [env, dynamicConfig, additionalSentinelConfig]
      exposes: &exposes Environment variables and settings, where a password is written into them.
      health:
        - when: metadata.?annotations[?'rediscluster.opstreelabs.in/skip-reconcile'].orValue('') == 'true'
          state: suspended
          reason: ReconciliationPaused
          message: Reconciliation is switched off by an annotation.
        - {phase: [Failed], state: degraded, reason: NodesFailed, message: The cluster has nodes that have failed or are disconnected.}
        # It is also the state of a cluster that has lost a pod.
        - {phase: [Initializing, Bootstrap], state: progressing, reason: WaitingForInstances, message: Not all nodes are ready and joined.}
        - {phase: [Ready], state: healthy, reason: Ready, message: All nodes are ready and joined.}
      advice:
        NodesFailed: &nodes Run `redis-cli cluster nodes` in the pod NAME-leader-0, and look at the pods that it marks as failed or lacks.
        ProgressDeadlineExceeded: *nodes

    - groupVersionKind: {group: redis.redis.opstreelabs.in, kind: RedisReplication}
      resourcePlural: redisreplications
      hiddenFields: *hidden
      exposes: *exposes
      health:
        - {when: "status.?masterNode.orValue('') != ''", state: healthy, reason: HasMaster, message: It has a master.}
        # The operator recognises the master by its connected replicas, so only a set of several has one to wait for.
        - when: spec.?clusterSize.orValue(0) > 1
          state: progressing
          reason: WaitingForMaster
          message: No master with replicas is known.
      noStatus: true
      advice:
        ProgressDeadlineExceeded: Run `redis-cli info replication` in each pod. One must be the master, and the others linked to it.

    # These are judged by their StatefulSets.
    - &plain
      groupVersionKind: {group: redis.redis.opstreelabs.in, kind: Redis}
      resourcePlural: redis
      hiddenFields: *hidden
      exposes: *exposes
      noStatus: true
    - {<<: *plain, groupVersionKind: {group: redis.redis.opstreelabs.in, kind: RedisSentinel}, resourcePlural: redissentinels}
