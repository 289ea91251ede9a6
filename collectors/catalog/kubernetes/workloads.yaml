# Kubernetes' own kinds. They are judged only when a gate's manifest or --watch names them.
operator:
  name: Kubernetes
  version: "1.32"
  source: github.com/kubernetes/kubernetes
spec:
  resources:
    - groupVersionKind: {group: apps, kind: Deployment}
      resourcePlural: deployments
      hiddenFields: &containers [containers, initContainers, ephemeralContainers]
      health:
        # Nothing is rolled out during a pause, so an edit that is yet to be observed may be held too.
        - when: >-
            spec.?paused.orValue(false) &&
            (status.?observedGeneration.orValue(0) < metadata.?generation.orValue(0) ||
             [status.?replicas, status.?updatedReplicas, status.?availableReplicas].exists(
               count, count.orValue(0) != spec.?replicas.orValue(1)))
          state: suspended
          reason: RolloutPaused
          partWay: true
          message: It is paused, and its rollout is not complete.
        - &unobserved
          when: "!has(status.observedGeneration) && has(metadata.generation)"
          since: metadata.?creationTimestamp
          state: progressing
          reason: NotObserved
          message: Its controller has not observed it yet.
        - when: condition('Progressing').reason == 'ProgressDeadlineExceeded'
          since: condition('Progressing').?lastTransitionTime
          state: degraded
          reason: ProgressDeadlineExceeded
          final: true
          message: The rollout has not advanced within its progressDeadlineSeconds.
        - when: isTrue('ReplicaFailure')
          state: degraded
          reason: ReplicaFailure
          message: The API server refuses to create or delete its pods.
        - when: status.?updatedReplicas.orValue(0) < spec.?replicas.orValue(1)
          since: &advanced condition('Progressing').?lastUpdateTime
          deadline: 1h
          state: progressing
          reason: RollingOut
          messageExpression: &updated >-
            string(status.?updatedReplicas.orValue(0)) + ' of ' + string(spec.?replicas.orValue(1)) +
            ' pods are up to date.'
        - when: status.?replicas.orValue(0) > spec.?replicas.orValue(1)
          since: *advanced
          deadline: 1h
          state: progressing
          reason: RollingOut
          message: Earlier pods have yet to be replaced or removed.
        - when: status.?availableReplicas.orValue(0) < spec.?replicas.orValue(1)
          state: progressing
          reason: PodsMissing
          messageExpression: >-
            string(status.?availableReplicas.orValue(0)) + ' of ' + string(spec.?replicas.orValue(1)) +
            ' pods are available.'
        - &scaledToZero
          when: spec.?replicas.orValue(1) == 0 && status.?observedGeneration.orValue(0) >= metadata.?generation.orValue(0)
          state: suspended
          reason: ScaledToZero
          message: No pods are wanted.
        - &rolledOut
          state: healthy
          reason: RolledOut
          message: It has all the pods that it wants.
      advice:
        ProgressDeadlineExceeded: &readPods Read the log and events of the pod that the evidence names. `kubectl rollout undo KIND/NAME -n NAMESPACE` goes back to the last revision.
        ReplicaFailure: The ReplicaFailure condition has the API server's answer. The usual causes are a quota, an admission policy and a missing service account.

    - groupVersionKind: {group: apps, kind: StatefulSet}
      resourcePlural: statefulsets
      hiddenFields: *containers
      health:
        - *unobserved
        # Pods below the partition are not updated, so the two revisions become equal only if there is no partition.
        - when: >-
            spec.?updateStrategy.?type.orValue('') != 'OnDelete' &&
            cel.bind(kept, spec.?updateStrategy.?rollingUpdate.?partition.orValue(0),
              status.?updatedReplicas.orValue(0) < spec.?replicas.orValue(1) - kept ||
              kept == 0 && status.?updateRevision.orValue('') != status.?currentRevision.orValue(''))
          deadline: 1h
          state: progressing
          reason: RollingOut
          messageExpression: *updated
        # Before Kubernetes 1.22, a StatefulSet had only readyReplicas.
        - when: status.?availableReplicas.or(status.?readyReplicas).orValue(0) < spec.?replicas.orValue(1)
          state: progressing
          reason: PodsMissing
          messageExpression: >-
            string(status.?availableReplicas.or(status.?readyReplicas).orValue(0)) + ' of ' +
            string(spec.?replicas.orValue(1)) + ' pods are available.'
        - when: status.?replicas.orValue(0) > spec.?replicas.orValue(1)
          deadline: 1h
          state: progressing
          reason: RollingOut
          message: Earlier pods have yet to be removed.
        - when: >-
            spec.?updateStrategy.?type.orValue('') == 'OnDelete' &&
            status.?updateRevision.orValue('') != status.?currentRevision.orValue('') &&
            status.?updatedReplicas.orValue(0) < spec.?replicas.orValue(1)
          state: suspended
          reason: AwaitsDeletion
          partWay: true
          message: &onDelete Its strategy is OnDelete, and earlier pods run until someone deletes them.
        - *scaledToZero
        - *rolledOut
      advice: {ProgressDeadlineExceeded: *readPods}

    - groupVersionKind: {group: apps, kind: DaemonSet}
      resourcePlural: daemonsets
      hiddenFields: *containers
      health:
        - *unobserved
        - when: >-
            spec.?updateStrategy.?type.orValue('') != 'OnDelete' &&
            status.?updatedNumberScheduled.orValue(0) < status.?desiredNumberScheduled.orValue(0)
          deadline: 1h
          state: progressing
          reason: RollingOut
          messageExpression: >-
            string(status.?updatedNumberScheduled.orValue(0)) + ' of ' +
            string(status.desiredNumberScheduled) + ' pods are up to date.'
        - when: status.?numberAvailable.orValue(0) < status.?desiredNumberScheduled.orValue(0)
          state: progressing
          reason: PodsMissing
          messageExpression: >-
            string(status.?numberAvailable.orValue(0)) + ' of ' +
            string(status.desiredNumberScheduled) + ' pods are available.'
        - when: status.?updatedNumberScheduled.orValue(0) < status.?desiredNumberScheduled.orValue(0)
          state: suspended
          reason: AwaitsDeletion
          partWay: true
          message: *onDelete
        - *rolledOut
      advice: {ProgressDeadlineExceeded: *readPods}

    - groupVersionKind: {group: batch, kind: Job}
      resourcePlural: jobs
      hiddenFields: *containers
      runOf: {kind: CronJob, ref: "metadata.?ownerReferences.orValue([]).filter(one, one.kind == 'CronJob')[?0].name"}
      health:
        # FailureTarget comes first, while its last pods are being stopped.
        - when: isTrue('Failed') || isTrue('FailureTarget')
          finished: "condition(isTrue('Failed') ? 'Failed' : 'FailureTarget').?lastTransitionTime"
          state: degraded
          reason: JobFailed
          messageExpression: >-
            cel.bind(why, condition(isTrue('Failed') ? 'Failed' : 'FailureTarget').reason,
              'It has failed' + (why == '' ? '.' : ' (' + why + ').'))
        - when: isTrue('Complete')
          finished: status.?completionTime
          state: healthy
          reason: Complete
          message: It is complete.
        # A Job that needs a deadline sets activeDeadlineSeconds.
        - state: progressing
          reason: Running
          deadline: none
          messageExpression: >-
            'Of its pods, ' + string(status.?active.orValue(0)) + ' are active, ' +
            string(status.?succeeded.orValue(0)) + ' have succeeded and ' +
            string(status.?failed.orValue(0)) + ' have failed.'
      advice:
        JobFailed: Run `kubectl logs job/NAME -n NAMESPACE`. A Job is never tried again, so delete it and apply it anew.

    - groupVersionKind: {group: "", kind: Pod}
      resourcePlural: pods
      hiddenFields: *containers
      health:
        - {phase: [Succeeded], state: healthy, reason: Succeeded, message: It has run to its end.}
        - phase: [Failed]
          finished: status.?containerStatuses.orValue([]).map(one, one.?state.?terminated.?finishedAt.orValue('')).filter(at, at != '').sort().last()
          state: degraded
          reason: PodFailed
          messageExpression: >-
            'It has failed' + status.?reason.optMap(why, ' (' + why + ')').orValue('') +
            (status.?initContainerStatuses.orValue([]) + status.?containerStatuses.orValue([]))
              .filter(one, one.?state.?terminated.?exitCode.orValue(0) != 0)[?0].state.terminated
              .optMap(end, ': ' + end.?reason.orValue('Error') + ', exit code ' + string(end.exitCode)).orValue('') + '.'
        # Between two back-off delays, a container that keeps crashing shows as terminated.
        - when: >-
            (status.?initContainerStatuses.orValue([]) + status.?containerStatuses.orValue([])).exists(one,
              one.?state.?waiting.?reason.orValue('') == 'CrashLoopBackOff' ||
              one.?state.?terminated.?exitCode.orValue(0) != 0 && one.?restartCount.orValue(0) > 0)
          state: degraded
          reason: CrashLoopBackOff
          messageExpression: >-
            'A container keeps stopping' +
            (status.?initContainerStatuses.orValue([]) + status.?containerStatuses.orValue([]))
              .filter(one, !one.?ready.orValue(false) && one.?lastState.?terminated.hasValue())[?0].lastState.terminated
              .optMap(end, ': ' + end.?reason.orValue('Error') + ', exit code ' + string(end.exitCode)).orValue('') + '.'
        - when: >-
            (status.?initContainerStatuses.orValue([]) + status.?containerStatuses.orValue([])).exists(one,
              one.?state.?waiting.?reason.orValue('') in ['ErrImagePull', 'ImagePullBackOff', 'ErrImageNeverPull',
                'InvalidImageName', 'ImageInspectError', 'RegistryUnavailable', 'SignatureValidationFailed'])
          state: degraded
          reason: ImagePullBackOff
          messageExpression: &waiting >-
            'A container cannot start (' +
            (status.?initContainerStatuses.orValue([]) + status.?containerStatuses.orValue([]))
              .map(one, one.?state.?waiting.?reason.orValue(''))
              .filter(why, !(why in ['', 'ContainerCreating', 'PodInitializing']))[0] + ').'
        # This matches reasons such as CreateContainerConfigError, RunContainerError and PostStartHookError.
        - when: >-
            (status.?initContainerStatuses.orValue([]) + status.?containerStatuses.orValue([])).exists(one,
              one.?state.?waiting.?reason.orValue('').endsWith('Error'))
          state: degraded
          reason: CannotStart
          messageExpression: *waiting
        # An autoscaler takes some minutes to bring a node.
        - when: &unschedulable isFalse('PodScheduled') && condition('PodScheduled').reason == 'Unschedulable'
          since: condition('PodScheduled').?lastTransitionTime
          heldFor: 5m
          state: degraded
          reason: Unschedulable
          message: No node has had room for it for {age}.
        - {when: *unschedulable, state: progressing, reason: Unschedulable, message: No node has room for it yet.}
        - when: status.?phase.orValue('') != 'Running'
          since: metadata.?creationTimestamp
          state: progressing
          reason: Starting
          message: Its containers are not running yet.
        - when: spec.?restartPolicy.orValue('Always') != 'Always'
          state: progressing
          reason: Running
          deadline: none
          message: It is meant to run to an end, and has not yet.
        - when: "!isTrue('Ready')"
          since: condition('Ready').?lastTransitionTime.or(metadata.?creationTimestamp)
          state: progressing
          reason: NotReady
          message: It is running, and not ready.
        # With no readiness probe, a container that keeps crashing is ready for a moment at each start.
        - when: &restarted >-
            status.?containerStatuses.orValue([]).exists(one,
              one.?restartCount.orValue(0) >= 3 && one.?lastState.?terminated.?exitCode.orValue(0) != 0 &&
              one.?state.?running.?startedAt.hasValue())
          after: >-
            status.containerStatuses.filter(one, one.?state.?running.?startedAt.hasValue())
              .map(one, timestamp(one.state.running.startedAt)).max() + duration('2m')
          state: healthy
          reason: Ready
          message: It is ready.
        - when: *restarted
          state: progressing
          reason: Restarted
          deadline: none
          message: A container that has often failed has only just started again.
        - {state: healthy, reason: Ready, message: It is ready.}
      advice:
        PodFailed: Run `kubectl logs NAME -n NAMESPACE --all-containers`.
        CrashLoopBackOff: Run `kubectl logs NAME -n NAMESPACE --all-containers --previous`.
        ImagePullBackOff: Check the image's name and tag, and the pod's imagePullSecrets. Its events have the registry's answer.
        CannotStart: Its events say why. The usual causes are a missing Secret or ConfigMap, and a wrong command.
        Unschedulable: Its PodScheduled condition says what each node lacks.

    - groupVersionKind: {group: "", kind: PersistentVolumeClaim}
      resourcePlural: persistentvolumeclaims
      health:
        - {phase: [Lost], state: degraded, reason: VolumeLost, severity: critical, message: The volume that it was bound to is gone.}
        - {phase: [Bound], state: healthy, reason: Bound, message: It is bound to a volume.}
        - since: metadata.?creationTimestamp
          state: progressing
          reason: Pending
          message: It waits for a volume, or for the first pod that uses it.
      advice:
        VolumeLost: Restore the PersistentVolume that `spec.volumeName` names, or make the claim anew from a backup.
        ProgressDeadlineExceeded: Its events say why. Check that its storage class exists, and that a pod uses it if that class waits for one.

    - groupVersionKind: {group: "", kind: Service}
      resourcePlural: services
      health:
        - when: spec.?type.orValue('') != 'LoadBalancer'
          state: unknown
          reason: NotReported
          message: Only a Service of the type LoadBalancer has a status.
        - when: size(status.?loadBalancer.?ingress.orValue([])) > 0
          state: healthy
          reason: Provisioned
          message: Its load balancer has an address.
        # Its type may have been changed long after its creation, which managedFields would show.
        - since: "has(metadata.managedFields) ? optional.none() : metadata.?creationTimestamp"
          state: progressing
          reason: Provisioning
          message: Its load balancer has no address yet.
      advice:
        ProgressDeadlineExceeded: Its events have the cloud's answer. If there are none, check that the cluster has a controller for load balancers.
