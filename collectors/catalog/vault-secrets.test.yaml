# Invented objects, model-labelled.
base:
  apiVersion: secrets.hashicorp.com/v1beta1
  kind: VaultStaticSecret
  status: {lastGeneration: 1}
cases:
  - {is: unknown NotReported}
  - {is: unknown NotReported, object: {kind: VaultAuthGlobal, status: null}}
  - {is: healthy Synced, object: {kind: VaultDynamicSecret, conditions: {Ready: True, LeaseRenewal: False SecretLeaseRenewal}}}
  - {is: degraded SyncFailed, object: {conditions: {Ready: False}}}
  - {is: healthy Valid, object: {kind: VaultConnection, status: {valid: true}, conditions: {VaultClient: False}}}
  - story: Vault is sealed for a while, and the data does not change
    object: {conditions: {Ready: False, SecretSynced: False}}
    opens: warning SyncFailed
    then: [{at: 1h, object: {conditions: {Ready: True}}, is: healthy Synced}]
  - story: its VaultAuth in another namespace breaks
    object: {spec: {vaultAuthRef: vault/auth}, conditions: {Ready: True}}
    with: {auth: {kind: VaultAuth, metadata: {namespace: vault}, status: {valid: true}}}
    then:
      - {at: 1h, with: {auth: {status: {valid: false}}}, opens: {auth: warning Invalid}}
      - {at: 1h1m, object: {conditions: {Ready: False}}, is: degraded SyncFailed}
  - story: a certificate is not renewed
    object: {kind: VaultPKISecret, status: {valid: true, error: "", expiration: 1768482000}}
    then:
      - {at: 55m, object: {status: {valid: false, error: K8sClientError}}, opens: warning SyncFailed}
      - {at: 1h2m, opens: critical Expired}
