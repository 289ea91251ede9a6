operator:
  name: Rancher
  version: 59bd052e4455
  source: github.com/rancher/rancher
  # In a downstream cluster, the agent runs the controllers.
  controllers: [{images: [rancher/rancher, rancher/rancher-agent], leases: [cattle-controllers]}]
spec:
  resources:
    # Its conditions are Unknown while work is under way, and only their lastUpdateTime is set.
    - groupVersionKind: {group: management.cattle.io, kind: Cluster}
      resourcePlural: clusters
      clusterScoped: true
      hiddenFields: [rancherKubernetesEngineConfig, genericEngineConfig, agentEnvVars, appliedAgentEnvVars, serviceAccountToken, kubeConfig]
      exposes: The agent's variables, and in a cluster from an old release its token and cloud credentials.
      lifecycle: &any-generation {observedGeneration: false}
      health:
        # A version in the status shows that Rancher has reached the cluster before.
        - when: has(status.version) && (isFalse('Connected') || isFalse('Ready'))
          since: "isFalse('Connected') ? condition('Connected').?lastUpdateTime : optional.none()"
          heldFor: 10m
          state: degraded
          reason: Unreachable
          severity: critical
          message: Rancher has not reached the cluster for {age}.
        - when: "['Provisioned', 'Updated', 'Upgraded'].exists(name, isFalse(name))"
          heldFor: 10m
          state: degraded
          reason: ProvisioningFailed
          message: The cluster cannot be created or updated.
        - when: >-
            ['Ready', 'Connected', 'Pending', 'Waiting', 'Provisioned', 'Updated', 'Upgraded'].exists(name,
            condition(name).status in ['False', 'Unknown'])
          deadline: 3h
          state: progressing
          reason: Provisioning
          message: The cluster is being created or updated, or waits for its agent.
        - {when: "isTrue('Ready')", state: healthy, reason: Ready, message: The cluster is ready.}
      advice:
        Unreachable: Check that the cluster in `spec.displayName` is up. Then read the log of cattle-cluster-agent there, which must reach Rancher's URL and trust its certificate.
        ProvisioningFailed: &conditions The Provisioned and Updated conditions say what it waits for.
        ProgressDeadlineExceeded: *conditions

    - groupVersionKind: {group: catalog.cattle.io, kind: ClusterRepo}
      resourcePlural: clusterrepos
      clusterScoped: true
      lifecycle: *any-generation
      health:
        - {when: "!spec.?enabled.orValue(true)", state: suspended, reason: Disabled, message: The repository is disabled.}
        - when: "isFalse(spec.?url.orValue('').startsWith('oci://') ? 'OCIDownloaded' : 'Downloaded')"
          deadline: 2h
          state: progressing
          reason: Retrying
          message: Its index could not be downloaded.
        - {when: "isTrue('Downloaded') || isTrue('OCIDownloaded')", state: healthy, reason: Downloaded, message: Its index is downloaded.}
      advice:
        ProgressDeadlineExceeded: Read the Downloaded or OCIDownloaded condition. Check the URL, its credentials and the proxy.

    # An App mirrors a Helm release, with its values, so it is not named and the chart does not grant it.
    - groupVersionKind: {group: catalog.cattle.io, kind: "*"}
      hiddenFields: [values, notes, token]
      lifecycle: *any-generation
      health:
        - {when: "spec.?info.?status.orValue('') == 'failed'", state: degraded, reason: ReleaseFailed, message: The Helm release failed.}
        - {when: "spec.?info.?status.orValue('').startsWith('pending')", state: progressing, reason: Installing, message: Helm is at work on the release.}
        - {when: "spec.?info.?status.orValue('') == 'deployed'", state: healthy, reason: Deployed, message: The Helm release is deployed.}
        - {state: unknown, reason: NotReported, message: It says nothing of a release's health.}
      advice:
        ReleaseFailed: Run `helm history NAME -n NAMESPACE`.

    # These are settings, accounts and credentials, or repeat what the Cluster above says.
    - groupVersionKind: {group: management.cattle.io, kind: "*"}
      hiddenFields: [token, password, clientSecret, applicationSecret, serviceAccountPassword, serviceAccountCredential, oauthCredential, privateKey,
        spKey, sshKey, value, values, command, insecureCommand, nodeCommand, insecureNodeCommand, windowsNodeCommand, insecureWindowsNodeCommand,
        manifestUrl, providerInfo]
      lifecycle: *any-generation
      noStatus: true
    - &cluster-config
      groupVersionKind: {group: provisioning.cattle.io, kind: "*"}
      hiddenFields: [chartValues, additionalManifest, machineGlobalConfig, machineSelectorConfig, agentEnvVars, snapshotFile]
      lifecycle: *any-generation
      noStatus: true
    - {<<: *cluster-config, groupVersionKind: {group: rke.cattle.io, kind: "*"}}
    - &machine-config
      groupVersionKind: {group: rke-machine.cattle.io, kind: "*"}
      hiddenFields: [password, sshPassword, secretKey, accessToken, sessionToken, token, clientSecret, userdata, userData, cloudConfig, sshKeyContents]
      noStatus: true
    - {<<: *machine-config, groupVersionKind: {group: rke-machine-config.cattle.io, kind: "*"}}
    - {groupVersionKind: {group: cluster.cattle.io, kind: "*"}, hiddenFields: [hash], noStatus: true}
    - {groupVersionKind: {group: ext.cattle.io, kind: "*"}, hiddenFields: [value, hash, bearerToken], noStatus: true}
    - {groupVersionKind: {group: project.cattle.io, kind: "*"}, hiddenFields: [answers, valuesYaml], noStatus: true}
    - {groupVersionKind: {group: plan.cattle.io, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: ui.cattle.io, kind: "*"}, noStatus: true}
