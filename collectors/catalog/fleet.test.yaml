# Invented objects, model-labelled.
complete: true
base: {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo}
cases:
  - story: a poll fails once, a commit is deployed, and then the key is revoked
    object: &ready {status: {summary: {ready: 2, desiredReady: 2}}, conditions: {Accepted: True, GitPolling: True, Ready: True, Stalled: False}}
    is: healthy Ready
    then:
      - {at: 1h, object: &unpolled {conditions: {GitPolling: False, Stalled: True}}}
      - {at: 1h1m, object: *ready}
      - {at: 2h, object: {status: {summary: {ready: 0}}, conditions: {Ready: False}}, is: progressing Deploying}
      - {at: 2h20m, object: *ready}
      - {at: 1d, object: *unpolled}
      - {at: 1d5m, opens: warning FetchFailed}
  - story: a cluster goes away, and a commit waits for it
    object: {status: {summary: {ready: 1, desiredReady: 2}, perClusterResourceCounts: {here/edge: {desiredReady: 3, waitApplied: 3}}}, conditions: {Ready: False}}
    with: {edge: {kind: Cluster, status: {agent: {lastSeen: $now}}, conditions: {Ready: False}}}
    is: {edge: healthy Connected}
    then:
      - {at: 50m, opens: {edge: warning AgentOffline}}
      - {at: 1d, is: degraded NotReady}
  - {object: {conditions: {Accepted: False}}, is: degraded InvalidSpec}
  - {object: {status: {summary: {errApplied: 1}}}, is: degraded ApplyFailed}
  - story: lasting drift does not hide a bundle that breaks
    object: {status: {summary: {ready: 1, modified: 1, desiredReady: 2}}}
    then:
      - {at: 15m, opens: info Drifted}
      - {at: 1d, object: {status: {summary: {ready: 0, notReady: 1}}}}
      - {at: 1d1h, opens: warning NotReady}
  - {object: {kind: Cluster, status: {agent: {lastSeen: null}, display: {state: WaitCheckIn}}}, is: progressing WaitingForAgent}
---
base: {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp}
cases:
  - {object: {conditions: {Accepted: True, Ready: True}}, is: healthy Ready}
  - {object: {conditions: {Polled: False, Ready: True}}, then: [{at: 5m, is: degraded FetchFailed}]}
---
base: {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle, status: {summary: {errApplied: 1}}}
cases:
  - {object: {}, is: degraded ApplyFailed}
  - {object: {metadata: {labels: {fleet.cattle.io/repo-name: shop}}}, is: unknown NotReported}
