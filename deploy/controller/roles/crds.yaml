# Written by `npm run generate`. Do not edit.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: argocd-ray-crds
  labels:
    app.kubernetes.io/name: argocd-ray
    app.kubernetes.io/component: controller
rules:
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - get
    resourceNames:
      - rayclusters.ray.io
      - rayservices.ray.io
      - rayjobs.ray.io
  - apiGroups:
      - apps
    resources:
      - deployments
    verbs:
      - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: argocd-ray-crds
  labels:
    app.kubernetes.io/name: argocd-ray
    app.kubernetes.io/component: controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: argocd-ray-crds
subjects:
  - kind: ServiceAccount
    name: argocd-ray
    namespace: argocd-ray
