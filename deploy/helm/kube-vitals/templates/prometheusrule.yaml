{{- if .Values.prometheusRule.enabled -}}
{{- $values := .Values.prometheusRule -}}
{{- $groups := list -}}
{{- range $file := list "files/rules.yaml" "files/availability.yaml" -}}
  {{- $groups = concat $groups (($.Files.Get $file | fromYaml).groups | required (printf "%s holds no rules; in a checkout it must be a symbolic link" $file)) -}}
{{- end -}}
{{- $thresholds := list -}}
{{- $alerts := list -}}
{{- $filters := list -}}
{{- range list "group" "kind" "namespace" "name" -}}
  {{- $filters = append $filters (printf "%s={{ $labels.%s | urlquery }}" . .) -}}
{{- end -}}
{{- range $group := $groups -}}
  {{- $kept := list -}}
  {{- range $rule := .rules -}}
    {{- if .alert -}}
      {{- $alerts = append $alerts .alert -}}
      {{- $_ := merge .labels ($values.alertLabels | default dict) -}}
      {{- with $values.runbookUrl -}}
        {{- $_ := set $rule.annotations "runbook_url" (printf "%s#%s" . (lower $rule.alert)) -}}
      {{- end -}}
      {{- with $values.statusPageUrl -}}
        {{- $_ := set $rule.annotations "status_url" (printf "%s/?%s" (trimSuffix "/" .) (join "&" $filters)) -}}
      {{- end -}}
    {{- else if hasPrefix "kube_vitals:threshold:" .record -}}
      {{- $name := trimPrefix "kube_vitals:threshold:" .record -}}
      {{- $thresholds = append $thresholds $name -}}
      {{- $_ := set $rule "expr" (dig $name .expr ($values.thresholds | default dict) | toString) -}}
    {{- end -}}
    {{- if not (has .alert ($values.disabledAlerts | default list)) }}{{ $kept = append $kept $rule }}{{ end -}}
  {{- end -}}
  {{- $_ := set $group "rules" $kept -}}
{{- end -}}
{{- range $name, $_ := $values.thresholds -}}
  {{- if not (has $name $thresholds) -}}
    {{- fail (printf "prometheusRule.thresholds: %q is not one of %s" $name (join ", " $thresholds)) -}}
  {{- end -}}
{{- end -}}
{{- range $values.disabledAlerts -}}
  {{- if not (has . $alerts) }}{{ fail (printf "prometheusRule.disabledAlerts: there is no alert %q" .) }}{{ end -}}
{{- end -}}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
{{ include "kube-vitals.metadata" (dict "root" . "labels" $values.labels) }}
spec:
  groups:
    {{- toYaml $groups | nindent 4 }}
{{- end }}
