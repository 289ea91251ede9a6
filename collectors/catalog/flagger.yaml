operator:
  name: Flagger
  version: 15bd6ad5
  source: github.com/fluxcd/flagger
  controllers: [{kinds: [Canary], images: [flagger], leases: [flagger-leader-election]}]
spec:
  resources:
    - groupVersionKind: {group: flagger.app, kind: Canary}
      resourcePlural: canaries
      hiddenFields: [webhooks, sessionAffinityCookie, previousSessionAffinityCookie, primarySessionAffinityCookie]
      exposes: The addresses and commands of its webhooks, and its session affinity cookies.
      health:
        - phase: [Failed]
          since: status.?lastTransitionTime
          state: degraded
          reason: RolloutAborted
          message: The analysis failed, and the update was rolled back.
        - phase: [Waiting, WaitingPromotion]
          state: suspended
          reason: RolloutPaused
          partWay: true
          messageExpression: "'The update waits at a gate (' + status.phase + ').'"
        - when: >-
            spec.?suspend.orValue(false) &&
            status.?phase.orValue('') in ['Progressing', 'Promoting', 'Finalising']
          state: suspended
          reason: RolloutPaused
          partWay: true
          message: The update was suspended part-way.
        - phase: [Initializing]
          since: condition('Promoted').?lastTransitionTime
          state: progressing
          reason: Initializing
          message: The primary workload is being created.
        - phase: [Progressing, Promoting, Finalising]
          since: status.?lastTransitionTime
          deadline: 6h
          state: progressing
          reason: RollingOut
          messageExpression: "'An update is under way (' + status.phase + ').'"
        - phase: [Initialized, Succeeded]
          state: healthy
          reason: Promoted
          message: The primary runs the newest revision.
      advice:
        RolloutAborted: The primary still runs the earlier revision. Run `kubectl describe canary.flagger.app NAME -n NAMESPACE` for the metric or webhook that failed; a new revision starts another analysis.

    - groupVersionKind: {group: flagger.app, kind: MetricTemplate}
      resourcePlural: metrictemplates
      hiddenFields: [address, headers]
      exposes: The provider's address and headers, with any credentials that are written into them.
      noStatus: true

    - groupVersionKind: {group: flagger.app, kind: AlertProvider}
      resourcePlural: alertproviders
      hiddenFields: [address, proxy]
      exposes: A webhook's address with its token, where it is written into the spec.
      noStatus: true
