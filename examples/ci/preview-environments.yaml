# A cluster and a dashboard URL of its own for each pull request with the label "preview".
# Closing the pull request, or removing the label, deletes them.
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: ray-previews
  namespace: argocd
spec:
  goTemplate: true
  goTemplateOptions: [missingkey=error]
  generators:
    - pullRequest:
        github:
          owner: example
          repo: ray
          # A pull request runs its author's code, so only those who may set labels should be able to start one.
          labels: [preview]
          tokenRef: { secretName: github-token, key: token }
        requeueAfterSeconds: 300
  template:
    metadata:
      name: "ray-pr-{{ .number }}"
      finalizers: [resources-finalizer.argocd.argoproj.io]
    spec:
      project: previews
      source:
        repoURL: https://git.example.com/ml/ray.git
        targetRevision: "{{ .head_sha }}"
        path: examples/kustomize/base
        plugin:
          name: ray
          parameters:
            - name: kustomize.nameSuffix
              string: "-pr-{{ .number }}"
            - name: profile
              string: preview
      destination:
        server: https://kubernetes.default.svc
        # One namespace for all, with one ray-oidc Secret and one ResourceQuota.
        namespace: ray-previews
      syncPolicy:
        automated: { prune: true }
