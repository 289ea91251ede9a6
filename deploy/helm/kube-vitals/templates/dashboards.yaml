{{- if .Values.dashboards.enabled }}
{{- $values := .Values.dashboards }}
{{- $forwarded := "http://127.0.0.1:8080" }}
{{- $statusPage := .Values.prometheusRule.statusPageUrl | default $forwarded | trimSuffix "/" }}
{{- range $path, $_ := .Files.Glob "files/dashboards/*.json" }}
{{- $name := printf "%s-%s" (include "kube-vitals.fullname" $) (base $path | trimSuffix ".json") }}
---
apiVersion: v1
kind: ConfigMap
{{ include "kube-vitals.metadata" (dict "root" $ "name" $name "namespace" $values.namespace "labels" $values.labels "annotations" $values.annotations) }}
data:
  {{- /* The sidecar puts every chart's files in one folder. */}}
  kube-vitals-{{ base $path }}: |
    {{- $.Files.Get $path | replace (toJson $forwarded) (toJson $statusPage) | trim | nindent 4 }}
{{- else }}
{{- fail "files/dashboards holds no dashboards; in a checkout it must be a symbolic link" }}
{{- end }}
{{- end }}
