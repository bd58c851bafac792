# KubeRay's operator chart. To upgrade, raise targetRevision: the CRDs sync first, then the operator, then the check.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: kuberay-operator
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://ray-project.github.io/kuberay-helm/
    chart: kuberay-operator
    targetRevision: 1.7.0
    plugin:
      name: ray
      parameters:
        - name: upgradeCheck.enabled
          string: "true"
  destination:
    server: https://kubernetes.default.svc
    namespace: ray-system
  syncPolicy:
    automated: { prune: true, selfHeal: true }
    syncOptions: [CreateNamespace=true]
