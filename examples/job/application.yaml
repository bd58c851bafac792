apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: fine-tune
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/ml/ray.git
    targetRevision: main
    path: examples/job/ray
    plugin:
      name: ray
  destination:
    server: https://kubernetes.default.svc
    namespace: ml
  syncPolicy:
    automated: { prune: true, selfHeal: true }
