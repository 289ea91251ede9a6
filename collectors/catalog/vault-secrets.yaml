operator:
  name: Vault Secrets Operator
  version: 9b840a5a0c34
  source: github.com/hashicorp/vault-secrets-operator
  controllers: [{images: [hashicorp/vault-secrets-operator], leases: [b0d477c0.hashicorp.com]}]
spec:
  resources:
    # SecretSynced stays False after a recovery until the data changes, and LeaseRenewal is often False.
    - &secret
      groupVersionKind: {group: secrets.hashicorp.com, kind: VaultStaticSecret}
      resourcePlural: vaultstaticsecrets
      dependsOn:
        - kind: VaultAuth
          reasons: [SyncFailed, NoStatus]
          ref: >-
            [spec.?vaultAuthRef.orValue('').split('/')].filter(path, path[0] != '').map(path,
              size(path) > 1 ? {'namespace': path[0], 'name': path[1]} : {'name': path[0]})
      health:
        - &failed
          when: isFalse('Ready') || isFalse('Healthy') || status.?error.orValue('') != ''
          state: degraded
          reason: SyncFailed
          message: The Secret cannot be brought up to date.
        - &synced
          when: isTrue('Ready') || isTrue('Healthy') || status.?valid.orValue(false)
          state: healthy
          reason: Synced
          message: The Secret is up to date.
        - when: has(status.lastGeneration)
          state: unknown
          reason: NotReported
          message: This version of the operator tells of failures only in Events.
      advice:
        SyncFailed: &sync Run `kubectl describe KIND NAME -n NAMESPACE`. Check that Vault is unsealed, and that the role's policy allows the path.
        NoStatus: Check that the destination Secret exists or that spec.destination.create is true, and read the object's events.
    - <<: *secret
      groupVersionKind: {group: secrets.hashicorp.com, kind: VaultDynamicSecret}
      resourcePlural: vaultdynamicsecrets
      hiddenFields: [params]
      exposes: The parameters of the request to Vault, and the ID of its lease.
    - <<: *secret
      groupVersionKind: {group: secrets.hashicorp.com, kind: VaultPKISecret}
      resourcePlural: vaultpkisecrets
      health:
        # With no expiryOffset it is renewed only at its end.
        - when: has(status.expiration)
          after: timestamp(int(status.expiration)) + duration('2m')
          state: degraded
          reason: Expired
          severity: critical
          message: The certificate has expired.
        - *failed
        - *synced
      advice: {Expired: *sync, SyncFailed: *sync}

    - groupVersionKind: {group: secrets.hashicorp.com, kind: VaultAuth}
      resourcePlural: vaultauths
      dependsOn:
        - kind: VaultConnection
          ref: >-
            [spec.?vaultConnectionRef.orValue('').split('/')].filter(path, path[0] != '').map(path,
              size(path) > 1 ? {'namespace': path[0], 'name': path[1]} : {'name': path[0]})
      hiddenFields: &sent [headers, params]
      exposes: &headers The headers and parameters that are sent to Vault.
      health: &valid
        - {path: [status, valid], equals: false, state: degraded, reason: Invalid, message: The operator cannot use it.}
        - {path: [status, valid], equals: true, state: healthy, reason: Valid, message: It passed the operator's last check.}
      advice:
        Invalid: Read status.error. Check the VaultConnection and VaultAuthGlobal that it names.
    - groupVersionKind: {group: secrets.hashicorp.com, kind: VaultConnection}
      resourcePlural: vaultconnections
      hiddenFields: *sent
      exposes: *headers
      health: *valid
      advice:
        Invalid: Check spec.address and the CA's Secret, and that the operator's pod reaches Vault.
    - groupVersionKind: {group: secrets.hashicorp.com, kind: SecretTransformation}
      resourcePlural: secrettransformations
      health: *valid
      advice:
        Invalid: Read status.error for the template that does not parse.

    - groupVersionKind: {group: secrets.hashicorp.com, kind: "*"}
      hiddenFields: *sent
      exposes: *headers
      noStatus: true
