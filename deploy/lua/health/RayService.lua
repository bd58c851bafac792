-- `Ready` means only that some pod has an endpoint, so the Serve applications are read too. Releases before 1.3
-- have `serviceStatus` in place of conditions.

local FAILED = { DEPLOY_FAILED = true, UNHEALTHY = true }
local CHANGING = { NOT_STARTED = true, DEPLOYING = true, DELETING = true }
local OPERATOR_FAULTS = {
  FailedToGetOrCreateRayCluster = true,
  FailedToUpdateIngress = true,
  FailedToUpdateService = true,
  FailedToUpdateServingPodLabel = true,
}

local active, pending = tableAt(status, "activeServiceStatus"), tableAt(status, "pendingServiceStatus")
local hasActive, hasPending = textAt(active, "rayClusterName") ~= "", textAt(pending, "rayClusterName") ~= ""
local ready, phase = condition(status, "Ready"), textAt(status, "serviceStatus")
local isReady = ready.status == "True" or (ready.status == nil and phase == "Running")
local hasNoEndpoints = ready.reason == "ZeroServeEndpoints"

local function counted(count, noun)
  return count .. " " .. noun .. (count == 1 and "" or "s")
end

-- Sorted, since a message that changes with Lua's table order would rewrite the Application's status.
local function namesIn(entries, states)
  local names = {}
  for name, entry in pairs(entries) do
    if type(name) == "string" and states[textAt(entry, "status")] then table.insert(names, name) end
  end
  table.sort(names)
  return names
end

-- Describes the first application in one of `states`; nil if there is none.
local function application(cluster, states)
  local applications = tableAt(cluster, "applicationStatuses")
  local names = namesIn(applications, states)
  if #names == 0 then return nil end
  local first = applications[names[1]]
  local deployments = tableAt(first, "serveDeploymentStatuses")
  local culprit = namesIn(deployments, FAILED)[1]
  local detail = culprit and join(": ", "deployment " .. culprit, textAt(deployments, culprit, "message"))
  local others = #names > 1 and " (and " .. (#names - 1) .. " more)" or ""
  return join(": ", "Serve application " .. names[1] .. others .. " is " .. first.status, detail or textAt(first, "message"))
end

-- The copy of a cluster's status is refreshed only along with other changes. Applications prove that its head answers.
local function silentCluster(cluster)
  if next(tableAt(cluster, "applicationStatuses")) ~= nil then return {} end
  return tableAt(cluster, "rayClusterStatus")
end

local function faultOf(cluster)
  return application(cluster, FAILED) or clusterFault(silentCluster(cluster))
end

local function serving()
  local measured, count = textAt(ourCondition("ServeEndpointsReady"), "message"), numberAt(status, "numServeEndpoints")
  if measured ~= "" then return measured end
  if hasNoEndpoints then return "no pod is serving" end
  return count > 0 and counted(count, "serve endpoint") or ""
end

if spec.suspend == true or isTrue("Suspending") or isTrue("Suspended") then
  if spec.suspend == false then return badge("Progressing", "Resuming") end
  return badge("Suspended", isTrue("Suspended") and "Suspended; no pods are running" or "Suspending; clusters are being deleted")
end

local observed = numberAt(status, "observedGeneration")
if ready.reason == "InitializingTimeout" then return badge("Degraded", explain("The service never started", ready)) end
-- This reason stays after a correction, until the service is ready. Only a valid spec advances observedGeneration.
local isCorrected = observed > 1 and observed > numberAt(ready, "observedGeneration")
if ready.reason == "ValidationFailed" and not isCorrected then
  return badge("Degraded", explain("KubeRay rejects the spec", ready))
end

-- KubeRay keeps observedGeneration current only in these two states.
if (ready.status == "True" or hasNoEndpoints) and observed > 0 and observed < numberAt(obj, "metadata", "generation") then
  return badge("Progressing", "Waiting for KubeRay to act on the latest change", serving())
end

if OPERATOR_FAULTS[phase] then return badge("Degraded", "KubeRay reports " .. phase) end
if isTrue("RollbackInProgress") then return started("Progressing", join("; ", "Rolling back", serving())) end

local isUpgrading = isTrue("UpgradeInProgress") or (hasActive and hasPending)
local pendingFault, activeFault = faultOf(pending), faultOf(active)
if pendingFault then return badge("Degraded", join(": ", isUpgrading and "The upgrade is stuck" or "", pendingFault)) end
if isUpgrading then
  -- A fault of the old cluster is named, but must not fail the sync that replaces it.
  local traffic = numberAt(pending, "trafficRoutedPercent")
  local progress = traffic > 0 and traffic .. "% of traffic moved" or application(pending, CHANGING)
  return badge("Progressing", "Upgrading to a new cluster", progress or "", activeFault or "", serving())
end
if activeFault then return badge("Degraded", activeFault, serving()) end

local head = condition(silentCluster(active), "HeadPodReady")
if (isReady or hasNoEndpoints) and head.status == "False" then
  return badge("Degraded", explain("The head pod was lost", head), serving())
end
if hasNoEndpoints then return badge("Degraded", "No pod is serving: the serve Service has lost all its endpoints") end
if hasActive and phase == "FailedToGetServeDeploymentStatus" then
  return badge("Degraded", "KubeRay cannot read Serve's status from the head")
end

local changing = application(active, CHANGING) or application(pending, CHANGING)
if not isReady then
  if next(status) == nil then return badge("Progressing", NO_STATUS) end
  return badge("Progressing", "Starting", changing or "waiting for the cluster and its Serve applications")
end
if changing then return started("Progressing", join("; ", changing, serving())) end

local running = #namesIn(tableAt(active, "applicationStatuses"), { RUNNING = true })
return started("Healthy", join("; ", counted(running, "Serve application") .. " running", serving()))
