operator:
  name: Grafana Operator
  version: 60d3ebd2b21a
  source: github.com/grafana/grafana-operator
  controllers: [{images: [grafana-operator]}]
spec:
  resources:
    - groupVersionKind: {group: grafana.integreatly.org, kind: Grafana}
      resourcePlural: grafanas
      hiddenFields: [admin_password, password, client_secret, secret_key]
      exposes: Passwords and client secrets that are written into spec.config.
      health:
        - {when: "status.?stageStatus.orValue('') == 'failed'", state: degraded, reason: ReconcileFailed, message: A stage of its installation failed.}
        - when: status.?stage.orValue('') == 'complete' && status.?stageStatus.orValue('') == 'success'
          state: healthy
          reason: Ready
          message: It is installed and answers.
        - {when: has(status.stage), state: progressing, reason: Installing, message: It is being installed.}
      advice:
        ReconcileFailed: Read status.stage and status.lastMessage. At the stage "complete", the operator cannot reach Grafana or log in to it.

    - &content
      groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaDashboard}
      resourcePlural: grafanadashboards
      health:
        - {when: "isTrue('InvalidSpec') || isTrue('NotificationPolicyLoopDetected')", state: degraded, reason: Invalid, message: Its spec is invalid or its content cannot be fetched.}
        - {when: "isTrue('NoMatchingInstance') || status.?NoMatchingInstances.orValue(false)", since: "condition('NoMatchingInstance').?lastTransitionTime", state: degraded, reason: NoInstance, message: No Grafana that is ready matches its selector.}
        - {when: "isTrue('NoMatchingFolder')", state: degraded, reason: NoFolder, message: The folder that it names is missing.}
        # Each kind has its own condition, such as DashboardSynchronized. Older data sources have only lastMessage.
        - when: >-
            status.?conditions.orValue([]).exists(c, c.type.endsWith('Synchronized') && c.status == 'False') ||
            !has(status.conditions) && status.?lastMessage.orValue('') != ''
          since: status.conditions.filter(c, c.type.endsWith('Synchronized'))[?0].?lastTransitionTime
          state: degraded
          reason: ApplyFailed
          message: It cannot be applied to a Grafana.
        # An object with no resyncPeriod uses the operator's, which is set by a flag that cannot be seen. So assume a
        # long one.
        - when: has(status.lastResync) && duration(spec.?resyncPeriod.orValue('1h')) > duration('0s')
          after: cel.bind(period, duration(spec.?resyncPeriod.orValue('12h')), timestamp(status.lastResync) + period + period + duration('1h'))
          state: unknown
          reason: StaleStatus
          heartbeat: true
          message: The operator has stopped applying it.
        - when: >-
            status.?conditions.orValue([]).exists(c, c.type.endsWith('Synchronized') && c.status == 'True') ||
            !has(status.conditions) && status.?hash.orValue('') != ''
          state: healthy
          reason: Applied
          message: It is applied.
        # A route is applied as a part of its policy.
        - {when: "kind == 'GrafanaNotificationPolicyRoute'", state: unknown, reason: NotReported, message: Its health shows in its policy.}
        - {when: size(status) > 0, state: progressing, reason: Pending, message: It has not been applied yet.}
      advice:
        Invalid: Read the InvalidSpec or NotificationPolicyLoopDetected condition. Check each URL, ConfigMap and Secret that it names.
        NoInstance: Compare spec.instanceSelector with the Grafana's labels. One in another namespace needs allowCrossNamespaceImport.
        NoFolder: Check that the GrafanaFolder in folderRef exists in this namespace.
        ApplyFailed: Its conditions have Grafana's answer. Look for a uid or name that is taken.
        StaleStatus: Check that the Grafana operator is running, and that it watches this namespace.
      gauges:
        # lastResync is also written after a failure.
        lastSync: "status.?conditions.orValue([]).exists(c, c.type.endsWith('Synchronized') && c.status == 'True') ? status.?lastResync : optional.none()"
    - <<: *content
      groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaDatasource}
      resourcePlural: grafanadatasources
      hiddenFields: [secureJsonData, password, basicAuthPassword]
      exposes: A data source's credentials, where they are written into the spec.
    - <<: *content
      groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaContactPoint}
      resourcePlural: grafanacontactpoints
      hiddenFields: [settings]
      exposes: Webhook URLs and tokens, where they are written into the spec.
    - {<<: *content, groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaFolder}, resourcePlural: grafanafolders}
    - {<<: *content, groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaAlertRuleGroup}, resourcePlural: grafanaalertrulegroups}
    - {<<: *content, groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaLibraryPanel}, resourcePlural: grafanalibrarypanels}
    - {<<: *content, groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaManifest}, resourcePlural: grafanamanifests}
    - {<<: *content, groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaMuteTiming}, resourcePlural: grafanamutetimings}
    - {<<: *content, groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaNotificationPolicy}, resourcePlural: grafananotificationpolicies}
    - {<<: *content, groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaNotificationPolicyRoute}, resourcePlural: grafananotificationpolicyroutes}
    - {<<: *content, groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaNotificationTemplate}, resourcePlural: grafananotificationtemplates}
    - {<<: *content, groupVersionKind: {group: grafana.integreatly.org, kind: GrafanaServiceAccount}, resourcePlural: grafanaserviceaccounts}
