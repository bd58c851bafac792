-- The status holds nothing but the time of the last run. Each run is a RayJob, with a badge of its own.

if spec.suspend == true then return badge("Suspended", "Suspended; no new jobs are started") end

local last = textAt(status, "lastScheduleTime")
return healthy(last ~= "" and "Last scheduled at " .. last or "No job has been scheduled yet")
