# promtool test rules kube-vitals.rules.test.yaml
#
# Each check lists every alert that fires at that moment, so a second alert for one fault fails it.
# tests/e2e/test_alert_rules.py also runs these tests with two replicas, two shards and two clusters.
# Incidents, causes and tunnels are tested on the binary's own output, in tests/e2e/test_alert_*.py.
rule_files: [kube-vitals.rules.yaml]
evaluation_interval: 1m
group_eval_order: [kube-vitals.thresholds, kube-vitals]
tests:

- name: a replica that has just started does not outvote one that saw the failure
  interval: 1m
  input_series:
  - &up {series: 'up{job="kube-vitals"}', values: 1x150}
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net", state="degraded", reason="VerifyFailed", instance="a"}
    values: 1x60
  - series: kube_vitals_incident_rank{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", instance="a", reason="VerifyFailed", severity="critical"}
    values: 1e10x60
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net", state="degraded", reason="VerificationOverdue", instance="b"}
    values: _x5 1x55
  - series: kube_vitals_incident_rank{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", instance="b", reason="VerificationOverdue", severity="warning"}
    values: _x5 3e10x55
  promql_expr_test:
  - expr: &firing max without (alertstate) (ALERTS{alertstate="firing"})
    eval_time: 4m
    exp_samples:
    - {value: 1, labels: '{alertname="MaskProviderVerificationFailing", severity="critical", group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net"}'}
  - expr: *firing
    eval_time: 20m
    exp_samples:
    - {value: 1, labels: '{alertname="MaskProviderVerificationFailing", severity="critical", group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net"}'}

- name: a blind replica gives way to one that sees the repair
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net", state="degraded", reason="VerifyFailed", instance="a"}
    values: 1x60
  - series: kube_vitals_incident_rank{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", instance="a", reason="VerifyFailed", severity="critical"}
    values: 1e10x60
  - series: kube_vitals_source_state{group="vpn.beebs.dev", kind="MaskProvider", state="stale", instance="a"}
    values: 0x4 1x55
  - series: kube_vitals_shard_info{shard="0", total_shards="1", instance="a"}
    values: 1x60
  - series: kube_vitals_maskprovider_active_slots{namespace="vpn", name="eu", instance="a"}
    values: 5x60
  - series: kube_vitals_maskprovider_max_slots{namespace="vpn", name="eu", instance="a"}
    values: 5x60
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net", state="degraded", reason="VerifyFailed", instance="b"}
    values: 1x9 stale
  - series: kube_vitals_incident_rank{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", instance="b", reason="VerifyFailed", severity="critical"}
    values: 1e10x9 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net", state="healthy", reason="Ready", instance="b"}
    values: _x10 1x50
  - series: kube_vitals_source_state{group="vpn.beebs.dev", kind="MaskProvider", state="live", instance="b"}
    values: 1x60
  - series: kube_vitals_shard_info{shard="0", total_shards="1", instance="b"}
    values: 1x60
  promql_expr_test:
  - expr: *firing
    eval_time: 9m
    exp_samples:
    - {value: 1, labels: '{alertname="MaskProviderVerificationFailing", severity="critical", group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net"}'}
  - {expr: *firing, eval_time: 13m, exp_samples: []}
  - {expr: *firing, eval_time: 30m, exp_samples: []}

- name: slots run out; one to spare, none allowed and a leftover count are no fault
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_maskprovider_active_slots{namespace="vpn", name="eu"}
    values: 5x19 4x40
  - series: kube_vitals_maskprovider_max_slots{namespace="vpn", name="eu"}
    values: 5x60
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net", state="healthy", reason="Active"}
    values: 1x60
  - series: kube_vitals_maskprovider_active_slots{namespace="vpn", name="spare"}
    values: 4x60
  - series: kube_vitals_maskprovider_max_slots{namespace="vpn", name="spare"}
    values: 5x60
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="spare", label_team="net", state="healthy", reason="Active"}
    values: 1x60
  - series: kube_vitals_maskprovider_active_slots{namespace="vpn", name="drained"}
    values: 1x60
  - series: kube_vitals_maskprovider_max_slots{namespace="vpn", name="drained"}
    values: "0x60"
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="drained", label_team="net", state="healthy", reason="Active"}
    values: 1x60
  - series: kube_vitals_maskprovider_active_slots{namespace="vpn", name="leftover"}
    values: 5x60
  - series: kube_vitals_maskprovider_max_slots{namespace="vpn", name="leftover"}
    values: 5x60
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="leftover", label_team="net", state="progressing", reason="Verifying"}
    values: 1x60
  promql_expr_test:
  - {expr: *firing, eval_time: 14m, exp_samples: []}
  - expr: *firing
    eval_time: 15m
    exp_samples:
    - {value: 1, labels: '{alertname="MaskProviderSlotsExhausted", severity="warning", group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net"}'}
  - {expr: *firing, eval_time: 24m, exp_samples: []}

- name: Masks that wait give one alert, and their consumers none
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", label_team="search", state="progressing", reason="WaitingForSlot"}
    values: 1x7 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", label_team="search", state="degraded", reason="NoProviders"}
    values: _x8 1x16 stale
  - series: kube_vitals_incident_rank{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", reason="NoProviders", severity="warning"}
    values: _x8 3e10x16 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", label_team="search", state="healthy", reason="Active"}
    values: _x25 1x35
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="b", label_team="search", state="degraded", reason="NoProviders"}
    values: 1x24 stale
  - series: kube_vitals_incident_rank{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="b", reason="NoProviders", severity="warning"}
    values: 3e10x24 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="b", label_team="search", state="healthy", reason="Active"}
    values: _x25 1x35
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskConsumer", namespace="jobs", name="b", label_team="search", state="degraded", reason="NoProviders"}
    values: 1x24 stale
  - series: kube_vitals_incident_rank{group="vpn.beebs.dev", kind="MaskConsumer", namespace="jobs", name="b", reason="NoProviders", severity="warning"}
    values: 3e10x24 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskConsumer", namespace="jobs", name="b", label_team="search", state="healthy", reason="Active"}
    values: _x25 1x35
  promql_expr_test:
  - {expr: *firing, eval_time: 14m, exp_samples: []}
  - expr: *firing
    eval_time: 15m
    exp_samples:
    - {value: 1, labels: '{alertname="MasksWaiting", severity="warning", group="vpn.beebs.dev", kind="Mask", namespace="jobs", label_team="search"}'}
  - expr: *firing
    eval_time: 24m
    exp_samples:
    - {value: 1, labels: '{alertname="MasksWaiting", severity="warning", group="vpn.beebs.dev", kind="Mask", namespace="jobs", label_team="search"}'}
  - {expr: *firing, eval_time: 29m, exp_samples: []}

