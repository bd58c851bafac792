workers:
  limits: { cpu: 16, memory: 64Gi }
