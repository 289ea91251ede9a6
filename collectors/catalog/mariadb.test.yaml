# Invented objects, model-labelled.
base:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {creationTimestamp: $now-90d}
  spec: {replicas: 3}
  status: {replicas: 3}
  conditions: {Ready: True StatefulSetReady}
cases:
  - {is: healthy Ready, object: {conditions: {Ready: True PendingUpdate, Updated: False PendingUpdate}}, samples: {ready_replicas: 3}}
  - {is: suspended Cordoned, object: {conditions: {Ready: False Cordoned}}}
  - {is: suspended ScaledToZero, object: {spec: {replicas: 0}, status: {replicas: null}, conditions: {Ready: False StatefulSetNotReady}}}
  - {is: degraded ArchivingFailed, object: {conditions: {Ready: False ArchiveBinlogsError}}}
  - {is: suspended Ignored, object: {kind: MaxScale, spec: {servers: [{maintenance: true}]}, conditions: {Ready: False MaxScaleNotReady}}}
  - story: it is restored from a backup while its user waits
    object: {metadata: {creationTimestamp: $now}, status: {replicas: null}, conditions: {Ready: False RestoreBackup}}
    with: {user: {kind: User, spec: {mariaDbRef: {name: it}}, conditions: {Ready: False Failed}}}
    then:
      - {at: 2h, is: {it: progressing Provisioning, user: progressing Waiting}}
      - {at: 2h1m, object: {conditions: {Ready: False StatefulSetNotReady}}, is: progressing WaitingForInstances}
      - {at: 2h3m, object: {status: {replicas: 3}, conditions: {Ready: True}}, with: {user: {conditions: {Ready: True Created}}}}
  - story: a rolling update
    object: {status: {replicas: 2}, conditions: {Ready: False Updating}}
    then: [{at: 40m, is: progressing Updating}, {at: 41m, object: {status: {replicas: 3}, conditions: {Ready: True}}}]
  - story: a replica stays down
    object: {status: {replicas: 2}, conditions: {Ready: False StatefulSetNotReady}}
    then: [{at: 15m, opens: warning InstancesMissing}]
  - story: a new replica cannot be made
    object: {conditions: {Ready: False ScaleOutError}}
    then: [{at: 5m, opens: warning ReconcileFailed}]
  - story: Galera loses every node, and its user is explained
    object: {status: {replicas: null}, conditions: {Ready: False GaleraNotReady}}
    with: {user: {kind: User, spec: {mariaDbRef: {name: it}}, conditions: {Ready: False Failed}}}
    then: [{at: 5m, opens: critical NoInstancesReady}, {at: 1h, is: {user: degraded}}]
---
base: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Backup, spec: {schedule: {cron: 0 3 * * *}}}
cases:
  - {is: suspended Paused, object: {spec: {schedule: {suspend: true}}, conditions: {Complete: False JobSuspended}}}
  - {story: a single backup fails, object: {spec: {}, conditions: {Complete: True JobFailed Failed}}, opens: info RunFailed}
  - story: it succeeds one night, and fails the next
    object: {conditions: {Complete: False CronJobScheduled Scheduled}}
    is: unknown NotReported
    then:
      - {at: 15h, object: {conditions: {Complete: True CronJobSuccess Success}}, is: healthy Completed}
      - {at: 39h, object: {conditions: {Complete: False CronJobRunning Running}}, is: progressing Running}
      - {at: 40h, object: {conditions: {Complete: False CronJobScheduled Failed}}, opens: warning ScheduledRunFailed}
  - story: its bucket was wrong from the start
    object: {conditions: {Complete: False CronJobScheduled Scheduled}}
    then: [{at: 48h, opens: warning NeverSucceeded}]
