rayVersion: 2.54.0
workers:
  replicas: 1
  limits: { cpu: 2, memory: 8Gi }
