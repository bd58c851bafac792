apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: fine-tune-1 # a finished job never runs again; to run it once more, change the name
  annotations:
    argocd-ray.io/ingress.enabled: "true" # a job gets a dashboard URL only when it asks
spec:
  entrypoint: python -m tune.main --epochs 3
  shutdownAfterJobFinishes: true # frees the GPUs, and lets the job be suspended
  ttlSecondsAfterFinished: 600
  activeDeadlineSeconds: 43200
  rayClusterSpec:
    rayVersion: 2.54.0
    headGroupSpec:
      rayStartParams:
        num-cpus: "0"
      template:
        spec:
          containers:
            - name: ray-head
              image: registry.example.com/ml/tune:build-17 # Ray, and the code that the entrypoint names
              resources:
                requests: { cpu: 2, memory: 8Gi }
                limits: { memory: 8Gi }
    workerGroupSpecs:
      - groupName: gpu
        replicas: 4
        minReplicas: 4
        maxReplicas: 4
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: ray-worker
                image: registry.example.com/ml/tune:build-17
                resources:
                  limits: { cpu: 8, memory: 32Gi, nvidia.com/gpu: 1 }
