# In the namespace `serving`, examples/platform.yaml puts the dashboard on the shared Gateway, behind single sign-on.
apiVersion: ray.io/v1
kind: RayService
metadata:
  name: chat
spec:
  serveConfigV2: |
    applications:
      - name: chat
        import_path: chat.main:app
        route_prefix: /
        deployments:
          - name: Model
            num_replicas: 2
            ray_actor_options: { num_gpus: 1 }
  rayClusterConfig:
    rayVersion: 2.54.0
    headGroupSpec:
      rayStartParams:
        num-cpus: "0"
      template:
        spec:
          containers:
            - name: ray-head
              image: registry.example.com/ml/chat:build-41 # Ray, and the code that import_path names
              resources:
                requests: { cpu: 2, memory: 8Gi }
                limits: { memory: 8Gi }
    workerGroupSpecs:
      - groupName: gpu
        replicas: 2
        minReplicas: 2
        maxReplicas: 2
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: ray-worker
                image: registry.example.com/ml/chat:build-41
                resources:
                  limits: { cpu: 8, memory: 32Gi, nvidia.com/gpu: 1 }
