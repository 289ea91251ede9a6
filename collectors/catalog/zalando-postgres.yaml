operator:
  name: Zalando Postgres operator
  version: a7aaad0a0b95
  source: github.com/zalando/postgres-operator
  # Other operators' images are also named postgres-operator.
  controllers: [{images: [zalando/postgres-operator, acid/postgres-operator]}]
spec:
  resources:
    - groupVersionKind: {group: acid.zalan.do, kind: postgresql}
      resourcePlural: postgresqls
      hiddenFields: [s3_access_key_id, s3_secret_access_key]
      exposes: The S3 keys of a clone, and environment variables, where they are written into the spec.
      health:
        - when: status.?PostgresClusterStatus.orValue('') == 'Invalid'
          state: degraded
          reason: InvalidSpec
          final: true
          message: The operator refuses the spec.
        - when: status.?PostgresClusterStatus.orValue('') in ['CreateFailed', 'UpdateFailed', 'SyncFailed']
          state: degraded
          reason: ReconcileFailed
          messageExpression: &status "'The status is ' + status.PostgresClusterStatus + '.'"
        - when: status.?PostgresClusterStatus.orValue('') in ['Creating', 'Updating']
          deadline: 1h
          state: progressing
          reason: Reconciling
          messageExpression: *status
        - when: spec.?numberOfInstances.orValue(1) == 0
          state: suspended
          reason: ScaledToZero
          message: The cluster has no instances.
        - when: status.?PostgresClusterStatus.orValue('') == 'Running'
          state: healthy
          reason: Running
          message: The last sync succeeded.
      advice:
        InvalidSpec: Read the operator's log for what failed validation.
        ReconcileFailed: Read the object's events and the operator's log, and run `kubectl exec NAME-0 -n NAMESPACE -- patronictl list`.
    - groupVersionKind: {group: acid.zalan.do, kind: OperatorConfiguration}
      resourcePlural: operatorconfigurations
      hiddenFields:
        - logical_backup_s3_access_key_id
        - logical_backup_s3_secret_access_key
        - logical_backup_azure_storage_account_key
        - scalyr_api_key
      exposes: The storage keys for logical backups, where they are written into the configuration.
      noStatus: true
    - groupVersionKind: {group: acid.zalan.do, kind: PostgresTeam}
      resourcePlural: postgresteams
      noStatus: true
