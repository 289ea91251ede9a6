operator:
  name: Kong Ingress Controller
  version: 1fa68f8642da
  source: github.com/Kong/kubernetes-ingress-controller
  controllers: [{images: [kong/kubernetes-ingress-controller]}]
spec:
  resources:
    - &consumer
      groupVersionKind: {group: configuration.konghq.com, kind: KongConsumer}
      resourcePlural: kongconsumers
      health:
        - &refused
          when: isFalse('Programmed') && condition('Programmed').reason != 'Pending'
          state: degraded
          reason: NotProgrammed
          message: Kong does not take it.
        - &programmed {when: "isTrue('Programmed')", state: healthy, reason: Programmed, message: Kong has it.}
        # The CRD's default status is Unknown, and dated 1970.
        - when: has(metadata.creationTimestamp) && condition('Programmed').status == 'Unknown'
          after: timestamp(metadata.creationTimestamp) + duration('15m')
          state: unknown
          reason: NoController
          message: No controller has taken it up.
        - when: condition('Programmed').status != ''
          since: "isFalse('Programmed') ? condition('Programmed').?lastTransitionTime : metadata.?creationTimestamp"
          state: progressing
          reason: Pending
          message: It has not reached Kong yet.
      advice:
        NotProgrammed: &events Run `kubectl describe KIND NAME -n NAMESPACE` for Kong's answer. Check the Secrets and plugins that it names.
        NoController: Check that its annotation kubernetes.io/ingress.class names a controller that is running.
        ProgressDeadlineExceeded: Read the controller's log. One object that Kong refuses can hold back the whole config.
    - {<<: *consumer, groupVersionKind: {group: configuration.konghq.com, kind: KongConsumerGroup}, resourcePlural: kongconsumergroups}

    - groupVersionKind: {group: configuration.konghq.com, kind: KongUpstreamPolicy}
      resourcePlural: kongupstreampolicies
      health:
        # Programmed is False for any Service that no route uses.
        - when: status.?ancestors.orValue([]).exists(a, a.conditions.isFalse('Accepted'))
          state: degraded
          reason: NotAccepted
          message: It conflicts with another policy.
        - when: status.?ancestors.orValue([]).exists(a, a.conditions.isTrue('Programmed'))
          state: healthy
          reason: Programmed
          message: Kong has it.
        - &silent {state: unknown, reason: NotReported, message: No controller reports on it.}
      advice:
        NotAccepted: Give all Services behind one rule of an HTTPRoute the same konghq.com/upstream-policy.

    # Not by name, so that the chart does not grant them: plugins, vaults and licences hold credentials.
    # A plugin keeps the CRD's default status for good.
    - groupVersionKind: {group: configuration.konghq.com, kind: "*"}
      hiddenFields: [config, fields, rawLicenseString, password, key, secret]
      exposes: The settings of plugins and vaults, credentials, and the licence.
      health: [*refused, *programmed, *silent]
      advice: {NotProgrammed: *events}
