apiVersion: v1
kind: List
items:
  - &source
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: shop, namespace: flux-system}
    spec: {url: "https://git.example.com/shop", suspend: false}
    status:
      artifact: {revision: "main@sha1:0a1b2c3d"}
      conditions: &ready [{type: Reconciling, status: "False"}, {type: Ready, status: "True"}]
  - {<<: *source, kind: HelmRepository}
  - {<<: *source, kind: OCIRepository}
  - {<<: *source, kind: Bucket, spec: {bucketName: shop, endpoint: s3.example.com}}
  - {<<: *source, kind: HelmChart, spec: {chart: shop, version: ">=1.0"}}
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec: {suspend: true, sourceRef: {name: shop}}
    status: {lastAppliedRevision: "main@sha1:0a1b2c3d", conditions: *ready}
  - &release
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop}
    spec: {chart: {spec: {sourceRef: {name: shop}}}}
    status:
      conditions: *ready
      history:
        - {chartName: shop, chartVersion: "1.10", appVersion: v3}
        - {chartName: shop, chartVersion: "1.9", appVersion: v2}
  - <<: *release
    metadata: {name: never-installed, namespace: shop}
    spec: {chartRef: {name: shop}}
    status: {history: [], conditions: [{type: Ready, status: Unknown}]}
  - &alert
    apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Alert
    metadata: {name: on-call, namespace: flux-system}
    spec: {suspend: false}
  - {<<: *alert, kind: Provider}
  - <<: *alert
    apiVersion: notification.toolkit.fluxcd.io/v1
    kind: Receiver
    status: {webhookPath: /hook/0a1b, conditions: *ready}
  - &image
    apiVersion: image.toolkit.fluxcd.io/v1
    kind: ImageRepository
    metadata: {name: shop, namespace: flux-system}
    spec: {image: images.example.com/shop}
    status: {conditions: [{type: Ready, status: "False"}]}
  - {<<: *image, kind: ImagePolicy, spec: {imageRepositoryRef: {name: shop}}}
  - {<<: *image, kind: ImageUpdateAutomation, spec: {sourceRef: {name: shop}}}
