operator:
  name: KEDA
  version: 8b4f083ca
  source: github.com/kedacore/keda
  controllers: [{kinds: [ScaledObject, ScaledJob, eventing.keda.sh], images: [keda], leases: [operator.keda.sh]}]
spec:
  resources:
    # Active is False whenever there is no work, which is no fault.
    - groupVersionKind: {group: keda.sh, kind: ScaledObject}
      resourcePlural: scaledobjects
      hiddenFields: [triggers]
      exposes: Connection strings, where they are written into a trigger.
      # Paused is True also while it goes on scaling in one direction.
      lifecycle: {suspend: false}
      health:
        - when: >-
            isTrue('Paused') && cel.bind(set, metadata.?annotations.orValue({}),
              'autoscaling.keda.sh/paused-replicas' in set ||
              set[?'autoscaling.keda.sh/paused'].orValue('').lowerAscii() in ['true', 't', '1'] ||
              !('autoscaling.keda.sh/paused-scale-in' in set || 'autoscaling.keda.sh/paused-scale-out' in set))
          state: suspended
          reason: Suspended
          partWay: true
          message: An annotation pauses it.
        - &triggerFailed
          when: "!isTrue('Ready') && condition('Ready').reason in ['TriggerError', 'PartialTriggerError']"
          state: degraded
          reason: TriggerFailed
          message: A trigger cannot read its source.
        - &notReady
          when: isFalse('Ready')
          state: degraded
          reason: NotReady
          messageExpression: "'Ready is False (' + condition('Ready').reason + ').'"
        - when: isTrue('Fallback')
          state: degraded
          reason: TriggerFailed
          message: A trigger keeps failing, so the fallback replica count applies.
        # A new autoscaler has no metrics for its first minutes.
        - when: isFalse('HPAActive')
          state: progressing
          reason: AutoscalerInactive
          messageExpression: "'Its HorizontalPodAutoscaler is not scaling (' + condition('HPAActive').reason + ').'"
        - &ready {when: "isTrue('Ready')", state: healthy, reason: Ready, message: It is ready to scale.}
        - &checking {when: size(status) > 0, state: progressing, reason: Reconciling, message: KEDA is checking it.}
      advice:
        TriggerFailed: &triggerAdvice Run `kubectl describe KIND NAME -n NAMESPACE` to find the trigger. Check that the source answers, and the credentials in its TriggerAuthentication.
        NotReady: Run `kubectl describe KIND NAME -n NAMESPACE`. Check that the target exists, that no other autoscaler owns it, and that each trigger is valid.
        ProgressDeadlineExceeded: Describe the HorizontalPodAutoscaler in `status.hpaName`, and check that KEDA's metrics server is available.

    - groupVersionKind: {group: keda.sh, kind: ScaledJob}
      resourcePlural: scaledjobs
      hiddenFields: [triggers, env]
      exposes: Connection strings and variables, where they are written into the spec.
      health: [*triggerFailed, *notReady, *ready, *checking]
      advice:
        TriggerFailed: *triggerAdvice
        NotReady: Run `kubectl describe KIND NAME -n NAMESPACE`. Check `spec.jobTargetRef`, and that each trigger is valid.

    # Their status only lists who uses them.
    - groupVersionKind: {group: keda.sh, kind: TriggerAuthentication}
      resourcePlural: triggerauthentications
      hiddenFields: [token]
      exposes: &exposes A Vault token, where it is written into the spec.
      noStatus: true

    - groupVersionKind: {group: keda.sh, kind: ClusterTriggerAuthentication}
      resourcePlural: clustertriggerauthentications
      clusterScoped: true
      hiddenFields: [token]
      exposes: *exposes
      noStatus: true

    - groupVersionKind: {group: eventing.keda.sh, kind: CloudEventSource}
      resourcePlural: cloudeventsources
      hiddenFields: [uri]
      exposes: &sinkExposes The sink's address, with any token that is written into it.
      health: &sink
        - {when: "isFalse('Active')", state: degraded, reason: DeliveryFailed, message: Events cannot be sent to its sink.}
        - {when: "isTrue('Active')", state: healthy, reason: Active, message: It is set up to send events.}
      advice: &sinkAdvice
        DeliveryFailed: Check that `spec.destination` answers. The KEDA operator's log has the error.

    - groupVersionKind: {group: eventing.keda.sh, kind: ClusterCloudEventSource}
      resourcePlural: clustercloudeventsources
      clusterScoped: true
      hiddenFields: [uri]
      exposes: *sinkExposes
      health: *sink
      advice: *sinkAdvice
