apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -production
resources:
  - ../../base
images:
  - name: rayproject/ray
    newTag: 2.54.0
