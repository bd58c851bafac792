-- `state: ready` outlives the head, and observedGeneration can lag forever, so the conditions decide. KubeRay sets
-- them from 1.3, and in 1.2 behind a feature gate.

local head = condition(status, "HeadPodReady")
local hasConditions = head.status ~= nil

-- Zeros are left out of the status. 1.0 and 1.1 count running workers only, and have no stateTransitionTimes.
local countsReady = hasConditions or status.readyWorkerReplicas ~= nil or status.stateTransitionTimes ~= nil
local ready = numberAt(status, countsReady and "readyWorkerReplicas" or "availableWorkerReplicas")
local desired = numberAt(status, "desiredWorkerReplicas")
local workers = ready .. "/" .. desired .. " workers ready"

if spec.suspend == true or isTrue("RayClusterSuspending") then
  local isDone = isTrue("RayClusterSuspended") or status.state == "suspended"
  if isDone then return badge("Suspended", "Suspended; no pods are running") end
  return badge("Suspended", "Suspending", clusterFault(status) or "pods are being deleted")
end
if isTrue("RayClusterSuspended") then
  if spec.suspend == false then return badge("Progressing", "Resuming") end
  return badge("Suspended", "Suspended; to resume, set spec.suspend to false (removing the field is not enough)")
end

local fault = clusterFault(status)
if fault then return badge("Degraded", fault) end

if hasConditions then
  local isProvisioned = isTrue("RayClusterProvisioned")
  if head.status ~= "True" then
    if not isProvisioned then return badge("Progressing", explain("Waiting for the head pod", head)) end
    -- This strategy deletes the head on purpose, and the status does not tell that from a loss.
    if get(spec, "upgradeStrategy", "type") == "Recreate" then
      return badge("Progressing", explain("The head pod is being recreated", head))
    end
    return badge("Degraded", explain("The head pod was lost", head))
  end
  if not isProvisioned then return badge("Progressing", "Starting", "head ready, " .. workers) end
elseif status.state == "failed" or status.state == "unhealthy" then
  return badge("Degraded", explain("KubeRay reports the cluster as " .. status.state, status))
elseif status.state ~= "ready" then
  -- Conditions without HeadPodReady are our controller's.
  for field in pairs(status) do
    if field ~= "conditions" then return badge("Progressing", "Starting", workers) end
  end
  return badge("Progressing", NO_STATUS)
end

-- Workers that the autoscaler has only just asked for are everyday business.
local needed = desired
local limit = numberAt(status, spec.enableInTreeAutoscaling == true and "minWorkerReplicas" or "maxWorkerReplicas")
if limit < needed and (limit > 0 or spec.enableInTreeAutoscaling == true) then needed = limit end

local summary = (hasConditions and "Head ready, " or "Running, ") .. (desired == 0 and ready == 0 and "no workers" or workers)
return started(ready < needed and "Progressing" or "Healthy", summary)
