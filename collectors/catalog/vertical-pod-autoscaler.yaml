operator:
  name: Vertical Pod Autoscaler
  version: 019d633bf924
  source: github.com/kubernetes/autoscaler
  controllers: [{kinds: [VerticalPodAutoscaler], images: [vpa-recommender]}]
spec:
  resources:
    - groupVersionKind: {group: autoscaling.k8s.io, kind: VerticalPodAutoscaler}
      resourcePlural: verticalpodautoscalers
      health:
        - when: isTrue('ConfigUnsupported')
          since: condition('ConfigUnsupported').lastTransitionTime
          state: degraded
          reason: Invalid
          message: Its target cannot be read, or its settings are not supported.
        # NoPodsMatched means a target that is scaled to zero, or a CronJob between runs. A target that does not exist
        # gives ConfigUnsupported.
        - {when: "isTrue('NoPodsMatched') || condition('RecommendationProvided').reason == 'NoPodsMatched'", state: suspended, reason: NoPods, message: Its target has no pods.}
        - {when: "isTrue('FetchingHistory')", state: progressing, reason: FetchingHistory, message: Past usage is being loaded.}
        - {when: "isTrue('RecommendationProvided')", state: healthy, reason: Recommending, message: It has a recommendation.}
        - when: isFalse('RecommendationProvided')
          since: condition('RecommendationProvided').lastTransitionTime
          state: progressing
          reason: NoRecommendation
          message: It has no recommendation; that needs the pods' usage from the metrics API.
      advice:
        Invalid: Check that spec.targetRef names a workload that exists and that no other controller owns.
    - groupVersionKind: {group: autoscaling.k8s.io, kind: VerticalPodAutoscalerCheckpoint}
      resourcePlural: verticalpodautoscalercheckpoints
      health: [{state: unknown, reason: NotReported, message: Its status holds only past usage.}]
