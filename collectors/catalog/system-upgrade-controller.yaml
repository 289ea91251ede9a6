operator:
  name: System Upgrade Controller
  version: d357e2302999
  source: github.com/rancher/system-upgrade-controller
  controllers: [{images: [system-upgrade-controller]}]
spec:
  resources:
    - groupVersionKind: {group: upgrade.cattle.io, kind: Plan}
      resourcePlural: plans
      hiddenFields: [envs, args, command]
      exposes: The arguments and literal environment of its Jobs.
      health:
        - when: isFalse('Validated') || isFalse('LatestResolved') || condition('Complete').reason in ['SelectNodesFailed', 'ValidationFailed']
          state: degraded
          reason: InvalidSpec
          message: The plan is invalid, or its version cannot be resolved.
        - {when: "condition('Complete').reason == 'JobFailed'", state: degraded, reason: UpgradeFailed, message: Its Job failed on a node.}
        - {when: "condition('Complete').reason == 'Waiting'", state: suspended, reason: OutsideWindow, partWay: true, message: It waits for its window.}
        # Older releases have no Complete condition.
        - when: size(status.?applying.orValue([])) > 0 || condition('Complete').status in ['False', 'Unknown']
          since: condition('Complete').?lastUpdateTime
          deadline: 6h
          state: progressing
          reason: Upgrading
          message: Its nodes are being upgraded.
        - {when: "isTrue('LatestResolved')", state: healthy, reason: Complete, message: Every node that it selects has its version.}
      advice:
        InvalidSpec: Read its conditions. It needs a version or a channel that answers, and the Secrets that it names.
        UpgradeFailed: The Complete condition names the Job and the node. Read that Job's log; the node may still be cordoned.
        ProgressDeadlineExceeded: Read the log of the Job for the node in `status.applying`. Its drain may be blocked.
