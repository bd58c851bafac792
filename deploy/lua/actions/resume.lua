-- An explicit false: removing the field leaves a RayCluster suspended.
obj.spec.suspend = false
return obj
