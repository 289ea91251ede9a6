# yaml-language-server: $schema=kube-vitals.schema.json
#
# Settings for `kube-vitals --config FILE`. Every key is optional: remove the # before those you
# need, and try the result with `kube-vitals validate --config FILE`. Flags win over this file.
# Relative paths start at this file's folder. Durations read 30s, 5m, 1h30m or 2d.
#
# The daemon reloads the file when it changes and on SIGHUP; listen, tls and auth need a restart.

# Where to serve. ":8080" is every interface.
#listen: 127.0.0.1:8080

#log:
#  level: info     # debug, info, warn or error
#  format: text    # text or json

# Serve HTTPS. A renewed certificate is picked up while running.
#tls:
#  certFile: tls/tls.crt
#  keyFile: tls/tls.key

# Guard every route but the probes, with a bearer token or by asking the cluster.
#auth:
#  tokenFile: token
#  kubernetes: false

# The cluster. By default it is found as kubectl finds it, else from the pod's service account.
#kubeconfig: /etc/kube-vitals/kubeconfig
#context: production
#serviceAccountDir: /var/run/secrets/kubernetes.io/serviceaccount

# Which objects to read; by default all. Cluster-scoped kinds ignore the namespaces.
#namespaces: [vpn, submariner-operator]
#excludeNamespaces: [sandbox]
#selector: team=network,tier!=test

# Several clusters. Each name becomes a `cluster` label, and each other key defaults to the one above.
#clusters:
#  - name: east
#    context: east
#  - name: west
#    kubeconfig: west.kubeconfig
#    context: west
#    namespaces: []
#    excludeNamespaces: [scratch]
#    selector: ""

# List this often in place of watching; 0 watches.
#pollInterval: 0

#timing:
#  discovery: 3s    # between looks for new and removed kinds
#  probe: 10s       # between proofs that the server and its etcd answer
#  request: 10s     # the longest silence in anything but a watch
#  watch: 30s       # the life of one watch
#  relist: 1h       # between full lists when nothing went wrong

# Switch built-in collectors by kind, plural, plural.group or group. A kind wins over its group.
# Some are off because the right to list them exposes secrets.
#collectors:
#  MaskConsumer: true
#  core.kalm.dev: false

# Read a kind in this API version, not the best one served.
#versions:
#  Hoprd: v1alpha2

# How long a state may last before it changes the verdict.
#thresholds:
#  # How long an object may be on its way. If raised, it also extends a kind's or rule's own deadline.
#  progress: 15m
#  # How long an object may be being deleted.
#  stuckDeleting: 15m
#  # How long a finished run that failed stays degraded.
#  failedRun: 24h
#  # How long a workload may have nothing available, or an operator be down.
#  workload: 5m
#  # How late a scheduled backup may be.
#  backupGrace: 1h
#  # How far ahead of this clock a time in an object may be, and be believed.
#  clockSkew: 5m
#  # How long an object of vpn-operator may go without a status update.
#  vpnHeartbeat: 2m
#  # How late a MaskProvider's verification may be.
#  verificationGrace: 10m
#  # How long a HOPR object may be in its first phase.
#  hoprdInitializing: 15m
#  # How long a Submariner tunnel may be connecting.
#  tunnelConnecting: 5m
#  # How long a Submariner Gateway may go without an update.
#  gatewayHeartbeat: 1m
#  # How long after a change an Interconnect may lack routers.
#  interconnectSettling: 10m
#  # How long a new Kalm object may be without a result.
#  kalmPending: 2m

# Other thresholds or severities for some objects. The first entry that matches applies.
#overrides:
#  - namespaces: [staging]
#    selector: tier!=db
#    kinds: [MaskProvider, "*.toolkit.fluxcd.io"]
#    thresholds: {progress: 1h}
#    maxSeverity: warning

# Kubernetes labels to export on kube_vitals_health, as label_team and so on, for routing alerts.
#labels: [team, app.kubernetes.io/part-of]

# The same, from the object's Namespace if it has no such label itself.
#namespaceLabels: [team]

# Show each operator's own message in check, the API and the page. It can quote a spec.
#operatorMessages: false

# Check each operator's word against pods, workloads, Leases and Events.
#workloads: true

# Other kinds, judged by their conditions. Quote a pattern that starts with *.
#watch:
#  - certificates.cert-manager.io
#  - "*.toolkit.fluxcd.io"

# Every custom kind that is installed and may be listed, but for those that are left out. This is
# on unless watch or customResourceState is set.
#discover: true
#ignore: ["*.wgpolicyk8s.io"]

# Files and folders in kube-state-metrics' CustomResourceStateMetrics format.
#customResourceState: [custom-resources]

# Serve only the metrics that match, or all but those: RE2, unanchored. Give one list, not both.
#metricAllowlist: []
#metricDenylist: [_info$]

# Divide the objects among several processes. Shards count from 0.
#shard: 0
#totalShards: 1

# Keep incidents and history from one run to the next. With no folder they are kept in memory.
#stateDir: /var/lib/kube-vitals
#history:
#  maxAge: 7d
#  maxRows: 20000
#  incidentMaxAge: 90d
#  incidentMaxRows: 100000
