operator:
  name: External Secrets
  version: cc5bfbc22
  source: github.com/external-secrets/external-secrets
  controllers:
    # Its webhook and its certificate controller have the same image.
    - kinds: [external-secrets.io]
      images: [external-secrets]
      names: ["!*-webhook", "!*-cert-controller"]
      leases: [external-secrets-controller]
spec:
  resources:
    - groupVersionKind: {group: external-secrets.io, kind: ExternalSecret}
      resourcePlural: externalsecrets
      dependsOn:
        - {kind: SecretStore, ref: spec.secretStoreRef, reasons: [SyncFailed, Syncing]}
        - {kind: SecretStore, ref: "(spec.?data.orValue([]) + spec.?dataFrom.orValue([])).map(d, d.?sourceRef.?storeRef)", reasons: [SyncFailed, Syncing]}
      explainsOwner: false  # a ClusterExternalSecret fails only if it cannot create its ExternalSecrets
      hiddenFields: [template]
      exposes: &exposes The names of remote secrets, and any text that is written into a template.
      health:
        # An ExternalSecret that is applied together with its store fails until the store has been validated.
        - when: &first >-
            isFalse('Ready') && !has(status.refreshTime) && has(metadata.creationTimestamp) &&
            condition('Ready').message == 'could not get secret data from provider' &&
            condition('Ready').?lastTransitionTime.optMap(t, timestamp(t) - timestamp(metadata.creationTimestamp) < duration('1m')).orValue(false)
          since: condition('Ready').lastTransitionTime
          heldFor: 1m
          state: degraded
          reason: SyncFailed
          message: It has never been synced with the provider.
        - {when: *first, state: progressing, reason: Syncing, message: "Its first sync failed, and is being retried."}
        - &syncFailed
          when: isFalse('Ready') && !(condition('Ready').reason in ['SecretDeleted', 'SourceDeleted'])
          state: degraded
          reason: SyncFailed
          message: The last sync with the provider failed.
        # Ready is True with this reason, and with those of a deleted source.
        - when: condition('Ready').reason in ['SecretMissing', 'ResourceMissing']
          state: degraded
          reason: TargetMissing
          message: The Secret that it is to merge into does not exist.
        - &stale
          when: >-
            has(status.refreshTime) && condition('Ready').reason != 'SourceDeleted' &&
            spec.?refreshPolicy.orValue('Periodic') == 'Periodic' &&
            duration(spec.?refreshInterval.orValue('1h')) > duration('0s') &&
            !has(spec.syncWindows) && !spec.?target.?immutable.orValue(false)
          after: >-
            cel.bind(interval, duration(spec.?refreshInterval.orValue('1h')),
              timestamp(status.refreshTime) + interval + interval + duration('15m'))
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: It has not been refreshed for over two intervals.
        # There is no observedGeneration, but syncedResourceVersion is GENERATION-HASH.
        - &edited
          when: >-
            status.?syncedResourceVersion.orValue('').matches('^[0-9]{1,18}-') &&
            int(status.syncedResourceVersion.split('-')[0]) < metadata.?generation.orValue(0) &&
            (spec.?refreshPolicy.orValue('') == 'OnChange' ||
             (spec.?refreshPolicy.orValue('Periodic') == 'Periodic' &&
              duration(spec.?refreshInterval.orValue('1h')) > duration('0s'))) &&
            !spec.?target.?immutable.orValue(false)
          state: progressing
          reason: Syncing
          message: An edit has not been synced yet.
        - &deleted
          when: condition('Ready').reason in ['SecretDeleted', 'ResourceDeleted', 'SourceDeleted']
          state: suspended
          reason: SourceDeleted
          message: Its source is gone, and its deletion policy has removed the copy.
        - &synced {when: "isTrue('Ready')", state: healthy, reason: Synced, message: It is in sync.}
      advice:
        SyncFailed: Run `kubectl describe KIND NAME -n NAMESPACE` for the provider's answer. Check that its store is ready and that the remote key exists; the Secret keeps its last value.
        TargetMissing: Create the Secret, or change `spec.target.creationPolicy` from Merge.
        StaleStatus: &staleAdvice Check that the External Secrets controller is running, and that its class matches the store's `spec.controller`.
      gauges:
        lastSync: status.?refreshTime

    - groupVersionKind: {group: external-secrets.io, kind: PushSecret}
      resourcePlural: pushsecrets
      dependsOn: [{kind: SecretStore, ref: spec.secretStoreRefs, reasons: [SyncFailed]}]
      explainsOwner: false
      hiddenFields: [template]
      exposes: *exposes
      health: [*syncFailed, *stale, *deleted, *edited, *synced]
      advice:
        SyncFailed: Run `kubectl describe KIND NAME -n NAMESPACE` for the provider's answer. Check that the source Secret exists, and that the store may write.
        StaleStatus: *staleAdvice
      gauges:
        lastSync: status.?refreshTime

    - groupVersionKind: {group: external-secrets.io, kind: ClusterExternalSecret}
      resourcePlural: clusterexternalsecrets
      clusterScoped: true
      hiddenFields: [template]
      exposes: *exposes
      health: &spread
        # Older releases add a condition for each outcome and clear none, so the last one counts.
        - when: >-
            size(status.?failedNamespaces.orValue([])) > 0 || isFalse('Ready') ||
            status.?conditions.orValue([]).last().?type.orValue('') in ['NotReady', 'PartiallyReady']
          state: degraded
          reason: NamespacesFailed
          message: It could not be placed in every namespace that it selects.
        - {when: "isTrue('Ready')", state: healthy, reason: Ready, message: It is in every namespace that it selects.}
      advice: &spreadAdvice
        NamespacesFailed: Read `status.failedNamespaces`. The usual cause is an object of the same name that is there already.

    - groupVersionKind: {group: external-secrets.io, kind: ClusterPushSecret}
      resourcePlural: clusterpushsecrets
      clusterScoped: true
      hiddenFields: [template]
      exposes: *exposes
      health: *spread
      advice: *spreadAdvice

    - groupVersionKind: {group: external-secrets.io, kind: SecretStore}
      resourcePlural: secretstores
      hiddenFields: &storeHidden [value, valueMap, headers, body]
      exposes: &storeExposes Credentials that some providers take inline, and the fake provider's data.
      advice: &storeAdvice
        NotReady: No secret of this store is being refreshed. Its events have the provider's answer; check the credentials and the address.

    - groupVersionKind: {group: external-secrets.io, kind: ClusterSecretStore}
      resourcePlural: clustersecretstores
      clusterScoped: true
      hiddenFields: *storeHidden
      exposes: *storeExposes
      advice: *storeAdvice

    # Not by name, so that the chart does not grant them: they can hold credentials.
    - groupVersionKind: {group: generators.external-secrets.io, kind: "*"}
      hiddenFields: [data, headers, body, parameters, state, resource]
      exposes: What a generator sends or hands out, where it is written into the spec.
      health: [{state: unknown, reason: NotReported, message: Its health shows in the ExternalSecret that uses it.}]
