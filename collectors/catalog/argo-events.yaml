# Deployed says that the controller made the workload, and nothing of its pods.
operator:
  name: Argo Events
  version: 6478ece49
  source: github.com/argoproj/argo-events
  controllers:
    # The pods of its sources and sensors have the same image.
    - {images: [argo-events], argument: controller, leases: [argo-events-controller]}
spec:
  resources:
    - groupVersionKind: {group: argoproj.io, kind: EventBus}
      resourcePlural: eventbus
      hiddenFields: &hidden [url, headers, env]
      exposes: &exposes Addresses, headers and variables, with any credentials that are written into them.
      health: &rules
        - when: isFalse('Configured') || isFalse('SourcesProvided') || isFalse('DependenciesProvided') || isFalse('TriggersProvided')
          state: degraded
          reason: InvalidSpec
          message: Its spec is invalid.
        - when: isFalse('Deployed') && condition('Deployed').reason in ['EventBusNotFound', 'EventBusNotReady']
          since: condition('Deployed').?lastTransitionTime
          state: progressing
          reason: WaitingForEventBus
          message: It waits for its EventBus.
        - when: isFalse('Deployed')
          state: degraded
          reason: DeployFailed
          messageExpression: "'Deployed is False (' + condition('Deployed').reason + ').'"
        - {when: "isTrue('Deployed')", state: healthy, reason: Deployed, message: Its workload was created.}
        - {when: size(status) > 0, state: progressing, reason: Deploying, message: Its workload is being created.}
      advice:
        InvalidSpec: The Configured condition names the field. It needs one of `nats`, `jetstream`, `jetstreamExotic` and `kafka`.
        DeployFailed: Read the Deployed condition, and check that the controller's config lists the version that it asks for.

    - groupVersionKind: {group: argoproj.io, kind: EventSource}
      resourcePlural: eventsources
      dependsOn: &bus [{kind: EventBus, ref: "spec.?eventBusName.orValue('default')", reasons: [WaitingForEventBus]}]
      hiddenFields: *hidden
      exposes: *exposes
      health: *rules
      advice: &advice
        InvalidSpec: The condition that is False names the source, dependency or trigger at fault.
        DeployFailed: Read the Deployed condition, and the controller's log.
        ProgressDeadlineExceeded: Check that the EventBus that it names, or `default`, is in its namespace and is ready.

    - groupVersionKind: {group: argoproj.io, kind: Sensor}
      resourcePlural: sensors
      dependsOn: *bus
      hiddenFields: [url, headers, env, source]
      exposes: Addresses, headers, variables and the objects that its triggers create.
      health: *rules
      advice: *advice
