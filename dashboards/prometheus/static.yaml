# A Prometheus config for a kube-vitals at a fixed address.
rule_files:
  - ../alerts/kube-vitals.rules.yaml
  - availability.rules.yaml

scrape_configs:
  - job_name: kube-vitals # the alert KubeVitalsAbsent looks for this name
    scrape_interval: 30s
    honor_labels: true # `namespace` and `cluster` are the object's, not the target's
    static_configs:
      - targets: ["127.0.0.1:8080"]
