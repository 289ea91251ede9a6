# For Grafana's provisioning/dashboards folder. Put the dashboards' JSON files at the path below.
apiVersion: 1
providers:
  - name: kube-vitals
    folder: kube-vitals
    type: file
    options:
      path: /var/lib/grafana/dashboards/kube-vitals
