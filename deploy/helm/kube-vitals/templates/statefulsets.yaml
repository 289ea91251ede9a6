{{- /* A pod's number is its shard, so each replica is a StatefulSet, named by a letter. */ -}}
{{- if gt (int .Values.shards) 1 }}
{{- range until (int .Values.replicas) }}
{{- $replica := substr . (add1 . | int) "abcdefghijklmnopqrstuvwxyz" }}
---
apiVersion: apps/v1
kind: StatefulSet
{{ include "kube-vitals.metadata" (dict "root" $ "name" (printf "%s-%s" (include "kube-vitals.fullname" $) $replica)) }}
spec:
  replicas: {{ int $.Values.shards }}
  serviceName: {{ include "kube-vitals.serviceName" $ | quote }}
  podManagementPolicy: Parallel
  {{- include "kube-vitals.pods" (dict "root" $ "labels" (dict "replica" $replica)) | nindent 2 }}
{{- end }}
{{- else if (.Values.persistence).enabled }}
{{- /* A StatefulSet gives each pod a claim of its own, and ends a pod before its successor starts. */}}
apiVersion: apps/v1
kind: StatefulSet
{{ include "kube-vitals.metadata" (dict "root" .) }}
spec:
  replicas: {{ int .Values.replicas }}
  serviceName: {{ include "kube-vitals.serviceName" . | quote }}
  podManagementPolicy: Parallel
  {{- include "kube-vitals.pods" (dict "root" .) | nindent 2 }}
{{- end }}
