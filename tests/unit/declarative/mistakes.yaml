# This file is itself the config under test. A comment "error:" or "warning:" gives part of the
# message that its line must draw; no other line may draw one. Only the metrics named ok_* survive.
spec:
  resources:
    - just text  # error: an entry must be a map
    - metrics: []  # error: the entry has no groupVersionKind
    - groupVersionKind: {version: v1, kind: Secret}  # error: never reads Secrets
    - groupVersionKind: {group: "*", kind: Queue}  # error: the group must be named
      metrics:
        - {name: lost, each: &each {type: Gauge, gauge: {path: [spec]}}}
        - {each: *each}  # error: the metric has no name
    - groupVersionKind: &queue {group: example.com, kind: Queue}  # warning: no metrics and no health
    - groupVersionKind: *queue
      labelSelector: "a in b"  # error: labelSelector:
      metrics: [{name: lost, each: *each}]
    - groupVersionKind: *queue
      labelSelector: {matchLabels: {a: b}}  # error: labelSelector must be text
      labelsFromPath: {name: metadata.name}  # error: "name" must be a list
      errorLogV: high  # error: errorLogV must be a number
      metrics: {name: lost}  # error: "metrics" must be a list
    - groupVersionKind: {group: submariner.io, kind: Submariner}
      metricNamePrefix: ok
      labelsFromPath: {psk: [spec, ceIPSecPSK]}  # warning: "ceIPSecPSK" can hold a secret
      metrics: [{name: secret, each: *each}]
    - groupVersionKind: *queue
      metricNamePrefix: ""
      metrics:
        - {name: ok_plain, each: *each}
        - {name: ok_typo, Help: x, each: *each}  # warning: the nearest is "help"
        - {name: ok_kind, commonLabels: {customresource_kind: x}, each: *each}  # warning: cannot be overridden
        - {name: ok_dots, labelsFromPath: {a: [".."]}, each: *each}  # warning: an ordinary key here
        - {name: ok_empty, each: {type: StateSet, stateSet: {labelName: s}}}  # warning: lists no states
        - {name: 5xx, each: *each}  # error: "5xx" is not a valid metric name
        - {name: kube_vitals_health, each: *each}  # error: is reserved
        - {name: process_open_fds, each: *each}  # error: is reserved
        - {name: a}  # error: has no "each"
        - {name: a, help: [x], each: *each}  # error: "help" must be text
        - {name: a, commonLabels: {__name__: x}, each: *each}  # error: cannot be named "__name__"
        - {name: a, each: {type: Counter}}  # error: must be Gauge, StateSet, Info or Expression
        - {name: a, aggregate: mean, each: *each}  # error: sum
        - {name: a, each: {type: Expression, expression: {}}}  # error: has no value
        - {name: a, each: {type: Expression, expression: {value: item}}}  # error: :66: value: `item` is an unknown name
        - {name: a, each: {type: Expression, expression: {value: [a]}}}  # error: put it in quotes
        - {name: a, each: {type: Expression, expression: {value: "[1]"}}}  # error: gives list, not
        - {name: a, each: {type: Expression, expression: {value: 1, forEach: 3}}}  # error: gives int, not list
        - {name: a, each: {type: Info, gauge: {}}}  # error: needs the block each.info
        - {name: a, each: {type: StateSet, stateSet: {list: [x]}}}  # error: has no labelName
        - {name: a, each: {type: Info, info: {labelFromKey: customresource_kind}}}  # error: cannot be overridden
        - {name: a, each: {type: Gauge, gauge: {nilIsZero: maybe}}}  # error: must be true or false
        - {name: a, each: {type: Gauge, gauge: {valueType: bytes}}}  # error: valueType must be
        - {name: a, each: {type: Gauge, gauge: {path: ["[Ready]"]}}}  # error: needs the form "[key=value]"
        - {name: a, each: {type: Gauge, gauge: {path: [[type=Ready]]}}}  # error: put it in quotes
        - {name: a, each: {type: Gauge, gauge: {valueFrom: ["[*]"]}}}  # error: works only in the path
        - {name: a, each: {type: Info, info: {path: ["[*]"], labelsFromPath: {a: ["..", ".."]}}}}  # error: more ".."
    - groupVersionKind: *queue
      health:
        - {path: [a], state: healthy, reason: A}  # error: needs one of equals
        - {path: [a], equals: x, missing: true, state: healthy, reason: A}  # error: needs one of equals
        - {equals: x, state: healthy, reason: A}  # error: no path to test
        - {path: [a], equals: null, state: healthy, reason: A}  # error: equals has no value
        - {path: [a], oneOf: [], state: healthy, reason: A}  # error: oneOf has no value
        - {path: [a], olderThan: a day, state: healthy, reason: A}  # error: olderThan must be a duration
        - {heldfor: 5m, state: healthy, reason: A}  # error: the nearest is "heldFor"
        - {wasHealthy: true, state: degraded, reason: A}  # error: wasHealthy is for a rule with heldFor
        - {when: null, state: healthy, reason: A}  # error: when has no value
        - {when: size(spec), state: healthy, reason: A}  # error: gives int, not bool
        - {when: "spec.a = 1", state: healthy, reason: A}  # error: :26: when: unexpected "="
        - {after: "duration('1h')", state: healthy, reason: A}  # error: gives duration, not
        - {deadline: 1h, state: degraded, reason: A}  # warning: only a progressing rule
        - {when: "'' == metadata.annotations['kubectl.kubernetes.io/last-applied-configuration']", state: healthy, reason: A}  # warning: can hold a secret
        - {state: green, reason: A}  # error: state must be healthy, progressing
        - {state: healthy, reason: all is well}  # error: must be one word
        - {state: degraded, reason: NotReported}  # error: NotReported is reserved
---
spec: {}  # warning: only the first document is read