- name: a queue that moves, and the operator's own Mask
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", label_team="search", state="progressing", reason="WaitingForSlot"}
    values: 1x8 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="b", label_team="search", state="progressing", reason="WaitingForSlot"}
    values: _x8 1x8 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="eu-verify", label_team="search", state="progressing", reason="WaitingForSlot"}
    values: 1x60
  - series: kube_vitals_mask_info{namespace="jobs", name="eu-verify", verification="true"}
    values: 1x60
  promql_expr_test:
  - {expr: *firing, eval_time: 16m, exp_samples: []}
  - {expr: *firing, eval_time: 30m, exp_samples: []}

- name: Failed that flashes between two scrapes; a restart of the counter is no failure
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="hoprnet.org", kind="Hoprd", namespace="hopr", name="relay-1", label_team="relay", state="healthy", reason="Running"}
    values: 1x60
  - series: kube_vitals_hoprd_failures_total{namespace="hopr", name="relay-1"}
    values: 0x4 1x24 0x30
  promql_expr_test:
  - {expr: *firing, eval_time: 6m, exp_samples: []}
  - expr: *firing
    eval_time: 7m
    exp_samples:
    - {value: 1, labels: '{alertname="HoprdFailed", severity="warning", group="hoprnet.org", kind="Hoprd", namespace="hopr", name="relay-1", label_team="relay"}'}
  - expr: *firing
    eval_time: 18m
    exp_samples:
    - {value: 1, labels: '{alertname="HoprdFailed", severity="warning", group="hoprnet.org", kind="Hoprd", namespace="hopr", name="relay-1", label_team="relay"}'}
  - {expr: *firing, eval_time: 24m, exp_samples: []}
  - {expr: *firing, eval_time: 33m, exp_samples: []}

