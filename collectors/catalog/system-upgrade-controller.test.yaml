# Invented objects, model-labelled.
complete: true
base: {apiVersion: upgrade.cattle.io/v1, kind: Plan}
cases:
  - story: it waits for its window and upgrades, and the next time a Job fails
    object: {conditions: {Validated: True, LatestResolved: True, Complete: False Waiting}}
    is: suspended OutsideWindow
    then:
      - {at: 3d, object: {status: {applying: [a]}, conditions: {Complete: False SyncJob}}, is: progressing Upgrading}
      - {at: 3d2h, object: {status: {applying: null}, conditions: {Complete: True Complete}}, is: healthy Complete}
      - {at: 9d, object: {status: {applying: [a]}, conditions: {Complete: False JobFailed}}, opens: warning UpgradeFailed}
  - {object: {conditions: {LatestResolved: True}}, is: healthy Complete}
  - {object: {conditions: {Validated: True, LatestResolved: False Error}}, is: degraded InvalidSpec}
