{{/* The rights that the config needs: what `kube-vitals describe rbac` prints for it. */}}

{{/* The rule by which CRD generators make a plural. */}}
{{- define "kube-vitals.plural" -}}
{{- $word := lower . -}}
{{- if regexMatch "(s|x|z|ch|sh)$" $word }}{{ $word }}es
{{- else if regexMatch "[^aeiou]y$" $word }}{{ trimSuffix "y" $word }}ies
{{- else }}{{ $word }}s
{{- end -}}
{{- end -}}

{{/* Every kind that is read, as PLURAL.GROUP. */}}
{{- define "kube-vitals.resources" -}}
{{- $names := .Values.rbac.extraResources | default list -}}
{{- range include "kube-vitals.kinds" . | fromJsonArray -}}
  {{- if .enabled }}{{ $names = append $names (printf "%s.%s" .plural .group) }}{{ end -}}
{{- end -}}

{{- range include "kube-vitals.list" (.Values.config).watch | fromJsonArray -}}
  {{- if regexMatch "^[a-z][-a-z0-9]*s([.][a-z0-9][-a-z0-9]*)+$" . -}}
    {{- $names = append $names . -}}
  {{- else if not $.Values.rbac.extraResources -}}
    {{- fail (printf "config.watch: RBAC takes only PLURAL.GROUP, so list what %q matches in rbac.extraResources" .) -}}
  {{- end -}}
{{- end -}}

{{- range $name, $file := .Values.customResourceState -}}
  {{- if kindIs "string" $file }}{{ $file = fromYaml $file }}{{ end -}}
  {{- $entries := dig "spec" "resources" nil $file -}}
  {{- if not (kindIs "slice" $entries) -}}
    {{- fail (printf "customResourceState.%s: %s" $name ($file.Error | default "spec.resources must be a list")) -}}
  {{- end -}}
  {{- range $entries -}}
    {{- $group := dig "groupVersionKind" "group" "" . | default "" -}}
    {{- $kind := dig "groupVersionKind" "kind" "" . | default "*" -}}
    {{- if not (regexMatch "^[a-z0-9][-.a-z0-9]*$" $group) -}}
      {{- fail (printf "customResourceState.%s: the group of %s must be named, and %q is no name" $name $kind $group) -}}
    {{- end -}}
    {{- $plural := .resourcePlural | default (ternary "*" (include "kube-vitals.plural" $kind) (eq $kind "*")) -}}
    {{- if not (regexMatch "^([*]|[a-z][-a-z0-9]*)$" $plural) -}}
      {{- fail (printf "customResourceState.%s: %q is not a resource's plural" $name $plural) -}}
    {{- end -}}
    {{- $names = append $names (printf "%s.%s" $plural $group) -}}
  {{- end -}}
{{- end -}}
{{- $names | uniq | sortAlpha | toJson -}}
{{- end -}}

{{- define "kube-vitals.rules" -}}
{{- $groups := dict -}}
{{- range include "kube-vitals.resources" . | fromJsonArray -}}
  {{- $parts := splitn "." 2 . -}}
  {{- $_ := set $groups $parts._1 (append (get $groups $parts._1 | default list) $parts._0) -}}
{{- end -}}
{{- $polls := regexMatch "[1-9]" ((.Values.config).pollInterval | default 0 | toString) -}}
{{- $verbs := ternary (list "list") (list "list" "watch") $polls -}}
{{- $rules := list -}}
{{- range $group, $plurals := $groups -}}
  {{- $resources := ternary (list "*") $plurals (has "*" $plurals) -}}
  {{- $rules = append $rules (dict "apiGroups" (list $group) "resources" $resources "verbs" $verbs) -}}
{{- end -}}
{{- if .Values.auth.kubernetes -}}
  {{- if eq .Values.rbac.scope "namespaces" -}}
    {{- fail "auth.kubernetes needs cluster-wide rights: set rbac.scope=cluster, or use auth.secretName" -}}
  {{- end -}}
  {{- range $group, $review := dict "authentication.k8s.io" "tokenreviews" "authorization.k8s.io" "subjectaccessreviews" -}}
    {{- $rules = append $rules (dict "apiGroups" (list $group) "resources" (list $review) "verbs" (list "create")) -}}
  {{- end -}}
{{- end -}}
{{- toYaml $rules -}}
{{- end -}}
