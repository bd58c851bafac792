apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: training
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/ml/ray.git
    targetRevision: main
    path: examples/helm/chart
    plugin:
      name: ray
      parameters:
        - name: helm.valueFiles
          array: [values-production.yaml]
        - name: helm.set
          map:
            workers.replicas: "4"
  destination:
    server: https://kubernetes.default.svc
    namespace: ml
  syncPolicy:
    automated: { prune: true, selfHeal: true }
