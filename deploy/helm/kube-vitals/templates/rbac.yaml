{{- define "kube-vitals.binding" -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ .kind }}Binding
{{ include "kube-vitals.metadata" . }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ .kind }}
  name: {{ .name | quote }}
subjects:
  - kind: ServiceAccount
    name: {{ include "kube-vitals.serviceAccountName" .root | quote }}
    namespace: {{ .root.Release.Namespace | quote }}
{{- end }}

{{- if .Values.rbac.create }}
{{- $everywhere := eq .Values.rbac.scope "cluster" }}
{{- $name := include "kube-vitals.globalName" . }}
{{- $role := dict "root" . "kind" (ternary "ClusterRole" "Role" $everywhere) "name" $name "clusterScoped" $everywhere }}
{{- range ternary (list "") (include "kube-vitals.namespaces" . | fromJsonArray) $everywhere }}
{{- $_ := set $role "namespace" . }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $role.kind }}
{{ include "kube-vitals.metadata" $role }}
{{- with include "kube-vitals.guesses" $ }}
# {{ . }}
{{- end }}
rules:
  {{- include "kube-vitals.rules" $ | nindent 2 }}
---
{{ include "kube-vitals.binding" $role }}
{{- end }}

{{- /* Crossplane's kinds come and go with its providers, and RBAC has no patterns for groups. */}}
{{- if and $everywhere (include "kube-vitals.discovers" .) (ne (toString .Values.rbac.crossplane) "false") }}
{{- $_ := set $role "name" (printf "%s:crossplane" $name) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "kube-vitals.metadata" $role }}
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        rbac.crossplane.io/aggregate-to-view: "true"
---
{{ include "kube-vitals.binding" $role }}
{{- end }}
{{- end }}
