apiVersion: v2
name: kube-vitals
description: Prometheus exporter and health daemon for Kubernetes custom resources
type: application
version: 0.1.0
appVersion: "0.1.0"
keywords: [prometheus, exporter, custom-resources, health]
annotations:
  licenses: Apache-2.0
