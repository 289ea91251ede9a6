apiVersion: v1
kind: Service
{{ include "kube-vitals.metadata" (dict "root" . "name" (include "kube-vitals.serviceName" .) "annotations" .Values.service.annotations) }}
spec:
  {{- if gt (int .Values.shards) 1 }}
  clusterIP: None
  {{- end }}
  selector:
    {{- include "kube-vitals.selectorLabels" . | nindent 4 }}
  ports:
    - name: http
      port: {{ int .Values.service.port }}
      targetPort: http
