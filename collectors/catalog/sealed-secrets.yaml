operator:
  name: Sealed Secrets
  version: "86671a88"
  source: github.com/bitnami-labs/sealed-secrets
  controllers: [{images: [sealed-secrets-controller]}]
spec:
  resources:
    - groupVersionKind: {group: bitnami.com, kind: SealedSecret}
      resourcePlural: sealedsecrets
      hiddenFields: [encryptedData, data]
      exposes: The ciphertext, and any plain text that is written into the template.
      health:
        - {when: "isFalse('Synced')", state: degraded, reason: UnsealFailed, message: It could not be unsealed into its Secret.}
        - {when: "isTrue('Synced')", state: healthy, reason: Synced, message: Its Secret is up to date.}
      advice:
        UnsealFailed: It was sealed for another name, namespace or key, or its Secret exists and is not managed by the controller. Run `kubectl describe sealedsecret NAME -n NAMESPACE` to see which.
        NoStatus: Check that the controller is running, and that it was not started with `--update-status=false`.
