apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: research
spec:
  rayVersion: 2.54.0
  headGroupSpec:
    rayStartParams:
      num-cpus: "0" # keeps tasks off the head
    template:
      spec:
        containers:
          - name: ray-head
            image: rayproject/ray:2.54.0
            ports:
              - { name: gcs-server, containerPort: 6379 }
              - { name: dashboard, containerPort: 8265 }
              - { name: client, containerPort: 10001 }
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
              image: rayproject/ray:2.54.0-gpu
              env:
                - name: HF_HOME
                  value: /cache
              resources:
                limits: { cpu: 8000m, memory: 48Gi, nvidia.com/gpu: 1 }
              volumeMounts:
                - { name: cache, mountPath: /cache }
          volumes:
            - name: cache
              emptyDir: {}
