# With github.com/Azure/azure-container-networking (cbd7560cfc18). Their controllers run in Azure's control plane.
operator: {name: AKS add-ons, version: 3c53beff1c14, source: github.com/Azure/aks-app-routing-operator}
spec:
  resources:
    # Progressing stays True after the rollout has ended, as a Deployment's does.
    - groupVersionKind: {group: approuting.kubernetes.azure.com, kind: NginxIngressController}
      resourcePlural: nginxingresscontrollers
      clusterScoped: true
      health:
        - when: condition('Progressing').reason in ['IngressClassCollision', 'TooManyCollisions']
          state: degraded
          reason: Conflict
          message: Its IngressClass or the names of its parts are taken.
        - {when: "isFalse('Progressing')", state: degraded, reason: RolloutFailed, message: Its Deployment makes no progress.}
        - {when: "isFalse('Available')", since: "condition('Available').?lastTransitionTime", state: progressing, reason: WaitingForAvailability, message: It is not available.}
        - {when: "isTrue('Available')", state: healthy, reason: Available, message: It is available.}
      advice:
        Conflict: Make it anew with another `spec.ingressClassName` or `spec.controllerNamePrefix`.
        RolloutFailed: &pods Look at its pods in app-routing-system.
        ProgressDeadlineExceeded: *pods

    # There is one for each node or pod, so these are not named and the chart does not grant them.
    - groupVersionKind: {group: acn.azure.com, kind: "*"}
      health:
        - when: status.?status.orValue('') == 'Error' || status.?exhausted.orValue(false)
          state: degraded
          reason: AllocationFailed
          message: Addresses for pods cannot be allocated.
        - {state: unknown, reason: NotReported, message: It tells of no fault.}
      advice:
        AllocationFailed: Read its events, and check that the pod subnet has free addresses.