- name: a node never starts
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="hoprnet.org", kind="Hoprd", namespace="hopr", name="relay-1", label_team="relay", state="progressing", reason="Initializing"}
    values: 1x14 stale
  - series: kube_vitals_health{group="hoprnet.org", kind="Hoprd", namespace="hopr", name="relay-1", label_team="relay", state="degraded", reason="StuckInitializing"}
    values: _x15 1x14 stale
  - series: kube_vitals_incident_rank{group="hoprnet.org", kind="Hoprd", namespace="hopr", name="relay-1", reason="StuckInitializing", severity="warning"}
    values: _x15 3e10x14 stale
  - series: kube_vitals_health{group="hoprnet.org", kind="Hoprd", namespace="hopr", name="relay-1", label_team="relay", state="healthy", reason="Running"}
    values: _x30 1x30
  promql_expr_test:
  - {expr: *firing, eval_time: 19m, exp_samples: []}
  - expr: *firing
    eval_time: 20m
    exp_samples:
    - {value: 1, labels: '{alertname="HoprdStuck", severity="warning", group="hoprnet.org", kind="Hoprd", namespace="hopr", name="relay-1", label_team="relay"}'}
  - expr: *firing
    eval_time: 29m
    exp_samples:
    - {value: 1, labels: '{alertname="HoprdStuck", severity="warning", group="hoprnet.org", kind="Hoprd", namespace="hopr", name="relay-1", label_team="relay"}'}
  - {expr: *firing, eval_time: 34m, exp_samples: []}

- name: a pool runs out; one identity to spare and a new, empty pool are no fault
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_identitypool_size{namespace="hopr", name="main"}
    values: 8x19 9x40
  - series: kube_vitals_identitypool_locked{namespace="hopr", name="main"}
    values: 8x60
  - series: kube_vitals_health{group="hoprnet.org", kind="IdentityPool", namespace="hopr", name="main", label_team="relay", state="healthy", reason="Ready"}
    values: 1x60
  - series: kube_vitals_identitypool_size{namespace="hopr", name="spare"}
    values: 8x60
  - series: kube_vitals_identitypool_locked{namespace="hopr", name="spare"}
    values: 7x60
  - series: kube_vitals_health{group="hoprnet.org", kind="IdentityPool", namespace="hopr", name="spare", label_team="relay", state="healthy", reason="Ready"}
    values: 1x60
  - series: kube_vitals_identitypool_size{namespace="hopr", name="empty"}
    values: "0x60"
  - series: kube_vitals_identitypool_locked{namespace="hopr", name="empty"}
    values: "0x60"
  - series: kube_vitals_health{group="hoprnet.org", kind="IdentityPool", namespace="hopr", name="empty", label_team="relay", state="healthy", reason="Ready"}
    values: 1x60
  promql_expr_test:
  - {expr: *firing, eval_time: 14m, exp_samples: []}
  - expr: *firing
    eval_time: 15m
    exp_samples:
    - {value: 1, labels: '{alertname="HoprdIdentityPoolExhausted", severity="warning", group="hoprnet.org", kind="IdentityPool", namespace="hopr", name="main", label_team="relay"}'}
  - {expr: *firing, eval_time: 24m, exp_samples: []}

- name: routers are missing
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_incident_rank{group="interconnectedcloud.github.io", kind="Interconnect", namespace="amqp", name="mesh", reason="PodsMissing", severity="warning"}
    values: 3e10x19 stale
  - series: kube_vitals_health{group="interconnectedcloud.github.io", kind="Interconnect", namespace="amqp", name="mesh", label_team="queues", state="degraded", reason="PodsMissing"}
    values: 1x19 stale
  - series: kube_vitals_health{group="interconnectedcloud.github.io", kind="Interconnect", namespace="amqp", name="mesh", label_team="queues", state="healthy", reason="PodsPresent"}
    values: _x20 1x40
  promql_expr_test:
  - {expr: *firing, eval_time: 4m, exp_samples: []}
  - expr: *firing
    eval_time: 5m
    exp_samples:
    - {value: 1, labels: '{alertname="InterconnectRoutersMissing", severity="warning", group="interconnectedcloud.github.io", kind="Interconnect", namespace="amqp", name="mesh", label_team="queues"}'}
  - expr: *firing
    eval_time: 19m
    exp_samples:
    - {value: 1, labels: '{alertname="InterconnectRoutersMissing", severity="warning", group="interconnectedcloud.github.io", kind="Interconnect", namespace="amqp", name="mesh", label_team="queues"}'}
  - {expr: *firing, eval_time: 24m, exp_samples: []}

