# istiod writes a status only with analysis switched on, in ambient mode, or for a workload's health check.
operator:
  name: Istio
  version: b8f8791d9653
  source: github.com/istio/api
  controllers:
    - kinds: [networking.istio.io, security.istio.io, telemetry.istio.io, extensions.istio.io]
      labels: {app: istiod}
      argument: discovery
spec:
  resources:
    - &config
      groupVersionKind: {group: networking.istio.io, kind: VirtualService}
      resourcePlural: virtualservices
      # Such a status is not rewritten for every edit.
      lifecycle: {observedGeneration: false}
      health:
        - when: status.?validationMessages.orValue([]).exists(m, m.?level.orValue('') in ['ERROR', 'Error'])
          state: degraded
          reason: Invalid
          message: Istio's analysis finds an error in it.
        - when: isFalse('istio.io/WaypointBound') || isFalse('WaypointAccepted') || isFalse('ZtunnelAccepted')
          state: degraded
          reason: NotAccepted
          message: A waypoint or ztunnel does not apply it.
        - {when: "isFalse('Healthy')", since: "condition('Healthy').lastTransitionTime", state: degraded, reason: HealthCheckFailed, message: The workload fails its health check.}
        - {when: "isFalse('Reconciled')", state: progressing, reason: Distributing, message: Not all proxies have it yet.}
        - when: "['Healthy', 'Reconciled', 'istio.io/WaypointBound', 'WaypointAccepted', 'ZtunnelAccepted'].exists(t, isTrue(t))"
          state: healthy
          reason: Accepted
          message: It is in effect.
        - &silent {state: unknown, reason: NotReported, message: Istio reports no health for it.}
      advice:
        Invalid: Run `istioctl analyze -n NAMESPACE`.
        NotAccepted: Read its conditions. Check that the waypoint exists and is ready; ztunnel cannot apply rules for HTTP.
        HealthCheckFailed: Look at the workload, and at the probe in its WorkloadGroup.
    - {<<: *config, groupVersionKind: {group: networking.istio.io, kind: DestinationRule}, resourcePlural: destinationrules}
    - {<<: *config, groupVersionKind: {group: networking.istio.io, kind: Gateway}, resourcePlural: gateways}
    - {<<: *config, groupVersionKind: {group: networking.istio.io, kind: ServiceEntry}, resourcePlural: serviceentries}
    - {<<: *config, groupVersionKind: {group: networking.istio.io, kind: Sidecar}, resourcePlural: sidecars}
    - {<<: *config, groupVersionKind: {group: networking.istio.io, kind: EnvoyFilter}, resourcePlural: envoyfilters, exposes: Keys that are written into a filter's configuration.}
    - {<<: *config, groupVersionKind: {group: networking.istio.io, kind: ProxyConfig}, resourcePlural: proxyconfigs}
    - {<<: *config, groupVersionKind: {group: networking.istio.io, kind: WorkloadEntry}, resourcePlural: workloadentries}
    - {<<: *config, groupVersionKind: {group: networking.istio.io, kind: WorkloadGroup}, resourcePlural: workloadgroups}
    - {<<: *config, groupVersionKind: {group: security.istio.io, kind: AuthorizationPolicy}, resourcePlural: authorizationpolicies}
    - {<<: *config, groupVersionKind: {group: security.istio.io, kind: PeerAuthentication}, resourcePlural: peerauthentications}
    - {<<: *config, groupVersionKind: {group: security.istio.io, kind: RequestAuthentication}, resourcePlural: requestauthentications}
    - {<<: *config, groupVersionKind: {group: telemetry.istio.io, kind: Telemetry}, resourcePlural: telemetries}
    - {<<: *config, groupVersionKind: {group: extensions.istio.io, kind: WasmPlugin}, resourcePlural: wasmplugins, exposes: Keys that are written into a filter's configuration.}
    - {<<: *config, groupVersionKind: {group: extensions.istio.io, kind: TrafficExtension}, resourcePlural: trafficextensions, exposes: Keys that are written into a filter's configuration.}

    # This kind has a controller only up to Istio 1.23. An object that istioctl installs has no status.
    - groupVersionKind: {group: install.istio.io, kind: IstioOperator}
      resourcePlural: istiooperators
      health:
        - {when: "status.?status.orValue('') in ['ERROR', 'ACTION_REQUIRED']", state: degraded, reason: InstallFailed, message: A component cannot be installed.}
        - {when: "status.?status.orValue('') in ['UPDATING', 'RECONCILING']", state: progressing, reason: Installing, message: It is being installed.}
        - {when: "status.?status.orValue('') == 'HEALTHY'", state: healthy, reason: Installed, message: It is installed.}
        - *silent
      advice:
        InstallFailed: Read status.componentStatus, and the operator's log.
