# A new Argo CD with the plugin. If you have a kustomization for Argo CD, add the two components to that instead.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: argocd

resources:
  - https://raw.githubusercontent.com/argoproj/argo-cd/v3.5.1/manifests/install.yaml

components:
  - component
  - ../site
