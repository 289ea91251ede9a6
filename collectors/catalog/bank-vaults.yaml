operator:
  name: Bank-Vaults
  version: 76407678c9dc
  source: github.com/bank-vaults/vault-operator
  controllers: [{images: [bank-vaults/vault-operator, banzaicloud/vault-operator], leases: [vault-operator-lock]}]
spec:
  resources:
    - groupVersionKind: {group: vault.banzaicloud.com, kind: Vault}
      resourcePlural: vaults
      hiddenFields: [config, externalConfig, unsealConfig, envsConfig, vaultEnvsConfig, sidecarEnvsConfig, secretInitsConfig, env]
      exposes: Vault's config, with any storage password, startup secret, token or PIN that is written into it.
      health:
        # The operator asks the pods in turn and stops at the first error. After an error, an empty leader proves
        # nothing.
        - when: isFalse('Healthy') && status.?leader.orValue('') == '' && condition('Healthy').?error.orValue('') == ''
          heldFor: 5m
          state: degraded
          reason: NoLeader
          severity: critical
          message: Every pod has answered for {age}, and none is active.
        - {when: "isFalse('Healthy')", state: progressing, reason: WaitingForInstances, message: "A pod does not answer, or none is active."}
        - {when: "isTrue('Healthy')", state: healthy, reason: Ready, message: "Every pod answers, and one is active."}
      advice:
        NoLeader: &unseal Run `kubectl logs NAME-0 -n NAMESPACE -c bank-vaults`. Vault is sealed, has lost its quorum, or cannot reach its storage.
        ProgressDeadlineExceeded: *unseal
