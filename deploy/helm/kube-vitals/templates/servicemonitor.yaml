{{- if .Values.serviceMonitor.enabled -}}
{{- /* Without honorLabels, an object's namespace would be replaced by the exporter's. */ -}}
{{- $endpoint := dict "port" "http" "honorLabels" true -}}
{{- with .Values.tls.secretName -}}
  {{- $host := printf "%s.%s.svc" (include "kube-vitals.serviceName" $) $.Release.Namespace -}}
  {{- $_ := set $endpoint "scheme" "https" -}}
  {{- $_ := set $endpoint "tlsConfig" (dict "serverName" $host "ca" (dict "secret" (dict "name" . "key" "ca.crt"))) -}}
{{- end -}}
{{- if .Values.auth.secretName -}}
  {{- $_ := set $endpoint "authorization" (dict "credentials" (dict "name" .Values.auth.secretName "key" "token")) -}}
{{- else if and .Values.auth.kubernetes (not (dig "authorization" nil (.Values.serviceMonitor.endpoint | default dict))) -}}
  {{- $_ := set $endpoint "bearerTokenFile" "/var/run/secrets/kubernetes.io/serviceaccount/token" -}}
{{- end -}}
{{- range $key, $value := .Values.serviceMonitor.endpoint }}{{ $_ := set $endpoint $key $value }}{{ end -}}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
{{ include "kube-vitals.metadata" (dict "root" . "labels" .Values.serviceMonitor.labels) }}
spec:
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      {{- include "kube-vitals.selectorLabels" . | nindent 6 }}
  endpoints:
    {{- list $endpoint | toYaml | nindent 4 }}
{{- end }}
