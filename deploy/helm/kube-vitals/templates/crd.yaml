{{- /* The first release in a cluster owns the CRD. It is kept, since deleting it deletes all policies. */}}
{{- if and .Values.crd.create .Values.rbac.create (eq .Values.rbac.scope "cluster") }}
{{- $crd := .Files.Get "files/healthpolicy-crd.yaml" | fromYaml }}
{{- if has $crd.metadata.name (include "kube-vitals.resources" . | fromJson).names }}
{{- $installed := lookup $crd.apiVersion $crd.kind "" $crd.metadata.name }}
{{- $owner := dig "metadata" "annotations" dict $installed }}
{{- if or (not $installed) (and (eq (get $owner "meta.helm.sh/release-name") .Release.Name)
      (eq (get $owner "meta.helm.sh/release-namespace") .Release.Namespace)) }}
apiVersion: {{ $crd.apiVersion }}
kind: {{ $crd.kind }}
{{ include "kube-vitals.metadata" (dict "root" . "name" $crd.metadata.name "clusterScoped" true "annotations" (dict "helm.sh/resource-policy" "keep")) }}
spec:
  {{- toYaml $crd.spec | nindent 2 }}
{{- end }}
{{- end }}
{{- end }}
