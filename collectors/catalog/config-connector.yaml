operator:
  name: Config Connector
  version: 01967440822c
  source: github.com/GoogleCloudPlatform/k8s-config-connector
  controllers:
    - labels: {cnrm.cloud.google.com/component: cnrm-controller-manager}
    - kinds: [core.cnrm.cloud.google.com, customize.core.cnrm.cloud.google.com]
      labels: {cnrm.cloud.google.com/component: configconnector-operator}
spec:
  resources:
    - groupVersionKind: {group: "*.cnrm.cloud.google.com", kind: "*"}
      hiddenFields: [password, rootPassword, sharedSecret, secretData, privateKey]
      exposes: Passwords and keys that are written into a spec instead of a Secret.
      lifecycle: {progress: 45m, deletionGrace: "duration('30m')"}
      health:
        - {when: "isTrue('Ready')", state: healthy, reason: UpToDate, message: The Google Cloud resource matches its spec.}
        - when: condition('Ready').reason in ['Updating', 'Creating', 'Deleting']
          since: condition('Ready').lastTransitionTime
          state: progressing
          reason: Updating
          message: The Google Cloud resource is being changed.
        - when: condition('Ready').reason == 'DependencyNotReady'
          since: condition('Ready').lastTransitionTime
          state: progressing
          reason: WaitingForDependency
          message: A resource that it refers to is not ready.
        - when: condition('Ready').reason in ['DependencyNotFound', 'DependencyInvalid']
          since: condition('Ready').lastTransitionTime
          state: degraded
          reason: DependencyFailed
          message: A resource or Secret that it refers to is missing or invalid.
        - {when: "condition('Ready').reason == 'Unmanaged'", state: degraded, reason: Unmanaged, message: No controller manages its namespace.}
        - when: isFalse('Ready')
          since: condition('Ready').lastTransitionTime
          state: degraded
          reason: ReconcileFailed
          message: The Google Cloud resource cannot be made to match its spec.
        # The operator's own kinds, such as ControllerResource.
        - &errors {when: "size(status.?errors.orValue([])) > 0", state: degraded, reason: InstallFailed, message: The operator cannot apply it.}
        - &healthy {when: "status.?healthy.orValue(false) == true", state: healthy, reason: Installed, message: The operator has applied it.}
      advice:
        DependencyFailed: The Ready condition names it. Check the reference's name, namespace and key.
        Unmanaged: Create a ConfigConnectorContext in its namespace.
        ReconcileFailed: The Ready condition has the error. Check the service account's roles, that the API is enabled, and that nothing else manages the resource.
        InstallFailed: &install Read status.errors, and the log of configconnector-operator.
    - &operator
      groupVersionKind: {group: core.cnrm.cloud.google.com, kind: ConfigConnectorContext}
      resourcePlural: configconnectorcontexts
      # An observedGeneration of 0 may only mean that the operator does not set it.
      lifecycle: {observedGeneration: false}
      health:
        - when: status.?observedGeneration.orValue(0) > 0 && status.observedGeneration < metadata.?generation.orValue(0)
          state: progressing
          reason: Reconciling
          message: The operator has not seen the last edit.
        - *errors
        - {when: "spec.?actuationMode.orValue('') == 'Paused'", state: suspended, reason: Paused, message: Changes to Google Cloud are paused.}
        - *healthy
        - {when: has(status.healthy), state: progressing, reason: Installing, message: Its controllers are not healthy yet.}
      advice: {InstallFailed: *install}
    - {<<: *operator, groupVersionKind: {group: core.cnrm.cloud.google.com, kind: ConfigConnector}, resourcePlural: configconnectors, clusterScoped: true}