- name: an HttpsCert comes within 14 days of its expiry, and another has expired; both are renewed
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="core.kalm.dev", kind="HttpsCert", name="soon", label_team="shop", state="healthy", reason="Ready"}
    values: 1x60
  - series: kube_vitals_httpscert_expiry_timestamp_seconds{name="soon"}
    values: 1209870x19 9000000x40
  - series: kube_vitals_health{group="core.kalm.dev", kind="HttpsCert", name="past", label_team="shop", state="degraded", reason="Expired"}
    values: 1x19 stale
  - series: kube_vitals_incident_rank{group="core.kalm.dev", kind="HttpsCert", name="past", reason="Expired", severity="critical"}
    values: 1e10x19 stale
  - series: kube_vitals_health{group="core.kalm.dev", kind="HttpsCert", name="past", label_team="shop", state="healthy", reason="Ready"}
    values: _x20 1x40
  - series: kube_vitals_httpscert_expiry_timestamp_seconds{name="past"}
    values: 0x19 9000000x40
  promql_expr_test:
  - {expr: *firing, eval_time: 1m, exp_samples: []}
  - expr: *firing
    eval_time: 14m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsObjectCritical", severity="critical", reason="Expired", group="core.kalm.dev", kind="HttpsCert", name="past", label_team="shop"}'}
  - expr: *firing
    eval_time: 15m
    exp_samples:
    - {value: 1, labels: '{alertname="KalmCertificateExpiring", severity="warning", group="core.kalm.dev", kind="HttpsCert", name="soon", label_team="shop"}'}
    - {value: 1, labels: '{alertname="KubeVitalsObjectCritical", severity="critical", reason="Expired", group="core.kalm.dev", kind="HttpsCert", name="past", label_team="shop"}'}
  - {expr: *firing, eval_time: 24m, exp_samples: []}

- name: an AccessToken comes within 7 days of its expiry, and another has expired; both are renewed
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="core.kalm.dev", kind="AccessToken", name="soon", label_team="shop", state="healthy", reason="Valid"}
    values: 1x60
  - series: kube_vitals_accesstoken_expiry_timestamp_seconds{name="soon"}
    values: 605070x19 9000000x40
  - series: kube_vitals_health{group="core.kalm.dev", kind="AccessToken", name="past", label_team="shop", state="degraded", reason="Expired"}
    values: 1x19 stale
  - series: kube_vitals_incident_rank{group="core.kalm.dev", kind="AccessToken", name="past", reason="Expired", severity="warning"}
    values: 3e10x19 stale
  - series: kube_vitals_health{group="core.kalm.dev", kind="AccessToken", name="past", label_team="shop", state="healthy", reason="Valid"}
    values: _x20 1x40
  - series: kube_vitals_accesstoken_expiry_timestamp_seconds{name="past"}
    values: 0x19 9000000x40
  promql_expr_test:
  - {expr: *firing, eval_time: 9m, exp_samples: []}
  - expr: *firing
    eval_time: 14m
    exp_samples:
    - {value: 1, labels: '{alertname="KalmTokenExpiring", severity="warning", group="core.kalm.dev", kind="AccessToken", name="past", label_team="shop"}'}
  - expr: *firing
    eval_time: 15m
    exp_samples:
    - {value: 1, labels: '{alertname="KalmTokenExpiring", severity="warning", group="core.kalm.dev", kind="AccessToken", name="soon", label_team="shop"}'}
    - {value: 1, labels: '{alertname="KalmTokenExpiring", severity="warning", group="core.kalm.dev", kind="AccessToken", name="past", label_team="shop"}'}
  - {expr: *firing, eval_time: 24m, exp_samples: []}

