{{/* The rights that the config needs. A test holds them equal to `kube-vitals describe rbac`. */}}

{{/* Guesses a plural as CRD generators do, and as GuessPlural does in the daemon. */}}
{{- define "kube-vitals.plural" -}}
{{- $word := lower . -}}
{{- if regexMatch "(s|x|z|ch|sh)$" $word }}{{ $word }}es
{{- else if regexMatch "[^aeiou]y$" $word }}{{ trimSuffix "y" $word }}ies
{{- else }}{{ $word }}s
{{- end -}}
{{- end -}}

{{/* The globs of config.ignore, as one regular expression. */}}
{{- define "kube-vitals.ignored" -}}
^(?:{{ include "kube-vitals.list" (.Values.config).ignore | fromJsonArray | join "|" | lower | replace "." "[.]" | replace "*" ".*" | replace "?" "." | replace "[!" "[^" }})$
{{- end -}}

{{/* The kinds to grant. `names` has each as PLURAL.GROUP, and `guessed` those with a guessed plural. */}}
{{- define "kube-vitals.resources" -}}
{{- $builtIn := include "kube-vitals.kinds" . | fromJsonArray -}}
{{- $catalog := .Files.Get "files/catalog.yaml" | fromYaml -}}
{{- $everywhere := eq .Values.rbac.scope "cluster" -}}
{{- $names := list -}}
{{- $guessed := list -}}
{{- range $builtIn -}}
  {{- if and .enabled (not .outOfReach) }}{{ $names = append $names (printf "%s.%s" .plural .group) }}{{ end -}}
{{- end -}}

{{- /* A namespace's admin may not grant HealthPolicies, so a Role needs them in rbac.extraResources. */ -}}
{{- if $everywhere }}{{ $names = append $names "healthpolicies.kube-vitals.dev" }}{{ end -}}

{{- /* From KIND.GROUP in lower case to PLURAL.GROUP, and back. */ -}}
{{- $pluralOf := dict -}}
{{- $kindOf := dict "healthpolicies.kube-vitals.dev" "healthpolicy.kube-vitals.dev" -}}
{{- $groups := dict -}}
{{- range concat $builtIn $catalog.kinds -}}
  {{- $_ := set $pluralOf (printf "%s.%s" (lower .kind) .group) (printf "%s.%s" .plural .group) -}}
  {{- $_ := set $kindOf (printf "%s.%s" .plural .group) (printf "%s.%s" (lower .kind) .group) -}}
  {{- $_ := set $groups .group true -}}
{{- end -}}

{{- $discovers := include "kube-vitals.discovers" . -}}
{{- range $catalog.kinds -}}
  {{- if and $discovers (or .namespaced $everywhere) -}}
    {{- $names = append $names (printf "%s.%s" .plural .group) -}}
  {{- end -}}
{{- end -}}

{{- range include "kube-vitals.list" (.Values.config).watch | fromJsonArray -}}
  {{- if hasKey $kindOf (lower .) -}}
    {{- $names = append $names (lower .) -}}
  {{- else if hasKey $pluralOf (lower .) -}}
    {{- $names = append $names (get $pluralOf (lower .)) -}}
  {{- else if regexMatch "^[a-z][-a-z0-9]*s([.][a-z0-9][-a-z0-9]*)+$" . -}}
    {{- $names = append $names . -}}
  {{- else if not $.Values.rbac.extraResources -}}
    {{- fail (printf "config.watch: RBAC takes only PLURAL.GROUP, so list what %q matches in rbac.extraResources" .) -}}
  {{- end -}}
{{- end -}}

{{- range $name, $file := .Values.customResourceState -}}
  {{- if kindIs "string" $file -}}
    {{- $list := fromYamlArray $file -}}
    {{- $file = ternary (dict "healthCheckExprs" $list) (fromYaml $file) (kindIs "map" (first $list)) -}}
  {{- end -}}
  {{- $entries := dig "spec" "resources" nil $file -}}
  {{- range dig "spec" "healthCheckExprs" $file.healthCheckExprs $file -}}
    {{- $named := dict "group" (.apiVersion | default "" | splitList "/" | first) "kind" .kind -}}
    {{- $entries = append ($entries | default list) (dict "groupVersionKind" $named) -}}
  {{- end -}}
  {{- if not (kindIs "slice" $entries) -}}
    {{- fail (printf "customResourceState.%s: %s" $name ($file.Error | default "spec.resources must be a list")) -}}
  {{- end -}}
  {{- range $entries -}}
    {{- $group := dig "groupVersionKind" "group" "" . | default "" -}}
    {{- $kind := dig "groupVersionKind" "kind" "" . | default "*" -}}
    {{- if regexMatch "[*?].*[.]|[.].*[*?]" $group -}}
      {{- if $.Values.rbac.extraResources }}{{ continue }}{{ end -}}
      {{- fail (printf "customResourceState.%s: RBAC has no patterns, so list what %q matches in rbac.extraResources" $name $group) -}}
    {{- else if not (regexMatch "^[a-z0-9][-.a-z0-9]*$" $group) -}}
      {{- fail (printf "customResourceState.%s: the group of %s must be named, and %q is no name" $name $kind $group) -}}
    {{- end -}}
    {{- $known := get $pluralOf (printf "%s.%s" (lower $kind) $group) | splitList "." | first -}}
    {{- $plural := .resourcePlural | default $known | default (ternary "*" "" (eq $kind "*")) -}}
    {{- if not $plural -}}
      {{- $plural = include "kube-vitals.plural" $kind -}}
      {{- $guessed = append $guessed (printf "%s.%s" $plural $group) -}}
    {{- end -}}
    {{- if not (regexMatch "^([*]|[a-z][-a-z0-9]*)$" $plural) -}}
      {{- fail (printf "customResourceState.%s: %q is not a resource's plural" $name $plural) -}}
    {{- end -}}
    {{- $names = append $names (printf "%s.%s" $plural $group) -}}
  {{- end -}}
{{- end -}}

