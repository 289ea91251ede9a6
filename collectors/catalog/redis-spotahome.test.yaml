# Invented objects, model-labelled.
base: {apiVersion: databases.spotahome.com/v1, kind: RedisFailover}
cases:
  - {is: unknown NotReported}
  - story: its pods restart, and later stay down
    with:
      pods:
        apiVersion: apps/v1
        kind: StatefulSet
        metadata: {ownerReferences: [{apiVersion: databases.spotahome.com/v1, kind: RedisFailover, name: it, controller: true}]}
        spec: {replicas: 3}
        status: {availableReplicas: 3}
    is: healthy WorkloadAvailable
    then:
      - {at: 1h, with: {pods: {status: {availableReplicas: 2}}}}
      - {at: 1h3m, with: {pods: {status: {availableReplicas: 3}}}}
      - {at: 1d, with: {pods: {status: {availableReplicas: 0}}}}
      - {at: 1d5m, opens: critical WorkloadUnavailable}