- name: a watched kind is degraded, with a kind and a reason that built-in ones have too
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="gateway.example.com", kind="Gateway", namespace="shop", name="web", label_team="shop", state="degraded", reason="Failed"}
    values: 1x19 stale
  - series: kube_vitals_incident_rank{group="gateway.example.com", kind="Gateway", namespace="shop", name="web", reason="Failed", severity="warning"}
    values: 3e10x19 stale
  - series: kube_vitals_health{group="gateway.example.com", kind="Gateway", namespace="shop", name="web", label_team="shop", state="healthy", reason="Ready"}
    values: _x20 1x40
  promql_expr_test:
  - {expr: *firing, eval_time: 9m, exp_samples: []}
  - expr: *firing
    eval_time: 10m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsObjectDegraded", severity="warning", group="gateway.example.com", kind="Gateway", namespace="shop", name="web", label_team="shop", reason="Failed"}'}
  - expr: *firing
    eval_time: 22m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsObjectDegraded", severity="warning", group="gateway.example.com", kind="Gateway", namespace="shop", name="web", label_team="shop", reason="Failed"}'}
  - {expr: *firing, eval_time: 24m, exp_samples: []}

- name: an operator stops, and all its objects go stale or get no status
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net", state="unknown", reason="StaleStatus"}
    values: 1x24 stale
  - series: kube_vitals_health_doubt{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", role="silent"}
    values: 1x24 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net", state="healthy", reason="Active"}
    values: _x25 1x35
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", label_team="search", state="unknown", reason="StaleStatus"}
    values: 1x24 stale
  - series: kube_vitals_health_doubt{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", role="silent"}
    values: 1x24 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", label_team="search", state="healthy", reason="Active"}
    values: _x25 1x35
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="new", label_team="search", state="unknown", reason="NoStatus"}
    values: 1x24 stale
  - series: kube_vitals_health_doubt{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="new", reason="NoStatus", role="unobserved"}
    values: 1x24 stale
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="new", label_team="search", state="healthy", reason="Active"}
    values: _x25 1x35
  promql_expr_test:
  - {expr: *firing, eval_time: 4m, exp_samples: []}
  - expr: *firing
    eval_time: 5m
    exp_samples: &each_team
    - {value: 1, labels: '{alertname="KubeVitalsHeartbeatStopped", severity="warning", group="vpn.beebs.dev", label_team="net"}'}
    - {value: 1, labels: '{alertname="KubeVitalsHeartbeatStopped", severity="warning", group="vpn.beebs.dev", label_team="search"}'}
  - {expr: *firing, eval_time: 24m, exp_samples: *each_team}
  - {expr: *firing, eval_time: 29m, exp_samples: []}

- name: objects stay unknown; NotReported is no fault
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="core.kalm.dev", kind="DNSRecord", name="a", state="unknown", reason="NoStatus"}
    values: 1x24 stale
  - series: kube_vitals_health_doubt{group="core.kalm.dev", kind="DNSRecord", name="a", reason="NoStatus", role="unobserved"}
    values: 1x24 stale
  - series: kube_vitals_health{group="core.kalm.dev", kind="DNSRecord", name="a", state="healthy", reason="Configured"}
    values: _x25 1x35
  - series: kube_vitals_health{group="core.kalm.dev", kind="DNSRecord", name="b", state="unknown", reason="NoStatus"}
    values: 1x24 stale
  - series: kube_vitals_health_doubt{group="core.kalm.dev", kind="DNSRecord", name="b", reason="NoStatus", role="unobserved"}
    values: 1x24 stale
  - series: kube_vitals_health{group="core.kalm.dev", kind="DNSRecord", name="b", state="healthy", reason="Configured"}
    values: _x25 1x35
  - series: kube_vitals_health{group="submariner.io", kind="Broker", namespace="west", name="broker", state="unknown", reason="NotReported"}
    values: 1x60
  promql_expr_test:
  - {expr: *firing, eval_time: 19m, exp_samples: []}
  - expr: *firing
    eval_time: 20m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsObjectsUnknown", severity="warning", group="core.kalm.dev", kind="DNSRecord", reason="NoStatus"}'}
  - {expr: *firing, eval_time: 29m, exp_samples: []}

