# kube-vitals on the bundled examples, with Prometheus and Grafana. For a look, not for production.
name: kube-vitals

services:
  kube-vitals:
    build: ../..
    command: [--from=/examples, --now=2026-01-15T12:00:00Z, --state-dir=/var/lib/kube-vitals]
    read_only: true
    tmpfs: ["/var/lib/kube-vitals:uid=65532,gid=65532"]
    cap_drop: [ALL]
    volumes:
      - ../../examples:/examples:ro
    # The other services share this network, as in a pod, so they reach each other on 127.0.0.1.
    ports:
      - 127.0.0.1:8080:8080
      - 127.0.0.1:9090:9090
      - 127.0.0.1:3000:3000

  prometheus:
    image: prom/prometheus:v2.55.1
    network_mode: service:kube-vitals
    command: [--config.file=/dashboards/prometheus/static.yaml]
    volumes:
      - ../../dashboards:/dashboards:ro

  grafana:
    image: grafana/grafana:12.0.2
    network_mode: service:kube-vitals
    environment:
      PROMETHEUS_URL: http://127.0.0.1:9090
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /var/lib/grafana/dashboards/kube-vitals/overview.json
    volumes:
      - ../../dashboards/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ../../dashboards/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ../../dashboards/grafana:/var/lib/grafana/dashboards/kube-vitals:ro
