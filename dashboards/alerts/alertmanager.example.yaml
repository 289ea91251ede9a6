# An Alertmanager config for kube-vitals with `namespaceLabels: [team]`; see docs/alerts.md.
route:
  # It also gets what has no team: the exporter's own alerts, and objects that nobody has labelled.
  receiver: platform
  # Objects of one kind that fail in one namespace come in one notification.
  group_by: [alertname, cluster, kind, namespace]
  group_wait: 30s
  group_interval: 5m
  repeat_interval: 4h
  routes:
  - {matchers: [label_team = network], receiver: network}
  - {matchers: [label_team = shop], receiver: shop}

# Do not let KubeVitalsSourceBlind inhibit other alerts. It fires for one kind, while the rest are seen.

receivers:
- {name: platform, webhook_configs: [{url: "https://hooks.example.com/platform"}]}
- {name: network, webhook_configs: [{url: "https://hooks.example.com/network"}]}
- {name: shop, webhook_configs: [{url: "https://hooks.example.com/shop"}]}
