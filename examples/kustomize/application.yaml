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
    path: examples/kustomize/overlays/production
    plugin:
      name: ray
      parameters:
        - name: kustomize.components
          array: [../../components/gpu]
        - name: kustomize.commonAnnotations
          map:
            example.com/owner: ml-team
  destination:
    server: https://kubernetes.default.svc
    namespace: ml
  syncPolicy:
    automated: { prune: true, selfHeal: true }
