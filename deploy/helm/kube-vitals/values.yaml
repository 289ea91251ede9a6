image:
  # No image is published: build and push one as in docs/install.md, and name it here.
  repository: kube-vitals
  tag: "" # the chart's appVersion
  digest: "" # wins over the tag
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The config file; docs/configuration.md has its keys. The rights that the chart grants follow it.
# listen, tls, auth, shard, totalShards, stateDir and customResourceState come from the values below.
# Discovery is on, and the catalog's kinds are granted, unless config.watch or customResourceState
# says what to read.
config: {}
#  namespaces: [vpn, submariner-operator]
#  collectors: {core.kalm.dev: false}
#  watch: [certificates.cert-manager.io]
#  discover: true # also beside `watch`; a kind of the catalog that is not granted then alerts
#  namespaceLabels: [team] # grants reading Namespaces

# false switches off the five built-in operators, except what config.collectors switches on.
builtInCollectors: true

# Files in kube-state-metrics' format, by name, each as YAML or as text. Prefer text, as from
# --set-file customResourceState.NAME=FILE: Helm would read an unquoted True or On as a boolean.
customResourceState: {}

# Each replica serves every object, and divides their series among `shards` pods. One shard gives a
# Deployment, and more give a StatefulSet for each replica.
replicas: 1
shards: 1

# By default, incidents and history are kept in an emptyDir, which outlasts a restart of the
# container but not the pod. If this is enabled, each pod of a StatefulSet has a claim for them.
persistence:
  enabled: false
  size: 1Gi
  storageClassName: "" # the cluster's default
  fsGroup: 65532 # lets the image's user write; null where the cluster assigns one, as OpenShift does

rbac:
  create: true
  # cluster: a ClusterRole.
  # namespaces: a Role in each of config.namespaces, by default the release's, and nothing
  # cluster-wide. Kinds that have no namespace are then left out.
  scope: cluster
  # Further kinds to list and watch, as PLURAL.GROUP or *.GROUP: those that a pattern in
  # config.watch matches, or that discovery should find outside the catalog. A suffix that several
  # groups share, such as *.toolkit.fluxcd.io, stands for the catalog's kinds in those groups.
  extraResources: []
  # With discovery and `scope: cluster`, also grant what Crossplane's view roles grant: its
  # providers' kinds and your composites. Only a cluster's admin may create such a role.
  crossplane: true

crd:
  # Install the CRD of HealthPolicy, by which a team ships rules for its own namespace. It needs
  # rbac.create and `rbac.scope: cluster`, and stays when the release is removed.
  create: true

serviceAccount:
  create: true
  name: "" # the release's full name
  annotations: {}

tls:
  # Serve HTTPS with this Secret's tls.crt and tls.key. The ServiceMonitor trusts its ca.crt, and
  # expects the name SERVICE.NAMESPACE.svc.
  secretName: ""

auth:
  # Require the bearer token that is under the key "token" in this Secret.
  secretName: ""
  # Admit those whom the cluster allows to get /metrics.
  kubernetes: false

# For up to 10,000 objects. docs/performance.md has the figures to size these by.
resources:
  requests:
    cpu: 50m
    memory: 40Mi
  limits:
    memory: 128Mi

service:
  port: 8080
  annotations: {}

# Needs the Prometheus Operator.
serviceMonitor:
  enabled: false
  labels: {} # those that your Prometheus selects ServiceMonitors by
  # Further fields of the endpoint: interval, scrapeTimeout, relabelings, tlsConfig and so on.
  endpoint:
    interval: 30s

# Needs Prometheus 2.42 or later, and a Prometheus Operator whose CRD has keep_firing_for.
prometheusRule:
  enabled: false
  labels: {} # those that your Prometheus selects PrometheusRules by
  # docs/alerts.md lists the names and defaults.
  thresholds: {}
  #  tunnel_rtt_seconds: 0.1
  disabledAlerts: []
  alertLabels: {} # added to every alert
  # Where people can read docs/runbook.md, and reach the status page. They give each alert the
  # annotations runbook_url and status_url. The dashboards link to the status page too.
  runbookUrl: ""
  statusPageUrl: ""

# A ConfigMap for each dashboard, for Grafana's sidecar.
dashboards:
  enabled: false
  namespace: "" # the release's
  labels:
    grafana_dashboard: "1"
  annotations: {}

networkPolicy:
  enabled: false
  # Who may reach the port.
  from:
    - namespaceSelector: {}
      podSelector:
        matchLabels:
          app.kubernetes.io/name: prometheus
  # With no rule here, outgoing traffic is not limited. Any rules must allow the API server.
  egress: []

podDisruptionBudget:
  enabled: false
  maxUnavailable: 1

# These two meet the restricted Pod Security level. The image's user is 65532.
podSecurityContext:
  runAsNonRoot: true
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

fullnameOverride: ""
podLabels: {}
podAnnotations: {}
priorityClassName: ""
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {} # by default the pods prefer different nodes
topologySpreadConstraints: []

# For a proxy, or the kubeconfigs of further clusters.
extraEnv: []
extraVolumes: []
extraVolumeMounts: []