{{- /* RBAC would take *.toolkit.fluxcd.io for a group, but it is only the end of several. */ -}}
{{- $ownParents := list "networking.k8s.io" "storage.k8s.io" -}}{{- /* these are real groups too */ -}}
{{- range $extra := .Values.rbac.extraResources -}}
  {{- $parent := trimPrefix "*." $extra -}}
  {{- $below := list -}}
  {{- if and (hasPrefix "*." $extra) (not (hasKey $groups $parent)) (not (has $parent $ownParents)) -}}
    {{- if has $extra $catalog.groupPatterns -}}
      {{- fail (printf "rbac.extraResources: %s is no API group, and RBAC has no patterns; list each group below it as *.GROUP" $parent) -}}
    {{- end -}}
    {{- range $catalog.kinds -}}
      {{- if hasSuffix (printf ".%s" $parent) .group }}{{ $below = append $below (printf "%s.%s" .plural .group) }}{{ end -}}
    {{- end -}}
  {{- end -}}
  {{- $names = concat $names ($below | default (list $extra)) -}}
{{- end -}}

{{- $ignored := include "kube-vitals.ignored" . -}}
{{- $granted := list -}}
{{- range $names | uniq | sortAlpha -}}
  {{- if not (or (regexMatch $ignored .) (regexMatch $ignored (get $kindOf . | default .))) -}}
    {{- $granted = append $granted . -}}
  {{- end -}}
{{- end -}}
{{- dict "names" $granted "guessed" ($guessed | uniq | sortAlpha) | toJson -}}
{{- end -}}

{{/* A warning that names the guessed plurals, or nothing. */}}
{{- define "kube-vitals.guesses" -}}
{{- with (include "kube-vitals.resources" . | fromJson).guessed -}}
The plural is a guess in {{ join ", " . }}. If `kubectl api-resources` shows another, give it as resourcePlural.
{{- end -}}
{{- end -}}

{{- define "kube-vitals.rules" -}}
{{- $groups := dict -}}
{{- range (include "kube-vitals.resources" . | fromJson).names -}}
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
{{- $everywhere := eq .Values.rbac.scope "cluster" -}}
{{- $labelled := include "kube-vitals.list" (.Values.config).namespaceLabels | fromJsonArray -}}
{{- if and $labelled (not $everywhere) -}}
  {{- fail "config.namespaceLabels needs cluster-wide rights: set rbac.scope=cluster, or use config.labels" -}}
{{- end -}}
{{- $ignored := include "kube-vitals.ignored" . -}}
{{- $evidence := dict -}}
{{- range .Files.Get "files/evidence.yaml" | fromYamlArray -}}
  {{- $declined := or (eq (toString ($.Values.config).workloads) "false") (and .group (or
        (regexMatch $ignored (printf "%s.%s" .plural .group)) (regexMatch $ignored (printf "%s.%s" (lower .kind) .group)))) -}}
  {{- /* A namespace's admin can grant only what the view role has. */ -}}
  {{- $grantable := or $everywhere (and .namespaced (has .group (list "" "apps"))) -}}
  {{- if or (and $labelled (eq .kind "Namespace")) (and $grantable (not $declined)) -}}
    {{- $_ := set $evidence .group (append (get $evidence .group | default list) .plural) -}}
  {{- end -}}
{{- end -}}
{{- range $group, $plurals := $evidence -}}
  {{- $rules = append $rules (dict "apiGroups" (list $group) "resources" (sortAlpha $plurals) "verbs" $verbs) -}}
{{- end -}}
{{- if .Values.auth.kubernetes -}}
  {{- if not $everywhere -}}
    {{- fail "auth.kubernetes needs cluster-wide rights: set rbac.scope=cluster, or use auth.secretName" -}}
  {{- end -}}
  {{- range $group, $review := dict "authentication.k8s.io" "tokenreviews" "authorization.k8s.io" "subjectaccessreviews" -}}
    {{- $rules = append $rules (dict "apiGroups" (list $group) "resources" (list $review) "verbs" (list "create")) -}}
  {{- end -}}
{{- end -}}
{{- toYaml $rules -}}
{{- end -}}
