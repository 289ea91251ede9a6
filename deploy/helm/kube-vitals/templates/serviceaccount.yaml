{{- if .Values.serviceAccount.create -}}
apiVersion: v1
kind: ServiceAccount
{{ include "kube-vitals.metadata" (dict "root" . "name" (include "kube-vitals.serviceAccountName" .) "annotations" .Values.serviceAccount.annotations) }}
{{- end }}
