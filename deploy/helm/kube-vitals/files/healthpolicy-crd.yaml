# Written by scripts/generate-deploy.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: healthpolicies.kube-vitals.dev}
spec:
  group: kube-vitals.dev
  scope: Namespaced
  names: {kind: HealthPolicy, plural: healthpolicies}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        description: Health rules that kube-vitals applies in this namespace alone.
        type: object
        required: [spec]
        properties:
          spec:
            description: The spec of a HealthPolicy.
            type: object
            required: [resources]
            properties:
              resources:
                type: array
                items:
                  type: object
                  properties:
                    groupVersionKind:
                      type: object
                      properties:
                        group: {type: string}
                        version: {type: string}
                        kind: {type: string}
                    resourcePlural: {type: string}
                    labelSelector: {type: string}
                    health:
                      type: array
                      items:
                        type: object
                        properties:
                          phase: {x-kubernetes-preserve-unknown-fields: true}
                          severity:
                            type: string
                            enum: [critical, warning, info]
                          path:
                            type: array
                            items: {x-kubernetes-int-or-string: true}
                          equals: {x-kubernetes-preserve-unknown-fields: true}
                          oneOf:
                            type: array
                            items: {x-kubernetes-preserve-unknown-fields: true}
                          missing: {type: boolean}
                          olderThan: {x-kubernetes-int-or-string: true}
                          when: {type: string}
                          after: {type: string}
                          since: {type: string}
                          finished: {type: string}
                          heldFor: {x-kubernetes-int-or-string: true}
                          deadline: {x-kubernetes-int-or-string: true}
                          final: {type: boolean}
                          partWay: {type: boolean}
                          heartbeat: {type: boolean}
                          state:
                            type: string
                            enum: [healthy, progressing, suspended, degraded, unknown]
                          reason: {type: string}
                          message: {type: string}
                          messageExpression: {type: string}
                          wasHealthy: {type: boolean}
                    lifecycle:
                      type: object
                      properties:
                        observedGeneration: {type: boolean}
                        suspend: {type: boolean}
                        progress: {x-kubernetes-int-or-string: true}
                        deadlinePerReason: {type: boolean}
                        deletionGrace: {type: string}
                    noStatus: {type: boolean}
                    advice:
                      type: object
                      additionalProperties: {type: string}
                    dependsOn:
                      type: array
                      items:
                        type: object
                        properties:
                          group: {type: string}
                          kind: {type: string}
                          ref: {type: string}
                          reasons:
                            type: array
                            items: {type: string}
                    explainsOwner: {type: boolean}
                    runOf:
                      type: object
                      properties:
                        group: {type: string}
                        kind: {type: string}
                        ref: {type: string}
                    schedule:
                      type: object
                      properties:
                        runs: {type: string}
                        cron: {type: string}
                        seconds: {type: boolean}
                        grace: {x-kubernetes-int-or-string: true}
