# Invented objects, model-labelled.
base: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, status: {status: Completed}}
cases:
  - {is: healthy Completed, object: {spec: {stop: "no"}, status: {errors: [an old failure], hostsFailed: 1}}}
  - {is: suspended Stopped, object: {spec: {stop: "yes"}}}
  - {is: suspended Stopped, object: {spec: {stop: true}}}
  - {is: degraded RolloutAborted, object: {status: {status: Aborted}}}
  - {is: unknown NotReported, object: {kind: ClickHouseInstallationTemplate, status: null}}
  - story: one rollout is slow, and the next is given up
    object: {status: {status: InProgress}}
    then:
      - {at: 50m, is: progressing Updating}
      - {at: 51m, object: {status: {status: Completed}}}
      - {at: 1d, object: {status: {status: Aborted}}, opens: warning RolloutAborted}
  - story: its only host goes down while the status says Completed
    with:
      host:
        apiVersion: apps/v1
        kind: StatefulSet
        metadata: {ownerReferences: [{apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, name: it, controller: true}]}
        status: {availableReplicas: 1}
    then: [{at: 1h, with: {host: {status: {availableReplicas: 0}}}}, {at: 1h5m, opens: critical WorkloadUnavailable}]
