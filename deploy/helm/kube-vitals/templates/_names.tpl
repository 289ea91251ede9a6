{{/* The name is kept short enough for the labels that a StatefulSet derives from it. */}}
{{- define "kube-vitals.fullname" -}}
{{- $name := ternary .Release.Name (printf "%s-kube-vitals" .Release.Name) (contains "kube-vitals" .Release.Name) -}}
{{- .Values.fullnameOverride | default $name | replace "." "-" | trunc 48 | trimSuffix "-" -}}
{{- end -}}

{{/* For objects outside the release's namespace, where releases of one name would collide. */}}
{{- define "kube-vitals.globalName" -}}
{{- $name := include "kube-vitals.fullname" . -}}
{{- ternary $name (printf "%s.%s" $name .Release.Namespace) (eq $name .Release.Namespace) -}}
{{- end -}}

{{/* The shards' Service has its own name, since an upgrade cannot make a Service headless. */}}
{{- define "kube-vitals.serviceName" -}}
{{- include "kube-vitals.fullname" . }}{{ if gt (int .Values.shards) 1 }}-shards{{ end -}}
{{- end -}}

{{- define "kube-vitals.serviceAccountName" -}}
{{- .Values.serviceAccount.name | default (include "kube-vitals.fullname" .) -}}
{{- end -}}

{{/* The name is fixed: it becomes the Prometheus job, which the alerts look for. */}}
{{- define "kube-vitals.selectorLabels" -}}
app.kubernetes.io/name: kube-vitals
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "kube-vitals.labels" -}}
{{ include "kube-vitals.selectorLabels" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end -}}

{{/* An object's metadata. Takes root, and optionally name, namespace, clusterScoped, labels and annotations. */}}
{{- define "kube-vitals.metadata" -}}
metadata:
  name: {{ .name | default (include "kube-vitals.fullname" .root) | quote }}
  {{- if not .clusterScoped }}
  namespace: {{ .namespace | default .root.Release.Namespace | quote }}
  {{- end }}
  labels:
    {{- merge (include "kube-vitals.labels" .root | fromYaml) (.labels | default dict) | toYaml | nindent 4 }}
  {{- with .annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end -}}
