apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: chat
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/ml/ray.git
    targetRevision: main
    path: examples/service/ray
    plugin:
      name: ray
  destination:
    server: https://kubernetes.default.svc
    namespace: serving
  syncPolicy:
    automated: { prune: true, selfHeal: true }