- name: the API server is lost, which adds one alert and resolves none
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_source_state{group="vpn.beebs.dev", kind="MaskProvider", state="stale"}
    values: 0x9 1x24 0x25
  - series: kube_vitals_source_state{group="vpn.beebs.dev", kind="Mask", state="stale"}
    values: 0x9 1x24 0x25
  - series: kube_vitals_source_state{group="hoprnet.org", kind="Hoprd", state="absent"}
    values: 1x60
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net", state="degraded", reason="SecretNotFound"}
    values: 1x60
  - series: kube_vitals_incident_rank{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", reason="SecretNotFound", severity="critical"}
    values: 1e10x60
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", label_team="search", state="healthy", reason="Active"}
    values: 1x9 stale _x24 1x25
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="Mask", namespace="jobs", name="a", label_team="search", state="unknown", reason="SourceStale"}
    values: _x10 1x24 stale
  - series: kube_vitals_maskprovider_active_slots{namespace="vpn", name="busy"}
    values: 4x8 5x25 4x25
  - series: kube_vitals_maskprovider_max_slots{namespace="vpn", name="busy"}
    values: 5x60
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="busy", label_team="net", state="healthy", reason="Active"}
    values: 1x9 stale _x24 1x25
  - series: kube_vitals_health{group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="busy", label_team="net", state="unknown", reason="SourceStale"}
    values: _x10 1x24 stale
  promql_expr_test:
  - expr: *firing
    eval_time: 14m
    exp_samples:
    - {value: 1, labels: '{alertname="MaskProviderSecretMissing", severity="critical", group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net"}'}
  - expr: *firing
    eval_time: 15m
    exp_samples:
    - {value: 1, labels: '{alertname="MaskProviderSecretMissing", severity="critical", group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net"}'}
    - {value: 1, labels: '{alertname="KubeVitalsSourceBlind", severity="critical"}'}
  - expr: *firing
    eval_time: 34m
    exp_samples:
    - {value: 1, labels: '{alertname="MaskProviderSecretMissing", severity="critical", group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net"}'}
    - {value: 1, labels: '{alertname="KubeVitalsSourceBlind", severity="critical"}'}
  - expr: *firing
    eval_time: 39m
    exp_samples:
    - {value: 1, labels: '{alertname="MaskProviderSecretMissing", severity="critical", group="vpn.beebs.dev", kind="MaskProvider", namespace="vpn", name="eu", label_team="net"}'}

- name: a kind is forbidden
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_source_state{group="vpn.beebs.dev", kind="Mask", state="forbidden"}
    values: 1x60
  - series: kube_vitals_source_state{group="vpn.beebs.dev", kind="Mask", state="live"}
    values: "0x60"
  promql_expr_test:
  - {expr: *firing, eval_time: 4m, exp_samples: []}
  - expr: *firing
    eval_time: 5m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsSourceBlind", severity="critical"}'}

- name: one shard's sight does not make up for another's blindness
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_source_state{group="vpn.beebs.dev", kind="Mask", state="stale", instance="a"}
    values: 1x60
  - series: kube_vitals_shard_info{shard="0", total_shards="2", instance="a"}
    values: 1x60
  - series: kube_vitals_source_state{group="vpn.beebs.dev", kind="Mask", state="live", instance="b"}
    values: 1x60
  - series: kube_vitals_shard_info{shard="1", total_shards="2", instance="b"}
    values: 1x60
  promql_expr_test:
  - expr: *firing
    eval_time: 5m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsSourceBlind", severity="critical"}'}

- name: the exporter goes down, loses its target and comes back
  interval: 1m
  input_series:
  - series: up{job="kube-vitals"}
    values: 1x1 0x7 stale _x9 1x40
  promql_expr_test:
  - {expr: *firing, eval_time: 6m, exp_samples: []}
  - expr: *firing
    eval_time: 7m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsAbsent", severity="critical", job="kube-vitals"}'}
  - expr: *firing
    eval_time: 19m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsAbsent", severity="critical", job="kube-vitals"}'}
  - {expr: *firing, eval_time: 20m, exp_samples: []}

- name: the exporter was never there
  interval: 1m
  input_series: []
  promql_expr_test:
  - {expr: *firing, eval_time: 4m, exp_samples: []}
  - expr: *firing
    eval_time: 5m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsAbsent", severity="critical", job="kube-vitals"}'}

