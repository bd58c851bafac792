apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: batch
spec:
  rayVersion: 2.54.0
  enableInTreeAutoscaling: true
  autoscalerOptions:
    version: v2
    idleTimeoutSeconds: 300
  headGroupSpec:
    rayStartParams:
      num-cpus: "0"
    template:
      spec:
        containers:
          - name: ray-head
            image: rayproject/ray:2.54.0
            resources:
              requests: { cpu: 2, memory: 8Gi }
              limits: { memory: 8Gi }
  workerGroupSpecs:
    - groupName: gpu
      replicas: 0 # left out of the render by autoscaling.omitReplicas
      minReplicas: 0
      maxReplicas: 16
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: ray-worker
              image: rayproject/ray:2.54.0-gpu
              resources:
                limits: { cpu: 8, memory: 32Gi, nvidia.com/gpu: 1 }
