apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: batch
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/ml/ray.git
    targetRevision: main
    path: examples/autoscaled/ray
    plugin:
      name: ray
      parameters:
        - name: autoscaling.omitReplicas # or self-heal would fight the autoscaler
          string: "true"
  destination:
    server: https://kubernetes.default.svc
    namespace: ml
  syncPolicy:
    automated: { prune: true, selfHeal: true }
    syncOptions:
      - ApplyOutOfSyncOnly=true # any apply resets the worker count, so spare an unchanged cluster
