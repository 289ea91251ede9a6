# Written by scripts/generate-deploy.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: "kube-vitals"
  namespace: "kube-vitals"
  labels:
    app.kubernetes.io/instance: kube-vitals
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/version: 0.1.0
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: "kube-vitals"
  namespace: "kube-vitals"
  labels:
    app.kubernetes.io/instance: kube-vitals
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/version: 0.1.0
data:
  kube-vitals.yaml: |
    {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: "healthpolicies.kube-vitals.dev"
  labels:
    app.kubernetes.io/instance: kube-vitals
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/version: 0.1.0
  annotations:
    helm.sh/resource-policy: keep
spec:
  group: kube-vitals.dev
  names:
    kind: HealthPolicy
    plural: healthpolicies
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Health rules that kube-vitals applies in this namespace alone.
        properties:
          spec:
            description: The spec of a HealthPolicy.
            properties:
              resources:
                items:
                  properties:
                    advice:
                      additionalProperties:
                        type: string
                      type: object
                    dependsOn:
                      items:
                        properties:
                          group:
                            type: string
                          kind:
                            type: string
                          reasons:
                            items:
                              type: string
                            type: array
                          ref:
                            type: string
                        type: object
                      type: array
                    explainsOwner:
                      type: boolean
                    groupVersionKind:
                      properties:
                        group:
                          type: string
                        kind:
                          type: string
                        version:
                          type: string
                      type: object
                    health:
                      items:
                        properties:
                          after:
                            type: string
                          deadline:
                            x-kubernetes-int-or-string: true
                          equals:
                            x-kubernetes-preserve-unknown-fields: true
                          final:
                            type: boolean
                          finished:
                            type: string
                          heartbeat:
                            type: boolean
                          heldFor:
                            x-kubernetes-int-or-string: true
                          message:
                            type: string
                          messageExpression:
                            type: string
                          missing:
                            type: boolean
                          olderThan:
                            x-kubernetes-int-or-string: true
                          oneOf:
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          partWay:
                            type: boolean
                          path:
                            items:
                              x-kubernetes-int-or-string: true
                            type: array
                          phase:
                            x-kubernetes-preserve-unknown-fields: true
                          reason:
                            type: string
                          severity:
                            enum:
                            - critical
                            - warning
                            - info
                            type: string
                          since:
                            type: string
                          state:
                            enum:
                            - healthy
                            - progressing
                            - suspended
                            - degraded
                            - unknown
                            type: string
                          wasHealthy:
                            type: boolean
                          when:
                            type: string
                        type: object
                      type: array
                    labelSelector:
                      type: string
                    lifecycle:
                      properties:
                        deadlinePerReason:
                          type: boolean
                        deletionGrace:
                          type: string
                        observedGeneration:
                          type: boolean
                        progress:
                          x-kubernetes-int-or-string: true
                        suspend:
                          type: boolean
                      type: object
                    noStatus:
                      type: boolean
                    resourcePlural:
                      type: string
                    runOf:
                      properties:
                        group:
                          type: string
                        kind:
                          type: string
                        ref:
                          type: string
                      type: object
                    schedule:
                      properties:
                        cron:
                          type: string
                        grace:
                          x-kubernetes-int-or-string: true
                        runs:
                          type: string
                        seconds:
                          type: boolean
                      type: object
                  type: object
                type: array
            required:
            - resources
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "kube-vitals"
  labels:
    app.kubernetes.io/instance: kube-vitals
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/version: 0.1.0
rules:
  - apiGroups:
    - acid.zalan.do
    resources:
    - operatorconfigurations
    - postgresqls
    - postgresteams
    verbs:
    - list
    - watch
  - apiGroups:
    - acme.cert-manager.io
    resources:
    - challenges
    - orders
    verbs:
    - list
    - watch
  - apiGroups:
    - actions.github.com
    resources:
    - autoscalinglisteners
    - autoscalingrunnersets
    verbs:
    - list
    - watch
  - apiGroups:
    - actions.summerwind.dev
    resources:
    - runnerdeployments
    - runnersets
    verbs:
    - list
    - watch
  - apiGroups:
    - addons.cluster.x-k8s.io
    resources:
    - clusterresourcesetbindings
    - clusterresourcesets
    verbs:
    - list
    - watch
  - apiGroups:
    - agent.k8s.elastic.co
    resources:
    - agents
    verbs:
    - list
    - watch
  - apiGroups:
    - apiextensions.crossplane.io
    resources:
    - compositeresourcedefinitions
    - compositionrevisions
    - compositions
    - managedresourceactivationpolicies
    - managedresourcedefinitions
    - usages
    verbs:
    - list
    - watch
  - apiGroups:
    - apm.k8s.elastic.co
    resources:
    - apmservers
    verbs:
    - list
    - watch
  - apiGroups:
    - approuting.kubernetes.azure.com
    resources:
    - nginxingresscontrollers
    verbs:
    - list
    - watch
  - apiGroups:
    - apps.openshift.io
    resources:
    - deploymentconfigs
    verbs:
    - list
    - watch
  - apiGroups:
    - argoproj.io
    resources:
    - analysisruns
    - analysistemplates
    - applications
    - applicationsets
    - appprojects
    - clusteranalysistemplates
    - clusterworkflowtemplates
    - cronworkflows
    - eventbus
    - eventsources
    - experiments
    - rollouts
    - sensors
    - workfloweventbindings
    - workflows
    - workflowtemplates
    verbs:
    - list
    - watch
  - apiGroups:
    - autoops.k8s.elastic.co
    resources:
    - autoopsagentpolicies
    verbs:
    - list
    - watch
  - apiGroups:
    - autoscaling.k8s.elastic.co
    resources:
    - elasticsearchautoscalers
    verbs:
    - list
    - watch
  - apiGroups:
    - autoscaling.k8s.io
    resources:
    - verticalpodautoscalercheckpoints
    - verticalpodautoscalers
    verbs:
    - list
    - watch
  - apiGroups:
    - barmancloud.cnpg.io
    resources:
    - objectstores
    verbs:
    - list
    - watch
  - apiGroups:
    - beat.k8s.elastic.co
    resources:
    - beats
    verbs:
    - list
    - watch
  - apiGroups:
    - bitnami.com
    resources:
    - sealedsecrets
    verbs:
    - list
    - watch
  - apiGroups:
    - bootstrap.cluster.x-k8s.io
    resources:
    - kubeadmconfigs
    verbs:
    - list
    - watch
  - apiGroups:
    - catalog.cattle.io
    resources:
    - clusterrepos
    verbs:
    - list
    - watch
  - apiGroups:
    - cdi.kubevirt.io
    resources:
    - cdiconfigs
    - cdis
    - dataimportcrons
    - datasources
    - datavolumes
    - storageprofiles
    verbs:
    - list
    - watch
  - apiGroups:
    - ceph.rook.io
    resources:
    - cephblockpoolradosnamespaces
    - cephblockpools
    - cephbucketnotifications
    - cephbuckettopics
    - cephclients
    - cephclusters
    - cephcosidrivers
    - cephfilesystemmirrors
    - cephfilesystems
    - cephfilesystemsubvolumegroups
    - cephnfses
    - cephnvmeofgateways
    - cephobjectrealms
    - cephobjectstoreaccounts
    - cephobjectstores
    - cephobjectstoreusers
    - cephobjectzonegroups
    - cephobjectzones
    - cephrbdmirrors
    verbs:
    - list
    - watch
  - apiGroups:
    - cert-manager.io
    resources:
    - certificaterequests
    - certificates
    - clusterissuers
    - issuers
    verbs:
    - list
    - watch
  - apiGroups:
    - cilium.io
    resources:
    - ciliumbgpclusterconfigs
    - ciliumbgpnodeconfigs
    - ciliumbgppeerconfigs
    - ciliumclusterwidenetworkpolicies
    - ciliuml2announcementpolicies
    - ciliumloadbalancerippools
    - ciliumnetworkpolicies
    - ciliumnodes
    verbs:
    - list
    - watch
  - apiGroups:
    - clickhouse-keeper.altinity.com
    resources:
    - clickhousekeeperinstallations
    verbs:
    - list
    - watch
  - apiGroups:
    - clickhouse.altinity.com
    resources:
    - clickhouseinstallations
    verbs:
    - list
    - watch
  - apiGroups:
    - clone.kubevirt.io
    resources:
    - virtualmachineclones
    verbs:
    - list
    - watch
  - apiGroups:
    - cluster.x-k8s.io
    resources:
    - clusterclasses
    - clusters
    - machinedeployments
    - machinedrainrules
    - machinehealthchecks
    - machinepools
    - machines
    - machinesets
    verbs:
    - list
    - watch
  - apiGroups:
    - clusterctl.cluster.x-k8s.io
    resources:
    - providers
    verbs:
    - list
    - watch
  - apiGroups:
    - config.openshift.io
    resources:
    - clusteroperators
    - clusterversions
    verbs:
    - list
    - watch
  - apiGroups:
    - configuration.konghq.com
    resources:
    - kongconsumergroups
    - kongconsumers
    - kongupstreampolicies
    verbs:
    - list
    - watch
  - apiGroups:
    - controlplane.cluster.x-k8s.io
    resources:
    - awsmanagedcontrolplanes
    - kubeadmcontrolplanes
    verbs:
    - list
    - watch
  - apiGroups:
    - core.cnrm.cloud.google.com
    resources:
    - configconnectorcontexts
    - configconnectors
    verbs:
    - list
    - watch
  - apiGroups:
    - core.kalm.dev
    resources:
    - acmeservers
    - componentpluginbindings
    - componentplugins
    - dnsrecords
    - dockerregistries
    - httproutes
    - httpscerts
    verbs:
    - list
    - watch
  - apiGroups:
    - core.strimzi.io
    resources:
    - strimzipodsets
    verbs:
    - list
    - watch
  - apiGroups:
    - databases.spotahome.com
    resources:
    - redisfailovers
    verbs:
    - list
    - watch
  - apiGroups:
    - eks.amazonaws.com
    resources:
    - nodeclasses
    verbs:
    - list
    - watch
  - apiGroups:
    - elasticsearch.k8s.elastic.co
    resources:
    - elasticsearches
    verbs:
    - list
    - watch
  - apiGroups:
    - elbv2.k8s.aws
    resources:
    - targetgroupbindings
    verbs:
    - list
    - watch
  - apiGroups:
    - enterprisesearch.k8s.elastic.co
    resources:
    - enterprisesearches
    verbs:
    - list
    - watch
  - apiGroups:
    - eventing.keda.sh
    resources:
    - cloudeventsources
    - clustercloudeventsources
    verbs:
    - list
    - watch
  - apiGroups:
    - eventing.knative.dev
    resources:
    - brokers
    - triggers
    verbs:
    - list
    - watch
  - apiGroups:
    - extensions.istio.io
    resources:
    - trafficextensions
    - wasmplugins
    verbs:
    - list
    - watch
  - apiGroups:
    - external-secrets.io
    resources:
    - clusterexternalsecrets
    - clusterpushsecrets
    - clustersecretstores
    - externalsecrets
    - pushsecrets
    - secretstores
    verbs:
    - list
    - watch
  - apiGroups:
    - flagger.app
    resources:
    - alertproviders
    - canaries
    - metrictemplates
    verbs:
    - list
    - watch
  - apiGroups:
    - fleet.cattle.io
    resources:
    - clusters
    - gitrepos
    - helmops
    verbs:
    - list
    - watch
  - apiGroups:
    - flink.apache.org
    resources:
    - flinkbluegreendeployments
    - flinkdeployments
    - flinksessionjobs
    - flinkstatesnapshots
    verbs:
    - list
    - watch
  - apiGroups:
    - flows.knative.dev
    resources:
    - parallels
    - sequences
    verbs:
    - list
    - watch
  - apiGroups:
    - frrk8s.metallb.io
    resources:
    - bgpsessionstates
    verbs:
    - list
    - watch
  - apiGroups:
    - gateway.envoyproxy.io
    resources:
    - backends
    - backendtrafficpolicies
    - clienttrafficpolicies
    - envoyextensionpolicies
    - envoypatchpolicies
    - envoyproxies
    - httproutefilters
    - securitypolicies
    verbs:
    - list
    - watch
  - apiGroups:
    - gateway.networking.k8s.io
    resources:
    - backendtlspolicies
    - gatewayclasses
    - gateways
    - grpcroutes
    - httproutes
    - listenersets
    - referencegrants
    - tcproutes
    - tlsroutes
    - udproutes
    verbs:
    - list
    - watch
  - apiGroups:
    - gateway.networking.x-k8s.io
    resources:
    - xbackendtrafficpolicies
    - xlistenersets
    verbs:
    - list
    - watch
  - apiGroups:
    - grafana.integreatly.org
    resources:
    - grafanaalertrulegroups
    - grafanacontactpoints
    - grafanadashboards
    - grafanadatasources
    - grafanafolders
    - grafanalibrarypanels
    - grafanamanifests
    - grafanamutetimings
    - grafananotificationpolicies
    - grafananotificationpolicyroutes
    - grafananotificationtemplates
    - grafanas
    - grafanaserviceaccounts
    verbs:
    - list
    - watch
  - apiGroups:
    - groupsnapshot.storage.k8s.io
    resources:
    - volumegroupsnapshotclasses
    - volumegroupsnapshotcontents
    - volumegroupsnapshots
    verbs:
    - list
    - watch
  - apiGroups:
    - helm.cattle.io
    resources:
    - helmcharts
    verbs:
    - list
    - watch
  - apiGroups:
    - helm.toolkit.fluxcd.io
    resources:
    - helmreleases
    verbs:
    - list
    - watch
  - apiGroups:
    - hoprnet.org
    resources:
    - clusterhoprds
    - hoprds
    - identitypools
    verbs:
    - list
    - watch
  - apiGroups:
    - image.toolkit.fluxcd.io
    resources:
    - imagepolicies
    - imagerepositories
    - imageupdateautomations
    verbs:
    - list
    - watch
  - apiGroups:
    - infrastructure.cluster.x-k8s.io
    resources:
    - awsclusters
    - awsmachinepools
    - awsmachines
    - awsmanagedclusters
    - awsmanagedmachinepools
    - azureclusters
    - azuremachinepools
    - azuremachines
    - azuremanagedclusters
    - azuremanagedcontrolplanes
    - azuremanagedmachinepools
    - vsphereclusters
    - vspheremachines
    - vspherevms
    verbs:
    - list
    - watch
  - apiGroups:
    - install.istio.io
    resources:
    - istiooperators
    verbs:
    - list
    - watch
  - apiGroups:
    - instancetype.kubevirt.io
    resources:
    - virtualmachineclusterinstancetypes
    - virtualmachineclusterpreferences
    - virtualmachineinstancetypes
    - virtualmachinepreferences
    verbs:
    - list
    - watch
  - apiGroups:
    - interconnectedcloud.github.io
    resources:
    - interconnects
    verbs:
    - list
    - watch
  - apiGroups:
    - ipam.cluster.x-k8s.io
    resources:
    - ipaddressclaims
    - ipaddresses
    verbs:
    - list
    - watch
  - apiGroups:
    - k3s.cattle.io
    resources:
    - etcdsnapshotfiles
    verbs:
    - list
    - watch
  - apiGroups:
    - k8s.keycloak.org
    resources:
    - keycloakrealmimports
    - keycloaks
    verbs:
    - list
    - watch
  - apiGroups:
    - k8s.mariadb.com
    resources:
    - backups
    - connections
    - databases
    - externalmariadbs
    - grants
    - mariadbs
    - maxscales
    - physicalbackups
    - pointintimerecoveries
    - restores
    - sqljobs
    - users
    verbs:
    - list
    - watch
  - apiGroups:
    - k8s.ovn.org
    resources:
    - egressfirewalls
    - egressips
    verbs:
    - list
    - watch
  - apiGroups:
    - kafka.strimzi.io
    resources:
    - kafkabridges
    - kafkaconnectors
    - kafkaconnects
    - kafkamirrormaker2s
    - kafkanodepools
    - kafkarebalances
    - kafkas
    - kafkatopics
    - kafkausers
    verbs:
    - list
    - watch
  - apiGroups:
    - karpenter.azure.com
    resources:
    - aksnodeclasses
    verbs:
    - list
    - watch
  - apiGroups:
    - karpenter.k8s.aws
    resources:
    - ec2nodeclasses
    verbs:
    - list
    - watch
  - apiGroups:
    - karpenter.sh
    resources:
    - nodeclaims
    - nodeoverlays
    - nodepools
    verbs:
    - list
    - watch
  - apiGroups:
    - keda.sh
    resources:
    - clustertriggerauthentications
    - scaledjobs
    - scaledobjects
    - triggerauthentications
    verbs:
    - list
    - watch
  - apiGroups:
    - keycloak.org
    resources:
    - keycloakbackups
    - keycloakclients
    - keycloakrealms
    - keycloaks
    verbs:
    - list
    - watch
  - apiGroups:
    - kibana.k8s.elastic.co
    resources:
    - kibanas
    verbs:
    - list
    - watch
  - apiGroups:
    - kube-vitals.dev
    resources:
    - healthpolicies
    verbs:
    - list
    - watch
  - apiGroups:
    - kubeflow.org
    resources:
    - experiments
    - jaxjobs
    - mpijobs
    - notebooks
    - paddlejobs
    - pytorchjobs
    - tfjobs
    - xgboostjobs
    verbs:
    - list
    - watch
  - apiGroups:
    - kubevirt.io
    resources:
    - kubevirts
    - virtualmachineinstancemigrations
    - virtualmachineinstancereplicasets
    - virtualmachineinstances
    - virtualmachines
    verbs:
    - list
    - watch
  - apiGroups:
    - kueue.x-k8s.io
    resources:
    - admissionchecks
    - clusterqueues
    - localqueues
    - multikueueclusters
    verbs:
    - list
    - watch
  - apiGroups:
    - kustomize.toolkit.fluxcd.io
    resources:
    - kustomizations
    verbs:
    - list
    - watch
  - apiGroups:
    - kyverno.io
    resources:
    - cleanuppolicies
    - clustercleanuppolicies
    - clusterpolicies
    - globalcontextentries
    - policies
    - policyexceptions
    verbs:
    - list
    - watch
  - apiGroups:
    - logstash.k8s.elastic.co
    resources:
    - logstashes
    verbs:
    - list
    - watch
  - apiGroups:
    - longhorn.io
    resources:
    - backingimages
    - backupbackingimages
    - backups
    - backuptargets
    - backupvolumes
    - engineimages
    - engines
    - instancemanagers
    - nodes
    - recurringjobs
    - replicas
    - settings
    - sharemanagers
    - snapshots
    - systembackups
    - volumeattachments
    - volumes
    verbs:
    - list
    - watch
  - apiGroups:
    - machine.openshift.io
    resources:
    - controlplanemachinesets
    - machinehealthchecks
    - machines
    - machinesets
    verbs:
    - list
    - watch
  - apiGroups:
    - machineconfiguration.openshift.io
    resources:
    - containerruntimeconfigs
    - kubeletconfigs
    - machineconfigpools
    verbs:
    - list
    - watch
  - apiGroups:
    - management.cattle.io
    resources:
    - clusters
    verbs:
    - list
    - watch
  - apiGroups:
    - maps.k8s.elastic.co
    resources:
    - elasticmapsservers
    verbs:
    - list
    - watch
  - apiGroups:
    - messaging.knative.dev
    resources:
    - channels
    - inmemorychannels
    - subscriptions
    verbs:
    - list
    - watch
  - apiGroups:
    - metallb.io
    resources:
    - configurationstates
    - ipaddresspools
    verbs:
    - list
    - watch
  - apiGroups:
    - migrations.kubevirt.io
    resources:
    - migrationpolicies
    verbs:
    - list
    - watch
  - apiGroups:
    - minio.min.io
    resources:
    - tenants
    verbs:
    - list
    - watch
  - apiGroups:
    - monitoring.coreos.com
    resources:
    - alertmanagerconfigs
    - alertmanagers
    - podmonitors
    - probes
    - prometheusagents
    - prometheuses
    - prometheusrules
    - scrapeconfigs
    - servicemonitors
    - thanosrulers
    verbs:
    - list
    - watch
  - apiGroups:
    - monitoring.googleapis.com
    resources:
    - clusterpodmonitorings
    - podmonitorings
    verbs:
    - list
    - watch
  - apiGroups:
    - multicluster.linkerd.io
    resources:
    - links
    verbs:
    - list
    - watch
  - apiGroups:
    - networking.gke.io
    resources:
    - managedcertificates
    - servicenetworkendpointgroups
    verbs:
    - list
    - watch
  - apiGroups:
    - networking.istio.io
    resources:
    - destinationrules
    - envoyfilters
    - gateways
    - proxyconfigs
    - serviceentries
    - sidecars
    - virtualservices
    - workloadentries
    - workloadgroups
    verbs:
    - list
    - watch
  - apiGroups:
    - nmstate.io
    resources:
    - nmstates
    - nodenetworkconfigurationpolicies
    verbs:
    - list
    - watch
  - apiGroups:
    - notification.toolkit.fluxcd.io
    resources:
    - alerts
    - providers
    - receivers
    verbs:
    - list
    - watch
  - apiGroups:
    - nvidia.com
    resources:
    - clusterpolicies
    - gpuclusters
    - nvidiadrivers
    verbs:
    - list
    - watch
  - apiGroups:
    - objectbucket.io
    resources:
    - objectbucketclaims
    - objectbuckets
    verbs:
    - list
    - watch
  - apiGroups:
    - olm.operatorframework.io
    resources:
    - clustercatalogs
    - clusterextensions
    verbs:
    - list
    - watch
  - apiGroups:
    - opensearch.opster.io
    resources:
    - opensearchactiongroups
    - opensearchclusters
    - opensearchcomponenttemplates
    - opensearchindextemplates
    - opensearchismpolicies
    - opensearchroles
    - opensearchsnapshotpolicies
    - opensearchtenants
    - opensearchuserrolebindings
    - opensearchusers
    verbs:
    - list
    - watch
  - apiGroups:
    - opensearch.org
    resources:
    - opensearchactiongroups
    - opensearchclusters
    - opensearchcomponenttemplates
    - opensearchindextemplates
    - opensearchismpolicies
    - opensearchroles
    - opensearchsnapshotpolicies
    - opensearchtenants
    - opensearchuserrolebindings
    - opensearchusers
    verbs:
    - list
    - watch
  - apiGroups:
    - opentelemetry.io
    resources:
    - clusterobservabilities
    - opentelemetrycollectors
    - targetallocators
    verbs:
    - list
    - watch
  - apiGroups:
    - operator.knative.dev
    resources:
    - knativeeventings
    - knativeservings
    verbs:
    - list
    - watch
  - apiGroups:
    - operator.openshift.io
    resources:
    - ingresscontrollers
    verbs:
    - list
    - watch
  - apiGroups:
    - operator.tigera.io
    resources:
    - tigerastatuses
    verbs:
    - list
    - watch
  - apiGroups:
    - operator.victoriametrics.com
    resources:
    - vlagents
    - vlclusters
    - vldistributed
    - vlsingles
    - vmagents
    - vmalertmanagerconfigs
    - vmalertmanagers
    - vmalerts
    - vmanomalies
    - vmauths
    - vmclusters
    - vmdistributed
    - vmnodescrapes
    - vmpodscrapes
    - vmprobes
    - vmrules
    - vmscrapeconfigs
    - vmservicescrapes
    - vmsingles
    - vmstaticscrapes
    - vtclusters
    - vtsingles
    verbs:
    - list
    - watch
  - apiGroups:
    - operators.coreos.com
    resources:
    - catalogsources
    - clusterserviceversions
    - installplans
    - operatorgroups
    - subscriptions
    verbs:
    - list
    - watch
  - apiGroups:
    - ops.crossplane.io
    resources:
    - cronoperations
    - operations
    - watchoperations
    verbs:
    - list
    - watch
  - apiGroups:
    - packageregistry.k8s.elastic.co
    resources:
    - packageregistries
    verbs:
    - list
    - watch
  - apiGroups:
    - pgv2.percona.com
    resources:
    - perconapgbackups
    - perconapgclusters
    - perconapgrestores
    verbs:
    - list
    - watch
  - apiGroups:
    - pkg.crossplane.io
    resources:
    - configurationrevisions
    - configurations
    - controllerconfigs
    - deploymentruntimeconfigs
    - functionrevisions
    - functions
    - imageconfigs
    - locks
    - providerrevisions
    - providers
    verbs:
    - list
    - watch
  - apiGroups:
    - policies.kyverno.io
    resources:
    - deletingpolicies
    - generatingpolicies
    - imagevalidatingpolicies
    - mutatingpolicies
    - namespaceddeletingpolicies
    - namespacedgeneratingpolicies
    - namespacedimagevalidatingpolicies
    - namespacedmutatingpolicies
    - namespacedvalidatingpolicies
    - policyexceptions
    - validatingpolicies
    verbs:
    - list
    - watch
  - apiGroups:
    - policy.linkerd.io
    resources:
    - egressnetworks
    - httplocalratelimitpolicies
    - httproutes
    verbs:
    - list
    - watch
  - apiGroups:
    - pool.kubevirt.io
    resources:
    - virtualmachinepools
    verbs:
    - list
    - watch
  - apiGroups:
    - postgresql.cnpg.io
    resources:
    - backups
    - clusterimagecatalogs
    - clusters
    - databaseroles
    - databases
    - failoverquorums
    - imagecatalogs
    - poolers
    - publications
    - scheduledbackups
    - subscriptions
    verbs:
    - list
    - watch
  - apiGroups:
    - projectcontour.io
    resources:
    - contourconfigurations
    - contourdeployments
    - extensionservices
    - httpproxies
    - tlscertificatedelegations
    verbs:
    - list
    - watch
  - apiGroups:
    - protection.crossplane.io
    resources:
    - clusterusages
    - usages
    verbs:
    - list
    - watch
  - apiGroups:
    - psmdb.percona.com
    resources:
    - perconaservermongodbbackups
    - perconaservermongodbrestores
    - perconaservermongodbs
    verbs:
    - list
    - watch
  - apiGroups:
    - pxc.percona.com
    resources:
    - perconaxtradbclusterbackups
    - perconaxtradbclusterrestores
    - perconaxtradbclusters
    verbs:
    - list
    - watch
  - apiGroups:
    - rabbitmq.com
    resources:
    - bindings
    - exchanges
    - federations
    - operatorpolicies
    - permissions
    - policies
    - queues
    - rabbitmqclusters
    - schemareplications
    - shovels
    - superstreams
    - topicpermissions
    - users
    - vhosts
    verbs:
    - list
    - watch
  - apiGroups:
    - ray.io
    resources:
    - rayclusters
    - raycronjobs
    - rayjobs
    - rayservices
    verbs:
    - list
    - watch
  - apiGroups:
    - redis.redis.opstreelabs.in
    resources:
    - redis
    - redisclusters
    - redisreplications
    - redissentinels
    verbs:
    - list
    - watch
  - apiGroups:
    - runtime.cluster.x-k8s.io
    resources:
    - extensionconfigs
    verbs:
    - list
    - watch
  - apiGroups:
    - secrets.hashicorp.com
    resources:
    - secrettransformations
    - vaultauths
    - vaultconnections
    - vaultdynamicsecrets
    - vaultpkisecrets
    - vaultstaticsecrets
    verbs:
    - list
    - watch
  - apiGroups:
    - security.istio.io
    resources:
    - authorizationpolicies
    - peerauthentications
    - requestauthentications
    verbs:
    - list
    - watch
  - apiGroups:
    - services.k8s.aws
    resources:
    - adoptedresources
    - fieldexports
    - iamroleselectors
    verbs:
    - list
    - watch
  - apiGroups:
    - serving.knative.dev
    resources:
    - configurations
    - domainmappings
    - revisions
    - routes
    - services
    verbs:
    - list
    - watch
  - apiGroups:
    - serving.kserve.io
    resources:
    - clusterservingruntimes
    - clusterstoragecontainers
    - inferencegraphs
    - inferenceservices
    - llminferenceserviceconfigs
    - llminferenceservices
    - localmodelcaches
    - localmodelnamespacecaches
    - localmodelnodes
    - servingruntimes
    - trainedmodels
    verbs:
    - list
    - watch
  - apiGroups:
    - skupper.io
    resources:
    - attachedconnectorbindings
    - attachedconnectors
    - connectors
    - links
    - listeners
    - multikeylisteners
    - sites
    verbs:
    - list
    - watch
  - apiGroups:
    - snapshot.kubevirt.io
    resources:
    - virtualmachinerestores
    - virtualmachinesnapshotcontents
    - virtualmachinesnapshots
    verbs:
    - list
    - watch
  - apiGroups:
    - snapshot.storage.k8s.io
    resources:
    - volumesnapshotclasses
    - volumesnapshotcontents
    - volumesnapshots
    verbs:
    - list
    - watch
  - apiGroups:
    - source.extensions.fluxcd.io
    resources:
    - artifactgenerators
    verbs:
    - list
    - watch
  - apiGroups:
    - source.toolkit.fluxcd.io
    resources:
    - buckets
    - externalartifacts
    - gitrepositories
    - helmcharts
    - helmrepositories
    - ocirepositories
    verbs:
    - list
    - watch
  - apiGroups:
    - sources.knative.dev
    resources:
    - apiserversources
    - containersources
    - pingsources
    - sinkbindings
    verbs:
    - list
    - watch
  - apiGroups:
    - sparkoperator.k8s.io
    resources:
    - scheduledsparkapplications
    - sparkapplications
    - sparkconnects
    verbs:
    - list
    - watch
  - apiGroups:
    - stackconfigpolicy.k8s.elastic.co
    resources:
    - stackconfigpolicies
    verbs:
    - list
    - watch
  - apiGroups:
    - submariner.io
    resources:
    - brokers
    - clusterglobalegressips
    - gateways
    - globalegressips
    - globalingressips
    - routeagents
    - servicediscoveries
    - submariners
    verbs:
    - list
    - watch
  - apiGroups:
    - tekton.dev
    resources:
    - customruns
    - pipelineruns
    - pipelines
    - stepactions
    - taskruns
    - tasks
    - verificationpolicies
    verbs:
    - list
    - watch
  - apiGroups:
    - telemetry.istio.io
    resources:
    - telemetries
    verbs:
    - list
    - watch
  - apiGroups:
    - templates.gatekeeper.sh
    resources:
    - constrainttemplates
    verbs:
    - list
    - watch
  - apiGroups:
    - tensorboard.kubeflow.org
    resources:
    - tensorboards
    verbs:
    - list
    - watch
  - apiGroups:
    - traefik.io
    resources:
    - ingressroutes
    verbs:
    - list
    - watch
  - apiGroups:
    - trainer.kubeflow.org
    resources:
    - trainjobs
    verbs:
    - list
    - watch
  - apiGroups:
    - triggers.tekton.dev
    resources:
    - clusterinterceptors
    - clustertriggerbindings
    - eventlisteners
    - interceptors
    - triggerbindings
    - triggers
    - triggertemplates
    verbs:
    - list
    - watch
  - apiGroups:
    - upgrade.cattle.io
    resources:
    - plans
    verbs:
    - list
    - watch
  - apiGroups:
    - upstream.pgv2.percona.com
    resources:
    - postgresclusters
    verbs:
    - list
    - watch
  - apiGroups:
    - vault.banzaicloud.com
    resources:
    - vaults
    verbs:
    - list
    - watch
  - apiGroups:
    - velero.io
    resources:
    - backuprepositories
    - backups
    - backupstoragelocations
    - restores
    - schedules
    - volumesnapshotlocations
    verbs:
    - list
    - watch
  - apiGroups:
    - vpn.beebs.dev
    resources:
    - maskproviders
    - masks
    verbs:
    - list
    - watch
  - apiGroups:
    - ""
    resources:
    - events
    - namespaces
    - persistentvolumeclaims
    - pods
    - services
    verbs:
    - list
    - watch
  - apiGroups:
    - admissionregistration.k8s.io
    resources:
    - mutatingwebhookconfigurations
    - validatingwebhookconfigurations
    verbs:
    - list
    - watch
  - apiGroups:
    - apiextensions.k8s.io
    resources:
    - customresourcedefinitions
    verbs:
    - list
    - watch
  - apiGroups:
    - apps
    resources:
    - daemonsets
    - deployments
    - replicasets
    - statefulsets
    verbs:
    - list
    - watch
  - apiGroups:
    - coordination.k8s.io
    resources:
    - leases
    verbs:
    - list
    - watch
  - apiGroups:
    - rbac.authorization.k8s.io
    resources:
    - clusterrolebindings
    - clusterroles
    - rolebindings
    - roles
    verbs:
    - list
    - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "kube-vitals:crossplane"
  labels:
    app.kubernetes.io/instance: kube-vitals
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/version: 0.1.0
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        rbac.crossplane.io/aggregate-to-view: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "kube-vitals"
  labels:
    app.kubernetes.io/instance: kube-vitals
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/version: 0.1.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: "kube-vitals"
subjects:
  - kind: ServiceAccount
    name: "kube-vitals"
    namespace: "kube-vitals"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "kube-vitals:crossplane"
  labels:
    app.kubernetes.io/instance: kube-vitals
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/version: 0.1.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: "kube-vitals:crossplane"
subjects:
  - kind: ServiceAccount
    name: "kube-vitals"
    namespace: "kube-vitals"
---
apiVersion: v1
kind: Service
metadata:
  name: "kube-vitals"
  namespace: "kube-vitals"
  labels:
    app.kubernetes.io/instance: kube-vitals
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/version: 0.1.0
spec:
  selector:
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/instance: "kube-vitals"
  ports:
    - name: http
      port: 8080
      targetPort: http
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "kube-vitals"
  namespace: "kube-vitals"
  labels:
    app.kubernetes.io/instance: kube-vitals
    app.kubernetes.io/name: kube-vitals
    app.kubernetes.io/version: 0.1.0
spec:
  replicas: 1
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      app.kubernetes.io/instance: kube-vitals
      app.kubernetes.io/name: kube-vitals
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: kube-vitals
        app.kubernetes.io/name: kube-vitals
        app.kubernetes.io/version: 0.1.0
    spec:
      serviceAccountName: "kube-vitals"
      automountServiceAccountToken: true
      enableServiceLinks: false
      containers:
        - name: kube-vitals
          image: "kube-vitals:0.1.0"
          imagePullPolicy: IfNotPresent
          args:
            - --config=/etc/kube-vitals/config/kube-vitals.yaml
            - --listen=:8080
            - --state-dir=/var/lib/kube-vitals
          ports:
            - name: http
              containerPort: 8080
          livenessProbe:
            httpGet: {path: /livez, port: http, scheme: HTTP}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http, scheme: HTTP}
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            limits:
              memory: 128Mi
            requests:
              cpu: 50m
              memory: 40Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: config, mountPath: /etc/kube-vitals/config, readOnly: true}
            - {name: kube-vitals-state, mountPath: /var/lib/kube-vitals}
      volumes:
        - name: config
          configMap: {name: "kube-vitals"}
        - name: kube-vitals-state
          emptyDir: {}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/name: kube-vitals
                    app.kubernetes.io/instance: "kube-vitals"
      nodeSelector:
        kubernetes.io/os: linux
