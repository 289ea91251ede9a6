# For Grafana's provisioning/datasources folder, if it has no Prometheus data source yet.
# Set PROMETHEUS_URL in Grafana's environment.
apiVersion: 1
datasources:
  - name: Prometheus
    type: prometheus
    access: proxy
    url: $PROMETHEUS_URL
    jsonData:
      timeInterval: 30s # the scrape interval, from which Grafana derives $__rate_interval
