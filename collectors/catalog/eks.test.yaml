# Invented objects, model-labelled.
base: {apiVersion: elbv2.k8s.aws/v1beta1, kind: TargetGroupBinding, metadata: {creationTimestamp: $now, generation: 1}}
cases:
  - story: an edit is applied, and the next is not
    object: {status: {observedGeneration: 1}}
    is: unknown NotReported
    then:
      - {at: 1h, object: {metadata: {generation: 2}}}
      - {at: 1h1m, object: {status: {observedGeneration: 2}}}
      - {at: 1d, object: {metadata: {generation: 3}}}
      - {at: 1d15m, opens: warning EditNotObserved}
  - {case: its target group does not exist, object: {}, then: [{at: 15m, is: unknown NoStatus}]}
  - {object: {apiVersion: eks.amazonaws.com/v1, kind: NodeClass, conditions: {Ready: True}}, is: healthy}
  - {object: {apiVersion: eks.amazonaws.com/v1, kind: NodeClass, conditions: {Ready: False UnhealthyDependents}}, then: [{at: 15m, is: degraded}]}
  - {object: {apiVersion: networking.k8s.aws/v1alpha1, kind: PolicyEndpoint}, is: unknown NotReported}
  - {object: {apiVersion: vpcresources.k8s.aws/v1alpha1, kind: CNINode}, is: unknown NotReported}