- name: one replica of two is enough
  interval: 1m
  input_series:
  - series: up{job="kube-vitals", instance="a"}
    values: 1x60
  - series: up{job="kube-vitals", instance="b"}
    values: "0x60"
  promql_expr_test:
  - {expr: *firing, eval_time: 20m, exp_samples: []}

- name: a shard goes missing, although the other has two replicas
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_shard_info{shard="0", total_shards="2", instance="a"}
    values: 1x60
  - series: kube_vitals_shard_info{shard="0", total_shards="2", instance="b"}
    values: 1x60
  - series: kube_vitals_shard_info{shard="1", total_shards="2", instance="c"}
    values: 1x1 stale _x17 1x40
  promql_expr_test:
  - {expr: *firing, eval_time: 6m, exp_samples: []}
  - expr: *firing
    eval_time: 7m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsShardMissing", severity="critical", total_shards="2"}'}
  - {expr: *firing, eval_time: 20m, exp_samples: []}

- name: a config is refused, then repaired
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_config_last_reload_successful
    values: 0x19 1x40
  promql_expr_test:
  - {expr: *firing, eval_time: 4m, exp_samples: []}
  - expr: *firing
    eval_time: 5m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsConfigReloadFailed", severity="warning"}'}
  - {expr: *firing, eval_time: 20m, exp_samples: []}

- name: the disk of one replica is full for a minute, and later for a quarter of an hour
  interval: 1m
  input_series:
  - *up
  - {series: 'kube_vitals_state_last_write_successful{instance="a"}', values: 1x60}
  - {series: 'kube_vitals_state_last_write_successful{instance="b"}', values: 0 1x3 0x14 1x40}
  promql_expr_test:
  - {expr: *firing, eval_time: 9m, exp_samples: []}
  - expr: *firing
    eval_time: 10m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsStateFailing", severity="warning"}'}
  - {expr: *firing, eval_time: 20m, exp_samples: []}

- name: pushes every 5 minutes stop, the Pushgateway restarts, and they come back
  interval: 5m
  input_series:
  - {series: 'kube_vitals_push_timestamp_seconds{job="nightly"}', values: 0+300x2 600x4 stale _ 3000}
  promql_expr_test:
  - {expr: *firing, eval_time: 27m, exp_samples: []}
  - expr: *firing
    eval_time: 28m
    exp_samples: &stopped
    - {value: 1, labels: '{alertname="KubeVitalsPushStopped", severity="critical", job="nightly"}'}
  - {expr: *firing, eval_time: 49m, exp_samples: *stopped}
  - {expr: *firing, eval_time: 50m, exp_samples: []}

- name: an incident outlasts its shard, although another shard reads the kind, but not for ever
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="example.com", kind="Widget", namespace="shop", name="web", label_team="shop", state="degraded", reason="NotReady", instance="a"}
    values: 1x14 stale
  - series: kube_vitals_incident_rank{group="example.com", kind="Widget", namespace="shop", name="web", instance="a", reason="NotReady", severity="warning"}
    values: 3e10x14 stale
  - series: kube_vitals_source_state{group="example.com", kind="Widget", state="live", instance="a"}
    values: 1x14 stale
  - series: kube_vitals_shard_info{shard="0", total_shards="2", instance="a"}
    values: 1x14 stale
  - series: kube_vitals_source_state{group="example.com", kind="Widget", state="live", instance="b"}
    values: 1x90
  - series: kube_vitals_shard_info{shard="1", total_shards="2", instance="b"}
    values: 1x90
  promql_expr_test:
  - expr: *firing
    eval_time: 70m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsObjectDegraded", severity="warning", group="example.com", kind="Widget", namespace="shop", name="web", label_team="shop", reason="NotReady"}'}
    - &shard {value: 1, labels: '{alertname="KubeVitalsShardMissing", severity="critical", total_shards="2"}'}
  - {expr: *firing, eval_time: 80m, exp_samples: [*shard]}

