apiVersion: v1
kind: Namespace
metadata:
  name: kube-vitals
  labels:
    pod-security.kubernetes.io/enforce: restricted
