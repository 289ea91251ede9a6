# The source of the chart's values.schema.json. scripts/generate-deploy adds `config`, from the
# config file's own schema.
$schema: http://json-schema.org/draft-07/schema#
title: Values of the kube-vitals chart
type: object
additionalProperties: false
properties:
  global: &object {type: object} # Helm passes this to a subchart
  enabled: &boolean {type: boolean} # a parent chart's usual condition
  image:
    type: object
    additionalProperties: false
    required: [repository]
    properties:
      repository: {type: string, minLength: 1}
      tag: &string {type: string}
      digest: {type: string, pattern: "^(sha256:[0-9a-f]{64})?$"}
      pullPolicy: {enum: [Always, IfNotPresent, Never]}
  imagePullSecrets: &objects {type: array, items: *object}
  builtInCollectors: *boolean
  customResourceState:
    type: object
    propertyNames: {pattern: "^[a-zA-Z0-9][-_.a-zA-Z0-9]*$"}
    additionalProperties: {type: [object, string]}
  replicas: {type: integer, minimum: 0, maximum: 26}
  shards: {type: integer, minimum: 1, maximum: 10000}
  persistence:
    type: object
    additionalProperties: false
    properties:
      enabled: *boolean
      size: {type: string, pattern: "^[0-9]+([.][0-9]+)?[MGT]i?$"}
      storageClassName: *string
      fsGroup: {type: [integer, "null"], minimum: 1}
  rbac:
    type: object
    additionalProperties: false
    properties:
      create: *boolean
      scope: {enum: [cluster, namespaces]}
      crossplane: *boolean
      extraResources:
        type: array
        # A group must be named, so the core group, which holds Secrets, cannot be granted.
        items: {type: string, pattern: "^([*]|[a-z][-a-z0-9]*)([.][a-z0-9][-a-z0-9]*)+$"}
  crd:
    type: object
    additionalProperties: false
    properties:
      create: *boolean
  serviceAccount:
    type: object
    additionalProperties: false
    properties:
      create: *boolean
      name: *string
      annotations: &strings {type: object, additionalProperties: *string}
  tls:
    type: object
    additionalProperties: false
    properties:
      secretName: *string
  auth:
    type: object
    additionalProperties: false
    properties:
      secretName: *string
      kubernetes: *boolean
  resources: *object
  service:
    type: object
    additionalProperties: false
    properties:
      port: {type: integer, minimum: 1, maximum: 65535}
      annotations: *strings
  serviceMonitor:
    type: object
    additionalProperties: false
    properties:
      enabled: *boolean
      labels: *strings
      endpoint:
        type: object
        properties:
          honorLabels: {const: true}
  prometheusRule:
    type: object
    additionalProperties: false
    properties:
      enabled: *boolean
      labels: *strings
      thresholds:
        type: object
        # --set gives a fraction as text.
        additionalProperties: {type: [number, string], minimum: 0, pattern: "^[0-9]+([.][0-9]+)?$"}
      disabledAlerts: {type: array, items: *string}
      alertLabels: *strings
      runbookUrl: {type: string, pattern: "^(https?://[^ #{}]+)?$"}
      statusPageUrl: {type: string, pattern: "^(https?://[^ #?{}]+)?$"}
  dashboards:
    type: object
    additionalProperties: false
    properties:
      enabled: *boolean
      namespace: *string
      labels: *strings
      annotations: *strings
  networkPolicy:
    type: object
    additionalProperties: false
    properties:
      enabled: *boolean
      from: {type: array, items: *object, minItems: 1} # an empty list would admit everyone
      egress: *objects
    required: [from]
  podDisruptionBudget:
    type: object
    additionalProperties: false
    properties:
      enabled: *boolean
      maxUnavailable: {type: [integer, string], minimum: 0, pattern: "^[0-9]+%$"}
  podSecurityContext: *object
  securityContext: *object
  fullnameOverride: {type: string, pattern: "^([a-z]([-a-z0-9]{0,46}[a-z0-9])?)?$"}
  podLabels: *strings
  podAnnotations: *strings
  priorityClassName: *string
  nodeSelector: *strings
  tolerations: *objects
  affinity: *object
  topologySpreadConstraints: *objects
  extraEnv: *objects
  extraVolumes: *objects
  extraVolumeMounts: *objects
