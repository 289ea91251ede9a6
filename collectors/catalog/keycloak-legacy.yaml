# KeycloakUser is left out: it is in essence a user's password.
operator:
  name: Keycloak (legacy operator)
  version: 4b9abfb29226
  source: github.com/keycloak/keycloak-operator
  controllers: [{images: [keycloak-operator], labels: {name: keycloak-operator}}]
spec:
  resources:
    - groupVersionKind: {group: keycloak.org, kind: Keycloak}
      resourcePlural: keycloaks
      health: &phases
        - phase: [failing]
          state: degraded
          reason: ReconcileFailed
          message: The last reconciliation failed.
        # The phase of a sound object is "reconciling".
        - when: status.?ready.orValue(false)
          state: healthy
          reason: Ready
          message: It is ready.
        - phase: [initialising, reconciling]
          state: progressing
          reason: Creating
          message: It is not ready yet.
      advice: &advice
        ReconcileFailed: Read status.message and the operator's log.
    - groupVersionKind: {group: keycloak.org, kind: KeycloakRealm}
      resourcePlural: keycloakrealms
      hiddenFields: [credentials, secret, clientSecret, bindCredential, smtpServer]
      exposes: The whole realm, with the passwords and client secrets that are written into it.
      health: *phases
      advice: *advice
    - groupVersionKind: {group: keycloak.org, kind: KeycloakClient}
      resourcePlural: keycloakclients
      hiddenFields: [secret]
      exposes: The client's secret.
      health: *phases
      advice: *advice
    - groupVersionKind: {group: keycloak.org, kind: KeycloakBackup}
      resourcePlural: keycloakbackups
      lifecycle: {progress: 4h}
      health: *phases
      advice: *advice
