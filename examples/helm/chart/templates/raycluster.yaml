# biome-ignore-all format: a template is not YAML yet
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: {{ .Release.Name }}
spec:
  rayVersion: {{ quote .Values.rayVersion }}
  headGroupSpec:
    rayStartParams:
      num-cpus: "0"
    template:
      spec:
        containers:
          - name: ray-head
            image: rayproject/ray:{{ .Values.rayVersion }}
            resources:
              limits: { cpu: 2, memory: 8Gi }
  workerGroupSpecs:
    - groupName: cpu
      replicas: {{ .Values.workers.replicas }}
      minReplicas: {{ .Values.workers.replicas }}
      maxReplicas: {{ .Values.workers.replicas }}
      rayStartParams: {}
      template:
        spec:
          containers:
            - name: ray-worker
              image: rayproject/ray:{{ .Values.rayVersion }}
              resources:
                limits: {{ toJson .Values.workers.limits }}
