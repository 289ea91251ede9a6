operator:
  name: Keycloak
  version: ee47f4f30895
  source: github.com/keycloak/keycloak
  controllers:
    # The legacy operator has the same image name, and not this label.
    - {images: [keycloak-operator], labels: {app.kubernetes.io/name: keycloak-operator}}
spec:
  resources:
    - groupVersionKind: {group: k8s.keycloak.org, kind: Keycloak}
      resourcePlural: keycloaks
      maintenance: metadata.?annotations[?'operator.keycloak.org/pause'].orValue('').lowerAscii() == 'true'
      exposes: Additional options and environment variables, where a password is written into them.
      health:
        - when: isFalse('Ready') && status.?instances.orValue(0) == 0 && spec.?instances.orValue(1) > 0
          wasHealthy: true
          heldFor: 5m
          state: degraded
          reason: NoInstancesReady
          severity: critical
          message: No instance has been ready for {age}.
        - when: isTrue('HasErrors')
          state: degraded
          reason: ReconcileFailed
          message: The operator reports errors.
        - when: spec.?instances.orValue(1) == 0
          state: suspended
          reason: ScaledToZero
          message: It has no instances.
        - when: isTrue('RollingUpdate')
          since: condition('RollingUpdate').lastTransitionTime
          deadline: 30m
          state: progressing
          reason: Updating
          message: The instances are being updated.
        - when: isFalse('Ready')
          since: condition('Ready').lastTransitionTime
          state: progressing
          reason: WaitingForInstances
          message: Not all instances are ready.
        - when: isTrue('Ready')
          state: healthy
          reason: Ready
          message: All instances are ready.
      advice:
        NoInstancesReady: Run `kubectl logs statefulset/NAME -n NAMESPACE`, and check that its database answers.
        ReconcileFailed: Read the HasErrors condition's message, and the pods' logs. Check the database and secrets.
      gauges:
        ready: status.?instances.orValue(0)
        desired: spec.?instances.orValue(1)

    - groupVersionKind: {group: k8s.keycloak.org, kind: KeycloakRealmImport}
      resourcePlural: keycloakrealmimports
      hiddenFields: [credentials, secret, clientSecret, bindCredential, privateKey, smtpServer]
      exposes: The whole realm, with the passwords, client secrets and keys that are written into it.
      health:
        - when: isTrue('HasErrors')
          state: degraded
          reason: ImportFailed
          severity: info  # it runs once
          message: The import failed.
        - when: isTrue('Done')
          state: healthy
          reason: Completed
          message: The realm is imported.
        - when: isFalse('Done')
          deadline: 1h
          state: progressing
          reason: Importing
          message: The import is waiting or running.
      advice:
        ImportFailed: Read the HasErrors condition's message, and the log of the import's job.
