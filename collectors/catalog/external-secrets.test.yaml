# Invented objects, model-labelled.
complete: true
base: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True", reason: SecretSynced}], refreshTime: "2026-01-15T12:00:00Z", syncedResourceVersion: 2-ab}}
cases:
  - object: {}
    is: healthy Synced
    samples: {last_sync_timestamp_seconds: 1768478400}
    then: [{at: 2h, is: healthy Synced}, {at: 136m, is: unknown StaleStatus}]
  - object: {spec: {refreshInterval: "0"}, status: {refreshTime: "2026-01-14T08:00:00Z", syncedResourceVersion: 1-ab}}
    is: healthy Synced
  - object: {spec: {refreshPolicy: CreatedOnce}, status: {refreshTime: "2026-01-14T08:00:00Z", syncedResourceVersion: 1-ab}}
    is: healthy Synced
  - object: {spec: {refreshPolicy: OnChange}, status: {refreshTime: "2026-01-14T08:00:00Z"}}
    is: healthy Synced
  - object: {status: {syncedResourceVersion: 1-ab}}
    is: progressing Syncing
  - object: {status: {conditions: [{type: Ready, status: "False", reason: SecretSyncedError}], refreshTime: "2026-01-14T08:00:00Z"}}
    is: degraded SyncFailed
  - object: {status: {conditions: [{type: Ready, status: "True", reason: SecretMissing}]}}
    is: degraded TargetMissing
  - object: {status: {conditions: [{type: Ready, status: "True", reason: SecretDeleted}]}}
    is: suspended SourceDeleted
---
complete: true
base: {apiVersion: external-secrets.io/v1alpha1, kind: PushSecret, spec: {refreshInterval: 5m}, status: {conditions: [{type: Ready, status: "True", reason: Synced}], refreshTime: "2026-01-15T12:00:00Z"}}
cases:
  - object: {}
    is: healthy Synced
    samples: {last_sync_timestamp_seconds: 1768478400}
    then: [{at: 24m, is: healthy Synced}, {at: 26m, is: unknown StaleStatus}]
  - object: {metadata: {generation: 2}, status: {syncedResourceVersion: 1-ab}}
    is: progressing Syncing
  - object: {status: {conditions: [{type: Ready, status: "False", reason: Errored}]}}
    is: degraded SyncFailed
  - object: {status: {conditions: [{type: Ready, status: "False", reason: SourceDeleted}], refreshTime: "2026-01-14T08:00:00Z"}}
    is: suspended SourceDeleted
---
complete: true
base: {apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret}
cases:
  - object: {status: {conditions: [{type: NotReady, status: "True"}, {type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "True"}, {type: PartiallyReady, status: "True"}]}}
    is: degraded NamespacesFailed
  - object: {status: {conditions: [{type: Ready, status: "False"}], failedNamespaces: [{namespace: shop}]}}
    is: degraded NamespacesFailed
---
complete: true
base: {apiVersion: external-secrets.io/v1alpha1, kind: ClusterPushSecret}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True"}]}}
    is: healthy Ready
  - object: {status: {conditions: [{type: Ready, status: "False"}]}}
    is: degraded NamespacesFailed
---
base: {apiVersion: external-secrets.io/v1, kind: SecretStore}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True", reason: ValidationUnknown}]}}
    is: healthy
  - object: {status: {conditions: [{type: Ready, status: "False", reason: InvalidProviderConfig}]}}
    is: degraded
---
base: {apiVersion: external-secrets.io/v1, kind: ClusterSecretStore}
cases:
  - object: {status: {conditions: [{type: Ready, status: "True", reason: Valid}]}}
    is: healthy
  - object: {status: {conditions: [{type: Ready, status: "False", reason: ValidationFailed}]}}
    is: degraded
---
base: {apiVersion: generators.external-secrets.io/v1alpha1, kind: Password, spec: {length: 24}}
cases:
  - {is: unknown NotReported, object: {}}
---
base:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {generation: 1, creationTimestamp: $now}
  spec: {secretStoreRef: {name: vault}}
cases:
  - story: it is applied with its store, refreshed, edited and deleted
    object: &failing {conditions: {Ready: False SecretSyncedError could not get secret data from provider}}
    with: {vault: {kind: SecretStore, metadata: {creationTimestamp: $now}}}
    is: progressing Syncing
    then:
      - {at: 2s, with: {vault: &valid {kind: SecretStore, conditions: {Ready: True Valid}}}}
      - {at: 4s, object: &synced {status: {refreshTime: $now, syncedResourceVersion: 1-a, conditions: [{type: Ready, status: "True"}]}}, is: healthy}
      - {at: 61m, object: *synced}
      - {at: 70m, object: {metadata: {generation: 2}}, is: progressing Syncing}
      - {at: 71m, object: {status: {refreshTime: $now, syncedResourceVersion: 2-b}}, is: healthy}
      - {at: 80m, object: {metadata: {generation: 3}, spec: {refreshInterval: 0s}}}
      - {at: 9d, is: healthy}
      - {at: 10d, object: {metadata: {deletionTimestamp: $now}}}
      - {at: 10d2s, object: deleted}
  - story: its remote key has never existed
    object: *failing
    with: {vault: *valid}
    then: [{at: 1m, opens: warning SyncFailed}]
  - story: its store's credentials lapse
    object: *synced
    with: {vault: *valid}
    then:
      - {at: 30m, with: {vault: {conditions: {Ready: False InvalidProviderConfig}}}, opens: {vault: warning NotReady}}
      - {at: 1h, object: *failing, is: degraded SyncFailed}
  - story: the provider refuses this one key, which does not hide its owner's fault
    object: {<<: *synced, metadata: {ownerReferences: [{apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret, name: all, uid: all, controller: true}]}}
    with: {vault: *valid}
    then:
      - {at: 1h, object: *failing, opens: warning SyncFailed}
      - {at: 2h, with: {all: {kind: ClusterExternalSecret, conditions: {Ready: False}}}, opens: {all: warning NamespacesFailed}}
  - story: a broken store does not explain a missing target
    object: {conditions: {Ready: True SecretMissing}}
    with: {vault: {kind: SecretStore, conditions: {Ready: False InvalidProviderConfig}}}
    opens: {it: warning TargetMissing, vault: warning NotReady}
