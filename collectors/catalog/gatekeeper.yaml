operator:
  name: Gatekeeper
  version: dd8507eb97f5
  source: github.com/open-policy-agent/gatekeeper
  # Each pod reports for itself, and the audit pod gathers the reports.
  controllers:
    - {kinds: [ConstraintTemplate], labels: {gatekeeper.sh/operation: webhook}}
    - {kinds: [constraints.gatekeeper.sh, mutations.gatekeeper.sh], labels: {gatekeeper.sh/operation: audit}}
spec:
  resources:
    - groupVersionKind: {group: templates.gatekeeper.sh, kind: ConstraintTemplate}
      resourcePlural: constrainttemplates
      clusterScoped: true
      health:
        # `created` stays true when an edit breaks the template.
        - when: status.?byPod.orValue([]).exists(pod, size(pod.?errors.orValue([])) > 0)
          state: degraded
          reason: InvalidSpec
          message: The template does not compile.
        - &loading
          when: status.?byPod.orValue([]).exists(pod, pod.?observedGeneration.orValue(0) < metadata.?generation.orValue(0))
          state: progressing
          reason: Loading
          message: A pod has not loaded the last edit.
        - {when: "status.?created.orValue(false)", state: healthy, reason: Created, message: Its kind of constraint exists.}
      advice:
        InvalidSpec: &errors Read the errors under `status.byPod`.

    # Each template makes a kind, so the chart cannot grant these. Violations are no fault of a constraint.
    - groupVersionKind: {group: constraints.gatekeeper.sh, kind: "*"}
      dependsOn: [{group: templates.gatekeeper.sh, kind: ConstraintTemplate, ref: kind.lowerAscii()}]
      health: &enforced
        - when: status.?byPod.orValue([]).exists(pod, size(pod.?errors.orValue([])) > 0 && !pod.?enforced.orValue(false))
          state: degraded
          reason: NotEnforced
          message: A pod cannot enforce it.
        - *loading
        - {when: "status.?byPod.orValue([]).exists(pod, pod.?enforced.orValue(false))", state: healthy, reason: Enforced, message: It is in force.}
        - {state: unknown, reason: NotReported, message: No pod reports on it.}
      advice: &advice
        NotEnforced: *errors
    - {groupVersionKind: {group: mutations.gatekeeper.sh, kind: "*"}, hiddenFields: [value], health: *enforced, advice: *advice}

    - {groupVersionKind: {group: status.gatekeeper.sh, kind: "*"}, lifecycle: {observedGeneration: false}, noStatus: true}
    - {groupVersionKind: {group: syncset.gatekeeper.sh, kind: "*"}, noStatus: true}
    - &settings
      groupVersionKind: {group: config.gatekeeper.sh, kind: "*"}
      health:
        - {when: "status.?byPod.orValue([]).exists(pod, size(pod.?errors.orValue([])) > 0)", state: degraded, reason: InvalidSpec, message: A pod refuses it.}
        - {state: unknown, reason: NotReported, message: No pod reports an error.}
      advice:
        InvalidSpec: *errors
    - {<<: *settings, groupVersionKind: {group: expansion.gatekeeper.sh, kind: "*"}}
    - {<<: *settings, groupVersionKind: {group: externaldata.gatekeeper.sh, kind: "*"}}
