# Invented objects, model-labelled.
base: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, conditions: {Active: True Ready}}
cases:
  - {is: unknown NotReported, object: {kind: Workload, conditions: {Active: null, QuotaReserved: False Pending, Evicted: True Preempted}}}
  - {is: healthy Active}
  - story: a LocalQueue names no ClusterQueue that exists
    object: {kind: LocalQueue, conditions: {Active: False ClusterQueueDoesNotExist}}
    then: [{at: 2m, opens: warning Inactive}]
  - story: it is applied before its flavor, and later held
    object: {conditions: {Active: False FlavorNotFound}}
    is: progressing Activating
    then:
      - {at: 10s, object: {conditions: {Active: True Ready}}, is: healthy Active}
      - at: 1d
        object: {conditions: {Active: False Stopped}}
        with: {local: {kind: LocalQueue, conditions: {Active: False ClusterQueueIsInactive}}}
      - {at: 2d, is: {it: suspended Stopped, local: suspended ClusterQueueInactive}}
  - story: its admission check breaks
    object: {spec: {admissionChecksStrategy: {admissionChecks: [{name: check}]}}, conditions: {Active: False AdmissionCheckInactive}}
    with: {check: {kind: AdmissionCheck, conditions: {Active: False BadConfig}}}
    then: [{at: 2m, opens: {check: warning Inactive}, is: degraded Inactive}]
