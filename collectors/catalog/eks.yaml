# With github.com/aws/amazon-vpc-resource-controller-k8s (b8d425119bdb).
operator:
  name: EKS add-ons
  version: "225f44568848"
  source: github.com/kubernetes-sigs/aws-load-balancer-controller
  # The controllers of the other kinds run in Amazon's control plane.
  controllers: [{kinds: [TargetGroupBinding.elbv2.k8s.aws], images: [aws-load-balancer-controller], leases: [aws-load-balancer-controller-leader]}]
spec:
  resources:
    # Only a sync that succeeds observes an edit. Later failures are only in its events.
    - groupVersionKind: {group: elbv2.k8s.aws, kind: TargetGroupBinding}
      resourcePlural: targetgroupbindings
      health:
        - {when: has(status.observedGeneration), state: unknown, reason: NotReported, message: Its spec was applied; only AWS knows its targets' health.}
      advice:
        NoStatus: &events Read its events. Check that the target group and the Service's port exist, and the controller's IAM role.
        EditNotObserved: *events

    # The NodeClass of EKS Auto Mode has Karpenter's conditions.
    - groupVersionKind: {group: eks.amazonaws.com, kind: NodeClass}
      resourcePlural: nodeclasses
      clusterScoped: true
      advice:
        NotReady: No node of this class can be launched. Its conditions tell whether the role, the subnets or the security groups are at fault.

    # These are settings and bookkeeping. Conventions judge the few that have conditions.
    - groupVersionKind: {group: eks.amazonaws.com, kind: "*"}
      hiddenFields: [destination]
      health: &settings
        - {when: "size(status.?conditions.orValue([])) == 0", state: unknown, reason: NotReported, message: It says nothing of its health.}
    - {groupVersionKind: {group: networking.k8s.aws, kind: "*"}, health: *settings}
    - {groupVersionKind: {group: elbv2.k8s.aws, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: gateway.k8s.aws, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: vpcresources.k8s.aws, kind: "*"}, noStatus: true}
    - {groupVersionKind: {group: crd.k8s.amazonaws.com, kind: "*"}, noStatus: true}
