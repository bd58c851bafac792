apiVersion: ray.io/v1
kind: RayService
metadata:
  name: llm
spec:
  serveConfigV2: |
    applications:
      - name: chat
        import_path: chat:app
        deployments:
          - name: Model
            num_replicas: 4
  rayClusterConfig:
    rayVersion: 2.54.0
    headGroupSpec:
      rayStartParams: { num-cpus: "0" }
      template:
        spec:
          containers:
            - name: ray-head
              image: rayproject/ray:2.54.0
              resources:
                limits: { cpu: 2, memory: 8Gi }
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
                image: rayproject/ray:2.54.0-gpu
                env:
                  - { name: LOG_LEVEL, value: debug }
                resources:
                  limits: { cpu: 16, memory: 128Gi, nvidia.com/gpu: 4 }
