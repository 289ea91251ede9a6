operator:
  name: Calico
  version: 40788b9b6bef
  source: github.com/tigera/operator
  controllers: [{kinds: [TigeraStatus], labels: {k8s-app: tigera-operator}}]
spec:
  resources:
    # A single pod that is not ready makes Available False, so that condition does not mean an outage.
    - groupVersionKind: {group: operator.tigera.io, kind: TigeraStatus}
      resourcePlural: tigerastatuses
      clusterScoped: true
      # Its conditions have the generation of the object that they report on.
      lifecycle: &any-generation {observedGeneration: false}
      health:
        - when: isTrue('Degraded')
          since: condition('Degraded').?lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: Degraded
          messageExpression: "'Degraded is True (' + condition('Degraded').reason + ').'"
        - when: isTrue('Degraded') || isTrue('Progressing') || isFalse('Available')
          since: "isFalse('Available') ? condition('Available').?lastTransitionTime : optional.none()"
          deadline: 2h
          state: progressing
          reason: Updating
          message: Not all of the component's pods are current and ready.
        - {when: "isTrue('Available')", state: healthy, reason: Available, message: The component is available.}
      advice:
        Degraded: &describe Run `kubectl describe tigerastatus NAME`, whose conditions name the pod or the setting.
        ProgressDeadlineExceeded: *describe

    # These repeat their TigeraStatus, but they own the workloads.
    - groupVersionKind: {group: operator.tigera.io, kind: "*"}
      hiddenFields: [env]
      dependsOn: [{kind: TigeraStatus, ref: "{'Installation': ['calico'], 'APIServer': ['apiserver'], 'Goldmane': ['goldmane'], 'Whisker': ['whisker']}[?kind].orValue([])"}]
      lifecycle: *any-generation
      noStatus: true
    - {groupVersionKind: {group: crd.projectcalico.org, kind: "*"}, hiddenFields: &secret [token, etcdPassword, etcdKey, k8sAPIToken, kubeconfigInline, installationManifest], noStatus: true}
    - {groupVersionKind: {group: projectcalico.org, kind: "*"}, hiddenFields: *secret, noStatus: true}
