operator:
  name: Skupper
  version: 80b1ba6de37f
  source: github.com/skupperproject/skupper
  controllers: [{images: [skupper/controller]}]
spec:
  resources:
    # status.status sums up the conditions. Pending is also the state of what worked and has stopped.
    - &site
      groupVersionKind: {group: skupper.io, kind: Site}
      resourcePlural: sites
      health:
        - &error {path: [status, status], equals: Error, state: degraded, reason: ConfigurationFailed, message: The controller reports an error.}
        - &pending
          path: [status, status]
          equals: Pending
          since: condition('Ready').?lastTransitionTime
          state: progressing
          reason: Pending
          message: It is not ready.
        - &ready {path: [status, status], equals: Ready, state: healthy, reason: Ready, message: It is ready.}
      advice:
        ConfigurationFailed: &message Read status.message.
        ProgressDeadlineExceeded: Read status.message. Check the router's pod, and that its load balancer or route has an address.

    - groupVersionKind: {group: skupper.io, kind: Link}
      resourcePlural: links
      health:
        # Ready is False from the creation until the link first works, so a later date shows that it has.
        - when: >-
            isFalse('Operational') && has(metadata.creationTimestamp) && has(condition('Ready').lastTransitionTime) &&
            timestamp(condition('Ready').lastTransitionTime) > timestamp(metadata.creationTimestamp) + duration('2m')
          since: condition('Operational').?lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: LinkDown
          severity: critical
          message: The link has been down for {age}.
        - *error
        - *pending
        - *ready
      advice:
        LinkDown: &link Read the router's log. Check that it reaches spec.endpoints, and that the other site has not been made anew.
        ProgressDeadlineExceeded: *link
        ConfigurationFailed: *message

    - &listener
      <<: *site
      groupVersionKind: {group: skupper.io, kind: Listener}
      resourcePlural: listeners
      advice:
        ConfigurationFailed: *message
        ProgressDeadlineExceeded: Check that a linked site has a Connector with the same routing key, and that this has pods.
    - {<<: *listener, groupVersionKind: {group: skupper.io, kind: MultiKeyListener}, resourcePlural: multikeylisteners}

    - &connector
      groupVersionKind: {group: skupper.io, kind: Connector}
      resourcePlural: connectors
      health:
        - *error
        - when: isTrue('Configured') && isFalse('Matched')
          state: suspended
          reason: NoListener
          message: No site listens for its routing key.
        - *pending
        - *ready
      advice:
        ConfigurationFailed: Read status.message. Check that its selector matches pods that are ready, and that the namespace has a Site.
    - {<<: *connector, groupVersionKind: {group: skupper.io, kind: AttachedConnector}, resourcePlural: attachedconnectors}
    - {<<: *connector, groupVersionKind: {group: skupper.io, kind: AttachedConnectorBinding}, resourcePlural: attachedconnectorbindings}

    # Not by name, so that the chart does not grant them: an AccessGrant or AccessToken lets its reader join the network.
    - groupVersionKind: {group: skupper.io, kind: "*"}
      hiddenFields: [code, url]
      exposes: The code of an AccessGrant or AccessToken, with which another site can link to this one.
      health: [*error, *pending, *ready, {state: unknown, reason: NotReported, message: The controller has not reported on it.}]
      advice: {ConfigurationFailed: *message}
