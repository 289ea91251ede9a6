# Ready is Unknown while Knative works, and False only when it has given up. Conditions that Ready does
# not sum up, such as Active on a revision that is scaled to zero, are no faults.
operator:
  name: Knative
  version: 98e5ef90aa70
  source: github.com/knative/serving
  controllers:
    # Each class of broker and channel has a controller of its own, which is not known.
    - kinds: [Service, Configuration, Revision, Route]
      labels: {app.kubernetes.io/name: knative-serving, app.kubernetes.io/component: controller}
    - kinds: [Channel, Subscription, flows.knative.dev, ApiServerSource, PingSource, ContainerSource]
      labels: {app.kubernetes.io/name: knative-eventing, app.kubernetes.io/component: eventing-controller}
    - kinds: [InMemoryChannel]
      labels: {app.kubernetes.io/name: knative-eventing, app.kubernetes.io/component: imc-controller}
    - {kinds: [operator.knative.dev], labels: {app.kubernetes.io/name: knative-operator}, names: ["!*webhook"]}
spec:
  resources:
    - &serving
      groupVersionKind: {group: serving.knative.dev, kind: Service}
      resourcePlural: services
      exposes: &env Environment variables that are written into a container's spec.
      health: &readiness
        - &failed
          when: isFalse('Ready')
          since: condition('Ready').lastTransitionTime
          state: degraded
          reason: NotReady
          message: Knative cannot make it ready.
        - &ready {when: "isTrue('Ready')", state: healthy, reason: Ready, message: It is ready.}
        - &reconciling
          when: has(status.conditions)
          since: condition('Ready').lastTransitionTime
          state: progressing
          reason: Reconciling
          message: It is not ready yet.
      advice:
        NotReady: Read the Ready condition, then describe the latest Revision and its pods. Look for an image that cannot be pulled or a container that exits.
    - {<<: *serving, groupVersionKind: {group: serving.knative.dev, kind: Configuration}, resourcePlural: configurations}
    - <<: *serving
      groupVersionKind: {group: serving.knative.dev, kind: Revision}
      resourcePlural: revisions
      health:
        # Failed revisions are kept as history. If the latest has failed, its Configuration says so.
        - when: "!isTrue('Ready') && metadata.?labels[?'serving.knative.dev/routingState'].orValue('') == 'reserve'"
          state: suspended
          reason: Retired
          message: No route sends traffic to it.
        - *failed
        - *ready
        - *reconciling
      gauges:
        ready: status.?actualReplicas
        desired: status.?desiredReplicas
    - &route
      groupVersionKind: {group: serving.knative.dev, kind: Route}
      resourcePlural: routes
      health: *readiness
      advice:
        NotReady: Read the Ready condition. Check that what it sends traffic to is ready, then its domain, certificate and ingress.
    - {<<: *route, groupVersionKind: {group: serving.knative.dev, kind: DomainMapping}, resourcePlural: domainmappings}

    # These are not ready whenever a revision is scaled to zero, and their faults show in the kinds above.
    - groupVersionKind: {group: "*.internal.knative.dev", kind: "*"}
      lifecycle: {observedGeneration: false}
      health: [{state: unknown, reason: NotReported, message: Its health shows in the Revision or Route that owns it.}]

    - &eventing
      groupVersionKind: {group: eventing.knative.dev, kind: Broker}
      resourcePlural: brokers
      health: *readiness
      advice:
        NotReady: Read the Ready condition. Check that the broker, channel, sink and dead letter sink that it names exist and are ready.
    - {<<: *eventing, groupVersionKind: {group: eventing.knative.dev, kind: Trigger}, resourcePlural: triggers}
    - {<<: *eventing, groupVersionKind: {group: messaging.knative.dev, kind: Channel}, resourcePlural: channels}
    - {<<: *eventing, groupVersionKind: {group: messaging.knative.dev, kind: InMemoryChannel}, resourcePlural: inmemorychannels}
    - {<<: *eventing, groupVersionKind: {group: messaging.knative.dev, kind: Subscription}, resourcePlural: subscriptions}
    - {<<: *eventing, groupVersionKind: {group: flows.knative.dev, kind: Sequence}, resourcePlural: sequences}
    - {<<: *eventing, groupVersionKind: {group: flows.knative.dev, kind: Parallel}, resourcePlural: parallels}
    - {<<: *eventing, groupVersionKind: {group: sources.knative.dev, kind: ApiServerSource}, resourcePlural: apiserversources}
    - {<<: *eventing, groupVersionKind: {group: sources.knative.dev, kind: PingSource}, resourcePlural: pingsources}
    - {<<: *eventing, groupVersionKind: {group: sources.knative.dev, kind: SinkBinding}, resourcePlural: sinkbindings}
    - {<<: *eventing, groupVersionKind: {group: sources.knative.dev, kind: ContainerSource}, resourcePlural: containersources, exposes: *env}

    - &installation
      groupVersionKind: {group: operator.knative.dev, kind: KnativeServing}
      resourcePlural: knativeservings
      health:
        # Unlike the rest of Knative, the operator says False while it waits.
        - when: isFalse('Ready') && !(condition('Ready').reason in ['', 'NotReady', 'Installing'])
          since: condition('Ready').lastTransitionTime
          state: degraded
          reason: InstallFailed
          message: It cannot be installed.
        - *ready
        - *reconciling
      advice:
        InstallFailed: Read its conditions. An upgrade may move by only one minor version.
    - {<<: *installation, groupVersionKind: {group: operator.knative.dev, kind: KnativeEventing}, resourcePlural: knativeeventings}
