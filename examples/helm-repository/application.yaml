# KubeRay's own chart. Argo CD downloads it and hands it to the plugin, so there is nothing else to keep in Git.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: notebooks
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://ray-project.github.io/kuberay-helm/
    chart: ray-cluster
    targetRevision: 1.7.0
    plugin:
      name: ray
      parameters:
        - name: helm.values
          string: |
            image:
              tag: 2.54.0
            worker:
              replicas: 2
              minReplicas: 2
              maxReplicas: 2
  destination:
    server: https://kubernetes.default.svc
    namespace: ml
  syncPolicy:
    automated: { prune: true, selfHeal: true }
