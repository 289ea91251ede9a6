apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: web, namespace: shop}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  updatePolicy: {updateMode: Auto}
  resourcePolicy:
    containerPolicies:
      - containerName: app
        minAllowed: {cpu: 300m, memory: 64Mi}
        maxAllowed: {cpu: 4, memory: 1.5Gi}
      - {containerName: "*", mode: "Off"}
status:
  recommendation:
    containerRecommendations:
      - containerName: app
        lowerBound: {cpu: 25m, memory: 262144k}
        target: {cpu: 587m, memory: "351198544"}
        uncappedTarget: {cpu: "0.3", memory: 1e9}
        upperBound: {cpu: "2", memory: 2G}
      - {containerName: proxy, target: {cpu: 11m}}
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: new, namespace: shop}
spec:
  targetRef: {apiVersion: apps/v1, kind: StatefulSet, name: db}
  updatePolicy: {updateMode: NotInTheList}
