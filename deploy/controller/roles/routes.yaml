# Written by `npm run generate`. Do not edit.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: argocd-ray-routes
  labels:
    app.kubernetes.io/name: argocd-ray
    app.kubernetes.io/component: controller
rules:
  - apiGroups:
      - gateway.networking.k8s.io
    resources:
      - httproutes
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: argocd-ray-routes
  labels:
    app.kubernetes.io/name: argocd-ray
    app.kubernetes.io/component: controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: argocd-ray-routes
subjects:
  - kind: ServiceAccount
    name: argocd-ray
    namespace: argocd-ray
