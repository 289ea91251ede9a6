operator:
  name: Altinity operator for ClickHouse
  version: 50e8d0490678
  source: github.com/Altinity/clickhouse-operator
  controllers: [{images: [altinity/clickhouse-operator]}]
spec:
  resources:
    # The status is that of the last rollout, so an outage shows only in the StatefulSets. status.errors and
    # status.hostsFailed are never cleared.
    - &installation
      groupVersionKind: {group: clickhouse.altinity.com, kind: ClickHouseInstallation}
      resourcePlural: clickhouseinstallations
      hiddenFields: [configuration, env, normalized, normalizedCompleted, actionPlan]
      exposes: The passwords of users and the keys of disks, where they are written into the spec.
      health:
        - when: "[spec.?stop, spec.?suspend].exists(flag, string(flag.orValue('')).matches('(?i)^(1|true|yes|on|enabled?)$'))"
          state: suspended
          reason: Stopped
          message: It is stopped, or its reconciliation is.
        - {path: [status, status], equals: Aborted, state: degraded, reason: RolloutAborted, message: The operator gave up the last rollout.}
        # Each host in turn drains its queries, restarts and catches up.
        - {path: [status, status], equals: InProgress, deadline: 1h, state: progressing, reason: Updating, message: The hosts are being updated.}
        - {path: [status, status], equals: Completed, state: healthy, reason: Completed, message: The last rollout is complete.}
      advice:
        RolloutAborted: &retry Read status.errors, and look at the pod that is not ready. After a fix, change spec.taskID to start the rollout again.
        ProgressDeadlineExceeded: *retry
    - <<: *installation
      groupVersionKind: {group: clickhouse-keeper.altinity.com, kind: ClickHouseKeeperInstallation}
      resourcePlural: clickhousekeeperinstallations

    # Templates and the operator's config. Not by name, so that the chart does not grant them.
    - groupVersionKind: {group: clickhouse.altinity.com, kind: "*"}
      hiddenFields: [configuration, env, password, chPassword]
      exposes: The passwords of users and of the operator.
      noStatus: true
