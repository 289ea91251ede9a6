operator:
  name: Redis operator (Spotahome)
  version: 632aa3da88ee
  source: github.com/spotahome/redis-operator
  controllers: [{images: [spotahome/redis-operator], leases: [redis-failover-lease]}]
spec:
  resources:
    # It is judged by its StatefulSet and its sentinels' Deployment.
    - groupVersionKind: {group: databases.spotahome.com, kind: RedisFailover}
      resourcePlural: redisfailovers
      hiddenFields: [customConfig, env, command]
      exposes: Environment variables and settings, where a password is written into them.
      noStatus: true