- name: an object changes teams, and then its kind is uninstalled
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="example.com", kind="Widget", namespace="shop", name="web", label_team="shop", state="degraded", reason="NotReady", instance="a"}
    values: 1x14 stale
  - series: kube_vitals_incident_rank{group="example.com", kind="Widget", namespace="shop", name="web", instance="a", reason="NotReady", severity="warning"}
    values: 3e10x29 stale
  - series: kube_vitals_health{group="example.com", kind="Widget", namespace="shop", name="web", label_team="search", state="degraded", reason="NotReady", instance="a"}
    values: _x15 1x14 stale
  - series: kube_vitals_source_state{group="example.com", kind="Widget", state="live", instance="a"}
    values: 1x29 stale
  - series: kube_vitals_source_state{group="example.com", kind="Gadget", state="live", instance="a"}
    values: 1x60
  promql_expr_test:
  - expr: *firing
    eval_time: 29m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsObjectDegraded", severity="warning", group="example.com", kind="Widget", namespace="shop", name="web", label_team="search", reason="NotReady"}'}
  - {expr: *firing, eval_time: 33m, exp_samples: []}

- name: a run that pushes only its blindness resolves nothing
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="example.com", kind="Widget", namespace="shop", name="web", label_team="shop", state="degraded", reason="NotReady", instance="a"}
    values: 1x14 stale
  - series: kube_vitals_incident_rank{group="example.com", kind="Widget", namespace="shop", name="web", instance="a", reason="NotReady", severity="warning"}
    values: 3e10x14 stale
  - series: kube_vitals_source_state{group="example.com", kind="Widget", state="live", instance="a"}
    values: 1x14 stale
  - series: kube_vitals_source_state{group="*", kind="*", state="stale", instance="a"}
    values: _x15 1x45
  promql_expr_test:
  - expr: *firing
    eval_time: 40m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsObjectDegraded", severity="warning", group="example.com", kind="Widget", namespace="shop", name="web", label_team="shop", reason="NotReady"}'}
    - {value: 1, labels: '{alertname="KubeVitalsSourceBlind", severity="critical"}'}

- name: an operator is down, and its objects raise nothing
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="apps", kind="Deployment", namespace="ops", name="operator", label_team="platform", state="degraded", reason="OperatorDown"}
    values: 1x30
  - series: kube_vitals_incident_rank{group="apps", kind="Deployment", namespace="ops", name="operator", reason="OperatorDown", role="operator", severity="critical"}
    values: 1e10x30
  - series: kube_vitals_health{group="example.com", kind="Widget", namespace="shop", name="web", label_team="shop", state="unknown", reason="OperatorDown"}
    values: 1x30
  - series: kube_vitals_health_doubt{group="example.com", kind="Widget", namespace="shop", name="web", role="explained"}
    values: 1x30
  promql_expr_test:
  - {expr: *firing, eval_time: 1m, exp_samples: []}
  - expr: *firing
    eval_time: 2m
    exp_samples: &operator
    - {value: 1, labels: '{alertname="KubeVitalsOperatorDown", severity="critical", group="apps", kind="Deployment", namespace="ops", name="operator", label_team="platform"}'}
  - {expr: *firing, eval_time: 30m, exp_samples: *operator}

- name: an incident that is only for information raises nothing
  interval: 1m
  input_series:
  - *up
  - series: kube_vitals_health{group="hoprnet.org", kind="Hoprd", namespace="hopr", name="try", state="degraded", reason="Failed"}
    values: 1x30
  - series: kube_vitals_incident_rank{group="hoprnet.org", kind="Hoprd", namespace="hopr", name="try", reason="Failed", severity="info"}
    values: 5e10x30
  promql_expr_test:
  - {expr: *firing, eval_time: 30m, exp_samples: []}

- name: two kinds are not covered, and then granted
  interval: 1m
  input_series:
  - *up
  - {series: 'kube_vitals_kinds_not_covered_needed{group="example.com", kind="Widget"}', values: 1x9 stale}
  - {series: 'kube_vitals_kinds_not_covered_needed{group="example.com", kind="Gadget"}', values: 1x9 stale}
  promql_expr_test:
  - {expr: *firing, eval_time: 4m, exp_samples: []}
  - expr: *firing
    eval_time: 5m
    exp_samples:
    - {value: 1, labels: '{alertname="KubeVitalsKindsNotCovered", severity="warning"}'}
  - {expr: *firing, eval_time: 13m, exp_samples: []}
