operator:
  name: Argo CD
  version: 37ee0097cf
  source: github.com/argoproj/argo-cd
  controllers:
    # All components of Argo CD share one image, so labels tell them apart.
    - {kinds: [Application], labels: {app.kubernetes.io/name: argocd-application-controller}}
    - {kinds: [Application], images: [argocd], argument: /usr/local/bin/argocd-application-controller}
    - {kinds: [ApplicationSet], labels: {app.kubernetes.io/name: argocd-applicationset-controller}}
    - {kinds: [ApplicationSet], images: [argocd], argument: /usr/local/bin/argocd-applicationset-controller}
spec:
  resources:
    - groupVersionKind: {group: argoproj.io, kind: Application}
      resourcePlural: applications
      explainsOwner: false  # an ApplicationSet fails by its generators and template
      hiddenFields: &hidden [values, valuesObject, parameters, env, patch]
      exposes: &exposes Helm values, parameters, patches and plugin variables, where they are written into the spec.
      health:
        - when: >-
            metadata.?annotations[?'argocd.argoproj.io/skip-reconcile'].orValue('').lowerAscii()
            in ['true', 't', '1']
          state: suspended
          reason: Suspended
          message: The skip-reconcile annotation is set.
        # An Application's conditions have no status field: a condition holds if it is listed.
        - when: >-
            status.?conditions.orValue([]).exists(c, c.?type.orValue('') in
            ['InvalidSpecError', 'ComparisonError', 'UnknownError', 'DeletionError'])
          since: status.conditions.filter(c, c.type.endsWith('Error'))[0].?lastTransitionTime
          state: degraded
          reason: ReconcileFailed
          messageExpression: >-
            'Argo CD reports ' +
            status.conditions.filter(c, c.type.endsWith('Error')).map(c, c.type).distinct().join(', ') + '.'
        # A failed sync stays on record after the cluster has come to match by other means.
        - when: >-
            status.?conditions.orValue([]).exists(c, c.?type.orValue('') == 'SyncError') ||
            (status.?operationState.?phase.orValue('') in ['Failed', 'Error'] &&
             (status.?sync.?status.orValue('') != 'Synced' ||
              status.operationState.?syncResult.?resources.orValue([]).exists(r,
                has(r.hookType) && r.?hookPhase.orValue('') in ['Failed', 'Error'])))
          since: status.?operationState.?finishedAt
          state: degraded
          reason: SyncFailed
          message: The last sync failed.
        - when: status.?sourceHydrator.?currentOperation.?phase.orValue('') == 'Failed'
          state: degraded
          reason: ReconcileFailed
          message: Its manifests could not be hydrated.
        - &degraded
          when: >-
            status.?health.?status.orValue('') == 'Degraded' &&
            !status.?operationState.?finishedAt.optMap(t, t <= status.?reconciledAt.orValue('')).orValue(false)
          since: status.health.?lastTransitionTime
          state: degraded
          reason: ResourcesDegraded
          message: One of its resources is degraded.
        # After a sync, an autoscaler counts as degraded until the new pods have metrics.
        - <<: *degraded
          when: status.?health.?status.orValue('') == 'Degraded' && status.?operationState.?finishedAt.hasValue()
          after: timestamp(status.operationState.finishedAt) + duration('3m')
        - when: has(status.reconciledAt)
          after: timestamp(status.reconciledAt) + duration('2h')
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: It has not been compared with its source for over two hours.
        - when: >-
            status.?operationState.?phase.orValue('') == 'Running' &&
            status.operationState.?message.orValue('') == 'Sync operation blocked by sync window'
          state: suspended
          reason: AwaitingSync
          partWay: true
          message: A sync window holds its sync back.
        - when: status.?operationState.?phase.orValue('') in ['Running', 'Terminating']
          since: status.operationState.?startedAt
          deadline: 1h
          state: progressing
          reason: Syncing
          message: A sync is running.
        # An automatic sync starts before the status is written, so if none has begun, something holds it back.
        - when: >-
            status.?health.?status.orValue('') in ['Healthy', 'Missing'] &&
            status.?sync.?status.orValue('') == 'OutOfSync' && !has(self.operation) &&
            spec.?syncPolicy.?automated.hasValue() && spec.syncPolicy.automated.?enabled.orValue(true) &&
            (status.sync.?revisions.orValue([?status.sync.?revision]).exists(r,
              !(r in status.?operationState.?syncResult.?revisions.orValue([?status.?operationState.?syncResult.?revision]))) ||
             !spec.syncPolicy.automated.?prune.orValue(false) &&
              cel.bind(differing, status.?resources.orValue([]).filter(r, r.?status.orValue('') == 'OutOfSync'),
                size(differing) > 0 && differing.all(r, r.?requiresPruning.orValue(false))))
          state: suspended
          reason: AwaitingSync
          partWay: true
          message: It differs from its source, and waits for a sync window or to be pruned by hand.
        # Resources that were never synced are also Missing. Only the loss of all resources can be told apart from that.
        - when: >-
            status.?health.?status.orValue('') == 'Missing' &&
            (status.?sync.?status.orValue('') != 'OutOfSync' ||
             spec.?syncPolicy.?automated.hasValue() && spec.syncPolicy.automated.?enabled.orValue(true) ||
             has(status.history) && status.?resources.orValue([]).all(r, r.?status.orValue('') != 'Synced'))
          since: status.health.?lastTransitionTime.or(status.?reconciledAt)
          state: progressing
          reason: ResourcesMissing
          message: Some of its resources are not in the cluster.
        - when: status.?health.?status.orValue('') in ['Progressing', 'Degraded']
          since: status.health.?lastTransitionTime.or(status.?reconciledAt)
          deadline: 1h
          state: progressing
          reason: RollingOut
          message: One of its resources is still on its way.
        - when: "'Unknown' in [status.?health.?status.orValue(''), status.?sync.?status.orValue('')]"
          state: unknown
          reason: NotAssessed
          message: Argo CD could not tell its health, or whether it is in sync.
        - when: >-
            status.?sync.?status.orValue('') == 'OutOfSync' &&
            spec.?syncPolicy.?automated.hasValue() && spec.syncPolicy.automated.?enabled.orValue(true)
          since: status.?reconciledAt
          state: progressing
          reason: OutOfSync
          message: It differs from its source, and is set to sync automatically.
        # The first manual sync usually follows soon after an Application is created.
        - when: &new status.?health.?status.orValue('') == 'Missing' && !has(status.operationState) && has(metadata.creationTimestamp)
          after: timestamp(metadata.creationTimestamp) + duration('5m')
          state: suspended
          reason: AwaitingSync
          partWay: true
          message: It has never been synced, and is synced only by hand.
        - {when: *new, deadline: none, state: progressing, reason: ResourcesMissing, message: It has not been synced yet.}
        - when: status.?sync.?status.orValue('') == 'OutOfSync'
          state: suspended
          reason: AwaitingSync
          partWay: true
          message: It differs from its source, and is synced only by hand.
        - when: status.?health.?status.orValue('') == 'Suspended'
          state: suspended
          reason: ResourcesSuspended
          partWay: true
          message: One of its resources is suspended or paused.
        - when: >-
            status.?health.?status.orValue('') == 'Healthy' && status.?sync.?status.orValue('') == 'Synced'
          state: healthy
          reason: Synced
          message: It is in sync and healthy.
      advice:
        ReconcileFailed: Run `argocd app get NAMESPACE/NAME`. The usual causes are a repository or cluster that cannot be reached, manifests that do not render, and a project that forbids them.
        SyncFailed: Run `argocd app get NAMESPACE/NAME --show-operation` to find the resource or hook. An automatic sync does not try the same revision again.
        ResourcesDegraded: Run `argocd app get NAMESPACE/NAME` to find the resource, and read its events.
        StaleStatus: Check that the application controller for its cluster is running. If `timeout.reconciliation` is 0 or over two hours, override this rule.
        ProgressDeadlineExceeded: Run `argocd app diff NAMESPACE/NAME` and `argocd app get NAMESPACE/NAME`. Look for a field that another controller rewrites, or for drift with `selfHeal` off.
        NotAssessed: Check that its cluster answers, and look for a failing health check in the application controller's log.
      gauges:
        lastSync: >-
          status.?sync.?status.orValue('') == 'Synced' ? status.?reconciledAt :
          status.?history.orValue([]).last().?deployedAt

    - groupVersionKind: {group: argoproj.io, kind: ApplicationSet}
      resourcePlural: applicationsets
      hiddenFields: *hidden
      exposes: *exposes
      health:
        - when: >-
            isTrue('ErrorOccurred') || isFalse('ParametersGenerated') || isFalse('ResourcesUpToDate')
          state: degraded
          reason: ReconcileFailed
          message: Its Applications could not be generated or updated.
        - when: >-
            isTrue('InvalidRolloutConfig') ||
            condition('RolloutProgressing').reason == 'ApplicationSetRolloutError'
          state: degraded
          reason: RolloutFailed
          message: Its progressive sync cannot go on.
        - when: isTrue('RolloutProgressing')
          deadline: 6h
          state: progressing
          reason: RollingOut
          message: A progressive sync is under way.
        - when: isTrue('ResourcesUpToDate')
          state: healthy
          reason: UpToDate
          message: Its Applications are up to date.
      advice:
        ReconcileFailed: Run `argocd appset get NAMESPACE/NAME`. Check each generator's repository and token, and that the template gives valid, distinct names.
        RolloutFailed: Run `argocd appset get NAMESPACE/NAME`, and check the steps in `spec.strategy.rollingSync`.

    - groupVersionKind: {group: argoproj.io, kind: AppProject}
      resourcePlural: appprojects
      noStatus: true
