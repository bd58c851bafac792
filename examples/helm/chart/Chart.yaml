apiVersion: v2
name: ray-training
description: A Ray cluster with one group of workers
version: 0.1.0
