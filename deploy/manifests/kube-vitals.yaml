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
    - hoprnet.org
    resources:
    - clusterhoprds
    - hoprds
    - identitypools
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
