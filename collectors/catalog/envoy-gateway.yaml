operator:
  name: Envoy Gateway
  version: d32f28294245
  source: github.com/envoyproxy/gateway
  # The image is also a sidecar of every proxy.
  controllers: [{images: [envoyproxy/gateway], labels: {control-plane: envoy-gateway}, leases: [5b9825d2.gateway.envoyproxy.io]}]
spec:
  resources:
    # Overridden, Merged and Warning are no faults. A policy whose target does not exist can have no status.
    - &policy
      groupVersionKind: {group: gateway.envoyproxy.io, kind: SecurityPolicy}
      resourcePlural: securitypolicies
      health:
        - &rejected
          when: status.?ancestors.orValue([]).exists(a, a.conditions.isFalse('Accepted') || a.conditions.isFalse('Programmed'))
          state: degraded
          reason: NotAccepted
          message: A Gateway has not put it into effect.
        - &accepted
          when: status.?ancestors.orValue([]).exists(a, a.conditions.isTrue('Accepted'))
          state: healthy
          reason: Accepted
          message: It is accepted.
        - &unused {state: unknown, reason: NotReported, message: No Gateway reports that it uses this.}
      advice:
        NotAccepted: Look in status.ancestors. Check the Secrets and backends that it names, and that no older policy has the same target.
    - {<<: *policy, groupVersionKind: {group: gateway.envoyproxy.io, kind: ClientTrafficPolicy}, resourcePlural: clienttrafficpolicies}
    - {<<: *policy, groupVersionKind: {group: gateway.envoyproxy.io, kind: BackendTrafficPolicy}, resourcePlural: backendtrafficpolicies}
    - <<: *policy
      groupVersionKind: {group: gateway.envoyproxy.io, kind: EnvoyExtensionPolicy}
      resourcePlural: envoyextensionpolicies
      hiddenFields: [config, inline]
      exposes: An extension's settings and Lua code.
    - <<: *policy
      groupVersionKind: {group: gateway.envoyproxy.io, kind: EnvoyPatchPolicy}
      resourcePlural: envoypatchpolicies
      hiddenFields: [jsonPatches]
      exposes: Whatever a patch writes into Envoy's config.
      advice:
        NotAccepted: Look in status.ancestors. The resource that it patches may have been renamed, or patches may be switched off.
    - groupVersionKind: {group: gateway.envoyproxy.io, kind: EnvoyProxy}
      resourcePlural: envoyproxies
      hiddenFields: [env, bootstrap, headers]
      exposes: The proxies' environment and bootstrap config, and the headers of their telemetry.
      health: [*rejected, *accepted, *unused]
      advice:
        NotAccepted: Look in status.ancestors for the setting that is refused.

    - groupVersionKind: {group: gateway.envoyproxy.io, kind: Backend}
      resourcePlural: backends
      health:
        # A refusal is written as Invalid=False.
        - {when: "isFalse('Invalid') || isFalse('Accepted')", state: degraded, reason: NotAccepted, message: It is refused.}
        - {when: "isTrue('Accepted')", state: healthy, reason: Accepted, message: It is accepted.}
        - *unused
      advice:
        NotAccepted: Read its condition. Check its addresses, and that the Backend API is switched on in Envoy Gateway's config.

    - {groupVersionKind: {group: gateway.envoyproxy.io, kind: HTTPRouteFilter}, resourcePlural: httproutefilters, noStatus: true}
