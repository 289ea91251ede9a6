operator:
  name: Elastic Cloud on Kubernetes
  version: 7b93383d8ec1
  source: github.com/elastic/cloud-on-k8s
  controllers:
    - {images: [eck-operator, eck-operator-ubi, eck-operator-fips, eck-operator-ubi-fips], leases: [elastic-operator-leader]}
spec:
  resources:
    - groupVersionKind: {group: elasticsearch.k8s.elastic.co, kind: Elasticsearch}
      resourcePlural: elasticsearches
      lifecycle: {deadlinePerReason: true}
      # This annotation names pods that ECK holds back from starting, so that they can be repaired.
      maintenance: metadata.?annotations[?'eck.k8s.elastic.co/suspend'].orValue('') != ''
      health:
        - &unmanaged
          when: metadata.?annotations[?'eck.k8s.elastic.co/managed'].orValue('') == 'false'
          state: suspended
          reason: Unmanaged
          message: The operator is told to leave it alone.
        - phase: [Invalid]
          state: degraded
          reason: InvalidSpec
          final: true
          message: The operator refuses the spec.
        - when: status.?health.orValue('') == 'red'
          state: degraded
          reason: ShardsUnavailable
          severity: critical
          message: Health is red, so some primary shards are not assigned.
        # The operator writes the annotation once the cluster has formed.
        - when: >-
            metadata.?annotations[?'elasticsearch.k8s.elastic.co/cluster-uuid'].hasValue() &&
            status.?availableNodes.orValue(0) == 0 && isFalse('ElasticsearchIsReachable')
          since: condition('ElasticsearchIsReachable').lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: NoInstancesReady
          severity: critical
          message: No node has been ready for {age}.
        - phase: [Stalled]
          state: degraded
          reason: ShutdownStalled
          message: A node cannot hand over its shards.
        - phase: [Ready]
          when: status.?health.orValue('') == 'unknown'
          state: degraded
          reason: Unreachable
          message: The operator cannot read the cluster's health.
        # A single node has nowhere to put a replica, so it is always yellow.
        - when: >-
            status.?health.orValue('') == 'yellow' &&
            !(status.?phase.orValue('') in ['ApplyingChanges', 'MigratingData']) &&
            spec.?nodeSets.orValue([]).map(nodes, nodes.?count.orValue(0)).sum() != 1
          state: degraded
          reason: RedundancyLost
          message: Health is yellow, so some replica shards are not assigned.
        # Health is still checked during this pause.
        - &paused
          when: isTrue('OrchestrationPaused')
          state: suspended
          reason: ReconciliationPaused
          message: Orchestration is paused.
        - phase: [MigratingData]
          deadline: 24h
          state: progressing
          reason: MigratingData
          message: Shards are moving off nodes that are to be removed.
        - phase: [ApplyingChanges]
          when: status.?health.orValue('') in ['green', 'yellow']
          deadline: 6h
          state: progressing
          reason: Updating
          message: The nodes are being updated.
        - when: >-
            status.?phase.orValue('') == 'ApplyingChanges' || has(status.health) &&
            status.?availableNodes.orValue(0) < spec.?nodeSets.orValue([]).map(nodes, nodes.?count.orValue(0)).sum()
          state: progressing
          reason: WaitingForInstances
          messageExpression: &available "'Available nodes: ' + string(status.?availableNodes.orValue(0)) + '.'"
        - when: status.?health.orValue('') in ['green', 'yellow']
          state: healthy
          reason: Ready
          messageExpression: *available
      advice:
        InvalidSpec: Read the object's events for what failed validation.
        ShardsUnavailable: Ask `GET _cluster/allocation/explain`. Look for lost nodes and full disks.
        NoInstancesReady: Run `kubectl get pods -n NAMESPACE -l elasticsearch.k8s.elastic.co/cluster-name=NAME`, and read the master nodes' logs.
        ShutdownStalled: Read status.inProgressOperations. The other nodes need room, and must be allowed the shards.
        Unreachable: Read the ElasticsearchIsReachable condition. Check the master nodes and network policies.
        RedundancyLost: Ask `GET _cluster/allocation/explain`. Look for lost nodes, full disks and too many replicas.
      gauges:
        ready: status.?availableNodes.orValue(0)
        desired: spec.?nodeSets.orValue([]).map(nodes, nodes.?count.orValue(0)).sum()

    - &like-kibana
      groupVersionKind: {group: kibana.k8s.elastic.co, kind: Kibana}
      resourcePlural: kibanas
      exposes: Its configuration, where a password or key is written into it.
      health:
        - *unmanaged
        # An association's status is one word, or a map of them.
        - when: >-
            status.exists(key, value, key.matches('[aA]ssociations?Status$') &&
            (type(value) == map ? value.exists(name, word, word == 'Failed') : value == 'Failed'))
          state: degraded
          reason: AssociationFailed
          message: It cannot be connected to a resource that it refers to.
        - {when: "spec.?count.orValue(1) == 0", state: suspended, reason: ScaledToZero, message: It has no instances.}
        - when: status.?health.orValue('') == 'red' && status.?availableNodes.orValue(0) == 0 && spec.?count.orValue(1) > 0
          wasHealthy: true
          heldFor: 7m
          state: degraded
          reason: NoInstancesReady
          severity: critical
          message: No instance has been ready for {age}.
        # Every application also starts out red.
        - when: status.?health.orValue('') == 'red' && has(metadata.creationTimestamp)
          after: timestamp(metadata.creationTimestamp) + duration('15m')
          state: degraded
          reason: Unavailable
          message: Health is red.
        - *paused
        - when: >-
            status.exists(key, value, key.matches('[aA]ssociations?Status$') &&
            (type(value) == map ? value.exists(name, word, word == 'Pending') : value == 'Pending'))
          state: progressing
          reason: WaitingForDependency
          message: A resource that it refers to is not there yet.
        - when: >-
            size(status) > 0 && (status.?health.orValue('') != 'green' ||
            status.?availableNodes.orValue(0) < spec.?count.orValue(0))
          deadline: 30m
          state: progressing
          reason: WaitingForInstances
          messageExpression: *available
        - when: status.?health.orValue('') == 'green'
          state: healthy
          reason: Ready
          messageExpression: *available
      advice:
        AssociationFailed: Read the object's events. Check the name, version and access rules of what it refers to.
        Unavailable: &pods Look at its pods, and at the Elasticsearch that it depends on.
        NoInstancesReady: *pods
      gauges:
        ready: status.?availableNodes.orValue(0)
        desired: status.?expectedNodes.or(spec.?count)
    - {<<: *like-kibana, groupVersionKind: {group: agent.k8s.elastic.co, kind: Agent}, resourcePlural: agents}
    - {<<: *like-kibana, groupVersionKind: {group: apm.k8s.elastic.co, kind: ApmServer}, resourcePlural: apmservers}
    - {<<: *like-kibana, groupVersionKind: {group: beat.k8s.elastic.co, kind: Beat}, resourcePlural: beats}
    - {<<: *like-kibana, groupVersionKind: {group: enterprisesearch.k8s.elastic.co, kind: EnterpriseSearch}, resourcePlural: enterprisesearches}
    - {<<: *like-kibana, groupVersionKind: {group: logstash.k8s.elastic.co, kind: Logstash}, resourcePlural: logstashes}
    - {<<: *like-kibana, groupVersionKind: {group: maps.k8s.elastic.co, kind: ElasticMapsServer}, resourcePlural: elasticmapsservers}
    - {<<: *like-kibana, groupVersionKind: {group: packageregistry.k8s.elastic.co, kind: PackageRegistry}, resourcePlural: packageregistries}

    - groupVersionKind: {group: stackconfigpolicy.k8s.elastic.co, kind: StackConfigPolicy}
      resourcePlural: stackconfigpolicies
      health: &policy
        - *unmanaged
        - phase: [Invalid, Error, Conflict]
          state: degraded
          reason: ApplyFailed
          messageExpression: &phase "'The phase is ' + status.phase + '.'"
        - phase: [ApplyingChanges, MonitoredResourcesNotReady, AutoOpsAgentsNotReady]
          state: progressing
          reason: Reconciling
          messageExpression: *phase
        - phase: [Ready, NoMonitoredResources]
          state: healthy
          reason: Applied
          messageExpression: *phase
      advice: &policy-advice
        ApplyFailed: Read status.details and the object's events.
    - groupVersionKind: {group: autoops.k8s.elastic.co, kind: AutoOpsAgentPolicy}
      resourcePlural: autoopsagentpolicies
      health: *policy
      advice: *policy-advice

    - groupVersionKind: {group: autoscaling.k8s.elastic.co, kind: ElasticsearchAutoscaler}
      resourcePlural: elasticsearchautoscalers
      health:
        - *unmanaged
        - when: isFalse('Healthy') || isFalse('Active')
          state: degraded
          reason: ReconcileFailed
          message: The autoscaler is not working.
        - when: isTrue('Limited')
          state: degraded
          reason: LimitReached
          message: The cluster needs more than a policy allows.
        - when: isFalse('Online')
          since: condition('Online').lastTransitionTime
          state: progressing
          reason: WaitingForDependency
          message: Elasticsearch cannot be reached.
        - when: isTrue('Healthy')
          state: healthy
          reason: Active
          message: The autoscaler is working.
      advice:
        ReconcileFailed: Read the messages of the Healthy and Active conditions. Autoscaling needs a licence.
        LimitReached: Raise the policy's maximum, or delete data.
