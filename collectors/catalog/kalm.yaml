# The kinds that have no built-in collector are settings.
operator: {name: Kalm, version: 3479e59635ad, source: github.com/kalmhq/kalm}
spec:
  resources:
    - {groupVersionKind: {group: core.kalm.dev, kind: "*"}, noStatus: true}
