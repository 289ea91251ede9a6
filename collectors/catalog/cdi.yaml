operator:
  name: Containerized Data Importer
  version: 595620c1d98b
  source: github.com/kubevirt/containerized-data-importer-api
  controllers:
    - {kinds: [DataVolume, DataImportCron, DataSource], images: [cdi-controller], leases: [cdi-controller-leader-election-helper]}
    - {kinds: [CDI], images: [cdi-operator], leases: [cdi-operator-leader-election-helper]}
spec:
  resources:
    - groupVersionKind: {group: cdi.kubevirt.io, kind: DataVolume}
      resourcePlural: datavolumes
      lifecycle: &steps {deadlinePerReason: true}
      hiddenFields: &headers [extraHeaders]
      exposes: &exposes The URL and headers of an image's source, which can hold a token.
      health:
        - {when: "condition('Bound').reason.matches('^Err|^ClaimLost$')", state: degraded, reason: ClaimFailed, message: Its claim cannot be made or is lost.}
        # Running is False once the work is done.
        - {phase: [Succeeded], state: healthy, reason: Succeeded, message: It is filled.}
        # The phase stays in progress while a failing pod is restarted.
        - when: status.?phase.orValue('') == 'Failed' || isFalse('Running') && condition('Running').reason.matches('Err|Fail|BackOff|OOMKilled')
          state: degraded
          reason: TransferFailed
          message: Its data cannot be transferred.
        - phase: [WaitForFirstConsumer, PendingPopulation, UploadReady, Paused]
          state: suspended
          reason: Waiting
          message: It waits for a first consumer, an upload or a checkpoint.
        - {when: "status.?phase.orValue('').endsWith('InProgress')", deadline: 12h, state: progressing, reason: Transferring, message: It is being filled.}
        - {when: size(status) > 0, state: progressing, reason: Pending, message: The transfer has not started.}
      advice:
        ClaimFailed: Read the Bound condition. Check the namespace's quota, and that the StorageProfile gives an access mode.
        TransferFailed: Read the Running condition or the importer pod's log. Check the source's URL and credentials, and that the volume is large enough.

    - groupVersionKind: {group: cdi.kubevirt.io, kind: DataImportCron}
      resourcePlural: dataimportcrons
      lifecycle: *steps
      hiddenFields: *headers
      exposes: *exposes
      health:
        - {when: "isTrue('Progressing')", deadline: 4h, state: progressing, reason: Transferring, message: A new image is being imported.}
        - {when: "isTrue('UpToDate')", state: healthy, reason: UpToDate, message: The latest image is imported.}
        - {when: "isFalse('UpToDate')", state: progressing, reason: Outdated, message: The latest image is not imported.}

    - groupVersionKind: {group: cdi.kubevirt.io, kind: DataSource}
      resourcePlural: datasources
      health:
        - {when: "isFalse('Ready') && condition('Ready').reason.endsWith('InProgress')", deadline: 12h, state: progressing, reason: Transferring, message: Its volume is being filled.}
        - {when: "isTrue('Ready')", state: healthy, reason: Ready, message: Its volume is ready.}

    - groupVersionKind: {group: cdi.kubevirt.io, kind: CDI}
      resourcePlural: cdis
      clusterScoped: true
      health:
        - {phase: [Error], state: degraded, reason: InstallFailed, message: CDI cannot be deployed.}
        # Degraded is also True during an upgrade.
        - {phase: [Deploying, Upgrading], state: progressing, reason: Installing, message: It is being deployed or upgraded.}
        - {when: "isTrue('Degraded') || isFalse('Available')", state: degraded, reason: Unavailable, message: Not all of its components are ready.}
        - {when: "isTrue('Available')", state: healthy, reason: Available, message: All its components are ready.}
      advice:
        InstallFailed: Read cdi-operator's log. There may be only one CDI object.
        Unavailable: Look at the cdi-apiserver, cdi-deployment and cdi-uploadproxy pods.

    # The status of these kinds holds only settings.
    - &settings
      groupVersionKind: {group: cdi.kubevirt.io, kind: StorageProfile}
      resourcePlural: storageprofiles
      clusterScoped: true
      health: [{state: unknown, reason: NotReported, message: CDI reports no health for it.}]
    - <<: *settings
      groupVersionKind: {group: cdi.kubevirt.io, kind: CDIConfig}
      resourcePlural: cdiconfigs
      hiddenFields: [HTTPProxy, HTTPSProxy]
      exposes: The password in a proxy's URL.
