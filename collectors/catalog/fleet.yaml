operator:
  name: Fleet
  version: 3b2c622ce176
  source: github.com/rancher/fleet
  controllers:
    - {kinds: [Cluster], labels: {app: fleet-controller}, leases: [fleet-controller-leader-election-shard]}
    - {kinds: [GitRepo], labels: {app: gitjob}, leases: [fleet-gitops-leader-election-shard]}
    - {kinds: [HelmOp], images: [rancher/fleet], labels: {app: helmops}, leases: [fleet-helmops-leader-election-shard]}
spec:
  resources:
    - groupVersionKind: {group: fleet.cattle.io, kind: GitRepo}
      resourcePlural: gitrepos
      dependsOn: &clusters
        - kind: Cluster
          reasons: [Deploying, NotReady]
          ref: >-
            status.?perClusterResourceCounts.orValue({}).transformList(cluster, counts,
              counts.?ready.orValue(0) < counts.?desiredReady.orValue(0) && cluster.contains('/'),
              {'namespace': cluster.split('/')[0], 'name': cluster.split('/')[1]})
      health: &deployment
        - {when: "isFalse('Accepted')", state: degraded, reason: InvalidSpec, message: Fleet does not accept it.}
        - when: isTrue('Stalled') || isFalse('GitPolling') || isFalse('Polled')
          heldFor: 5m
          state: degraded
          reason: FetchFailed
          message: Its source cannot be fetched, or made into bundles.
        - &refused {when: "status.?summary.?errApplied.orValue(0) > 0", state: degraded, reason: ApplyFailed, message: A cluster could not apply a bundle.}
        - when: status.?summary.?ready.orValue(0) + status.?summary.?modified.orValue(0) < status.?summary.?desiredReady.orValue(0)
          heldFor: 1h
          state: degraded
          reason: NotReady
          message: A bundle has not been ready for {age}.
        - when: status.?summary.?modified.orValue(0) > 0
          heldFor: 15m
          state: degraded
          reason: Drifted
          severity: info
          message: What is deployed has been changed by something else.
        - when: >-
            isTrue('Stalled') || isFalse('GitPolling') || isFalse('Polled') || isTrue('Reconciling') || isFalse('Ready') ||
            status.?summary.?ready.orValue(0) < status.?summary.?desiredReady.orValue(0)
          deadline: 2h
          state: progressing
          reason: Deploying
          message: Not all of its bundles are current and ready.
        - {when: "isTrue('Ready')", state: healthy, reason: Ready, message: Its bundles are ready on every cluster that it targets.}
      advice: &advice
        InvalidSpec: Read the Accepted condition, and check the namespace's restrictions and the Secrets that it names.
        FetchFailed: Its conditions have the error. Check the URL, the revision and the credentials.
        ApplyFailed: &summary Read `status.summary.nonReadyResources`, which names the bundle and what is wrong with it.
        NotReady: *summary
        Drifted: The Ready condition shows the difference. If a controller makes it, leave it out with `diff.comparePatches`.
        ProgressDeadlineExceeded: *summary

    - groupVersionKind: {group: fleet.cattle.io, kind: HelmOp}
      resourcePlural: helmops
      exposes: The chart's values, where they are written into the spec.
      dependsOn: *clusters
      health: *deployment
      advice: *advice

    # A Cluster's Ready condition only sums up its bundles, whose faults their GitRepos already report.
    - groupVersionKind: {group: fleet.cattle.io, kind: Cluster}
      resourcePlural: clusters
      hiddenFields: [agentEnvVars, templateValues]
      exposes: The agent's variables, and the values for templates.
      health:
        # An agent checks in every 15 minutes by default. This rule must hold before the objects that wait for the agent
        # time out.
        - when: has(status.agent) && has(status.agent.lastSeen)
          after: timestamp(status.agent.lastSeen) + duration('50m')
          state: degraded
          reason: AgentOffline
          message: Its agent has not checked in for 50 minutes or more.
        - {when: "status.?agent.?lastSeen.hasValue()", state: healthy, reason: Connected, message: Its agent checks in.}
        - {when: size(status) > 0, since: "metadata.?creationTimestamp", deadline: 1h, state: progressing, reason: WaitingForAgent, message: Its agent has never checked in.}
      advice:
        AgentOffline: &agent Check that the cluster is up, and read the log of fleet-agent there.
        ProgressDeadlineExceeded: *agent

    # Bundles hold whole manifests, Secrets among them, so the rest is not named and the chart does not grant it.
    - groupVersionKind: {group: fleet.cattle.io, kind: "*"}
      hiddenFields: [content, values, patch]
      health:
        - <<: *refused
          when: >-
            kind == 'Bundle' && status.?summary.?errApplied.orValue(0) > 0 &&
            !['repo-name', 'fleet-helm-name'].exists(name, metadata.?labels[?('fleet.cattle.io/' + name)].hasValue())
        - {state: unknown, reason: NotReported, message: Its GitRepo or HelmOp has the verdict.}
      lifecycle: {observedGeneration: false}
      advice:
        ApplyFailed: *summary
