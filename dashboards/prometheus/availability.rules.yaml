# What the Availability dashboard reads. Load it beside ../alerts/kube-vitals.rules.yaml, whose
# merged verdicts it counts. See docs/status-page.md.
groups:
- name: kube-vitals.availability
  interval: 1m  # the dashboard takes each sample for a minute
  rules:
  # 0 for a cluster whose shards all report and can read something, and else 1. One that Prometheus no
  # longer looks for is blind for a day.
  - record: kube_vitals:availability
    labels: {state: blind}
    expr: |
      count by (cluster) (group by (cluster, shard) (kube_vitals_cluster_shards
          and on (cluster, instance) kube_vitals:source_state{state=~"live|absent"} unless on (job, instance)
          time() - kube_vitals_push_timestamp_seconds > 60 * scalar(max(kube_vitals:threshold:push_age_minutes))))
        < bool max by (cluster) (kube_vitals_cluster_shards)
      or group by (cluster) (last_over_time(kube_vitals_cluster_shards[1d]))
      or group by (cluster) (up{job="kube-vitals"} == 0 unless on (cluster) up{job="kube-vitals"} == 1
        unless on (instance) last_over_time(kube_vitals_cluster_shards[1d]))
  # Objects by state, and as `newly_degraded` those that were not degraded when last seen within the hour.
  # A dead operator or webhook is listed only while it is dead, so it has no good time to count.
  - record: kube_vitals:availability
    expr: |
      count by (cluster, label_team, operator, state) (
        ( kube_vitals:health{state=~"healthy|progressing|unknown", reason!="NotReported"}
          or kube_vitals:health{state="degraded", reason!~"OperatorDown|WebhookDown"}
          or label_replace(
            kube_vitals:health{state="degraded", reason!~"OperatorDown|WebhookDown"}
            unless on (cluster, group, kind, namespace, name) (
              kube_vitals:health{state="degraded"} offset 1m
              or last_over_time(kube_vitals:health{state="degraded"}[1h] offset 1m)
                unless on (cluster, group, kind, namespace, name) kube_vitals:health offset 1m),
            "state", "newly_degraded", "", "")
        ) * on (cluster, group, kind) group_left (operator)
        topk by (cluster, group, kind) (1, kube_vitals_kind_info{run="false"}))
      unless on (cluster) kube_vitals:availability{state="blind"} == 1
