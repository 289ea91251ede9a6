operator:
  name: Karpenter
  version: 2266468104f3
  source: github.com/kubernetes-sigs/karpenter
  controllers:
    - {images: [karpenter/controller], leases: [karpenter-leader-election]}
    - labels: {app.kubernetes.io/name: karpenter}
spec:
  resources:
    - groupVersionKind: {group: karpenter.sh, kind: NodePool}
      resourcePlural: nodepools
      clusterScoped: true
      dependsOn: [{ref: spec.template.spec.nodeClassRef, reasons: [NotReady, Pending]}]
      health:
        # A NodePool that is applied together with its NodeClass gives these reasons for a moment.
        - when: condition('NodeClassReady').reason in ['NodeClassNotFound', 'NodeClassReadinessUnknown'] && !isFalse('ValidationSucceeded')
          since: condition('NodeClassReady').lastTransitionTime
          deadline: 5m
          state: progressing
          reason: Pending
          message: Its node class is missing, or has not been checked yet.
        - &notReady
          when: isFalse('Ready')
          since: condition('Ready').lastTransitionTime
          state: degraded
          reason: NotReady
          message: No node can be launched from it.
        # Ready does not include NodeRegistrationHealthy, which is Unknown until the first node is launched.
        - when: isFalse('NodeRegistrationHealthy')
          since: condition('NodeRegistrationHealthy').lastTransitionTime
          state: degraded
          reason: RegistrationFailed
          message: Its nodes fail to launch or to join the cluster.
        - &ready {when: "isTrue('Ready')", state: healthy, reason: Ready, message: It is ready.}
        - &pending {when: has(status.conditions), state: progressing, reason: Pending, message: It is not ready yet.}
        - &beta {when: "apiVersion.endsWith('/v1beta1')", state: unknown, reason: NotReported, message: This version of Karpenter reports no health for it.}
      advice:
        NotReady: Check that its node class exists and is ready, and read the ValidationSucceeded condition.
        RegistrationFailed: Check the nodes' role and its access to the cluster, their subnets and security groups, and the user data.

    - groupVersionKind: {group: karpenter.sh, kind: NodeClaim}
      resourcePlural: nodeclaims
      clusterScoped: true
      dependsOn: [{kind: NodePool, ref: "metadata.?labels[?'karpenter.sh/nodepool']", reasons: [LaunchFailed, Launching]}]
      # A NodeClaim's deletion lasts as long as its node takes to drain.
      lifecycle: {deletionGrace: duration(spec.terminationGracePeriod)}
      health:
        # From v1, a failed launch leaves the condition Unknown and changes only its reason.
        - when: isFalse('Launched') || condition('Launched').status == 'Unknown' && !(condition('Launched').reason in ['', 'AwaitingReconciliation'])
          state: degraded
          reason: LaunchFailed
          message: Its instance cannot be launched.
        - when: isFalse('ConsistentStateFound') || condition('Registered').reason == 'MultipleNodesFound'
          state: degraded
          reason: Inconsistent
          message: Its node is not what was asked for.
        # Before v1, each step is False until it is done.
        - when: "!apiVersion.endsWith('/v1beta1') && ['Registered', 'Initialized', 'Ready'].exists(step, isFalse(step))"
          state: degraded
          reason: NotReady
          message: Its node is not ready.
        - {when: "isTrue('DisruptionReason')", deadline: 1h, state: progressing, reason: Disrupting, message: Its node is being replaced or removed.}
        - *ready
        # Karpenter itself deletes a claim whose node has not joined in 15 minutes.
        - {when: has(status.conditions), deadline: 20m, state: progressing, reason: Launching, message: Its node is starting.}
      advice:
        LaunchFailed: The Launched condition has the cloud's answer. Check quotas, free addresses in the subnets, and Karpenter's rights.
        Inconsistent: Its events say what differs. Check the node's capacity against the instance type's.
        NotReady: Look at its node and instance, or run `kubectl delete nodeclaim NAME` to have it replaced.
        StuckDeleting: >-
          Its node's events name the pods that hold up the drain, by a disruption budget or karpenter.sh/do-not-disrupt.
          A terminationGracePeriod in the NodePool bounds the drain of new nodes.

    - groupVersionKind: {group: karpenter.sh, kind: NodeOverlay}
      resourcePlural: nodeoverlays
      clusterScoped: true

    - &class
      groupVersionKind: {group: karpenter.k8s.aws, kind: EC2NodeClass}
      resourcePlural: ec2nodeclasses
      clusterScoped: true
      hiddenFields: [userData]
      exposes: The user data that nodes boot with.
      health: [*notReady, *ready, *pending, *beta]
      advice:
        NotReady: Its conditions say what was not found, such as an image, a subnet or a security group. Check those selectors, and Karpenter's rights.
    - {<<: *class, groupVersionKind: {group: karpenter.azure.com, kind: AKSNodeClass}, resourcePlural: aksnodeclasses}
