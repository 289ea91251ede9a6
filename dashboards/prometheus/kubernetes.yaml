# A scrape job for a Prometheus inside the cluster. It scrapes each pod, since each shard has other
# objects. With the Prometheus Operator, use the chart's ServiceMonitor instead.
scrape_configs:
  - job_name: kube-vitals # the alert KubeVitalsAbsent looks for this name
    scrape_interval: 30s
    honor_labels: true # `namespace` and `cluster` are the object's, not the target's
    kubernetes_sd_configs:
      - role: pod
        selectors:
          - role: pod
            label: app.kubernetes.io/name=kube-vitals
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_port_name, __meta_kubernetes_pod_phase]
        regex: http;Running
        action: keep
      - source_labels: [__meta_kubernetes_pod_name]
        target_label: pod
