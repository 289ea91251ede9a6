{{- /* The daemon reloads these files, so the pods have no checksum annotation to restart them. */ -}}
apiVersion: v1
kind: ConfigMap
{{ include "kube-vitals.metadata" (dict "root" .) }}
data:
  kube-vitals.yaml: |
    {{- include "kube-vitals.config" . | fromJson | toYaml | nindent 4 }}
  {{- with include "kube-vitals.customResourceFiles" . | fromJson }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
