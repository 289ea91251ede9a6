{{/* What the daemon reads. Each of these prints JSON, the only way for a template to return data. */}}

{{/* Reads a key of the config file that takes a list, or text with commas. */}}
{{- define "kube-vitals.list" -}}
{{- $items := . | default list -}}
{{- if kindIs "string" $items }}{{ $items = $items | nospace | splitList "," }}{{ end -}}
{{- $items | compact | uniq | toJson -}}
{{- end -}}

{{/* Whether the daemon will discover kinds: "true", or nothing. */}}
{{- define "kube-vitals.discovers" -}}
{{- $config := .Values.config | default dict -}}
{{- $named := or (include "kube-vitals.list" $config.watch | fromJsonArray) .Values.customResourceState -}}
{{- if ternary $config.discover (not $named) (kindIs "bool" $config.discover) }}true{{ end -}}
{{- end -}}

{{/* The namespaces that get a Role. */}}
{{- define "kube-vitals.namespaces" -}}
{{- include "kube-vitals.list" ((.Values.config).namespaces | default .Release.Namespace) -}}
{{- end -}}

{{/*
  The built-in kinds, each with `enabled`, and with `outOfReach` if a Role cannot grant it. In
  config.collectors, a kind's entry wins over its group's.
*/}}
{{- define "kube-vitals.kinds" -}}
{{- $chosen := dict -}}
{{- range $name, $on := (.Values.config).collectors }}{{ $_ := set $chosen (lower $name) $on }}{{ end -}}
{{- $unknown := keys $chosen | sortAlpha -}}
{{- $kinds := .Files.Get "files/kinds.yaml" | fromYamlArray -}}
{{- range $kind := $kinds -}}
  {{- $_ := set $kind "enabled" (and .default (ne (toString $.Values.builtInCollectors) "false")) -}}
  {{- $named := false -}}
  {{- range list .group (lower .kind) .plural (printf "%s.%s" (lower .kind) .group) (printf "%s.%s" .plural .group) -}}
    {{- if hasKey $chosen . -}}
      {{- $_ := set $kind "enabled" (get $chosen .) -}}
      {{- $named = ne . $kind.group -}}
      {{- $unknown = without $unknown . -}}
    {{- end -}}
  {{- end -}}
  {{- if and .enabled (not .namespaced) (eq $.Values.rbac.scope "namespaces") -}}
    {{- if $named -}}
      {{- fail (printf "config.collectors: %s has no namespace, so it needs rbac.scope=cluster" .kind) -}}
    {{- end -}}
    {{- $_ := set $kind "outOfReach" true -}}
  {{- end -}}
{{- end -}}
{{- with $unknown -}}
  {{- fail (printf "config.collectors: %q is not a built-in kind or group" (first .)) -}}
{{- end -}}
{{- toJson $kinds -}}
{{- end -}}

{{/* The files of customResourceState: their names in the ConfigMap, and their text. */}}
{{- define "kube-vitals.customResourceFiles" -}}
{{- $files := dict -}}
{{- range $name, $file := .Values.customResourceState -}}
  {{- $_ := set $files (printf "custom-%s.yaml" $name) (ternary $file (toYaml $file) (kindIs "string" $file)) -}}
{{- end -}}
{{- toJson $files -}}
{{- end -}}

{{/* The config file. Its `collectors` and the rights both come from "kube-vitals.kinds". */}}
{{- define "kube-vitals.config" -}}
{{- $config := omit (.Values.config | default dict) "collectors" -}}
{{- $collectors := dict -}}
{{- range include "kube-vitals.kinds" . | fromJsonArray -}}
  {{- if and (ne .enabled .default) (not .outOfReach) }}{{ $_ := set $collectors (printf "%s.%s" .plural .group) .enabled }}{{ end -}}
{{- end -}}
{{- with $collectors }}{{ $_ := set $config "collectors" . }}{{ end -}}
{{- with include "kube-vitals.customResourceFiles" . | fromJson -}}
  {{- $_ := set $config "customResourceState" (keys . | sortAlpha) -}}
{{- end -}}
{{- if eq .Values.rbac.scope "namespaces" -}}
  {{- $_ := set $config "namespaces" (include "kube-vitals.namespaces" . | fromJsonArray) -}}
{{- end -}}
{{- toJson $config -}}
{{- end -}}
