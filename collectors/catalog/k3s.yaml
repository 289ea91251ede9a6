# With github.com/k3s-io/helm-controller (21a911f86f91). Both run inside the server, and so have no workload.
operator: {name: k3s and RKE2, version: eba70d696089, source: github.com/k3s-io/api}
spec:
  resources:
    - groupVersionKind: {group: helm.cattle.io, kind: HelmChart}
      resourcePlural: helmcharts
      hiddenFields: &values [set, values, valuesContent, chartContent]
      exposes: The chart's values, where they are written into the spec.
      health:
        - {when: "isTrue('Failed')", state: degraded, reason: InstallFailed, message: "Its Job could not be made, or has given up."}
        # The status is the same whether the Job has succeeded or is still retrying.
        - when: has(status.jobName) || metadata.?annotations[?'helmcharts.helm.cattle.io/unmanaged'].hasValue()
          state: unknown
          reason: NotReported
          message: Only its Job tells whether the chart is installed.
      advice:
        InstallFailed: Read the Failed condition, and run `kubectl logs job/helm-install-NAME -n NAMESPACE`.

    - groupVersionKind: {group: k3s.cattle.io, kind: ETCDSnapshotFile}
      resourcePlural: etcdsnapshotfiles
      clusterScoped: true
      hiddenFields: [provisioning-cluster-spec]
      exposes: The copy of the cluster's spec that Rancher keeps with a snapshot, with its charts' values.
      # The schedule is a flag of each server, which saves to its disk and to S3 apart.
      runOf: {kind: SnapshotSchedule, ref: "spec.?nodeName.optMap(node, has(spec.s3) ? node + '.s3' : node)"}
      health:
        - when: has(status.error) || !status.?readyToUse.orValue(true)
          finished: status.?creationTime
          state: degraded
          reason: BackupFailed
          severity: warning
          message: The snapshot of etcd failed.
        - {when: has(status.readyToUse), finished: "status.?creationTime", state: healthy, reason: Completed, message: The snapshot is ready to use.}
      advice:
        BackupFailed: Read `status.error.message`. Check the disk of the server in `spec.nodeName`, or the S3 bucket and its credentials.

    - {groupVersionKind: {group: helm.cattle.io, kind: "*"}, hiddenFields: *values, noStatus: true}
    - {groupVersionKind: {group: k3s.cattle.io, kind: "*"}, noStatus: true}
