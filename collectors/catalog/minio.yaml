operator:
  name: MinIO Operator
  version: 0ee2c254677e
  source: github.com/minio/operator
  # The image was also the console's, and a sidecar in the tenants' pods.
  controllers: [{images: [minio/operator], names: [minio-operator], leases: [minio-operator-lock]}]
spec:
  resources:
    - groupVersionKind: {group: minio.min.io, kind: Tenant}
      resourcePlural: tenants
      hiddenFields: [env]
      exposes: Environment variables, where a password is written into them.
      health:
        # A reported capacity shows that the tenant has served before.
        - when: >-
            status.?healthStatus.orValue('') == 'red' && !status.?currentState.orValue('').matches('^(Restarting|Updating) MinIO') &&
            (status.?usage.?rawCapacity.orValue(0) > 0 || status.?currentState.orValue('') == 'Initialized')
          state: degraded
          reason: NoQuorum
          severity: critical
          message: Too few drives are online to write.
        - when: >-
            status.?currentState.orValue('').matches(
              '^(Statefulset not controlled|Another MinIO Tenant|Tenant credentials|Different versions|Pool Decommissioning Not|Can.t modify)')
          state: degraded
          reason: ReconcileFailed
          message: The operator refuses to go on.
        - when: status.?healthStatus.orValue('') == 'yellow' && status.?drivesOffline.orValue(0) > 0
          state: degraded
          reason: DrivesOffline
          messageExpression: string(status.drivesOffline) + ' of its drives are offline.'
        - {when: "status.?drivesHealing.orValue(0) > 0", deadline: 24h, state: progressing, reason: Healing, message: Drives are being healed.}
        - when: >-
            status.?currentState.orValue('') == 'Initialized' && status.?healthStatus.orValue('green') == 'green' ||
            status.?currentState.orValue('') == 'Waiting for Tenant to be healthy' && status.?healthStatus.orValue('') == 'green'
          state: healthy
          reason: Initialized
          message: It is set up, and reports no fault.
        # The state is a step of the setup, or the text of an error.
        - {when: size(status) > 0, state: progressing, reason: Provisioning, message: It is not set up and healthy yet.}
      advice:
        NoQuorum: &drives Run `kubectl get pods,pvc -n NAMESPACE -l v1.min.io/tenant=NAME`, and `mc admin info` for the drives.
        DrivesOffline: *drives
        ReconcileFailed: &state Read status.currentState and the operator's log.
        ProgressDeadlineExceeded: *state
    - {groupVersionKind: {group: sts.min.io, kind: "*"}, noStatus: true}
