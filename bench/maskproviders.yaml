# Both programs read this: three gauges, one info and eight states, so 12 series an object.
kind: CustomResourceStateMetrics
spec:
  resources:
    - groupVersionKind: {group: vpn.beebs.dev, version: v1, kind: MaskProvider}
      labelsFromPath:
        name: [metadata, name]
        namespace: [metadata, namespace]
      metrics:
        - name: active_slots
          help: Slots reserved.
          each: {type: Gauge, gauge: {path: [status, activeSlots]}}
        - name: max_slots
          help: Slots allowed.
          each: {type: Gauge, gauge: {path: [spec, maxSlots]}}
        - name: last_verified
          help: Time of the last verification.
          each: {type: Gauge, gauge: {path: [status, lastVerified]}}
        - name: provider_info
          help: Settings.
          each:
            type: Info
            info:
              labelsFromPath:
                secret: [spec, secret]
                interval: [spec, verify, interval]
        - name: phase
          help: The phase.
          each:
            type: StateSet
            stateSet:
              path: [status, phase]
              labelName: phase
              list: [Pending, Verifying, Verified, Ready, Active, Terminating, ErrSecretNotFound, ErrVerifyFailed]
