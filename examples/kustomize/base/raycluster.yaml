apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: batch
spec:
  headGroupSpec:
    rayStartParams:
      num-cpus: "0"
    template:
      spec:
        containers:
          - name: ray-head
            image: rayproject/ray:2.53.0
            resources:
              limits: { cpu: 2, memory: 8Gi }
  workerGroupSpecs:
    - groupName: workers
      replicas: 2
      minReplicas: 2
      maxReplicas: 2
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: ray-worker
              image: rayproject/ray:2.53.0
              resources:
                limits: { cpu: 8, memory: 32Gi }
