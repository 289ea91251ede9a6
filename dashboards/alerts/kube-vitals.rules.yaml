# Alert rules for kube-vitals, for Prometheus 2.42 or later. See docs/alerts.md and docs/runbook.md.
# The scrape job must be named kube-vitals and must honour the exporter's labels.
groups:
- name: kube-vitals.thresholds
  rules:  # each is on one line, so that a tool can replace its number
  - {record: "kube_vitals:threshold:slots_used_ratio", expr: "1"}
  - {record: "kube_vitals:threshold:free_identities", expr: "0"}
  - {record: "kube_vitals:threshold:tunnel_rtt_seconds", expr: "0.25"}
  - {record: "kube_vitals:threshold:certificate_expiry_days", expr: "14"}
  - {record: "kube_vitals:threshold:token_expiry_days", expr: "7"}
  - {record: "kube_vitals:threshold:backup_age_hours", expr: "26"}
  - {record: "kube_vitals:threshold:flapping_incidents", expr: "3"}
  - {record: "kube_vitals:threshold:push_age_minutes", expr: "15"}
- name: kube-vitals  # this is one group, because a rule reads what the rules above it recorded in the same pass
  rules:

  ## Replicas and shards
  - record: kube_vitals:source_state  # each kind's current state, with the shard of the exporter that reports it
    expr: (kube_vitals_source_state == 1) * on (instance) group_left (shard) topk by (instance) (1, kube_vitals_shard_info)
      or on (cluster, instance, group, kind) kube_vitals_source_state == 1
  - record: kube_vitals:superseded  # replicas that cannot read a kind which another replica can; later rules ignore them
    expr: kube_vitals:source_state{state!~"live|absent"} and on (cluster, shard, group, kind) kube_vitals:source_state{state=~"live|absent"}
  - record: kube_vitals:out_of_sight  # kinds that no replica can read, or whose exporter has gone within the last hour
    expr: group by (cluster, group, kind) (last_over_time(kube_vitals:source_state[1h])
      unless on (cluster, shard, group, kind) kube_vitals:source_state{state=~"live|absent"}
      unless on (cluster, instance) (kube_vitals:source_state unless on (cluster, instance) kube_vitals:source_state{state!~"live|absent"}))
  - record: kube_vitals:health  # one verdict for each object, degraded if any replica says so; add any label that differs between your replicas
    expr: group without (job, instance, pod, node, container, endpoint, service, replica, shard, pod_template_hash,
      controller_revision_hash, apps_kubernetes_io_pod_index, statefulset_kubernetes_io_pod_name) (
      topk by (cluster, group, kind, namespace, name) (1,
      (2 * kube_vitals_health{state="degraded"} or on (state) kube_vitals_health{state!="degraded"})
      unless on (cluster, instance, group, kind) kube_vitals:superseded))
  - record: kube_vitals:tracked  # the few verdicts that the rules for any kind need, so that those rules do not read every verdict
    expr: kube_vitals:health and on (cluster, group, kind, namespace, name) (
      kube_vitals_incident_rank{severity!=""} or kube_vitals:latch or kube_vitals_health_doubt or kube_vitals_expiry_timestamp_seconds
      or kube_vitals_last_backup_timestamp_seconds)

  ## Incidents
  # The latch keeps an incident open while its exporter is gone or has lost its memory. It takes the lowest rank among
  # the exporters' series and its own last value. It releases an incident on good news, or when an exporter reports it
  # as explained or ended with no higher rank. A flapping incident resumes if the object fails again soon after.
  # The routing labels come from the verdict, so a deleted object drops out, unless its kind is out of sight.
  - record: kube_vitals:latch
    expr: |
      max without (state) (
        (kube_vitals:tracked or on (cluster, group, kind, namespace, name)
          kube_vitals:latch ^ 0 and on (cluster, group, kind) kube_vitals:out_of_sight)
        * on (cluster, group, kind, namespace, name) group_left (reason, role, severity)
        bottomk by (cluster, group, kind, namespace, name) (1,
          (kube_vitals_incident_rank{severity!="", role!="flapping"}
            or kube_vitals_incident_rank{role="flapping"} and on (instance, cluster, group, kind, namespace, name)
            kube_vitals_incident_flaps >= scalar(max(kube_vitals:threshold:flapping_incidents))
          ) unless on (cluster, instance, group, kind) kube_vitals:superseded
          or 0.5 + floor(  # the latch's own last value, raised so that it loses a tie
            kube_vitals:latch unless on (cluster, group, kind, namespace, name) (
              kube_vitals:tracked{state=~"healthy|suspended"}
              or kube_vitals:tracked{state="unknown"} unless on (cluster, group, kind, namespace, name) kube_vitals_health_doubt
                unless on (cluster, group, kind) kube_vitals:out_of_sight  # the object no longer reports its health
              or kube_vitals_incident_rank{role=~"explained|ended"}
                <= on (cluster, group, kind, namespace, name) group_left () kube_vitals:latch)
            or last_over_time(kube_vitals:latch{role="flapping"}[3m30s])
              and on (cluster, group, kind, namespace, name) kube_vitals_incident)))
  - record: kube_vitals:alertable  # the latch, with the number of objects affected as its value
    expr: kube_vitals:latch * 0 + on (cluster, group, kind, namespace, name) group_left ()
      max by (cluster, group, kind, namespace, name) (kube_vitals_incident or kube_vitals:latch * 0)
  - record: kube_vitals:incident
    expr: max without (role, severity) (kube_vitals:alertable)
  - record: kube_vitals:root
    expr: group by (cluster, group, kind, namespace, name, root) (kube_vitals_root unless on (cluster, instance, group, kind) kube_vitals:superseded)
  - record: kube_vitals:explained
    expr: group by (cluster, group, kind, namespace, name) (kube_vitals:root) unless on (cluster, group, kind, namespace, name) kube_vitals:latch
  - record: kube_vitals:doubt  # objects whose status proves nothing; they are kept for 10 minutes if their kind goes out of sight
    expr: group without (state, reason) (last_over_time(kube_vitals:tracked{state=~"degraded|unknown"}[10m]))
      * on (cluster, group, kind, namespace, name) group_left (reason, role) topk by (cluster, group, kind, namespace, name) (1,
      kube_vitals_health_doubt unless on (cluster, instance, group, kind) kube_vitals:superseded
      or last_over_time(kube_vitals_health_doubt[10m]) and on (cluster, group, kind) kube_vitals:out_of_sight)

  ## Operator: vpn-operator
  - alert: MaskProviderVerificationFailing
    expr: max without (reason) (kube_vitals:alertable{group="vpn.beebs.dev", reason="VerifyFailed", severity="critical"})
    for: 2m
    keep_firing_for: 3m
    labels: {severity: critical}
    annotations: {summary: A VPN provider's credentials fail verification., runbook: docs/runbook.md#maskproviderverificationfailing,
      description: "MaskProvider {{ $labels.namespace }}/{{ $labels.name }} failed verification and has not passed since. It takes no new Masks.{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}"}
  - alert: MaskProviderSecretMissing
    expr: max without (reason) (kube_vitals:alertable{group="vpn.beebs.dev", reason="SecretNotFound", severity="critical"})
    for: 5m
    keep_firing_for: 3m
    labels: {severity: critical}
    annotations: {summary: A VPN provider's Secret does not exist., runbook: docs/runbook.md#maskprovidersecretmissing,
      description: "The Secret of MaskProvider {{ $labels.namespace }}/{{ $labels.name }} was not found, and it has not been healthy since. It takes no new Masks.{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}"}
  - alert: MaskProviderVerificationFlapping
    expr: max without (reason, role) (kube_vitals:alertable{group="vpn.beebs.dev", kind="MaskProvider", role="flapping", severity="critical"})
    keep_firing_for: 3m
    labels: {severity: critical}
    annotations: {summary: A VPN provider fails again and again., runbook: docs/runbook.md#maskproviderverificationflapping,
      description: "MaskProvider {{ $labels.namespace }}/{{ $labels.name }} keeps failing, although it has passed in between. It takes no new Masks while it fails.{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}"}
  - alert: MaskProviderVerificationOverdue
    expr: max without (reason) (kube_vitals:alertable{group="vpn.beebs.dev", reason="VerificationOverdue", severity="warning"})
    for: 5m
    keep_firing_for: 2m
    labels: {severity: warning}
    annotations: {summary: A VPN provider has not been verified in time., runbook: docs/runbook.md#maskproviderverificationoverdue,
      description: "MaskProvider {{ $labels.namespace }}/{{ $labels.name }} is overdue for verification.{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}"}
  - alert: MaskProviderSlotsExhausted  # the count of slots is out of date unless the provider is healthy
    expr: max without (state, reason) (kube_vitals:health{group="vpn.beebs.dev", kind="MaskProvider", state="healthy"})
      * on (cluster, namespace, name) group_left () max by (cluster, namespace, name) (
      kube_vitals_maskprovider_active_slots / (kube_vitals_maskprovider_max_slots > 0)
      unless on (cluster, instance) kube_vitals:superseded{kind="MaskProvider"}) >= scalar(max(kube_vitals:threshold:slots_used_ratio))
    for: 15m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: A VPN provider has run out of slots., runbook: docs/runbook.md#maskproviderslotsexhausted,
      description: "MaskProvider {{ $labels.namespace }}/{{ $labels.name }} has {{ $value | humanizePercentage }} of its slots in use."}
  - record: kube_vitals:mask_waiting
    expr: group without (state, reason, severity) (kube_vitals:health{group="vpn.beebs.dev", kind="Mask", reason=~"WaitingForSlot|NoProviders"}
      or kube_vitals:latch{group="vpn.beebs.dev", kind="Mask", reason="NoProviders"})
      unless on (cluster, namespace, name) kube_vitals_mask_info{verification="true"}
  - alert: MasksWaiting  # the offset counts only the Masks that were already waiting 10 minutes ago
    expr: count without (name) (kube_vitals:mask_waiting and kube_vitals:mask_waiting offset 10m
      unless on (cluster, namespace, name) kube_vitals:explained{group="vpn.beebs.dev", kind="Mask"})
    for: 5m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: Masks are left waiting for a VPN slot., runbook: docs/runbook.md#maskswaiting,
      description: "Masks in {{ $labels.namespace }} that have had no slot for over 10 minutes: {{ $value }}."}

  ## Operator: hoprd-operator
  - alert: HoprdFailed  # a Hoprd is Failed too briefly for a scrape to see, so its counter is used too
    expr: max without (state, reason, severity) (kube_vitals:alertable{group="hoprnet.org", reason="Failed", severity="warning"}
      or 0 * kube_vitals:health{group="hoprnet.org", kind="Hoprd", state!="suspended"}
      and on (cluster, namespace, name) increase(kube_vitals_hoprd_failures_total[15m]) > 0)
    for: 2m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: hoprd-operator has reported a failure., runbook: docs/runbook.md#hoprdfailed,
      description: "{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} is or was in the phase Failed; its last edit may not be applied.{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}"}
  - alert: HoprdStuck
    expr: max without (reason, role, severity) (
      kube_vitals:alertable{group="hoprnet.org", reason=~"StuckInitializing|StuckDeleting|ProgressDeadlineExceeded", severity="warning"}
      or 0 * kube_vitals:doubt{group="hoprnet.org", role="unobserved"}
      unless on (cluster, group, kind, namespace, name) kube_vitals:latch{group="hoprnet.org"})
    for: 5m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: A HOPR object does not reach its desired state., runbook: docs/runbook.md#hoprdstuck,
      description: "{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} is stuck starting, changing or waiting for a status.{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}"}
  - alert: HoprdIdentityPoolExhausted
    expr: max without (state, reason) (kube_vitals:health{group="hoprnet.org", kind="IdentityPool", state="healthy"})
      * on (cluster, namespace, name) group_left () min by (cluster, namespace, name) (
      (kube_vitals_identitypool_size > 0) - kube_vitals_identitypool_locked
      unless on (cluster, instance) kube_vitals:superseded{kind="IdentityPool"}) <= scalar(max(kube_vitals:threshold:free_identities))
    for: 15m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: A HOPR identity pool has run out., runbook: docs/runbook.md#hoprdidentitypoolexhausted,
      description: "IdentityPool {{ $labels.namespace }}/{{ $labels.name }} has {{ $value }} free identities."}

  ## Operator: Submariner
  - record: kube_vitals:submariner_up  # a series for each end of a tunnel, and one with no tunnel label for each cluster's gateway
    expr: max without (job, instance, pod, node, container, endpoint, service, replica, shard, pod_template_hash,
      controller_revision_hash, apps_kubernetes_io_pod_index, statefulset_kubernetes_io_pod_name, kind, name, gateway) (
      topk by (cluster, namespace, tunnel) (1, (kube_vitals_submariner_tunnel_up or kube_vitals_submariner_gateway_up{kind="Gateway"}
      or on (cluster, namespace, tunnel) kube_vitals_submariner_gateway_up)
      unless on (cluster, instance) kube_vitals:superseded{group="submariner.io", kind="Gateway"}))
  - record: kube_vitals:submariner_one_sided  # ends that are connected, while the other end's gateway is alive and not connected
    expr: kube_vitals:submariner_up{tunnel!=""} == 1
      unless on (tunnel) count by (tunnel) (group by (tunnel, end) (kube_vitals:submariner_up == 1)) == 2
      and on (remote_cluster) label_replace(kube_vitals:submariner_up{tunnel=""} == 1, "remote_cluster", "$1", "local_cluster", "(.+)")
  - alert: SubmarinerNoActiveGateway
    expr: kube_vitals:submariner_up{tunnel=""} < 1
    for: 3m
    keep_firing_for: 3m
    labels: {severity: critical}
    annotations: {summary: A cluster has no working Submariner gateway., runbook: docs/runbook.md#submarinernoactivegateway,
      description: "Submariner in {{ $labels.namespace }} has no active gateway that is alive, so {{ $labels.local_cluster }} is cut off from the other clusters."}
  - alert: SubmarinerConnectionDown  # if both ends report it, only the first raises the alert
    expr: max without (end) (kube_vitals:submariner_up{end="first"} == 0 or on (tunnel) kube_vitals:submariner_up{end="second"} == 0)
      unless on (tunnel) kube_vitals:submariner_one_sided
      unless on (remote_cluster) label_replace(kube_vitals:submariner_up{tunnel=""} < 1, "remote_cluster", "$1", "local_cluster", "(.+)")
    for: 5m
    keep_firing_for: 3m
    labels: {severity: critical}
    annotations: {summary: A tunnel between two clusters is down., runbook: docs/runbook.md#submarinerconnectiondown,
      description: 'The Submariner gateway of {{ $labels.local_cluster }} is not connected to {{ $labels.remote_cluster }}.
        {{- range printf "sum(kube_vitals:incident{cluster=%q, group=''submariner.io'', namespace=%q}) > 0" $labels.cluster $labels.namespace | query }}
        Other objects that it affects: {{ .Value }}.{{ end }}'}
  - alert: SubmarinerConnectionOneSided
    expr: max without (end) (kube_vitals:submariner_one_sided)
    for: 5m
    keep_firing_for: 3m
    labels: {severity: critical}
    annotations: {summary: The two ends of a tunnel disagree., runbook: docs/runbook.md#submarinerconnectiononesided,
      description: "{{ $labels.local_cluster }} calls its tunnel to {{ $labels.remote_cluster }} connected, but {{ $labels.remote_cluster }} does not."}
  - alert: SubmarinerLatencyHigh  # only one end of a tunnel raises the alert
    expr: max without (end) (kube_vitals:submariner_up{end="first"} == 1 or on (tunnel) kube_vitals:submariner_up{end="second"} == 1)
      * on (tunnel) group_left () max by (tunnel) (kube_vitals_submariner_connection_rtt_seconds{stat="average"}
      * on (cluster, instance, namespace, gateway, remote_cluster) group_left (tunnel) (kube_vitals_submariner_tunnel_up == 1))
      > scalar(max(kube_vitals:threshold:tunnel_rtt_seconds))
    for: 10m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: A tunnel between two clusters is slow., runbook: docs/runbook.md#submarinerlatencyhigh,
      description: "A round trip from {{ $labels.local_cluster }} to {{ $labels.remote_cluster }} takes {{ $value | humanizeDuration }} on average."}

  ## Operator: qdr-operator
  - alert: InterconnectRoutersMissing
    expr: max without (reason) (kube_vitals:alertable{group="interconnectedcloud.github.io", reason=~"NoPods|PodsMissing", severity="warning"})
    for: 5m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: A router mesh has too few routers., runbook: docs/runbook.md#interconnectroutersmissing,
      description: "Interconnect {{ $labels.namespace }}/{{ $labels.name }} has fewer router pods than it asks for.{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}"}

  ## Operator: Kalm
  - alert: KalmCertificateExpiring
    expr: max without (state, reason) (kube_vitals:health{group="core.kalm.dev", kind="HttpsCert", state!="suspended"})
      * on (cluster, name) group_left () max by (cluster, name) (kube_vitals_httpscert_expiry_timestamp_seconds - time())
      < 86400 * scalar(max(kube_vitals:threshold:certificate_expiry_days))
      unless on (cluster, kind, name) (kube_vitals:explained{group="core.kalm.dev"} or kube_vitals:latch{group="core.kalm.dev", severity="critical"})
    for: 10m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: "A certificate is about to expire, or has expired.", runbook: docs/runbook.md#kalmcertificateexpiring,
      description: "HttpsCert {{ $labels.name }} {{ if gt $value 0.0 }}expires in {{ $value | humanizeDuration }}{{ else }}has expired{{ end }}."}
  - alert: KalmTokenExpiring
    expr: max without (state, reason) (kube_vitals:health{group="core.kalm.dev", kind="AccessToken", state!="suspended"})
      * on (cluster, name) group_left () max by (cluster, name) (kube_vitals_accesstoken_expiry_timestamp_seconds - time())
      < 86400 * scalar(max(kube_vitals:threshold:token_expiry_days))
    for: 10m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: "An access token is about to expire, or has expired.", runbook: docs/runbook.md#kalmtokenexpiring,
      description: "The AccessToken whose name starts with {{ $labels.name }} {{ if gt $value 0.0 }}expires in {{ $value | humanizeDuration }}{{ else }}has expired{{ end }}."}

  ## Operator: what the alerts above speak for, so that those below leave it out
  - record: kube_vitals:reported
    expr: |
      label_replace(max without (role, severity) (
        kube_vitals:alertable{group="vpn.beebs.dev", reason=~"VerifyFailed|SecretNotFound", severity="critical"}
        or kube_vitals:alertable{group="vpn.beebs.dev", kind="MaskProvider", role="flapping", severity="critical"}
        or kube_vitals:alertable{group="vpn.beebs.dev", reason=~"VerificationOverdue|NoProviders", severity="warning"}
        or kube_vitals:alertable{group="hoprnet.org", reason=~"Failed|StuckInitializing|StuckDeleting|ProgressDeadlineExceeded", severity="warning"}
        or kube_vitals:doubt{group="hoprnet.org", role="unobserved"}
        or (kube_vitals:alertable{group="submariner.io", kind=~"Submariner|Gateway|RouteAgent"} or kube_vitals:doubt{group="submariner.io", role="dead"})
          and on (cluster, namespace) kube_vitals:submariner_up{tunnel=""} < 1
        or kube_vitals:alertable{group="submariner.io", reason=~"ConnectionError|StuckConnecting"} and on (cluster, namespace) kube_vitals:submariner_up == 0
        or kube_vitals:alertable{group="interconnectedcloud.github.io", reason=~"NoPods|PodsMissing", severity="warning"}
        or kube_vitals:alertable{group="core.kalm.dev", reason="Expired", severity="warning"}
          unless on (cluster, kind, name) kube_vitals:health{group="core.kalm.dev", reason!="Expired"}
      ), "operator", "$1", "group", "(.+)")

  ## Any kind
  - alert: KubeVitalsObjectCritical
    expr: max without (role) (kube_vitals:alertable{severity="critical", role!="operator"})
      unless ignoring (operator, severity) kube_vitals:reported
    for: 2m
    keep_firing_for: 3m
    labels: {severity: critical}
    annotations: {summary: An object has a critical fault., runbook: docs/runbook.md#kubevitalsobjectcritical,
      description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }} is failing with {{ $labels.reason }}.
        {{- range printf "topk(1, kube_vitals_operator_reason{cluster=%q, group=%q, kind=%q, namespace=%q, name=%q})" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name | query }}
        Its operator says {{ .Labels.operator_reason }}.{{ end }}
        {{- range printf "topk(1, kube_vitals_evidence{cluster=%q, group=%q, kind=%q, namespace=%q, name=%q})" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name | query }}
        {{ .Labels.evidence }}{{ end }}{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}'}
  - alert: KubeVitalsObjectDegraded
    expr: kube_vitals:alertable{severity="warning", role!~"backup|flapping|unobserved"} unless ignoring (operator, severity) kube_vitals:reported
    for: 10m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: An object is degraded., runbook: docs/runbook.md#kubevitalsobjectdegraded,
      description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }} became degraded with {{ $labels.reason }}, and has not recovered.
        {{- range printf "topk(1, kube_vitals_operator_reason{cluster=%q, group=%q, kind=%q, namespace=%q, name=%q})" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name | query }}
        Its operator says {{ .Labels.operator_reason }}.{{ end }}
        {{- range printf "topk(1, kube_vitals_evidence{cluster=%q, group=%q, kind=%q, namespace=%q, name=%q})" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name | query }}
        {{ .Labels.evidence }}{{ end }}{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}'}
  - alert: KubeVitalsObjectFlapping
    expr: max without (reason, role) (kube_vitals:alertable{severity="warning", role="flapping"}
      unless ignoring (operator, role, severity) kube_vitals:reported)
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: An object is degraded again and again., runbook: docs/runbook.md#kubevitalsobjectflapping,
      description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }} keeps becoming degraded, although it has recovered in between.
        {{- range printf "topk(1, kube_vitals_operator_reason{cluster=%q, group=%q, kind=%q, namespace=%q, name=%q})" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name | query }}
        Its operator says {{ .Labels.operator_reason }}.{{ end }}{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}'}
  - alert: KubeVitalsOperatorDown
    expr: max without (reason, role) (kube_vitals:alertable{severity="critical", role="operator"})
    for: 2m
    keep_firing_for: 3m
    labels: {severity: critical}
    annotations: {summary: An operator is down., runbook: docs/runbook.md#kubevitalsoperatordown,
      description: '{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }} belongs to an operator that no longer acts on its objects.
        {{- range printf "topk(1, kube_vitals_evidence{cluster=%q, group=%q, kind=%q, namespace=%q, name=%q})" $labels.cluster $labels.group $labels.kind $labels.namespace $labels.name | query }}
        {{ .Labels.evidence }}{{ end }}{{ with $value }} Other objects that it affects: {{ . }}.{{ end }}'}
  - alert: KubeVitalsOperatorStalled
    expr: count without (kind, namespace, name, reason, role) (kube_vitals:alertable{role="unobserved", severity="warning"})
    for: 5m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: An operator does not act on edits., runbook: docs/runbook.md#kubevitalsoperatorstalled,
      description: "Objects of {{ $labels.group }}{{ with $labels.cluster }} in {{ . }}{{ end }} whose last edit their operator has not observed: {{ $value }}."}
  - alert: KubeVitalsHeartbeatStopped
    expr: count without (kind, namespace, name, role) (kube_vitals:doubt{role="silent"})
      or max without (role) (kube_vitals:doubt{role="dead"}) unless ignoring (operator) kube_vitals:reported
    for: 5m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: An operator has stopped writing its heartbeat., runbook: docs/runbook.md#kubevitalsheartbeatstopped,
      description: '{{ with $labels.name }}The {{ index $labels "kind" }} {{ . }} has stopped writing its status{{ else }}Objects of {{ $labels.group }} whose status is no longer written: {{ $value }}{{ end }}.'}
  - alert: KubeVitalsObjectsUnknown  # objects are left out if an alert above covers them or their operator
    expr: count without (name, role) (kube_vitals:doubt{role=~"unobserved|unclear"}
      and ignoring (state, role) last_over_time(kube_vitals:health{state=~"unknown|progressing"}[10m] offset 15m)
      unless on (cluster, group, kind, namespace, name) (kube_vitals:latch or kube_vitals:reported)
      unless on (cluster, group, role) kube_vitals:latch{role="unobserved"} unless on (cluster, group) kube_vitals:doubt{role="silent"})
    for: 5m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: The health of some objects cannot be told., runbook: docs/runbook.md#kubevitalsobjectsunknown,
      description: "{{ $labels.kind }} objects{{ with $labels.namespace }} in {{ . }}{{ end }} that have been {{ $labels.reason }} for over 15 minutes: {{ $value }}."}
  - alert: KubeVitalsExpiring  # once the object has expired or missed its renewal, its own incident alerts instead
    expr: max without (state, reason) (kube_vitals:tracked{state!="suspended"} * on (cluster, group, kind, namespace, name) group_left () (
      max by (cluster, group, kind, namespace, name) (kube_vitals_expiry_timestamp_seconds) - time()
      < 86400 * scalar(max(kube_vitals:threshold:certificate_expiry_days))))
      unless on (cluster, group, kind, namespace, name) (kube_vitals_renewal_timestamp_seconds > time()
      or (kube_vitals_renewal_timestamp_seconds or kube_vitals_expiry_timestamp_seconds < time())
      and on (cluster, group, kind, namespace, name) (kube_vitals:latch{severity!="info"} offset 10m or kube_vitals:explained))
    for: 15m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: "An object is about to expire, or has expired.", runbook: docs/runbook.md#kubevitalsexpiring,
      description: "{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }} {{ if gt $value 0.0 }}expires in {{ $value | humanizeDuration }}{{ else }}has expired{{ end }}."}
  - alert: KubeVitalsBackupOverdue  # the age of an object's last backup is used only in a namespace that has no schedule
    expr: max without (reason, role, state) (kube_vitals:alertable{role="backup", severity="warning"}
      or kube_vitals:tracked{state!="suspended"} and on (cluster, group, kind, namespace, name)
      time() - max by (cluster, group, kind, namespace, name) (kube_vitals_last_backup_timestamp_seconds)
      > 3600 * scalar(max(kube_vitals:threshold:backup_age_hours))
      unless on (cluster, group, namespace) kube_vitals_backups_scheduled_timestamp_seconds
      unless on (cluster, group) kube_vitals:out_of_sight)
    for: 10m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: No good backup has been made in time., runbook: docs/runbook.md#kubevitalsbackupoverdue,
      description: "{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }} has had no good backup since the last one was due."}

  ## The exporter
  - alert: KubeVitalsSourceBlind  # a kind that a dead webhook makes unreadable is left to that webhook's alert
    expr: count by (cluster) (group by (cluster, group, kind) (kube_vitals:source_state{state!~"live|absent"} unless kube_vitals:superseded)
      unless on (cluster, group, kind) kube_vitals_source_root)
    for: 5m
    keep_firing_for: 3m
    labels: {severity: critical}
    annotations: {summary: kube-vitals cannot read from an API server., runbook: docs/runbook.md#kubevitalssourceblind,
      description: 'Kinds that no replica can read{{ with $labels.cluster }} in {{ . }}{{ end }}: {{ $value }}. New faults in them raise no alert.
        {{- range printf "topk(5, group by (group, kind, state) (kube_vitals:source_state{cluster=%q, state!~''live|absent''} unless kube_vitals:superseded))" $labels.cluster | query }}
        {{ .Labels.kind }}.{{ .Labels.group }} is {{ .Labels.state }}.{{ end }}'}
  - alert: KubeVitalsKindsNotCovered
    expr: count by (cluster) (group by (cluster, group, kind) (kube_vitals_kinds_not_covered_needed))
    for: 5m
    keep_firing_for: 3m
    labels: {severity: warning}
    annotations: {summary: kube-vitals may not read kinds that report their health., runbook: docs/runbook.md#kubevitalskindsnotcovered,
      description: 'Kinds that are installed{{ with $labels.cluster }} in {{ . }}{{ end }} and may not be read: {{ $value }}. Faults in them raise no alert.
        {{- range printf "topk(5, group by (group, kind) (kube_vitals_kinds_not_covered_needed{cluster=%q}))" $labels.cluster | query }}
        Grant {{ .Labels.kind }}.{{ .Labels.group }}.{{ end }}'}
  - alert: KubeVitalsLabelsOverridden
    expr: group by (cluster) (kube_vitals_health{exported_namespace!=""})
    for: 5m
    labels: {severity: critical}
    annotations: {summary: Prometheus overrides the namespaces of kube-vitals' objects., runbook: docs/runbook.md#kubevitalslabelsoverridden,
      description: "The scrape{{ with $labels.cluster }} in {{ . }}{{ end }} does not honour labels, so alerts name the wrong namespace, and objects of one name hide each other. Set honor_labels, or use a Prometheus that allows it, which OpenShift's user-workload monitoring does not."}
  - alert: KubeVitalsPushStopped  # a Pushgateway serves the last push for ever, unless it restarts and forgets it
    expr: max by (cluster, job) (time() - max by (cluster, job, instance) (last_over_time(kube_vitals_push_timestamp_seconds[1d])))
      > 60 * scalar(max(kube_vitals:threshold:push_age_minutes))
    for: 2m
    labels: {severity: critical}
    annotations: {summary: kube-vitals has stopped pushing., runbook: docs/runbook.md#kubevitalspushstopped,
      description: "The last push of the job {{ $labels.job }}{{ with $labels.cluster }} in {{ . }}{{ end }} is {{ $value | humanizeDuration }} old. New faults raise no alert."}
  - alert: KubeVitalsAbsent  # if one Prometheus sees several clusters, a cluster whose targets vanish alerts for a day
    expr: group by (cluster, job) (last_over_time(up{job="kube-vitals"}[1d])) unless on (cluster) up{job="kube-vitals"} == 1
      or on () absent(up{job="kube-vitals"}) unless on () last_over_time(kube_vitals_push_timestamp_seconds[1d])
    for: 5m
    labels: {severity: critical}
    annotations: {summary: kube-vitals is not being scraped., runbook: docs/runbook.md#kubevitalsabsent,
      description: "No target of the job kube-vitals is up{{ with $labels.cluster }} in {{ . }}{{ end }}, so none of its other alerts can fire."}
  - alert: KubeVitalsShardMissing  # count_values turns the count into a label, to compare it with the total
    expr: count without (shard) (group by (cluster, total_shards, shard) (kube_vitals_shard_info)) unless on (cluster, total_shards)
      count_values by (cluster) ("total_shards", count without (shard) (group by (cluster, total_shards, shard) (kube_vitals_shard_info)))
    for: 5m
    labels: {severity: critical}
    annotations: {summary: A shard of kube-vitals is not being scraped., runbook: docs/runbook.md#kubevitalsshardmissing,
      description: "Only {{ $value }} of {{ $labels.total_shards }} shards are up{{ with $labels.cluster }} in {{ . }}{{ end }}. The objects of the others raise no alert."}
  - alert: KubeVitalsConfigReloadFailed
    expr: min by (cluster) (kube_vitals_config_last_reload_successful) == 0
    for: 5m
    labels: {severity: warning}
    annotations: {summary: kube-vitals has refused its new config., runbook: docs/runbook.md#kubevitalsconfigreloadfailed,
      description: "kube-vitals{{ with $labels.cluster }} in {{ . }}{{ end }} still runs on its last good config, and may not start again with the new one."}
  - alert: KubeVitalsStateFailing
    expr: min by (cluster) (kube_vitals_state_last_write_successful) == 0
    for: 5m
    labels: {severity: warning}
    annotations: {summary: kube-vitals cannot write to its state folder., runbook: docs/runbook.md#kubevitalsstatefailing,
      description: "kube-vitals{{ with $labels.cluster }} in {{ . }}{{ end }} still monitors, but a restart would lose its recent history."}
