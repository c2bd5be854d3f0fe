apiVersion: v1
kind: Namespace
metadata:
  name: tessera
  labels:
    pod-security.kubernetes.io/enforce: restricted
