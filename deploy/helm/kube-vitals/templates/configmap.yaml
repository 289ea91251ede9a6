{{- /* The daemon reloads these, and keeps what it remembers, so the pods have no checksum of them. */ -}}
apiVersion: v1
kind: ConfigMap
{{ include "kube-vitals.metadata" (dict "root" .) }}
data:
  kube-vitals.yaml: |
    {{- include "kube-vitals.config" . | fromJson | toYaml | nindent 4 }}
  {{- with include "kube-vitals.customResourceFiles" . | fromJson }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
