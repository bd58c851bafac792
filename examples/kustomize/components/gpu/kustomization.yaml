apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  # A JSON patch: Kustomize does not know Ray's lists, so a merge patch would replace them whole.
  - target: { kind: RayCluster }
    patch: |
      - op: add
        path: /spec/workerGroupSpecs/0/template/spec/containers/0/resources/limits/nvidia.com~1gpu
        value: 1
