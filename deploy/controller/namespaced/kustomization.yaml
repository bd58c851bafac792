# A controller for some namespaces only. List them below, and apply ../roles/workloads.yaml in each.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: argocd-ray

resources:
  - ../base

components:
  - ../../site

patches:
  - target: { kind: Deployment, name: argocd-ray }
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --namespaces=ml,serving
