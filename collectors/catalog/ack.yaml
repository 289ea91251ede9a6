# Each AWS service has a controller of its own, so none is declared: each is found by its rights.
operator: {name: AWS Controllers for Kubernetes, version: 95428e7b79a3, source: github.com/aws-controllers-k8s/runtime}
spec:
  resources:
    # Every service's controller sets the same conditions. Their reasons are free text.
    - groupVersionKind: {group: "*.services.k8s.aws", kind: "*"}
      exposes: What a resource hands to AWS, such as a function's environment or an instance's user data.
      lifecycle: {progress: 45m, deletionGrace: "duration('30m')"}
      health:
        - &terminal {when: "isTrue('ACK.Terminal')", state: degraded, reason: Invalid, final: true, message: The controller has given up until the spec is changed.}
        - &recoverable {when: "isTrue('ACK.Recoverable')", state: degraded, reason: ReconcileFailed, message: A call to AWS fails and is being retried.}
        - when: condition('ACK.ReferencesResolved').status in ['False', 'Unknown']
          state: progressing
          reason: WaitingForDependency
          message: A resource that it refers to is missing or not ready.
        - when: isTrue('ACK.ResourceSynced') || condition('ACK.ResourceSynced').status == '' && isTrue('Ready')
          state: healthy
          reason: Synced
          message: The AWS resource matches its spec.
        - {when: size(status) > 0, state: progressing, reason: Reconciling, message: The AWS resource does not match its spec yet.}
      advice: &advice
        Invalid: The ACK.Terminal condition has the error. Correct the spec, or adopt the AWS resource if it already exists.
        ReconcileFailed: The ACK.Recoverable condition has the error. Check the controller's IAM role and the account's quotas.
    - groupVersionKind: {group: services.k8s.aws, kind: AdoptedResource}
      resourcePlural: adoptedresources
      health:
        - {when: "isFalse('ACK.Adopted')", state: degraded, reason: AdoptionFailed, message: The AWS resource cannot be adopted.}
        - {when: "isTrue('ACK.Adopted')", state: healthy, reason: Adopted, message: The AWS resource is adopted.}
      advice:
        AdoptionFailed: Check the identifier in spec.aws, and the region.
    - groupVersionKind: {group: services.k8s.aws, kind: FieldExport}
      resourcePlural: fieldexports
      health: [*terminal, *recoverable, {state: unknown, reason: NotReported, message: The controller reports only errors for it.}]
      advice: *advice
    - {groupVersionKind: {group: services.k8s.aws, kind: IAMRoleSelector}, resourcePlural: iamroleselectors, clusterScoped: true, noStatus: true}
