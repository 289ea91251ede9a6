# Invented objects, model-labelled.
complete: true
base: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription}
cases:
  - object: {status: {state: AtLatestKnown, conditions: [{type: CatalogSourcesUnhealthy, status: "False"}, {type: InstallPlanMissing, status: "True"}]}}
    is: healthy UpToDate
  - object: {status: {state: UpgradePending, conditions: [{type: InstallPlanMissing, status: "True"}]}}
    is: degraded InstallFailed
  - object: {status: {state: AtLatestKnown, conditions: [{type: InstallPlanFailed, status: "True"}]}}
    is: degraded InstallFailed
  - object: {status: {conditions: [{type: ResolutionFailed, status: "True"}]}}
    is: degraded ResolutionFailed
  - object: {status: {state: AtLatestKnown, conditions: [{type: CatalogSourcesUnhealthy, status: "True", lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: progressing CatalogUnavailable
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {state: UpgradePending, installedCSV: a.v1, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
    is: healthy UpgradeAvailable
  - object: {status: {state: UpgradePending, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
    is: progressing AwaitingApproval
  - object: {status: {state: UpgradePending, conditions: [{type: InstallPlanPending, status: "True", reason: Installing}]}}
    is: progressing Installing
---
complete: true
base: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion}
cases:
  - object: {status: {phase: Succeeded, conditions: [{phase: Failed}, {phase: Succeeded}]}}
    is: healthy Installed
  - object: {status: {phase: Failed, reason: NoOperatorGroup}}
    is: degraded InstallFailed
  - object: {status: {phase: Pending, lastTransitionTime: "2026-01-15T12:00:00Z"}}
    is: progressing Installing
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {phase: Failed, reason: Copied}}
    is: unknown NotReported
---
complete: true
base: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan}
cases:
  - object: {status: {phase: Complete}}
    is: healthy Installed
  - object: {status: {phase: Failed, conditions: [{type: Installed, status: "False", lastTransitionTime: "2026-01-15T12:00:00Z"}]}}
    is: degraded InstallFailed
    then: [{at: 25h, is: suspended PastFailure}]
  - object: {status: {phase: RequiresApproval}}
    is: suspended AwaitingApproval
  - object: {status: {phase: Installing}}
    is: progressing Installing
---
complete: true
base: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource}
cases:
  - object: {status: {connectionState: {lastObservedState: READY}}}
    is: healthy Serving
  - object: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
    is: progressing CatalogUnavailable
    then: [{at: 16m, is: degraded ProgressDeadlineExceeded}]
  - object: {status: {reason: SpecInvalidError}}
    is: degraded InvalidSpec
---
complete: true
base: {apiVersion: operators.coreos.com/v1, kind: OperatorGroup}
cases:
  - object: {status: {lastUpdated: "2026-01-14T08:00:00Z"}}
    is: healthy Resolved
  - object: {status: {lastUpdated: "2026-01-14T08:00:00Z", conditions: [{type: MultipleOperatorGroup, status: "True"}]}}
    is: degraded InvalidSpec
---
complete: true
base: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension}
cases:
  - object: {status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: Succeeded}]}}
    is: healthy Installed
  - object: {status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: Retrying}]}}
    is: degraded InstallFailed
  - object: {status: {conditions: [{type: Installed, status: "False", reason: Absent}, {type: Progressing, status: "True", reason: RollingOut}]}}
    is: progressing Installing
---
complete: true
base: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog}
cases:
  - object: {status: {conditions: [{type: Serving, status: "True"}, {type: Progressing, status: "True", reason: Succeeded}]}}
    is: healthy Serving
  - object: {status: {conditions: [{type: Serving, status: "True"}, {type: Progressing, status: "False", reason: Blocked}]}}
    is: degraded InstallFailed
  - object: {status: {conditions: [{type: Serving, status: "False", reason: Unavailable}]}}
    is: progressing CatalogUnavailable
  - object: {spec: {availabilityMode: Unavailable}}
    is: suspended Suspended
---
base: {apiVersion: operators.coreos.com/v1, kind: Operator}
cases:
  - {is: unknown NotReported, object: {status: {components: {refs: [{kind: ServiceAccount, name: shop}]}}}}
  - {is: unknown NotReported, object: {kind: OperatorCondition}}
  - {is: unknown NotReported, object: {kind: OLMConfig, status: {conditions: [{type: DisabledCopiedCSVs, status: "False"}]}}}
  - {is: unknown NotReported, object: {apiVersion: packages.operators.coreos.com/v1, kind: PackageManifest, status: {packageName: shop}}}
---
base:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  spec: {source: hub, sourceNamespace: here}
cases:
  - story: a catalog that is down explains it
    object: {conditions: {CatalogSourcesUnhealthy: True UnhealthyCatalogSourceFound}}
    with: {hub: {kind: CatalogSource, status: {connectionState: {lastObservedState: TRANSIENT_FAILURE, lastConnect: $now}}}}
    then: [{at: 15m, opens: {hub: warning ProgressDeadlineExceeded}}, {at: 1h, is: degraded}]
